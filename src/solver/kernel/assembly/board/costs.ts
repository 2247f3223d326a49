// A measure, as the board kernel holds it: the cost of a group of each size, and the lower bounds that follow from it.

import { feedbacksWithShared, pegs } from './layout';

export class Costs {
  /** The highest spread that any guess can have on this board. */
  readonly maxSpread: i32;
  /** For each number of candidates and each shared count, the cost of their most even partition. */
  private readonly evenCosts: StaticArray<f64>;

  /** `weights` is the address of an f64 for each size up to `capacity`. They must be convex unless `takesLargest`. */
  constructor(
    readonly weights: usize,
    capacity: i32,
    readonly winCost: f64,
    readonly takesLargest: bool,
  ) {
    let feedbackCount = 0;
    for (let shared = 0; shared <= pegs; shared++) feedbackCount += feedbacksWithShared(shared);
    this.maxSpread = feedbackCount + 1;
    this.evenCosts = new StaticArray<f64>((capacity + 1) * (pegs + 1));
    for (let count = 1; count <= capacity; count++) {
      for (let shared = 0; shared <= pegs; shared++) {
        const groups = feedbacksWithShared(shared);
        this.evenCosts[count * (pegs + 1) + shared] =
          shared === pegs ? this.evenCostWithWin(count, groups - 1) : this.evenCost(count, groups);
      }
    }
  }

  weightOf(size: i32): f64 {
    return load<f64>(this.weights + usize(size) * 8);
  }

  /**
   * A lower bound on the cost of the groups formed by `count` candidates that share `shared` pegs with a guess. If they
   * share every peg, it assumes that one of them is the win, which never costs more than a place in another group.
   */
  minCostOfShared(shared: i32, count: i32): f64 {
    return this.evenCosts[count * (pegs + 1) + shared];
  }

  /** The lowest spread at which a guess for `count` candidates can cost less than `bound`, or else `maxSpread + 1`. */
  minSpreadFor(count: i32, bound: f64): i32 {
    let spread = 1;
    while (spread <= this.maxSpread) {
      if (this.evenCost(count, spread) < bound) break;
      if (spread >= 2 && this.evenCostWithWin(count, spread - 2) < bound) break;
      spread++;
    }
    return spread;
  }

  private evenCostWithWin(count: i32, otherGroups: i32): f64 {
    return combine(this.winCost, this.evenCost(count - 1, otherGroups), this.takesLargest);
  }

  /** The cost of the most even partition of `count` codes into `groups` groups. No other partition costs less. */
  private evenCost(count: i32, groups: i32): f64 {
    if (count === 0) return 0;
    if (groups === 0) return Infinity;
    if (this.takesLargest) return this.weightOf((count + groups - 1) / groups);
    const size = count / groups;
    const largerGroups = count % groups;
    const costOfLarger = largerGroups > 0 ? f64(largerGroups) * this.weightOf(size + 1) : 0;
    return f64(groups - largerGroups) * this.weightOf(size) + costOfLarger;
  }
}

export function createCosts(weights: usize, capacity: i32, winCost: f64, takesLargest: bool): Costs {
  return new Costs(weights, capacity, winCost, takesLargest);
}

/** The cost of two parts of a partition together. */
export function combine(one: f64, other: f64, takesLargest: bool): f64 {
  if (!takesLargest) return one + other;
  // A cost is never negative, so its bits compare as the number does. That is much faster than `max` on floats.
  return reinterpret<f64>(max(reinterpret<i64>(one), reinterpret<i64>(other)));
}
