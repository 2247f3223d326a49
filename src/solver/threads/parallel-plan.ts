// Builds the plan of `optimal` on a worker pool, once parallel-proof.ts has proved the totals of the large sets.

import type { Job } from '../../jobs/job.js';
import { type ExactPlan, type PlanGroups, planExactly, planStartingWith } from '../search/exact-plan.js';
import { type SearchTask, taskKey } from '../search/search-node.js';
import type { BestGuesses } from './parallel-proof.js';
import type { WorkerPool } from './worker-pool.js';

export class ParallelPlanner {
  readonly #pool: WorkerPool;
  readonly #solvedSets: ReadonlyMap<string, BestGuesses>;
  /** The latest plan for each set, and the depth limit under which it was found, by `taskKey`. */
  readonly #plans = new Map<string, { readonly plan: ExactPlan; readonly maxDepth: number }>();

  constructor(pool: WorkerPool, solvedSets: ReadonlyMap<string, BestGuesses>) {
    this.#pool = pool;
    this.#solvedSets = solvedSets;
  }

  /** Asks again and again for a best plan whose longest game is one guess shorter, until there is none. */
  *shallowestPlan(task: SearchTask): Job<ExactPlan | undefined> {
    let best: ExactPlan | undefined;
    while (true) {
      const shorter = yield* this.#plan(task, best ? best.depth - 1 : task.guessesLeft);
      if (!shorter) return best;
      best = shorter;
    }
  }

  /** The parallel version of `planExactly`. */
  *#plan(task: SearchTask, maxDepth: number): Job<ExactPlan | undefined> {
    const { search } = this.#pool.local;
    const best = this.#solvedSets.get(taskKey(task));
    if (!best) return yield* planExactly(search, task, maxDepth);
    const planGroups: PlanGroups = (groups, depthLeft) => this.#planGroups(groups, depthLeft);
    for (const guess of best.guesses) {
      const plan = yield* planStartingWith(search, task, { guess, total: best.total }, maxDepth, planGroups);
      if (plan) return plan;
    }
    return undefined;
  }

  *#planGroups(groups: readonly SearchTask[], maxDepth: number): Job<ExactPlan[] | undefined> {
    const unplanned = groups.filter((group) => !this.#cachedPlan(group, maxDepth));
    const smallGroups: SearchTask[] = [];
    for (const group of unplanned) {
      if (!this.#solvedSets.has(taskKey(group))) {
        smallGroups.push(group);
        continue;
      }
      const plan = yield* this.#plan(group, maxDepth);
      if (!plan) return undefined;
      this.#plans.set(taskKey(group), { plan, maxDepth });
    }

    let hasFailed = false;
    yield* this.#pool.run('planExactly', {
      nextInput: () => {
        const task = hasFailed ? undefined : smallGroups.shift();
        return task && { task, maxDepth };
      },
      onResult: ({ task }, plan) => {
        if (plan) this.#plans.set(taskKey(task), { plan, maxDepth });
        else hasFailed = true;
      },
    });
    if (hasFailed) return undefined;
    return groups.map((group) => this.#cachedPlan(group, maxDepth) as ExactPlan);
  }

  /** A new search would find the cached plan again if the limit is between that plan's depth and the earlier limit. */
  #cachedPlan(task: SearchTask, maxDepth: number): ExactPlan | undefined {
    const cached = this.#plans.get(taskKey(task));
    const isValid = cached && cached.plan.depth <= maxDepth && maxDepth <= cached.maxDepth;
    return isValid ? cached.plan : undefined;
  }
}
