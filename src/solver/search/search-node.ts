// The data that the searches work on and return. A "total" is the sum of the guesses needed over all the secrets of a
// set, including each winning guess. A guess is an index into the board's `CodeTable`.

import type { Symmetry } from '../symmetry.js';
import type { CodeSet } from './code-table.js';
import type { Fingerprint } from './fingerprint.js';
import type { ProvedTotal } from './transposition-table.js';

/** The total of a set that cannot be solved in the guesses that are left. It also serves as an unlimited budget. */
export const UNSOLVABLE = 10_000_000;

/** A set of candidates to solve, as plain data that can be posted to another thread. */
export interface SearchTask {
  readonly set: CodeSet;
  readonly symmetry: Symmetry;
  readonly guessesLeft: number;
}

/** A decision tree for a set. */
export interface SearchPlan {
  readonly guess: number;
  readonly total: number;
  /** The plan for each group, by feedback key. A group without a plan is small, and is solved when it is played. */
  readonly next: Readonly<Record<number, SearchPlan>>;
}

/**
 * Upper limits on the spread of any guess. The spread is the number of groups that a guess makes, with the winning
 * group counted twice: see `lowerBoundTotals`. A limit for a set also holds for its subsets, so children inherit it.
 */
export interface SpreadLimits {
  readonly overall: number;
  /**
   * For each multiset of colors, the limit for the candidates that have those colors. Only the exact count can tell such
   * codes apart, so these limits may be far lower.
   */
  readonly byMultiset?: ReadonlyMap<number, number> | undefined;
}

/** A node of the exact search: a set of candidates, and what is known about its total so far. */
export class SearchNode implements SearchTask, ProvedTotal, Fingerprint {
  readonly set: CodeSet;
  readonly guessesLeft: number;
  spreadLimits: SpreadLimits;
  /** False while `spreadLimits` are only inherited from a larger set. */
  hasOwnSpreadLimits = false;
  /** A lower bound on the smallest total, or the total itself once `isExact` is true. */
  total = 0;
  isExact = false;
  /** True once `total` is at least the lower bound that comes from looking one guess ahead. */
  hasLookaheadBound = false;
  /** The guess that gave the lookahead bound, or -1 if that bound is missing or came from the transposition table. */
  lookaheadGuess = -1;
  /** An estimate of the smallest total, usually from the size of the set. */
  estimate = 0;
  hash0 = 0;
  hash1 = 0;
  hash2 = 0;
  /** The symmetry is computed on demand, because most nodes are solved or pruned without it. */
  readonly #getSymmetry: () => Symmetry;

  constructor(set: CodeSet, guessesLeft: number, spreadLimits: SpreadLimits, getSymmetry: () => Symmetry) {
    this.set = set;
    this.guessesLeft = guessesLeft;
    this.spreadLimits = spreadLimits;
    this.#getSymmetry = getSymmetry;
  }

  get symmetry(): Symmetry {
    return this.#getSymmetry();
  }
}

/** Copies a node's task into a plain object. */
export function toTask({ set, symmetry, guessesLeft }: SearchTask): SearchTask {
  return { set, symmetry, guessesLeft };
}

/** Identifies a task within one search, as a key for a Map. */
export function taskKey({ set, guessesLeft }: SearchTask): string {
  return `${guessesLeft} ${set}`;
}
