// The text of a console game, as it was recorded: a greeting, and a reply to each guess.
//
// The files in this folder turn that text into observed games. `slots.ts` lists the places in a reply where a count
// could stand, `layout.ts` learns which two hold the feedback, `game-end.ts` finds where each game ended, and
// `closings.ts` whether it was called a win. `reading.ts` joins them, and holds back whatever is in doubt: it leaves
// the endings to `add-endings.ts`, and the feedback for each game's last guess to `last-reply.ts`.

import { readPegs } from '../../core/code.js';
import { escapeControls } from '../../core/text.js';
import { createCodeFinder, type FoundCode } from '../parsing/codes.js';
import { memoizeByText } from '../parsing/memoize.js';
import {
  type AnnouncedEnding,
  asksToPlayAgain,
  findEnding,
  plainLines,
  relevantPart,
} from '../parsing/text.js';
import type { CheckFailure } from '../report.js';
import type { CheckSettings } from '../settings.js';

export interface PrintedLine {
  readonly text: string;
  /** The line's words, without numbers, codes and key pegs. Lines from one print statement have the same shape. */
  readonly shape: string;
}

export interface RecordedReply {
  readonly guess: string;
  /** The guess as it was typed. */
  readonly input: string;
  readonly lines: readonly PrintedLine[];
  /** The lines of the previous reply, or of the greeting. A game that reprints its history repeats them. */
  readonly previousLines: readonly PrintedLine[];
  /** Whether the reply ends with the game's prompt for a guess. */
  readonly asksForGuess: boolean;
  /** Whether the reply offers another game, or repeats the greeting. */
  readonly startsOver: boolean;
  /** What the program printed after its offer of another game was declined. */
  readonly farewell?: readonly PrintedLine[] | undefined;
  readonly hasExited: boolean;
  /** A crash, a stall or a flood. It counts against the program only if the game was not over yet. */
  readonly fault: CheckFailure | undefined;
}

export type RecordedGame = readonly RecordedReply[];

/** The grader's answer to an offer of another game. */
export const NO_MORE_GAMES = 'n';

const MAX_LINES_READ = 200;
const MAX_COLUMNS_READ = 300;
const MAX_LINES_QUOTED = 12;
const SECRET_ANNOUNCEMENT =
  /\b(?:the|my) (?:\w+ ){0,2}(?:code|secret|answer|solution|number|combination|sequence|pattern) was\b/i;
/** The label must start a line or a clause, so that "Your solution:" and "Enter the secret code:" do not match. */
const SECRET_LABEL =
  /(?:^|[.!,-] )[^\w\n]*(?:the |my )?(?:(?:secret|hidden|correct|actual) (?:code|answer|number|combination|sequence|pattern)|secret|solution)(?: (?:is|was)\b| *[:=])/im;

/** Splits a game's output into lines, and finds the codes in them. */
export class LineScanner {
  readonly #settings: CheckSettings;
  readonly #match: RegExp | undefined;
  readonly #findCodes: (line: string) => FoundCode[];
  readonly #isPlainWord = memoizeByText((word) => {
    const { rules, codeOptions } = this.#settings;
    const isKeyPegs = /^[a-z]+$/.test(word) && new Set(word).size <= 2;
    return !isKeyPegs && !readPegs(word, rules.colors, codeOptions.notation).ok;
  });
  readonly shapeOf: (text: string) => string = memoizeByText((text) => this.#findShape(text));

  constructor(settings: CheckSettings, match: RegExp | undefined) {
    this.#settings = settings;
    this.#match = match;
    this.#findCodes = createCodeFinder(settings.codeOptions);
  }

  scan(output: string): PrintedLine[] {
    return plainLines(output)
      .slice(-MAX_LINES_READ)
      .map((line) => relevantPart(line, this.#match)?.slice(0, MAX_COLUMNS_READ))
      .filter((text) => text !== undefined)
      .map((text) => ({ text, shape: this.shapeOf(text) }));
  }

  /** Finds the secret in a game's last reply, after words such as "The code was" or a label such as "Secret:". */
  findRevealedSecret(game: RecordedGame): string | undefined {
    const lastLines = game.at(-1)?.lines ?? [];
    const announced = this.#findCodeAfter(SECRET_ANNOUNCEMENT, lastLines);
    if (announced) return announced;
    // A label that has a code during play too shows an example, an echoed guess, or the secret of the next game.
    const isUsedInPlay = game.some(({ previousLines }) => this.#findCodeAfter(SECRET_LABEL, previousLines));
    return isUsedInPlay ? undefined : this.#findCodeAfter(SECRET_LABEL, lastLines);
  }

  /** The codes in a line that are spelled as guesses are. */
  findSpelledCodes(line: string): string[] {
    return this.#findCodes(line)
      .filter(
        ({ code, start, end, standsAlone }) => standsAlone && this.#spells(line.slice(start, end), code),
      )
      .map(({ code }) => code);
  }

  #findCodeAfter(words: RegExp, lines: readonly PrintedLine[]): string | undefined {
    const [, afterWords = ''] = textsOf(lines).join('\n').split(words);
    const [line = ''] = plainLines(afterWords.replace(/^[\s:.]+/, ''));
    const found = this.#findCodes(line).find((code) => code.standsAlone);
    return found && this.#spells(line.slice(0, found.end), found.code) ? found.code : undefined;
  }

  /** Whether a text spells a code as guesses are spelled. Bare numbers may be the program's own indexes from 0. */
  #spells(text: string, code: string): boolean {
    const printed = lettersAndDigits(text);
    const pegs = this.#settings.wording.pegs(code);
    const asLabels = lettersAndDigits(pegs.map((peg) => peg.label).join(''));
    const asNames = lettersAndDigits(pegs.map((peg) => peg.name).join(''));
    return printed === asLabels || printed === asNames;
  }

  #findShape(text: string): string {
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    const singulars = words.filter(this.#isPlainWord).map((word) => word.replace(/e?s*(es)?$/, ''));
    return [...new Set(singulars)].sort().join(' ');
  }
}

function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\d]/gu, '').toLowerCase();
}

export function textsOf(lines: readonly PrintedLine[]): string[] {
  return lines.map(({ text }) => text);
}

export function shapesOf(lines: readonly PrintedLine[]): Set<string> {
  return new Set(lines.map(({ shape }) => shape));
}

/** The lines that have words, and whose shape is not among the known ones. */
export function unfamiliarLines(lines: readonly PrintedLine[], known: ReadonlySet<string>): PrintedLine[] {
  return lines.filter(({ shape }) => shape !== '' && !known.has(shape));
}

/** Whether a reply offers another game or greets again. What the first reply said too is said on every turn. */
export function showsRestart(
  lines: readonly PrintedLine[],
  firstReply: readonly PrintedLine[],
  greeting: readonly PrintedLine[],
): boolean {
  const newLines = unfamiliarLines(lines, shapesOf(firstReply));
  const title = greeting.find(({ shape }) => shape !== '');
  return newLines.some(({ text, shape }) => asksToPlayAgain(text) || shape === title?.shape);
}

/** The ending that a reply has English words for, unless the game's first reply had those words too. */
export function mentionedEnding(reply: RecordedReply, game: RecordedGame): AnnouncedEnding | undefined {
  const newLines = unfamiliarLines(reply.lines, shapesOf(game[0]?.lines ?? []));
  return findEnding(textsOf(newLines));
}

/** The input and some lines of its reply, as a report shows them. */
export function quoteReply(reply: RecordedReply, lines: readonly PrintedLine[] = reply.lines): string[] {
  const output = textsOf(lines).filter((text) => text.trim() !== '');
  const shown = output.slice(1 - MAX_LINES_QUOTED).map((text) => `< ${text.replaceAll('\t', ' ')}`);
  return [`> ${reply.input.replaceAll('\n', ' ')}`, ...shown].map(escapeControls);
}

/** The last lines of some replies, as a report shows them. */
export function quoteLastLines(replies: readonly RecordedReply[]): string[] {
  const lines = replies.slice(-3).flatMap((reply) => quoteReply(reply));
  const last = replies.at(-1);
  if (last?.farewell) lines.push(...quoteReply({ ...last, input: NO_MORE_GAMES }, last.farewell));
  return lines.slice(-MAX_LINES_QUOTED);
}
