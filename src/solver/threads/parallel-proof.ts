// Runs the top levels of the branch and bound in search/exact-search.ts on a worker pool. For a large set, the threads
// try different guesses. Every guess that ties for the best total is recorded, so that the outcome does not depend on
// which thread finished first.

import { type Job, withoutProgress, withProgressRange } from '../../jobs/job.js';
import type { ExactSearch, Solve } from '../search/exact-search.js';
import { guessOf } from '../search/guess-ranker.js';
import { type SearchNode, type SearchTask, taskKey, toTask } from '../search/search-node.js';
import { budgetAllowingTies } from '../search/try-guesses.js';
import type { WorkerPool } from './worker-pool.js';

/** Threads share a set only if it has this many codes, and this many pairs of legal guess and candidate. */
const MIN_TO_PARALLELIZE = { size: 50, pairs: 1_000_000 };
/** The estimate of a total is seldom wrong by more than this many guesses per code. */
const LOOSE_BUDGET_PER_CODE = 0.1;
/** With this many guesses or fewer, the threads would not stay busy, so they work inside each guess's groups instead. */
const MAX_SEQUENTIAL_GUESSES = 12;
/** A batch for one thread has at most this many guesses, or this share of all the guesses if that is more. */
const MAX_BATCH = { guesses: 50, share: 1 / 500 };

/** A set's smallest total, and all the guesses that achieve it. Without any guesses, the total is a lower bound. */
export interface BestGuesses {
  readonly total: number;
  readonly guesses: readonly number[];
}

export class ParallelProof {
  /** The outcome for each large set that has been solved, with the most promising guess first, by `taskKey`. */
  readonly solvedSets: Map<string, BestGuesses> = new Map();
  /** Totals that `deep` found for some sets, by `taskKey`. They are much better estimates than a set's size gives. */
  readonly estimates: Map<string, number> = new Map();
  readonly #search: ExactSearch;
  readonly #pool: WorkerPool;

  constructor(pool: WorkerPool) {
    this.#search = pool.local.search;
    this.#pool = pool;
  }

  /** A small set is solved too quickly to gain from threads, and may have thousands of tied guesses to record. */
  isWorthParallelizing({ set }: SearchTask): boolean {
    return (
      set.length >= MIN_TO_PARALLELIZE.size &&
      set.length * this.#search.table.size >= MIN_TO_PARALLELIZE.pairs
    );
  }

  /** The guesses whose lower bound is under the budget, with the most promising first. */
  *listGuesses(node: SearchNode, budget: number): Job<number[]> {
    const search = this.#search;
    const listed = yield* search.listGuessesUnder(node, budget);
    return Array.from(search.ranker.reorder(node, listed, search.estimates), guessOf);
  }

  /** Finds the smallest total under `budget` among `guesses`. `onImprovement` hears of each better total. */
  *tryGuesses(
    node: SearchNode,
    guesses: readonly number[],
    budget: number,
    onImprovement?: (total: number) => void,
  ): Job<BestGuesses> {
    const totals = new Map<number, number>();
    let best = budget;
    let triedCount = 0;
    // A pruned guess comes with only a lower bound. That is above the best total or at the budget, so it is never a tie.
    const record = (guess: number, total: number): void => {
      triedCount++;
      if (total <= best) totals.set(guess, total);
      if (total >= best) return;
      best = total;
      onImprovement?.(total);
    };
    // The promising guesses come first and take the longest to rule out.
    const shareAfter = (count: number): number => Math.sqrt(count / guesses.length);

    if (guesses.length <= MAX_SEQUENTIAL_GUESSES) {
      for (const [index, guess] of guesses.entries()) {
        const trying = this.totalAfter(node, guess, budgetAllowingTies(best, budget));
        record(guess, yield* withProgressRange(trying, shareAfter(index), shareAfter(index + 1)));
      }
    } else {
      const task = toTask(node);
      const { spreadLimits } = node;
      let sentCount = 0;
      yield* this.#pool.run('tryGuesses', {
        nextInput: () => {
          if (sentCount === guesses.length) return undefined;
          const batch = guesses.slice(sentCount, sentCount + this.#batchSize(sentCount, guesses.length));
          sentCount += batch.length;
          return { task, spreadLimits, guesses: batch, budget: budgetAllowingTies(best, budget) };
        },
        onResult: (trial, batchTotals) => {
          for (const [index, guess] of trial.guesses.entries()) record(guess, batchTotals[index] as number);
        },
        progress: () => ({ share: shareAfter(triedCount) }),
      });
    }
    return {
      total: best,
      guesses: best < budget ? guesses.filter((guess) => totals.get(guess) === best) : [],
    };
  }

  /** Batches are small at first, where guesses are slow, and at the end, so that the threads finish together. */
  #batchSize(sentCount: number, guessCount: number): number {
    const maxSize = Math.max(MAX_BATCH.guesses, MAX_BATCH.share * guessCount);
    const rampUp = (sentCount + 1) / 16;
    const rampDown = (guessCount - sentCount) / (4 * this.#pool.size);
    return Math.ceil(Math.min(maxSize, rampUp, rampDown));
  }

  /** The parallel version of `ExactSearch.totalAfter`. */
  *totalAfter(node: SearchNode, guess: number, budget: number): Job<number> {
    const children: SearchNode[] = [];
    const bound = this.#search.expander.expand(node, guess, budget, children);
    if (bound >= budget) return bound;
    if (this.estimates.size > 0) {
      for (const child of children) child.estimate = this.estimates.get(taskKey(child)) ?? child.estimate;
    }

    const estimateEffort = ({ set }: SearchNode): number => set.length ** 2.5;
    const totalEffort = children.reduce((sum, child) => sum + estimateEffort(child), 0);
    let share = 0;
    const solveWithProgress: Solve = (child, childBudget) => {
      const shareBefore = share;
      share = Math.min(1, share + estimateEffort(child) / totalEffort);
      return withProgressRange(this.#solve(child, childBudget), shareBefore, share);
    };
    return yield* this.#search.raiseBounds(children, bound, budget, solveWithProgress);
  }

  /** The parallel version of `ExactSearch.solve`, except that it may stop at a lower bound that is under the budget. */
  *#solve(node: SearchNode, givenBudget: number): Job<void> {
    if (!this.isWorthParallelizing(node))
      return yield* withoutProgress(this.#search.solve(node, givenBudget));
    const key = taskKey(node);
    // The total that `deep` found is an upper bound, unless a limit on guesses rules its plan out.
    const deepTotal = this.estimates.get(key) ?? Infinity;
    let budget = deepTotal >= node.total ? Math.min(givenBudget, deepTotal + 1) : givenBudget;
    // A budget far above the estimate would rule out no guess, so solve one promising guess first.
    if (budget > node.estimate + LOOSE_BUDGET_PER_CODE * node.set.length) {
      const { ranker, estimates } = this.#search;
      const firstGuess = guessOf(yield* withoutProgress(ranker.cheapest(node, estimates)));
      budget = budgetAllowingTies(yield* withoutProgress(this.totalAfter(node, firstGuess, budget)), budget);
    }

    const best = yield* this.tryGuesses(node, yield* this.listGuesses(node, budget), budget);
    this.#search.recordResult(node, best.total, budget, Infinity);
    if (node.isExact) this.solvedSets.set(key, best);
  }
}
