import type { Measure } from './measures.js';

/**
 * A lower bound on the total guesses for a group of each size: that of a tree in which every guess can win and
 * has `branches` other outcomes. It is infinite for a group too large to finish within `guessesLeft`.
 */
export function idealTotals(capacity: number, branches: number, guessesLeft: number): Measure {
  const weights = new Float64Array(capacity + 1).fill(Infinity);
  weights[0] = 0;
  for (
    let size = 1, depth = 1, width = 1;
    size <= capacity && depth <= guessesLeft;
    depth++, width *= branches
  ) {
    for (const last = Math.min(capacity, size + width - 1); size <= last; size++)
      weights[size] = (weights[size - 1] as number) + depth;
  }
  return { weights, takesLargest: false, tolerance: 0 };
}
