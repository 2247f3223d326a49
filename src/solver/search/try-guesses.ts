// One thread's part of a parallel `optimal` search: trying a batch of guesses for one set.

import type { Job } from '../../jobs/job.js';
import type { ExactSearch } from './exact-search.js';
import type { SearchTask, SpreadLimits } from './search-node.js';

export interface GuessTrial {
  readonly task: SearchTask;
  readonly spreadLimits: SpreadLimits;
  readonly guesses: readonly number[];
  readonly budget: number;
}

/**
 * Returns a number for each guess. It is the guess's exact total if that is under the budget and no worse than an
 * earlier guess in the batch. Otherwise it is only a lower bound that is high enough to rule the guess out.
 */
export function* tryGuesses(
  search: ExactSearch,
  { task, spreadLimits, guesses, budget }: GuessTrial,
): Job<number[]> {
  const node = search.expander.createNode(task, spreadLimits);
  const totals: number[] = [];
  let best = Infinity;
  for (const guess of guesses) {
    const total = yield* search.totalAfter(node, guess, budgetAllowingTies(best, budget));
    totals.push(total);
    best = Math.min(best, total);
  }
  return totals;
}

/** A search finds only totals under its budget, so a budget of one above the best total also finds the ties. */
export function budgetAllowingTies(best: number, budget: number): number {
  return Math.min(budget, best + 1);
}
