import type { Sieve, Weighing } from './kernel/kernel.js';

/** How a strategy prices a split: lower is better. A sum of weights must be convex in the group's size. */
export interface Measure extends Weighing {
  /** For each candidate, the difference in cost that still counts as a tie. */
  readonly tolerance: number;
}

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

/** What a split of `count` codes into at most `groups` needs in order to cost less than `bound`, if any can. */
export function sieveFor(
  weighing: Weighing,
  count: number,
  groups: number,
  bound: number,
): Sieve | undefined {
  if (evenCost(weighing, count, groups) >= bound) return undefined;
  if (weighing.takesLargest) {
    const largestGroup = Math.min(count, Math.ceil(bound) - 1);
    // Counting the groups first pays only when the bound asks for many of them.
    return { bound, largestGroup, fewestGroups: largestGroup <= 2 ? Math.ceil(count / largestGroup) : 1 };
  }

  let fewestGroups = 1;
  while (evenCost(weighing, count, fewestGroups) >= bound) fewestGroups++;
  let largestGroup = Math.ceil(count / groups);
  for (let tooLarge = count + 1; tooLarge - largestGroup > 1; ) {
    const size = (largestGroup + tooLarge) >> 1;
    if ((weighing.weights[size] as number) + evenCost(weighing, count - size, groups - 1) < bound)
      largestGroup = size;
    else tooLarge = size;
  }
  return { bound, fewestGroups, largestGroup };
}

/** No split costs less than the even one. */
function evenCost({ weights, takesLargest }: Weighing, count: number, groups: number): number {
  if (takesLargest) return Math.ceil(count / groups);
  const size = Math.floor(count / groups);
  const larger = count % groups;
  return (
    (groups - larger) * (weights[size] as number) + (larger > 0 ? larger * (weights[size + 1] as number) : 0)
  );
}
