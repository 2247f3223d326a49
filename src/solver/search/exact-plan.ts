// Builds a plan that achieves a set's smallest total. The exact search proves only the total, so this file goes through
// the guesses again in a fixed order, and takes the first that achieves it. The plan therefore does not depend on the
// contents of the transposition table, or on the number of threads.

import type { Job } from '../../jobs/job.js';
import type { ExactSearch } from './exact-search.js';
import { guessOf } from './guess-ranker.js';
import { type SearchPlan, type SearchTask, UNSOLVABLE } from './search-node.js';

export interface ExactPlan extends SearchPlan {
  /** The number of guesses in the plan's longest game. */
  readonly depth: number;
}

/** Returns a plan for each group, or undefined if any group has no plan within `maxDepth`. */
export type PlanGroups = (groups: readonly SearchTask[], maxDepth: number) => Job<ExactPlan[] | undefined>;

/** The first plan that has the smallest total and no game longer than `maxDepth`, or undefined if there is none. */
export function* planExactly(
  search: ExactSearch,
  task: SearchTask,
  maxDepth: number,
): Job<ExactPlan | undefined> {
  const { set } = task;
  const { table, ranker } = search;

  // Most sets are so small that one of their own codes gives a different feedback for each of the others.
  if (set.length <= table.groupSizes.length) {
    const perfectGuess = set.find((guess) => table.countCollisions(guess, set, 0, set.length, 1) === 0);
    if (perfectGuess !== undefined) {
      const depth = Math.min(2, set.length);
      return depth <= maxDepth
        ? { guess: perfectGuess, total: 2 * set.length - 1, depth, next: {} }
        : undefined;
    }
  }

  const node = search.expander.createNode(task);
  yield* search.solve(node, UNSOLVABLE);
  const { total } = node;
  if (total >= UNSOLVABLE) return undefined;

  const planGroups: PlanGroups = function* (groups, depthLeft) {
    const plans: ExactPlan[] = [];
    for (const group of groups) {
      const plan = yield* planExactly(search, group, depthLeft);
      if (!plan) return undefined;
      plans.push(plan);
    }
    return plans;
  };
  const listed = yield* search.listGuessesUnder(node, total + 1, maxDepth);
  for (const ranked of ranker.reorder(node, listed, search.estimates)) {
    const guess = guessOf(ranked);
    const totalWithGuess = yield* search.totalAfter(node, guess, total + 1);
    if (totalWithGuess > total) continue;
    const plan = yield* planStartingWith(search, task, { guess, total }, maxDepth, planGroups);
    if (plan) return plan;
  }
  return undefined;
}

/** Completes a plan whose first guess and total are known. Returns undefined if it cannot stay within `maxDepth`. */
export function* planStartingWith(
  search: ExactSearch,
  task: SearchTask,
  first: Omit<SearchPlan, 'next'>,
  maxDepth: number,
  planGroups: PlanGroups,
): Job<ExactPlan | undefined> {
  const groups = search.groupsOf(task, first.guess);
  // Groups of one or two codes have no plan of their own, but they still take one or two more guesses.
  let depth = 1 + Math.min(2, search.table.largestGroup());
  if (depth > maxDepth) return undefined;
  const tasks = groups.map((group) => group.task);
  const plans = yield* planGroups(tasks, maxDepth - 1);
  if (!plans) return undefined;

  const next: Record<number, SearchPlan> = {};
  for (const [index, { key }] of groups.entries()) {
    const plan = plans[index] as ExactPlan;
    next[key] = plan;
    depth = Math.max(depth, 1 + plan.depth);
  }
  return { ...first, depth, next };
}

/** The number of guesses in the longest game of a plan, in which groups without a plan of their own are played exactly. */
export function* depthOfPlan(
  search: ExactSearch,
  task: SearchTask,
  plan: SearchPlan | undefined,
): Job<number> {
  const unlimited = { set: task.set, symmetry: task.symmetry, guessesLeft: Infinity };
  if (!plan) return ((yield* planExactly(search, unlimited, Infinity)) as ExactPlan).depth;
  const groups = search.groupsOf(unlimited, plan.guess);
  let depth = 1 + Math.min(2, search.table.largestGroup());
  for (const group of groups) {
    depth = Math.max(depth, 1 + (yield* depthOfPlan(search, group.task, plan.next[group.key])));
  }
  return depth;
}
