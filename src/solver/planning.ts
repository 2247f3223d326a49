// Starts the two strategies that search, `deep` and `optimal`: creates their worker pool, decides whether a position is
// cheap enough to solve exactly, and picks the default width and memory.
//
// The size of a piece of work is judged in "pairs": the number of legal guesses times the number of candidates.

import { type Job, withProgressDetails } from '../jobs/job.js';
import type { Checkpoint } from './checkpoint.js';
import {
  allFeedback,
  type Code,
  type Codes,
  countLegalCodes,
  possibleKeys,
  type SolverRules,
} from './codes.js';
import type { Method } from './method.js';
import { DEFAULT_MEMORY_MB, isSearchStrategy, type SearchStrategy } from './names-and-limits.js';
import type { SearchPlan } from './search/search-node.js';
import type { Symmetry } from './symmetry.js';
import { ParallelDeepSearch } from './threads/parallel-deep.js';
import { ParallelOptimalSearch } from './threads/parallel-optimal.js';
import { canShareMemory } from './threads/thread.js';
import { WorkerPool } from './threads/worker-pool.js';

/** The position from which a search starts. */
export interface SearchRoot {
  readonly candidates: Codes;
  readonly symmetry: Symmetry;
  /** `optimal` must win within this many guesses. `deep` ignores the limit. */
  readonly guessesLeft: number;
  /** A first guess that the caller has fixed. */
  readonly opening?: Code | undefined;
}

const MEGABYTE = 2 ** 20;
/** The smallest default size of one transposition table. */
const MIN_TABLE_MEGABYTES = 8;
/** `deep` solves a position exactly if it has at most this many pairs for each unit of width. */
const EXACT_PAIRS_PER_WIDTH = 220_000;
/**
 * At this width, `deep` solves 4 pegs and 7 colors exactly. A greater width does not raise the limit on pairs, because
 * the cost of an exact search grows much faster than that of a heuristic one.
 */
const MAX_WIDTH_FOR_EXACT = 30;

/** Runs `work` with a new worker pool, and stops the pool's threads when the work ends or is aborted. */
export function* withWorkerPool<T>(
  board: SolverRules,
  capacity: number,
  method: Method,
  work: (pool: WorkerPool) => Job<T>,
): Job<T> {
  const { strategy, threads, createKernel } = method;
  const memory = tableBytesFor(board, capacity, method);
  const pool = new WorkerPool({ board, strategy, capacity, memory }, threads, createKernel);
  try {
    // The pool starts its threads by the work that remains, so it is told the share at each pause.
    return yield* withProgressDetails(work(pool), (share) => {
      pool.shareDone = Math.max(pool.shareDone, share);
      return {};
    });
  } finally {
    pool.stop();
  }
}

/** The memory for transposition tables. A mostly empty table is slower, so the default grows with the work. */
function tableBytesFor(board: SolverRules, capacity: number, { strategy, memory, threads }: Method): number {
  if (!isSearchStrategy(strategy)) return 0;
  const pairs = capacity * countLegalCodes(board);
  const tableCount = canShareMemory() ? 1 : threads;
  const minimum = MIN_TABLE_MEGABYTES * tableCount;
  const useful = strategy === 'deep' ? 2 * minimum : Math.max(minimum, Math.ceil(pairs / MEGABYTE));
  return MEGABYTE * (memory ?? Math.min(useful, DEFAULT_MEMORY_MB));
}

/** Searches for a way to play a position. Returns undefined if `optimal` finds none that is sure to win in time. */
export function* findPlan(
  pool: WorkerPool,
  root: SearchRoot,
  strategy: SearchStrategy,
  width: number,
  checkpoint?: Checkpoint,
): Job<SearchPlan | undefined> {
  const { table, transpositions } = pool.local.search;
  checkpoint?.attach(transpositions);
  const task = {
    set: table.toSet(root.candidates),
    symmetry: root.symmetry,
    guessesLeft: strategy === 'deep' ? Infinity : root.guessesLeft,
  };
  const opening = root.opening && table.indexOf(root.opening);
  const deep = new ParallelDeepSearch(pool, checkpoint?.plans);
  if (strategy === 'deep' && !isCheapToSolveExactly(table.board, task.set.length, width))
    return yield* deep.findPlan(task, width, opening);
  return yield* new ParallelOptimalSearch(pool, deep, task, opening).findBestPlan();
}

function isCheapToSolveExactly(board: SolverRules, candidates: number, width: number): boolean {
  // When the rules allow only some of the feedbacks, games are longer and an exact search costs much more.
  const penalty = allFeedback(board.pegs).length / possibleKeys(board).length;
  const pairs = candidates * countLegalCodes(board) * penalty;
  return candidates <= 2 || pairs <= Math.min(width, MAX_WIDTH_FOR_EXACT) * EXACT_PAIRS_PER_WIDTH;
}

/** The default width for playing every secret. It is exact up to 4 pegs and 7 colors, and 4 on 5 pegs and 8 colors. */
export function widthForBoard(board: SolverRules): number {
  const codes = countLegalCodes(board);
  return codes <= 7 ** 4 ? MAX_WIDTH_FOR_EXACT : Math.ceil(4 * Math.sqrt(8 ** 5 / codes));
}

/** The default width for choosing one guess, which should take about a second at most. */
export function widthForPosition(board: SolverRules, candidates: number): number {
  const codes = countLegalCodes(board);
  // This formula is fitted to timings on 26 boards.
  const effortPerWidth = (candidates * Math.sqrt(codes) * board.pegs ** 3) / possibleKeys(board).length;
  // Symmetry makes the first turn cheaper, so it can afford more.
  const affordableEffort = candidates === codes ? 6e6 : 2e6;
  return Math.min(8, Math.floor(affordableEffort / effortPerWidth));
}
