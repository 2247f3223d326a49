import type { CodeInput } from '../core/code.js';
import { readSecret } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { seededWords } from '../core/random.js';
import { parseRules, type Rules, type RulesInput } from '../core/rules.js';
import { foldText, MAX_TEXT_LENGTH, quote } from '../core/text.js';

// People keep ids, so nothing here may change. docs/records.md gives the format.

/** What an id holds. Pass it to `game.start`. */
export interface Challenge {
  readonly rules: Rules;
  readonly secret: string;
}

/** Crockford's base 32, which leaves out the letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BASE = 32;
const MAX_ID_LENGTH = 200;
const VERSION = 1;
const RULES_DIGITS = 3;
const CHECK_DIGITS = 3;
/** The largest prime that three digits hold. A wrong digit or two swapped ones always change the remainder. */
const PRIME = 32_749;

/** A short id for a secret under some rules. A record or a finished view will do as the argument. */
export function formatGameId(game: {
  readonly rules?: RulesInput | undefined;
  readonly secret: CodeInput;
}): Result<string> {
  const rules = parseRules(game?.rules);
  if (!rules.ok) return rules;
  if (game?.secret === undefined) {
    return refuse({
      code: 'not-finished',
      message: 'An id needs the secret. For a game under way, pass its record.',
    });
  }
  const secret = readSecret(game.secret, rules.value);
  return secret.ok ? accept(spell(encode({ rules: rules.value, secret: secret.value }))) : secret;
}

/** Reads an id as people type it, or a whole link. */
export function parseGameId(input: string): Result<Challenge> {
  if (typeof input !== 'string') return invalid(`Expected a game id as a string, but got ${quote(input)}.`);
  const id = input.length > MAX_TEXT_LENGTH ? input : idIn(input);
  if (id.length > MAX_ID_LENGTH) {
    const message = `The game id is longer than the limit of ${MAX_ID_LENGTH} characters.`;
    return refuse({ code: 'too-large', limit: MAX_ID_LENGTH, message });
  }

  const bare = foldText(id).replace(/[\s-]/g, '');
  const characters = [...bare.toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1')];
  const stray = characters.find((character) => !ALPHABET.includes(character));
  if (stray) return invalid(`${quote(id)} is not a game id: no id has a ${quote(stray)}.`);

  const digits = characters.map((character) => ALPHABET.indexOf(character));
  const isWhole = digits.length > RULES_DIGITS + CHECK_DIGITS && remainder(digits) === 1;
  const version = digits[0] as number;
  if (isWhole && version > VERSION) {
    const message = 'This game id is from a newer release. Update to open it.';
    return refuse({ code: 'invalid-game-id', newerVersion: version, message });
  }
  const challenge = isWhole ? decode(digits) : undefined;
  // Encoding it again catches every id that is too long or out of range.
  return challenge && spell(encode(challenge)) === spell(digits)
    ? accept(challenge)
    : invalid(`The game id ${quote(id)} has a typing mistake, or a part of it is missing.`);
}

/** The id in a link or in a shared result. */
function idIn(text: string): string {
  const plain = unescapeLink(text);
  const id = /(?:^|[\s#?])game[= ]([^&\n]*)/i.exec(plain.slice(Math.max(0, plain.lastIndexOf('#'))))?.[1];
  // A chat program may leave quotes or the end of the sentence attached.
  return (id ?? plain.slice(plain.lastIndexOf('#') + 1)).replace(/^[\s"'`<(“‘]+|[\s"'`>)”’.,;!?]+$/g, '');
}

/** A browser escapes the spaces and full-width characters of an id typed into its address bar. */
export function unescapeLink(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function encode({ rules, secret }: Challenge): number[] {
  const { pegs, colors, maxGuesses, duplicates, strict } = rules;
  const packedRules =
    (((pegs - 2) * 9 + colors - 2) * 100 + maxGuesses - 1) * 4 + (duplicates ? 0 : 2) + (strict ? 1 : 0);
  const rank = [...secret].reduce((sum, letter) => sum * colors + LETTERS.indexOf(letter), 0);
  const secretDigits = (colors ** pegs - 1).toString(BASE).length;

  const digits = [VERSION, ...toDigits(packedRules, RULES_DIGITS)];
  for (const digit of toDigits(rank, secretDigits).reverse()) digits.push((digit + maskAfter(digits)) % BASE);
  const check = (PRIME + 1 - remainder([...digits, ...toDigits(0, CHECK_DIGITS)])) % PRIME;
  return [...digits, ...toDigits(check, CHECK_DIGITS)];
}

function decode(digits: readonly number[]): Challenge | undefined {
  const secretStart = 1 + RULES_DIGITS;
  const packed = digits.slice(1, secretStart).reduce((sum, digit) => sum * BASE + digit);
  const rules = parseRules({
    pegs: Math.floor(packed / 3600) + 2,
    colors: (Math.floor(packed / 400) % 9) + 2,
    maxGuesses: (Math.floor(packed / 4) % 100) + 1,
    duplicates: packed % 4 < 2,
    strict: packed % 2 === 1,
  });
  if (!rules.ok) return undefined;

  const { pegs, colors } = rules.value;
  const rank = digits
    .slice(secretStart, -CHECK_DIGITS)
    .map((digit, index) => (digit + BASE - maskAfter(digits.slice(0, secretStart + index))) % BASE)
    .reduceRight((sum, digit) => sum * BASE + digit, 0);
  const secret = readSecret(
    toDigits(rank, pegs, colors).map((color) => LETTERS.charAt(color)),
    rules.value,
  );
  return secret.ok ? { rules: rules.value, secret: secret.value } : undefined;
}

/** Each digit of the secret is shifted by a hash of all before it, so that like secrets get unlike ids. */
function maskAfter(digits: readonly number[]): number {
  return seededWords(digits.map((digit) => ALPHABET[digit]).join(''))() % BASE;
}

function remainder(digits: readonly number[]): number {
  return digits.reduce((rest, digit) => (rest * BASE + digit) % PRIME, 0);
}

function toDigits(value: number, count: number, base = BASE): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor(value / base ** (count - 1 - index)) % base);
}

function spell(digits: readonly number[]): string {
  return digits.map((digit, index) => (index > 0 && index % 5 === 0 ? '-' : '') + ALPHABET[digit]).join('');
}

function invalid(message: string): Result<never> {
  return refuse({ code: 'invalid-game-id', message });
}
