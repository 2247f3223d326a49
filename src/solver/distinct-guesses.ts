// Uses symmetry to list only the guesses that are worth evaluating.
//
// Guesses that partition the candidates in the same way, up to a renaming, form an equivalence class. Only the lowest
// code of each class is kept. That never changes a choice, because a tie goes to the lowest code anyway.
//
// Sets of colors are bit masks here, with the first color of the palette in the lowest bit.

import { type Code, CodeList, type Codes, countLegalCodes, type SolverRules } from './codes.js';
import type { Permutation, Symmetry } from './symmetry.js';

/** What makes guesses equivalent in one position. */
export interface Equivalence {
  /** The colors that no guess has used and that can still be in the secret. These are interchangeable. */
  readonly free: number;
  /** The colors that no candidate contains. These never score, so any of them can replace any other. */
  readonly absent: number;
  readonly permutations: readonly Permutation[];
}

const MAX_CACHE_BYTES = 12_000_000;
const MAX_COLORS = 10;

export function equivalenceOf(
  { colors }: SolverRules,
  candidates: Codes,
  { unplayed, permutations }: Symmetry,
  usesPermutations: boolean,
): Equivalence {
  let absent = 2 ** colors - 1;
  for (let offset = 0; offset < candidates.length && absent !== 0; offset++) {
    absent &= ~(1 << (candidates[offset] as number));
  }
  return {
    free: dropIfSingle(unplayed & ~absent),
    absent: dropIfSingle(absent),
    permutations: usesPermutations ? permutations : [],
  };
}

/** A single color has nothing to be exchanged with. Dropping it lets more positions share a cached list of guesses. */
function dropIfSingle(colorSet: number): number {
  return withoutLowest(colorSet) === 0 ? 0 : colorSet;
}

export function listEveryCode(board: SolverRules): Codes {
  return listGuesses(board, { free: 0, absent: 0, permutations: [] });
}

/** Returns a function that lists the lowest legal guess of each equivalence class, and caches its lists. */
export function createGuessLister(board: SolverRules): (equivalence: Equivalence) => Codes {
  const cache = new Map<number | string, Codes>();
  let cachedBytes = 0;
  return (equivalence) => {
    const { free, absent, permutations } = equivalence;
    const key = permutations.length === 0 ? (free << MAX_COLORS) | absent : JSON.stringify(equivalence);
    const cached = cache.get(key);
    if (cached) return cached;

    if (cachedBytes > MAX_CACHE_BYTES) {
      cache.clear();
      cachedBytes = 0;
    }
    const guesses = listGuesses(board, equivalence);
    cache.set(key, guesses);
    cachedBytes += guesses.buffer.byteLength;
    return guesses;
  };
}

/** The candidates that are the lowest of their equivalence class. */
export function distinctCandidates(board: SolverRules, candidates: Codes, equivalence: Equivalence): Codes {
  if (equivalence.free === 0 && equivalence.permutations.length === 0) return candidates;
  const distinct = new CodeList();
  const code = new Uint8Array(board.pegs);
  for (let offset = 0; offset < candidates.length; offset += code.length) {
    for (let peg = 0; peg < code.length; peg++) code[peg] = candidates[offset + peg] as number;
    if (isLowestOfClass(code, board, equivalence)) distinct.push(code);
  }
  return distinct.codes();
}

export function isLowestOfClass(code: Code, board: SolverRules, equivalence: Equivalence): boolean {
  let used = 0;
  for (let peg = 0; peg < code.length; peg++) {
    const colorBit = 1 << (code[peg] as number);
    if (!(allowedNextColors(used, board, equivalence) & colorBit)) return false;
    used |= colorBit;
  }
  return !permutesToLowerCode(code, board, equivalence);
}

function listGuesses(board: SolverRules, equivalence: Equivalence): Codes {
  const { pegs } = board;
  const hasPermutations = equivalence.permutations.length > 0;
  const guesses = new Uint8Array(countLegalCodes(board) * pegs);
  const code = new Uint8Array(pegs);
  let length = 0;

  function fillFrom(peg: number, used: number): void {
    for (let left = allowedNextColors(used, board, equivalence); left !== 0; left = withoutLowest(left)) {
      const color = lowestColor(left);
      code[peg] = color;
      if (peg + 1 < pegs) {
        fillFrom(peg + 1, used | (1 << color));
      } else if (!hasPermutations || !permutesToLowerCode(code, board, equivalence)) {
        for (let index = 0; index < pegs; index++) guesses[length + index] = code[index] as number;
        length += pegs;
      }
    }
  }
  fillFrom(0, 0);
  return guesses.slice(0, length);
}

/**
 * The colors that the next peg may have, if the code is to be the lowest of its class. Among interchangeable colors,
 * the code must use the lower ones first.
 */
function allowedNextColors(
  used: number,
  { colors, duplicates }: SolverRules,
  { free, absent }: Equivalence,
): number {
  let forbidden = withoutLowest(free & ~used);
  if (duplicates) forbidden |= withoutLowest(absent);
  else forbidden |= withoutLowest(absent & ~used) | used;
  return ((1 << colors) - 1) & ~forbidden;
}

/** Scratch array for `permutesToLowerCode`: the new name of each color. */
const newNames = new Int8Array(MAX_COLORS);

/** True if some permutation turns the code into a lower one, when interchangeable colors take the lowest names. */
function permutesToLowerCode(
  code: Code,
  { duplicates }: SolverRules,
  { free, absent, permutations }: Equivalence,
): boolean {
  for (let index = 0; index < permutations.length; index++) {
    const { order, renaming } = permutations[index] as Permutation;
    let renamedColors = 0;
    let takenNames = 0;
    for (let peg = 0; peg < code.length; peg++) {
      const color = code[order[peg] as number] as number;
      const colorBit = 1 << color;
      if (!(renamedColors & colorBit)) {
        let choices = 0;
        if (absent & colorBit) choices = duplicates ? absent : absent & ~takenNames;
        else if (free & colorBit) choices = free & ~takenNames;

        let name = color;
        if (choices !== 0) name = lowestColor(choices);
        else if ((renaming[color] as number) >= 0) name = renaming[color] as number;
        newNames[color] = name;
        renamedColors |= colorBit;
        takenNames |= 1 << name;
      }
      const difference = (newNames[color] as number) - (code[peg] as number);
      if (difference < 0) return true;
      if (difference > 0) break;
    }
  }
  return false;
}

function withoutLowest(colorSet: number): number {
  return colorSet & (colorSet - 1);
}

function lowestColor(colorSet: number): number {
  return 31 - Math.clz32(colorSet & -colorSet);
}
