// The "kernel" is the solver's inner loop. It scores many guesses against a set of candidates, and computes the cost of
// each guess's partition. This file has the interface of its two implementations: simd.ts, which runs the WebAssembly
// code in assembly/, and plain.ts, which is the fallback in JavaScript.

import type { Codes, SolverRules } from '../codes.js';

/** Guesses are scanned in blocks of this many. */
export const BLOCK_SIZE = 64;

/** A guess is reported only if it costs less than `bound`. The other two limits follow from it, and reject sooner. */
export interface Cutoffs {
  readonly bound: number;
  readonly minGroups: number;
  readonly maxGroupSize: number;
}

/** Gives a partition a cost. measures.ts creates the measures. */
export interface Measure {
  /** The cost of a group, by its size. When weights are summed, they must be a convex function of the size. */
  readonly weights: Float64Array;
  /**
   * The cost of the winning group, which must not exceed `weights[1]`. Only a `BoardKernel` tells the win from other
   * groups of one code.
   */
  readonly winCost: number;
  /** If true, a guess's cost is the highest weight among its groups. If false, it is the sum of their weights. */
  readonly takesLargest: boolean;
}

export interface ScanRequest {
  readonly guesses: Codes;
  readonly measure: Measure;
  /** If true, the scan ends after the first block that has a result, so that the caller can tighten the cutoffs. */
  readonly stopsEarly: boolean;
  readonly report: (index: number, cost: number) => void;
}

export interface BoardScan {
  /** Only guesses that cost less than this are reported. */
  readonly bound: number;
  /** Each result lowers the bound to its own cost plus this margin. */
  readonly margin: number;
  /** A guess that is less than this far above the bound is reported too, if it is a lower code than the last result. */
  readonly tieWindow?: number;
  /** A bit mask of the colors that no guess has used. Some guesses that only rename these colors are skipped. */
  readonly unplayed: number;
}

/**
 * A kernel that tries every code of the board as a guess. It rules out most codes by their colors alone, so it is many
 * times faster than `Kernel.scan` on the same list. A guess is an index into the list of every code.
 */
export interface BoardKernel {
  setCandidates(candidates: Codes): void;
  /** Returns a flat list of guess and cost pairs, which is valid until the next call of any method. */
  scan(costs: Measure, scan: BoardScan): Float64Array;
  /**
   * A lower bound on the total that starts with `guess`, from the highest spread on each group of up to
   * `maxGroupSize` codes, which may be 255 at most. `bySize` and `spreadLimit` are the bounds that are already known.
   * The work stops as soon as the result reaches `budget`.
   */
  boundTwoAhead(
    guess: number,
    bySize: Measure,
    spreadLimit: number,
    maxGroupSize: number,
    budget: number,
  ): number;
  /** After a `boundTwoAhead` that stayed under its budget: the highest spread of any guess on a measured group. */
  spreadOnGroup(key: number): number;
}

export interface Kernel {
  setCandidates(candidates: Codes): void;
  /**
   * Reports, in order, the guesses from index `from` up to `to` that pass the cutoffs. `from` must be the start of a
   * block. The scan may end early, so it returns the index at which to continue.
   */
  scan(request: ScanRequest, cutoffs: Cutoffs, from: number, to: number): number;
  /** Only the SIMD kernel has this method. `capacity` is the maximum number of candidates. */
  createBoardKernel?(everyCode: Codes, capacity: number): BoardKernel;
}

/** `capacity` is the maximum number of candidates that the kernel will be given. */
export type KernelFactory = (board: SolverRules, capacity: number) => Kernel;
