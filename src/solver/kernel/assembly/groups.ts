// Measures the partitions that a block of guesses makes. There are three steps, from cheapest to most expensive, and the
// first two drop guesses: count the groups, count the size of each group, and add up the cost.

import { GROUP_SIZES, KEY_ORDER, KEY_RUNS, KEYS, LANES, ROW, WIDE_GROUP_SIZES } from './memory';

const BYTE_LIMIT: i32 = 255;

let keyCount: i32 = 0;
let runCount: i32 = 0;

/** Divides the keys that the caller has put in KEYS into runs, and resets KEY_ORDER. */
export function setUpKeys(count: i32): void {
  keyCount = count;
  runCount = 0;
  let firstKey = 0;
  let bit = 8;
  for (let index = 0; index < count; index++) {
    const key = i32(load<u8>(KEYS + usize(index)));
    if (bit === 8 || key - firstKey > 15) {
      v128.store(KEY_RUNS + usize(runCount) * 32, i8x16.splat(0));
      v128.store(KEY_RUNS + usize(runCount) * 32, i8x16.splat(i8(key)), 16);
      runCount++;
      firstKey = key;
      bit = 0;
    }
    store<u8>(KEY_RUNS + usize((runCount - 1) * 32 + key - firstKey), u8(i32(1) << bit));
    bit++;
    store<u8>(KEY_ORDER + usize(index), index);
  }
}

/**
 * A mask of the guesses that make at least `minGroups` groups. It turns each feedback key into a bit, ORs the bits of
 * all candidates, and counts them. That is much cheaper than finding the sizes of the groups.
 */
export function lanesWithEnoughGroups(feedback: usize, count: i32, minGroups: i32): u64 {
  const end = feedback + usize(count) * ROW;
  const zero = i8x16.splat(0);
  let groupsA = zero;
  let groupsB = zero;
  let groupsC = zero;
  let groupsD = zero;
  for (let run = 0; run < runCount; run++) {
    const bitOfKey = v128.load(KEY_RUNS + usize(run) * 32);
    const firstKey = v128.load(KEY_RUNS + usize(run) * 32, 16);
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    for (let row = feedback; row < end; row += ROW) {
      a = v128.or(a, i8x16.swizzle(bitOfKey, i8x16.sub(v128.load(row), firstKey)));
      b = v128.or(b, i8x16.swizzle(bitOfKey, i8x16.sub(v128.load(row, 16), firstKey)));
      c = v128.or(c, i8x16.swizzle(bitOfKey, i8x16.sub(v128.load(row, 32), firstKey)));
      d = v128.or(d, i8x16.swizzle(bitOfKey, i8x16.sub(v128.load(row, 48), firstKey)));
    }
    groupsA = i8x16.add(groupsA, i8x16.popcnt(a));
    groupsB = i8x16.add(groupsB, i8x16.popcnt(b));
    groupsC = i8x16.add(groupsC, i8x16.popcnt(c));
    groupsD = i8x16.add(groupsD, i8x16.popcnt(d));
  }
  return lanesAbove(groupsA, groupsB, groupsC, groupsD, minGroups - 1);
}

/**
 * Counts the size of each group, and returns `lanes` without the guesses that have a group above `maxGroupSize`. Stops
 * early once no guess is left.
 */
export function countGroupSizes(feedback: usize, count: i32, maxGroupSize: i32, lanes: u64): u64 {
  let remaining = lanes;
  let droppedByPreviousKey: u64 = 64;
  for (let position = 0; position < keyCount && remaining !== 0; position++) {
    const orderEntry = KEY_ORDER + usize(position);
    const keyIndex = usize(load<u8>(orderEntry));
    const tooLarge =
      count > BYTE_LIMIT
        ? countWideGroup(feedback, count, keyIndex, maxGroupSize)
        : countGroup(feedback, count, keyIndex, maxGroupSize);
    remaining &= ~tooLarge;

    // Neighboring blocks are similar, so a key that drops more guesses than the previous key moves ahead of it.
    const dropped = popcnt(tooLarge);
    if (dropped > droppedByPreviousKey) {
      store<u8>(orderEntry, load<u8>(orderEntry - 1));
      store<u8>(orderEntry - 1, keyIndex);
    } else {
      droppedByPreviousKey = dropped;
    }
  }
  return remaining;
}

/** The cost of the guess in one lane. The sizes of its groups must already have been counted. */
export function costOfLane(lane: i32, count: i32, weights: usize, takesLargest: bool): f64 {
  let cost: f64 = 0;
  for (let address = usize(lane); address < usize(keyCount * LANES); address += ROW) {
    const size =
      count > BYTE_LIMIT
        ? usize(load<u32>(address * 4, WIDE_GROUP_SIZES))
        : usize(load<u8>(address, GROUP_SIZES));
    const weight = load<f64>(weights + size * 8);
    cost = takesLargest ? max(cost, weight) : cost + weight;
  }
  return cost;
}

/**
 * Counts the group of the key at `index` into GROUP_SIZES, and returns a mask of the guesses for which it is too large.
 * A true SIMD comparison is -1, so subtracting its result adds 1.
 */
function countGroup(feedback: usize, count: i32, index: usize, maxGroupSize: i32): u64 {
  const key = v128.load8_splat(KEYS + index);
  const end = feedback + usize(count) * ROW;
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let row = feedback; row < end; row += ROW) {
    a = i8x16.sub(a, i8x16.eq(v128.load(row), key));
    b = i8x16.sub(b, i8x16.eq(v128.load(row, 16), key));
    c = i8x16.sub(c, i8x16.eq(v128.load(row, 32), key));
    d = i8x16.sub(d, i8x16.eq(v128.load(row, 48), key));
  }
  const sizes = GROUP_SIZES + index * ROW;
  v128.store(sizes, a);
  v128.store(sizes, b, 16);
  v128.store(sizes, c, 32);
  v128.store(sizes, d, 48);
  return lanesAbove(a, b, c, d, min(maxGroupSize, BYTE_LIMIT));
}

/** Like `countGroup`, for more than 255 candidates. Counts 255 at a time, and adds the counts into WIDE_GROUP_SIZES. */
function countWideGroup(feedback: usize, count: i32, index: usize, maxGroupSize: i32): u64 {
  const totals = WIDE_GROUP_SIZES + index * ROW * 4;
  for (let done = 0; done < count; done += BYTE_LIMIT) {
    countGroup(feedback + usize(done) * ROW, min(BYTE_LIMIT, count - done), index, BYTE_LIMIT);
    for (let lane: usize = 0; lane < ROW; lane += 4) {
      const part = i32x4.extend_low_i16x8_u(
        i16x8.extend_low_i8x16_u(v128.load32_zero(GROUP_SIZES + index * ROW + lane)),
      );
      v128.store(totals + lane * 4, done === 0 ? part : i32x4.add(part, v128.load(totals + lane * 4)));
    }
  }
  let tooLarge: u64 = 0;
  for (let lane: usize = 0; lane < ROW; lane += 4) {
    tooLarge |=
      u64(i32x4.bitmask(i32x4.gt_s(v128.load(totals + lane * 4), i32x4.splat(maxGroupSize)))) << u64(lane);
  }
  return tooLarge;
}

/** A mask of the lanes whose unsigned byte is greater than `limit`. */
function lanesAbove(a: v128, b: v128, c: v128, d: v128, limit: i32): u64 {
  const limits = i8x16.splat(i8(limit));
  const low = u32(i8x16.bitmask(i8x16.gt_u(a, limits))) | (u32(i8x16.bitmask(i8x16.gt_u(b, limits))) << 16);
  const high = u32(i8x16.bitmask(i8x16.gt_u(c, limits))) | (u32(i8x16.bitmask(i8x16.gt_u(d, limits))) << 16);
  return u64(low) | (u64(high) << 32);
}
