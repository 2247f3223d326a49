// The interface that the SIMD kernel and the plain one share.

import type { Board, Codes } from '../codes.js';

/** Guesses are scanned in blocks of this many. */
export const BLOCK = 64;

/** What a guess must do to be worth reporting. The limits on groups follow from the bound, and only save time. */
export interface Cutoffs {
  readonly bound: number;
  readonly fewestGroups: number;
  readonly largestGroup: number;
}

export interface GroupCosts {
  /** The cost of a group, by its size. */
  readonly weights: Float64Array;
  /** A guess costs its heaviest group, rather than the sum of them. */
  readonly takesLargest: boolean;
}

export interface Scan {
  readonly guesses: Codes;
  readonly groupCosts: GroupCosts;
  /** End after the first block that has a result, so that the caller can tighten the cutoffs. */
  readonly stopsEarly: boolean;
  readonly report: (index: number, cost: number) => void;
}

/** The inner loop of every strategy: how each of many guesses splits the candidates. */
export interface Kernel {
  setCandidates(candidates: Codes): void;
  /** Reports, in order, the guesses from `from` (a whole block) to `to` that pass. Returns where to go on from. */
  scan(scan: Scan, cutoffs: Cutoffs, from: number, to: number): number;
}

/** `capacity` is the most candidates that the kernel will be given. */
export type KernelFactory = (board: Board, capacity: number) => Kernel;
