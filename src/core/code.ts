import { type Color, colorForKey, DIGITS, digitRange, LETTERS, palette, pegsOf } from './colors.js';
import { accept, type GameError, type Result, refuse } from './errors.js';
import { parseRules, type Rules, type RulesInput } from './rules.js';
import { foldText, MAX_TEXT_LENGTH, plural, quote, tooLong } from './text.js';

/** A code as a person types it, or one entry a peg. */
export type CodeInput = string | readonly string[];

/** Reads a code that is legal under the rules, and returns it in capital letters. */
export function parseCode(input: CodeInput, rules?: RulesInput): Result<string> {
  const parsed = parseRules(rules);
  return parsed.ok ? readCode(input, parsed.value) : parsed;
}

/** `parseCode` for rules that are already checked and input that may be anything. */
export function readCode(input: unknown, rules: Rules): Result<string> {
  const read = Array.isArray(input) ? readEntries(input, rules) : readText(input, rules);
  if (!read.ok) return read;
  if (read.value.length !== rules.pegs) return refuse(wrongLength(rules.pegs, read.value.length));

  const repeat = rules.duplicates ? -1 : findRepeat(read.value);
  if (repeat < 0) return read;
  const color = read.value.charAt(repeat) as Color;
  return refuse({
    code: 'duplicate-color',
    position: repeat + 1,
    color,
    message: `Peg ${repeat + 1} repeats peg ${read.value.indexOf(color) + 1}. In this game no two pegs may be the same.`,
  });
}

/** Reads any number of pegs. */
export function readPegs(text: string, colors: number): Result<string> {
  if (text.length > MAX_TEXT_LENGTH) return refuse(tooLong('code'));
  if (isPlain(text, colors)) return accept(text);
  const words = foldText(text).match(/[^\s,\u3001-]+/g) ?? [];
  let pegs = '';
  for (const word of words) {
    const read = readWord(word, colors, pegs.length);
    if (!read.ok) return read;
    pegs += read.value;
  }
  return accept(pegs);
}

/** `readCode` for a command or event that takes more than one thing, so that a refusal says which. */
export function readSecret(input: unknown, rules: Rules): Result<string> {
  const secret = readCode(input, rules);
  return secret.ok
    ? secret
    : refuse({ ...secret.error, subject: 'secret', message: badSecret(secret.error.message) });
}

export function badSecret(cause: string): string {
  return `Bad secret: ${cause}`;
}

/** Reads the slots of a half-typed row, in which a color may still be repeated. */
export function readSlots(input: unknown, rules: Rules): Result<(Color | null)[]> {
  const slots: unknown[] = Array.isArray(input) ? input : [];
  // Before anything walks it, since a sparse array can claim any length.
  if (slots.length !== rules.pegs) return refuse(wrongLength(rules.pegs, slots.length));
  const code = readEntries(
    Array.from(slots, (slot) => slot ?? 'R'),
    rules,
  );
  return code.ok ? accept(pegsOf(code.value).map((color, index) => (slots[index] ? color : null))) : code;
}

export function formatDigits(code: string): string {
  return code.replace(/./g, (letter) => DIGITS.charAt(LETTERS.indexOf(letter)));
}

/** The index of the first peg whose color came before, or -1. */
export function findRepeat(code: string): number {
  return pegsOf(code).findIndex((color, index) => code.indexOf(color) < index);
}

export function wrongLength(expected: number, actual: number): GameError {
  return {
    code: 'wrong-length',
    expected,
    actual,
    message: `Expected ${plural(expected, 'peg')}, but got ${actual}.`,
  };
}

const PLAIN_CODES = Array.from({ length: LETTERS.length + 1 }, (_, colors) =>
  RegExp(`^[${LETTERS.slice(0, colors)}]*$`),
);

/** Programs send codes that need no reading. */
function isPlain(text: string, colors: number): boolean {
  return PLAIN_CODES[colors]?.test(text) === true;
}

function readText(input: unknown, { pegs, colors }: Rules): Result<string> {
  if (typeof input === 'string') return readPegs(input, colors);
  const message = `Expected ${pegs} pegs as a string or an array, but got ${quote(input)}.`;
  return refuse({ ...wrongLength(pegs, 0), message });
}

function readEntries(entries: readonly unknown[], { pegs, colors }: Rules): Result<string> {
  if (entries.length !== pegs) return refuse(wrongLength(pegs, entries.length));
  let code = '';
  for (let index = 0; index < pegs; index++) {
    const entry = entries[index];
    const position = index + 1;
    if (typeof entry !== 'string')
      return unknownColor(position, `Peg ${position} must be a string, not ${quote(entry)}.`, colors);
    const read = readPegs(entry, colors);
    if (!read.ok && read.error.code === 'too-large') return read;
    if (read.ok && read.value === '') return unknownColor(position, `Peg ${position} is empty.`, colors);
    if (!read.ok || read.value.length > 1) {
      return unknownColor(
        position,
        `Peg ${position} must be one color in play, not ${quote(entry)}.`,
        colors,
      );
    }
    code += read.value;
  }
  return accept(code);
}

function readWord(word: string, colors: number, before: number): Result<string> {
  let pegs = '';
  for (const key of word) {
    const color = colorForKey(key, colors);
    if (!color) return readName(word, colors, before, pegs.length);
    pegs += color;
  }
  return accept(pegs);
}

/** Reads a word as a color's name. Its first `spelled` characters could also have been pegs. */
function readName(word: string, colors: number, before: number, spelled: number): Result<string> {
  const start = word.toLowerCase();
  const [match, rival] = palette(colors).filter(({ name }) => name.startsWith(start));
  if (match && !rival) return accept(match.letter);
  if (match && rival) {
    return unknownColor(before + 1, `${quote(word)} could be ${match.name} or ${rival.name}.`, colors);
  }

  // In "RGXW" one peg is wrong, so point at it. "pink" is wrong as a whole.
  const strays = [...word].filter((key) => !colorForKey(key, colors));
  const isTypo = strays.length === 1 && word.length > 2;
  return isTypo
    ? unknownColor(
        before + spelled + 1,
        `${quote(strays[0])} in ${quote(word)} is not a color in play.`,
        colors,
      )
    : unknownColor(before + 1, `${quote(word)} is not a color in play.`, colors);
}

/** A refusal as a player who sees digits needs it, with no word of colors or letters. */
export function inDigits(error: GameError, { colors }: Rules): GameError {
  if (error.code !== 'unknown-color') return error;
  return { ...error, message: `Peg ${error.position} is not a digit in play. Use ${digitRange(colors)}.` };
}

function unknownColor(position: number, cause: string, colors: number): Result<never> {
  const message = `${cause} Use ${LETTERS.slice(0, colors)}, ${digitRange(colors)}, or color names.`;
  return refuse({ code: 'unknown-color', position, message });
}
