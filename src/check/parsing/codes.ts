// Finds codes inside other text, as in `Next Guess: [1, 1, 2, 2]` or `Is it red red blue blue?`.

import { readCode, readPegs } from '../../core/code.js';
import type { GameError } from '../../core/errors.js';
import { charactersOf, colorOfKey, type Notation } from '../../core/notation.js';
import type { Rules } from '../../core/rules.js';
import { memoizeByText } from './memoize.js';
import { lineTemplate, stripCountersAndExamples } from './text.js';

/** The rules and the notation in which a program writes its codes. */
export interface CodeSpelling {
  readonly rules: Rules;
  readonly notation: Notation;
}

export interface FoundCode {
  /** The code in the default letters. It may repeat a color even if the rules forbid that. */
  readonly code: string;
  /** The offsets of the code in its line. */
  readonly start: number;
  readonly end: number;
  /** False if the code is part of a longer row of pegs, such as a list of all the colors. */
  readonly standsAlone: boolean;
}

const WORD = /[^\s,:;=|?!#"'“”‘’()[\]{}.<>*/-]+/gu;

interface Word {
  /** The pegs that the word spells, or an empty string if it spells none. */
  readonly pegs: string;
  readonly hasDigit: boolean;
  readonly start: number;
  readonly end: number;
}

/** A code is either a single word, or one word for each peg with the same separator between them. */
export function createCodeFinder({ rules, notation }: CodeSpelling): (line: string) => FoundCode[] {
  const parsePegs = memoizeByText((word) => {
    const pegs = readPegs(word, rules.colors, notation);
    return pegs.ok ? pegs.value : '';
  });

  return (line) => {
    const words = Array.from(line.matchAll(WORD), (match): Word => {
      const [text] = match;
      return {
        pegs: parsePegs(text),
        hasDigit: /\d/.test(text),
        start: match.index,
        end: match.index + text.length,
      };
    });
    const separators = words.map((word, index) => pegSeparator(line, word, words[index + 1]));

    const codes: FoundCode[] = [];
    for (const [first, { pegs, start, end }] of words.entries()) {
      if (pegs.length === rules.pegs) {
        codes.push({ code: pegs, start, end, standsAlone: true });
        continue;
      }
      const separator = separators[first];
      const last = first + rules.pegs - 1;
      const lastWord = words[last];
      if (separator === undefined || !lastWord) continue;
      if (separators.slice(first, last).some((other) => other !== separator)) continue;
      const row = words.slice(first, last + 1);
      codes.push({
        code: row.map((word) => word.pegs).join(''),
        start,
        end: lastWord.end,
        standsAlone: separators[first - 1] !== separator && separators[last] !== separator,
      });
    }
    return codes;
  };
}

/** Returns the text between two words if they could be neighboring pegs of one code. */
function pegSeparator(line: string, word: Word, next: Word | undefined): string | undefined {
  if (word.pegs.length !== 1 || next?.pegs.length !== 1) return undefined;
  if (word.hasDigit !== next.hasDigit) return undefined;
  const separator = line.slice(word.end, next.start).replace(/\s+/g, ' ');
  // A colon or an equals sign follows a label, as in "B: 1".
  return /[:=]/.test(separator) ? undefined : separator;
}

/** A code that may be a bot's guess. */
export interface PrintedGuess {
  readonly code: string;
  /** The template of its line, with a placeholder where the code stands. */
  readonly template: string;
}

/**
 * Finds the guess in a line of a bot's output. A line may repeat the previous guess, but a line with two different
 * new codes has no guess.
 */
export function createGuessFinder(
  codeOptions: CodeSpelling,
): (line: string, previousGuess: string | undefined) => PrintedGuess | undefined {
  const findCodes = createCodeFinder(codeOptions);

  function findStandaloneCodes(line: string): PrintedGuess[] {
    const text = stripCountersAndExamples(line);
    return findCodes(text)
      .filter((found) => found.standsAlone)
      .map(({ code, start, end }) => ({
        code,
        template: lineTemplate(`${text.slice(0, start)}§${text.slice(end)}`),
      }));
  }

  const findAll = memoizeByText((line) => {
    const guesses = findStandaloneCodes(line);
    if (guesses.length > 0) return guesses;
    // In "I guess 1 1 2 2", "guess 1" looks like a turn counter. Try again with the two words kept apart.
    return findStandaloneCodes(line.replace(/\b(guess|try)(?= \d)/gi, '$1;'));
  });

  return (line, previousGuess) => {
    const guesses = findAll(line);
    const newGuesses = guesses.filter(({ code }) => code !== previousGuess);
    const newCodes = new Set(newGuesses.map(({ code }) => code));
    if (newCodes.size > 1) return undefined;
    return newGuesses[0] ?? guesses[0];
  };
}

/** Splits a line into an optional label, such as "My guess is", and the text after it. */
const LABEL_AND_TEXT = /^(.*(?:[:?>]|\bguess(?: is)?\b))?\s*(.*?)[\s.?!]*$/i;

/** The last word of a question such as "Is it RRBB?", if it is in capitals or digits. */
const WORD_IN_QUESTION = /\b([A-Z\d]+) ?\?\s*$/;

/** Finds text that is meant as a guess but is not a legal code, so that the report can say what is wrong with it. */
export function findIllegalGuess(
  line: string,
  codeOptions: CodeSpelling,
): { text: string; error: GameError } | undefined {
  const { rules, notation } = codeOptions;
  const asked = WORD_IN_QUESTION.exec(line)?.[1] ?? '';
  const asksAboutCode = asked.length === rules.pegs && resemblesPegs(asked, codeOptions);
  const [, label = '', text = ''] = LABEL_AND_TEXT.exec(asksAboutCode ? asked : line) ?? [];
  const words = text.match(WORD) ?? [];
  if (!looksLikeCode(words, label, codeOptions)) return undefined;

  // After an unrelated label, as in "Codes left: 625", only a word with the length of a code counts.
  const labelSuggestsGuess = label === '' || /guess|try|[?>]$/i.test(label);
  if (!labelSuggestsGuess && words[0]?.length !== rules.pegs) return undefined;

  const code = readCode(text, rules, notation);
  return code.ok ? undefined : { text, error: code.error };
}

function looksLikeCode(words: readonly string[], label: string, codeOptions: CodeSpelling): boolean {
  const [firstWord] = words;
  if (firstWord === undefined) return false;
  if (words.length === 1)
    return /^(\d\d+|[A-Z]{2,})$/.test(firstWord) || resemblesPegs(firstWord, codeOptions);
  if (words.every((word) => word.length === 1)) return true;
  return words.length === codeOptions.rules.pegs && label !== '';
}

/** True if a word can be read as pegs, or could be without one wrong character. */
function resemblesPegs(word: string, { rules, notation }: CodeSpelling): boolean {
  if (readPegs(word, rules.colors, notation).ok) return true;
  const characters = charactersOf(word);
  const unknown = characters.filter((character) => !colorOfKey(character, notation, rules.colors));
  return characters.length > 2 && unknown.length === 1;
}
