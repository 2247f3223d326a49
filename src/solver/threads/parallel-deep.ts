// Runs the top levels of the `deep` strategy on a worker pool. Each group that a guess leaves is searched on one thread,
// unless it is so large that the other threads would wait for it. Such a group is divided again.

import { type Job, withProgressRange } from '../../jobs/job.js';
import {
  type DeepResult,
  MAX_SIZE_WITHOUT_SCREENING,
  type SearchGroups,
  searchLargeSet,
} from '../search/deep.js';
import type { KeyedGroup } from '../search/exact-search.js';
import type { SearchPlan, SearchTask } from '../search/search-node.js';
import type { WorkerPool } from './worker-pool.js';

/** The work is divided into at least this many parts for each thread, so that the threads finish at similar times. */
const MIN_PARTS_PER_THREAD = 4;

export class ParallelDeepSearch {
  readonly #pool: WorkerPool;
  /** The result for each finished group, by the width and the path of guesses and feedback keys that leads to it. */
  readonly #finished: Map<string, DeepResult>;

  /** `finished` may hold results from an earlier search of the same position. New results are added to it. */
  constructor(pool: WorkerPool, finished: Map<string, DeepResult> = new Map()) {
    this.#pool = pool;
    this.#finished = finished;
  }

  /** Finds the plan for the position that the search starts from. `opening` fixes its first guess. */
  findPlan(task: SearchTask, width: number, opening?: number): Job<SearchPlan> {
    return this.#findPlanAt('', { ...task, guessesLeft: Infinity }, width, opening);
  }

  #findPlanAt(path: string, task: SearchTask, width: number, opening?: number): Job<SearchPlan> {
    const searchGroups: SearchGroups = (groups, groupWidth) => this.#searchGroups(path, groups, groupWidth);
    return searchLargeSet(this.#pool.local.search, task, width, searchGroups, opening);
  }

  *#searchGroups(path: string, groups: readonly KeyedGroup[], width: number): Job<DeepResult[]> {
    const pathOf = ({ guess, key }: KeyedGroup): string => `${path} ${guess}=${key}`;
    const nameOf = (group: KeyedGroup): string => `${width}:${pathOf(group)}`;
    const totalEffort = groups.reduce((sum, group) => sum + estimateEffort(group), 0);
    let share = 0;
    const finish = (group: KeyedGroup, result: DeepResult): void => {
      this.#finished.set(nameOf(group), result);
      share += estimateEffort(group) / totalEffort;
    };

    const waiting: KeyedGroup[] = [];
    for (const group of groups) {
      const known = this.#finished.get(nameOf(group));
      const shareOfGroup = estimateEffort(group) / totalEffort;
      const fitsOneThread =
        group.task.set.length <= MAX_SIZE_WITHOUT_SCREENING ||
        shareOfGroup * MIN_PARTS_PER_THREAD * this.#pool.size < 1;
      if (known !== undefined) {
        finish(group, known);
      } else if (fitsOneThread) {
        waiting.push(group);
      } else {
        const searching = this.#findPlanAt(pathOf(group), group.task, width);
        finish(group, yield* withProgressRange(searching, share, share + shareOfGroup));
      }
    }

    waiting.sort((a, b) => a.task.set.length - b.task.set.length);
    yield* this.#pool.run('searchDeep', {
      nextInput() {
        const largest = waiting.pop();
        return largest && { group: largest, width };
      },
      onResult: ({ group }, result) => finish(group, result),
      progress: () => ({ share }),
    });
    return groups.map((group) => this.#finished.get(nameOf(group)) as DeepResult);
  }
}

/** The time that a group takes to search, in an arbitrary unit. */
function estimateEffort({ task }: KeyedGroup): number {
  return task.set.length ** 1.3;
}
