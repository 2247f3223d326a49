// The solver's compact form of codes and feedback. A code is a byte array and a feedback is one small number, so that
// long lists of codes can be scored and partitioned quickly.

import { LETTERS } from '../core/colors.js';
import type { Rules } from '../core/rules.js';
import type { Feedback } from '../core/score.js';

/** A list of codes, stored end to end in ascending order. Each peg is one byte: its color's index in the palette. */
export type Codes = Uint8Array;

/** A single code, in the same form as `Codes`. */
export type Code = Uint8Array;

export type SolverRules = Pick<Rules, 'pegs' | 'colors' | 'duplicates' | 'strict'>;

/** The codes that give the same feedback to a guess. `key` is that feedback: see `feedbackKey`. */
export interface Group {
  readonly key: number;
  readonly size: number;
  readonly codes: Codes;
}

export function toCode(letters: string): Code {
  return Uint8Array.from(letters, (letter) => LETTERS.indexOf(letter));
}

export function toLetters(code: Code): string {
  return code.reduce((letters, color) => letters + LETTERS.charAt(color), '');
}

export function codeAt(codes: Codes, index: number, pegs: number): Code {
  return codes.slice(index * pegs, (index + 1) * pegs);
}

export function countLegalCodes({ pegs, colors, duplicates }: SolverRules): number {
  let count = 1;
  for (let peg = 0; peg < pegs; peg++) count *= duplicates ? colors : colors - peg;
  return count;
}

/**
 * Encodes a feedback as one small number, its "key". Every matching peg adds 1, and an exact match adds `pegs` more, so
 * a key can be summed peg by peg. The winning feedback has the highest key.
 */
export function feedbackKey({ exact, inexact }: Feedback, pegs: number): number {
  return exact * pegs + exact + inexact;
}

export function winningKey(pegs: number): number {
  return pegs * pegs + pegs;
}

/** Every possible feedback for codes of this length, in ascending order of key. */
export function allFeedback(pegs: number): Feedback[] {
  const feedbacks: Feedback[] = [];
  for (let exact = 0; exact <= pegs; exact++) {
    // If all pegs but one are exact, the last one cannot be merely misplaced.
    const maxInexact = exact === pegs - 1 ? 0 : pegs - exact;
    for (let inexact = 0; inexact <= maxInexact; inexact++) feedbacks.push({ exact, inexact });
  }
  return feedbacks;
}

/** The feedbacks that can occur under these rules, in ascending order of key. */
export function possibleFeedback({ pegs, colors, duplicates }: SolverRules): Feedback[] {
  // Two codes without duplicates must overlap when there are few colors.
  const minShared = duplicates ? 0 : 2 * pegs - colors;
  return allFeedback(pegs)
    .filter(({ exact, inexact }) => exact + inexact >= minShared)
    .filter(({ inexact }) => colors > 2 || inexact % 2 === 0); // With two colors, misplaced pegs come in pairs.
}

export function possibleKeys(board: SolverRules): number[] {
  return possibleFeedback(board).map((feedback) => feedbackKey(feedback, board.pegs));
}

// Scratch arrays for `scoreAll`, indexed by color. They are reused because it is called in hot loops.
const countInGuess = new Uint8Array(LETTERS.length);
const unmatched = new Uint8Array(LETTERS.length);

/** Scores each code against one guess, and writes the feedback keys to `keys`. */
export function scoreAll(guess: Code, codes: Codes, keys: Uint8Array): void {
  const pegs = guess.length;
  for (let color = 0; color < countInGuess.length; color++) countInGuess[color] = 0;
  for (let peg = 0; peg < pegs; peg++) (countInGuess[guess[peg] as number] as number)++;

  for (let index = 0, offset = 0; offset < codes.length; index++, offset += pegs) {
    for (let peg = 0; peg < pegs; peg++) {
      const color = codes[offset + peg] as number;
      unmatched[color] = countInGuess[color] as number;
    }
    let key = 0;
    for (let peg = 0; peg < pegs; peg++) {
      const color = codes[offset + peg] as number;
      const available = unmatched[color] as number;
      // 1 if `available` is positive and otherwise 0, computed without a branch.
      const matched = -available >>> 31;
      unmatched[color] = available - matched;
      key += matched + (color === guess[peg] ? pegs : 0);
    }
    keys[index] = key;
  }
}

/** Few larger sets have a code that tells all the others apart, so looking for one would waste time. */
const MAX_SIZE_TO_TELL_APART = 10;
// Scratch arrays for `findTellingCode`. Numbering the tries saves clearing the second.
const fewKeys = new Uint8Array(MAX_SIZE_TO_TELL_APART);
const lastSeenInTry = new Float64Array(winningKey(10) + 1);
let tryNumber = 0;

/** In a small set, the lowest code that gets a different feedback from each of the others, if there is one. */
export function findTellingCode(codes: Codes, pegs: number): Code | undefined {
  const count = codes.length / pegs;
  if (count > MAX_SIZE_TO_TELL_APART) return undefined;
  for (let position = 0; position < count; position++) {
    const guess = codeAt(codes, position, pegs);
    scoreAll(guess, codes, fewKeys);
    tryNumber++;
    let index = 0;
    while (index < count && lastSeenInTry[fewKeys[index] as number] !== tryNumber) {
      lastSeenInTry[fewKeys[index] as number] = tryNumber;
      index++;
    }
    if (index === count) return guess;
  }
  return undefined;
}

// Scratch arrays for `partition`. The first two grow to fit the longest list so far.
let keyOfCode = new Uint8Array(0);
let sortedCodes = new Uint8Array(0);
const groupEnds = new Int32Array(winningKey(10) + 1);

const NO_CODES = new Uint8Array(0);

/**
 * Groups codes by the feedback that they give a guess, in ascending order of key. To save copying, a group with fewer
 * than `minSizeToList` codes has its size but an empty list.
 */
export function partition(codes: Codes, guess: Code, minSizeToList = 1): Group[] {
  if (sortedCodes.length < codes.length) {
    keyOfCode = new Uint8Array(codes.length);
    sortedCodes = new Uint8Array(codes.length);
  }
  scoreAll(guess, codes, keyOfCode);
  sortByKey(codes, guess.length, keyOfCode, sortedCodes);

  const groups: Group[] = [];
  let start = 0;
  for (let key = 0; start < codes.length; key++) {
    const end = groupEnds[key] as number;
    const size = (end - start) / guess.length;
    // `slice` is much faster than `subarray` here: V8 keeps a small copy on its heap, but a view needs a real buffer.
    if (size > 0)
      groups.push({ key, size, codes: size < minSizeToList ? NO_CODES : sortedCodes.slice(start, end) });
    start = end;
  }
  return groups;
}

/** A counting sort of `codes` into `target`. Afterward, `groupEnds` holds the offset at which each key's codes end. */
function sortByKey(codes: Codes, pegs: number, keys: Uint8Array, target: Uint8Array): void {
  const count = codes.length / pegs;
  const lastKey = winningKey(pegs);
  for (let key = 0; key <= lastKey; key++) groupEnds[key] = 0;
  for (let index = 0; index < count; index++) (groupEnds[keys[index] as number] as number) += pegs;

  // Turn each group's length into its start offset. Copying then advances the offset to the group's end.
  let start = 0;
  for (let key = 0; key <= lastKey; key++) {
    const length = groupEnds[key] as number;
    groupEnds[key] = start;
    start += length;
  }
  for (let index = 0, from = 0; index < count; index++, from += pegs) {
    const key = keys[index] as number;
    const to = groupEnds[key] as number;
    for (let peg = 0; peg < pegs; peg++) target[to + peg] = codes[from + peg] as number;
    groupEnds[key] = to + pegs;
  }
}

/** A growable list of codes. */
export class CodeList {
  #bytes = new Uint8Array(1024);
  #length = 0;

  get byteLength(): number {
    return this.#length;
  }

  push(code: Code): void {
    if (this.#length + code.length > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    const bytes = this.#bytes;
    for (let peg = 0; peg < code.length; peg++) bytes[this.#length + peg] = code[peg] as number;
    this.#length += code.length;
  }

  codes(): Codes {
    return this.#bytes.subarray(0, this.#length);
  }
}
