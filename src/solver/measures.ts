// The costs that strategies give to a split of the candidates, and the cutoffs that follow from a bound.

import type { Cutoffs, GroupCosts, SplitCosts } from './kernel/kernel.js';

/** How a strategy prices a split: lower is better. A sum of weights must be convex in the group's size. */
export interface Measure extends GroupCosts {
  /** For each candidate, the difference in cost that still counts as a tie. */
  readonly tolerance: number;
}

export type SearchMeasure = Measure & SplitCosts;

const WEIGHTS = {
  knuth: (size: number): number => size,
  // The fewer codes that join a group already begun, the more groups.
  'most-parts': (size: number): number => size - 1,
  'expected-size': (size: number): number => size * size,
  // Entropy is log2(n) minus this sum over n.
  entropy: (size: number): number => size * Math.log2(size),
};

export type MeasureName = keyof typeof WEIGHTS;

export function createMeasure(name: MeasureName, capacity: number): Measure {
  const weights = new Float64Array(capacity + 1);
  const weigh = WEIGHTS[name];
  for (let size = 1; size <= capacity; size++) weights[size] = weigh(size);
  return { weights, takesLargest: name === 'knuth', tolerance: name === 'entropy' ? 1e-9 : 0 };
}

/**
 * A lower bound on the total guesses for a group of each size: that of a tree in which every guess can win and has
 * `branches` other outcomes. It is infinite for a group too large to finish within `guessesLeft`.
 *
 * A guess's "reach" is its number of groups, the win counted twice. Each unit saves one guess from three a code, so a
 * limit on reach is a second bound.
 */
export function idealTotals(
  capacity: number,
  branches: number,
  reach: number,
  guessesLeft: number,
): SearchMeasure {
  const weights = new Float64Array(capacity + 1).fill(Infinity);
  weights[0] = 0;
  for (
    let size = 1, total = 0, depth = 1, width = 1;
    size <= capacity && depth <= guessesLeft;
    depth++, width *= branches
  ) {
    for (const last = Math.min(capacity, size + width - 1); size <= last; size++) {
      total += depth;
      weights[size] = Math.max(total, 3 * size - reach);
    }
  }
  return { weights, takesLargest: false, tolerance: 0, winCost: 0 };
}

/**
 * About the total that good play needs for a group of each size, where a guess can get `feedbackCount` answers. It is
 * fitted to solved sets, and rounded so that sums are exact in any order.
 */
export function likelyTotals(capacity: number, feedbackCount: number): SearchMeasure {
  const growth = 1 / Math.log(0.67 * feedbackCount);
  const weights = new Float64Array(capacity + 1);
  weights[1] = 1;
  weights[2] = 3;
  for (let size = 3; size <= capacity; size++) {
    const likely = Math.round(64 * size * (1.3 + growth * Math.log(size))) / 64;
    // The kernels' cutoffs need each step to be at least as large as the one before.
    weights[size] = Math.max(likely, 2 * (weights[size - 1] as number) - (weights[size - 2] as number));
  }
  return { weights, takesLargest: false, tolerance: 0, winCost: 0 };
}

/** What a split of `count` codes into at most `groups` needs in order to cost less than `bound`, if any can. */
export function cutoffsFor(
  groupCosts: GroupCosts,
  count: number,
  groups: number,
  bound: number,
): Cutoffs | undefined {
  if (evenCost(groupCosts, count, groups) >= bound) return undefined;
  if (groupCosts.takesLargest) {
    const largestGroup = Math.min(count, Math.ceil(bound) - 1);
    // Counting the groups first pays only when the bound asks for many of them.
    return { bound, largestGroup, fewestGroups: largestGroup <= 2 ? Math.ceil(count / largestGroup) : 1 };
  }

  let fewestGroups = 1;
  while (evenCost(groupCosts, count, fewestGroups) >= bound) fewestGroups++;
  let largestGroup = Math.ceil(count / groups);
  for (let tooLarge = count + 1; tooLarge - largestGroup > 1; ) {
    const size = (largestGroup + tooLarge) >> 1;
    if ((groupCosts.weights[size] as number) + evenCost(groupCosts, count - size, groups - 1) < bound)
      largestGroup = size;
    else tooLarge = size;
  }
  return { bound, fewestGroups, largestGroup };
}

/** No split costs less than the even one. */
function evenCost({ weights, takesLargest }: GroupCosts, count: number, groups: number): number {
  if (takesLargest) return Math.ceil(count / groups);
  const size = Math.floor(count / groups);
  const larger = count % groups;
  return (
    (groups - larger) * (weights[size] as number) + (larger > 0 ? larger * (weights[size + 1] as number) : 0)
  );
}
