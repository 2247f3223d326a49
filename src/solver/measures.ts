// A guess partitions the candidates into groups, one for each feedback. A "measure" gives such a partition a cost,
// which depends only on the sizes of its groups, and lower is better. The one-step strategies differ only in their
// measure. The searches use two more: a lower bound on the total guesses, and an estimate of that total.

import type { Cutoffs, Measure } from './kernel/kernel.js';

/** The difference in cost, per candidate, that still counts as a tie. It absorbs the rounding errors of `entropy`. */
export const TIE_TOLERANCE = 1e-9;

/** For each one-step strategy, the cost of a group of a given size. */
const WEIGHTS = {
  knuth: (size: number): number => size,
  // The sum of these is the number of candidates minus the number of groups.
  'most-parts': (size: number): number => size - 1,
  'expected-size': (size: number): number => size * size,
  // For n candidates, the entropy is log2(n) - sum / n, so the lowest sum has the highest entropy.
  entropy: (size: number): number => size * Math.log2(size),
};

export type MeasureName = keyof typeof WEIGHTS;

/** `capacity` is the size of the largest group that will be measured. */
export function createMeasure(name: MeasureName, capacity: number): Measure {
  const weights = new Float64Array(capacity + 1);
  const weightOf = WEIGHTS[name];
  for (let size = 1; size <= capacity; size++) weights[size] = weightOf(size);
  return { weights, takesLargest: name === 'knuth', winCost: weightOf(1) };
}

/**
 * A lower bound on the total guesses needed to solve a group of each size. It is the higher of two bounds:
 *
 * - The total of a perfect tree, in which every guess can win and has `branches` other outcomes. This is infinite for
 *   a group that is too large to finish within `guessesLeft`.
 * - `3 * size - maxSpread`. A guess's "spread" is the number of groups that it makes, with the winning group counted
 *   twice. A code takes at least three guesses, unless it wins now (saving two) or is the first to be guessed in its
 *   group (saving one), so the spread is the most that a guess can save.
 */
export function lowerBoundTotals(
  capacity: number,
  branches: number,
  maxSpread: number,
  guessesLeft: number,
): Measure {
  const weights = new Float64Array(capacity + 1).fill(Infinity);
  weights[0] = 0;
  let size = 1;
  let treeTotal = 0;
  let nodesAtDepth = 1;
  for (let depth = 1; depth <= guessesLeft && size <= capacity; depth++) {
    const lastSize = Math.min(capacity, size + nodesAtDepth - 1);
    for (; size <= lastSize; size++) {
      treeTotal += depth;
      weights[size] = Math.max(treeTotal, 3 * size - maxSpread);
    }
    nodesAtDepth *= branches;
  }
  return { weights, takesLargest: false, winCost: 0 };
}

/**
 * An estimate of the total guesses that good play needs for a group of each size, on a board with `feedbackCount`
 * possible feedbacks. The formula is fitted to solved sets. Estimates are rounded to multiples of 1/64, so that their
 * floating-point sum is exact in any order.
 */
export function estimatedTotals(capacity: number, feedbackCount: number): Measure {
  const growth = 1 / Math.log(0.67 * feedbackCount);
  const weights = new Float64Array(capacity + 1);
  weights[1] = 1;
  weights[2] = 3;
  for (let size = 3; size <= capacity; size++) {
    const estimate = Math.round(64 * size * (1.3 + growth * Math.log(size))) / 64;
    // The cutoffs rely on convexity, so each increase must be at least as large as the previous one.
    weights[size] = Math.max(estimate, 2 * (weights[size - 1] as number) - (weights[size - 2] as number));
  }
  return { weights, takesLargest: false, winCost: 0 };
}

/**
 * Derives quick tests that a partition of `count` codes into at most `maxGroups` groups must pass in order to cost less
 * than `bound`. Returns undefined if no partition can cost that little.
 */
export function cutoffsFor(
  measure: Measure,
  count: number,
  maxGroups: number,
  bound: number,
): Cutoffs | undefined {
  if (evenCost(measure, count, maxGroups) >= bound) return undefined;
  if (measure.takesLargest) {
    const maxGroupSize = Math.min(count, Math.ceil(bound) - 1);
    // Counting the groups first saves time only when the bound requires many groups.
    const minGroups = maxGroupSize <= 2 ? Math.ceil(count / maxGroupSize) : 1;
    return { bound, minGroups, maxGroupSize };
  }

  let minGroups = 1;
  while (evenCost(measure, count, minGroups) >= bound) minGroups++;

  // Binary search for the largest group that stays under the bound when the other codes are spread evenly.
  let maxGroupSize = Math.ceil(count / maxGroups);
  let tooLarge = count + 1;
  while (tooLarge - maxGroupSize > 1) {
    const size = (maxGroupSize + tooLarge) >> 1;
    const cost = (measure.weights[size] as number) + evenCost(measure, count - size, maxGroups - 1);
    if (cost < bound) maxGroupSize = size;
    else tooLarge = size;
  }
  return { bound, minGroups, maxGroupSize };
}

/** The cost of the most even partition of `count` codes into `groups` groups. No other partition costs less. */
function evenCost({ weights, takesLargest }: Measure, count: number, groups: number): number {
  if (takesLargest) return Math.ceil(count / groups);
  const size = Math.floor(count / groups);
  const largerGroups = count % groups;
  const costOfSmaller = (groups - largerGroups) * (weights[size] as number);
  if (largerGroups > 0) return costOfSmaller + largerGroups * (weights[size + 1] as number);
  return costOfSmaller;
}
