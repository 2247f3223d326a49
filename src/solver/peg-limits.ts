import type { ColorCounts } from './color-counts.js';

/** For each peg, the colors that it may have: a bit for each, in palette order. */
export type PegLimits = readonly number[];

/** The color counts that are left when the pegs keep within their limits. */
export function limitColorCounts(all: ColorCounts, limits: PegLimits): ColorCounts {
  const colors = all.next.length / all.ways.length;
  const ways = new Float64Array(all.ways.length).fill(-1);
  const next = new Int32Array(all.next.length);

  // A state fixes how many pegs are placed, so it is always met at the same peg.
  function waysFrom(state: number, peg: number): number {
    if ((ways[state] as number) >= 0) return ways[state] as number;
    let total = peg === limits.length ? 1 : 0;
    for (let color = 0; color < colors && peg < limits.length; color++) {
      const after = all.next[state * colors + color] as number;
      const onward = after > 0 && (limits[peg] as number) & (1 << color) ? waysFrom(after, peg + 1) : 0;
      if (onward > 0) next[state * colors + color] = after;
      total += onward;
    }
    ways[state] = total;
    return total;
  }
  waysFrom(0, 0);
  return { ways, next };
}
