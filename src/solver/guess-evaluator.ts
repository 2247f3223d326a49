// Computes the costs of many guesses against one set of candidates. The kernel does the arithmetic. This file runs it
// in slices, so that the job can pause, and tightens its cutoffs as better guesses are found.

import type { Job } from '../jobs/job.js';
import { type Code, type Codes, codeAt, countLegalCodes, possibleKeys, type SolverRules } from './codes.js';
import {
  createGuessLister,
  distinctCandidates,
  type Equivalence,
  listEveryCode,
} from './distinct-guesses.js';
import {
  BLOCK_SIZE,
  type BoardKernel,
  type Kernel,
  type KernelFactory,
  type Measure,
} from './kernel/kernel.js';
import { cutoffsFor, TIE_TOLERANCE } from './measures.js';

export interface GuessWithCost {
  readonly guess: Code;
  readonly cost: number;
}

/** A list of guesses to evaluate. */
export interface GuessBatch {
  readonly guesses: Codes;
  /** False if the guesses cannot be the secret. They then have one possible feedback fewer: the win. */
  readonly canWin: boolean;
}

/** Only guesses that cost less than `bound` are reported. */
export interface CostLimit {
  readonly bound: number;
  /** True if the caller may lower `bound` during the scan, in its `report` callback. */
  readonly mayDecrease: boolean;
}

/** A pair is one guess scored against one candidate. */
const PAIRS_BETWEEN_PAUSES = 2_000_000;
/** The board kernel cannot pause during a scan, so it takes no more pairs than it can scan in about 20 ms. */
const MAX_PAIRS_FOR_BOARD_KERNEL = 150_000_000;
/** Larger sets come early in a game, when symmetry leaves so few guesses that the general kernel is faster. */
const MAX_CANDIDATES_FOR_BOARD_KERNEL = 1200;

export class GuessEvaluator {
  readonly board: SolverRules;
  /** The number of feedbacks that can occur on this board, including the win. */
  readonly feedbackCount: number;
  /** Lists the legal guesses, keeping one of each equivalence class. */
  readonly guessesFor: (equivalence: Equivalence) => Codes;
  readonly #kernel: Kernel;
  /** The maximum number of candidates for the board kernel, or 0 if it cannot be used. */
  readonly #boardCapacity: number;
  #boardKernel: BoardKernel | undefined;
  #everyCode: Codes | undefined;
  #loadedCandidates: Codes | undefined;

  /** `capacity` is the maximum number of candidates that will be given at once. */
  constructor(board: SolverRules, capacity: number, createKernel: KernelFactory) {
    this.board = board;
    this.feedbackCount = possibleKeys(board).length;
    this.guessesFor = createGuessLister(board);
    this.#kernel = createKernel(board, capacity);
    const affordable = Math.floor(MAX_PAIRS_FOR_BOARD_KERNEL / countLegalCodes(board));
    // The board kernel tries every code as a guess, which the strict rule does not allow.
    this.#boardCapacity = board.strict ? 0 : Math.min(capacity, affordable, MAX_CANDIDATES_FOR_BOARD_KERNEL);
  }

  /** All the codes of the board, which are listed on first use. */
  get everyCode(): Codes {
    this.#everyCode ??= listEveryCode(this.board);
    return this.#everyCode;
  }

  /** The candidates that are the lowest of their equivalence class. */
  distinctAmong(candidates: Codes, equivalence: Equivalence): Codes {
    // Before the first guess every code is a candidate, and listing the classes is much faster than filtering them.
    const isEveryCode = candidates.length === countLegalCodes(this.board) * this.board.pegs;
    return isEveryCode
      ? this.guessesFor(equivalence)
      : distinctCandidates(this.board, candidates, equivalence);
  }

  /** The board kernel, if this platform has one and it suits this many candidates. It is created on first use. */
  boardKernelFor(candidateCount: number): BoardKernel | undefined {
    if (candidateCount > this.#boardCapacity) return undefined;
    this.#boardKernel ??= this.#kernel.createBoardKernel?.(this.everyCode, this.#boardCapacity);
    return this.#boardKernel;
  }

  /** False if even a perfectly even partition would cost `bound` or more. This check evaluates no guesses. */
  mightCostLess(candidates: Codes, canWin: boolean, measure: Measure, bound: number): boolean {
    const count = candidates.length / this.board.pegs;
    return cutoffsFor(measure, count, this.#maxGroups(canWin), bound) !== undefined;
  }

  /** The cheapest guess, or the first one in a tie. Undefined if no guess costs less than `bound`. */
  *cheapest(
    candidates: Codes,
    batch: GuessBatch,
    measure: Measure,
    bound: number,
  ): Job<GuessWithCost | undefined> {
    const tolerance = (TIE_TOLERANCE * candidates.length) / this.board.pegs;
    let bestIndex = -1;
    let bestCost = bound;
    const limit = { bound: bound - tolerance, mayDecrease: true };
    yield* this.scan(candidates, batch, measure, limit, (index, cost) => {
      if (cost >= limit.bound) return;
      bestIndex = index;
      bestCost = cost;
      limit.bound = cost - tolerance;
    });
    if (bestIndex < 0) return undefined;
    return { guess: codeAt(batch.guesses, bestIndex, this.board.pegs), cost: bestCost };
  }

  /**
   * Calls `report` with the index and cost of each guess that is under the limit. A lowered limit takes effect only
   * from the next block of guesses, so `report` must check the cost again.
   */
  *scan(
    candidates: Codes,
    { guesses, canWin }: GuessBatch,
    measure: Measure,
    limit: CostLimit,
    report: (index: number, cost: number) => void,
  ): Job<void> {
    const candidateCount = candidates.length / this.board.pegs;
    const guessCount = guesses.length / this.board.pegs;
    const guessesPerSlice = Math.ceil(PAIRS_BETWEEN_PAUSES / candidateCount / BLOCK_SIZE) * BLOCK_SIZE;
    const request = { guesses, measure, stopsEarly: limit.mayDecrease, report };
    if (candidates !== this.#loadedCandidates) this.#kernel.setCandidates(candidates);
    this.#loadedCandidates = candidates;

    let scanned = 0;
    let pauseAt = guessesPerSlice;
    while (scanned < guessCount) {
      const cutoffs = cutoffsFor(measure, candidateCount, this.#maxGroups(canWin), limit.bound);
      if (!cutoffs) return;
      scanned = this.#kernel.scan(request, cutoffs, scanned, Math.min(guessCount, pauseAt));
      if (scanned >= pauseAt) {
        pauseAt += guessesPerSlice;
        yield scanned / guessCount;
      }
    }
  }

  #maxGroups(canWin: boolean): number {
    return canWin ? this.feedbackCount : this.feedbackCount - 1;
  }
}
