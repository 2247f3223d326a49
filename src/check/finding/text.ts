// What programs print around the things that matter: colors, counters, examples, and the words that end a game.

import { MAX_TEXT_LENGTH } from '../../core/text.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they start with the escape character.
const ESCAPES = /\x1b\[[\d;?]*[A-Za-z]/g;

/** Without the codes that color a terminal or move its cursor. */
export function plainText(text: string): string {
  return text.replace(ESCAPES, '');
}

export function linesOf(text: string): string[] {
  return plainText(text).split(/\r?\n/);
}

const TRIES = 'guesses|turns|attempts|tries|rounds|moves|games|lives|chances';
const CODES = 'possibilit(?:y|ies)|candidates?|codes|solutions|combinations';
const ASIDES = RegExp(
  [
    String.raw`\b(?:e\.g\b|eg\b|(?:for )?example\b|such as\b)[^)]*`,
    String.raw`\b(?:guess|(?:turn|attempt|try|round|move|game|step|row):?) ?(?:#|no\.? |number )?\d{1,3}(?: ?(?:of|/) ?\d+)?(?!\d)`,
    String.raw`\b(?:${TRIES}|${CODES}|remaining|left)(?: left| remaining| used| so far)? ?[:=] ?(?:\d+(?: ?/ ?\d+)?|[[{].*)`,
    String.raw`\b\d+(?:st|nd|rd|th)\b`,
    String.raw`\b\d+ (?:more |possible |remaining )?(?:${TRIES}|${CODES}|(?:guess|try|turn|attempt|code) (?:left|remaining)|left|remain(?:s|ing)?\b)`,
  ].join('|'),
  'gi',
);

/** Without examples, and without numbers that count turns or codes, such as "Guess 3 of 10" or "256 left". */
export function withoutAsides(line: string): string {
  return line.replace(ASIDES, ';');
}

/** The part of a line that `match` picks: its first group, or all of it. Of a very long line, only the end counts. */
export function partToRead(line: string, match: RegExp | undefined): string | undefined {
  const text = plainText(line.slice(-MAX_TEXT_LENGTH));
  if (!match) return text;
  const found = match.exec(text);
  return found ? (found[1] ?? text) : undefined;
}

/** `over` does not say which. */
export type Ending = 'won' | 'lost' | 'over';

const OFFER =
  /\b(?:play (?:it )?again|another (?:game|round)|press (?:enter|return|any key)|y(?:es)? ?\/ ?no?)\b|\bagain\?/i;

/** The surest words come first: "You win with no guesses left" is a win, and "No winner: out of guesses" a loss. */
const ENDINGS: readonly (readonly [Ending, RegExp])[] = [
  [
    'lost',
    /\b(?:you(?:'ve| have)? (?:lose|lost|loose|failed)|better luck|(?:computer|I) (?:wins?|won))\b|^\W*(?:lost|lose|loss|defeat)\W*$/i,
  ],
  [
    'won',
    /\b(?:congrat\w*|you(?:'ve| have)? (?:win|won(?!['’]t)|solved|cracked|got it|guessed (?:it|the|right|correctly))|victory)\b|^\W*(?:that's |that is )?correct!\W*$/i,
  ],
  ['lost', /\b(?:out of|no more|no) (?:guesses|tries|attempts|turns|moves|chances)\b/i],
  [
    'won',
    /\b(?<!(?:to|can|no|not|never|n't|n’t|not yet) )(?:win|won(?!['’]t)|winner|solved|cracked|well done)\b/i,
  ],
  [
    'over',
    /\b(?:game over|(?:code|secret|answer|solution|number|combination|sequence|pattern) was|play (?:it )?again|another (?:game|round))\b/i,
  ],
];

export function endingIn(lines: readonly string[]): Ending | undefined {
  return ENDINGS.find(([, words]) => lines.some((line) => words.test(line)))?.[0];
}

/** Whether a program waits to be told to play again or to quit. */
export function offersToGoOn(text: string): boolean {
  return OFFER.test(text);
}

/** The last line of a greeting, if it asks for something. */
export function promptIn(greeting: string): string {
  const text = plainText(greeting.slice(-MAX_TEXT_LENGTH));
  const last = linesOf(text.trimEnd()).at(-1) ?? '';
  return /[:?>]$/.test(last) || !text.endsWith('\n') ? last.trim() : '';
}

/** Lines that differ only in their numbers have the same shape. */
export function shapeOf(line: string): string {
  return line.replace(/\d+/g, '0').replace(/\s+/g, ' ').trim();
}
