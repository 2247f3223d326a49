// Finds the highest spread that a guess can have on a group of candidates. That is quick, because the bounds from
// shared-counts.ts leave few multisets that can come near it.

import { lanesWithSpreadAbove, measureSpreads } from './chunks';
import { firstChunks } from './layout';
import { MultisetList } from './multiset-lists';
import { exactCount, multisetOf, RECORD_BYTES, sharedCount } from './records';
import { boundSpreads, countShared, MULTISETS_PER_MASK, multisetsWithBound } from './shared-counts';

/**
 * The highest spread among the guesses of the listed multisets, or `floor` if that is more. The caller must know that no
 * spread exceeds `ceiling`, and `count` may be MAX_BYTE_COUNT at most.
 */
export function highestSpread(list: MultisetList, records: usize, count: i32, floor: i32, ceiling: i32): i32 {
  if (floor >= ceiling) return floor;
  let best = floor;
  countShared(list, records, count);
  // Try the multisets in descending order of their bounds, until none that is left can beat the best.
  for (let level = boundSpreads(list, ceiling); level > best; level--) {
    for (let first = 0; first < list.length; first += MULTISETS_PER_MASK) {
      for (let lanes = multisetsWithBound(list, first, level); lanes !== 0; lanes &= lanes - 1) {
        const multiset = i32(list.multisets[first + i32(ctz(lanes))]);
        for (let chunk = firstChunks[multiset]; chunk < firstChunks[multiset + 1]; chunk++) {
          measureSpreads(multiset, chunk, records, count);
          while (lanesWithSpreadAbove(best) !== 0) best++;
          if (best >= level) return best;
        }
      }
    }
  }
  return best;
}

/** The highest spread that one of a group's own codes has on the group. */
export function highestSpreadOfMembers(records: usize, count: i32): i32 {
  const end = records + usize(count) * RECORD_BYTES;
  let best = 0;
  // No spread can exceed `count + 1`, so the loop ends when one reaches that.
  for (let guess = records; guess < end && best <= count; guess += RECORD_BYTES) {
    const multiset = multisetOf(guess);
    // Numbering the feedbacks by their shared count gives each one but the win a bit in this mask.
    let seen: u64 = 0;
    for (let other = records; other < end; other += RECORD_BYTES) {
      const shared = sharedCount(other, multiset);
      seen |= u64(other !== guess) << u64((shared * (shared + 1)) / 2 + exactCount(guess, other));
    }
    // The guess itself is the win, which counts twice.
    best = max(best, i32(popcnt(seen)) + 2);
  }
  return best;
}
