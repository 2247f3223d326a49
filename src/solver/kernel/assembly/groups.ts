// Counts, sizes and prices the groups into which each guess of a block splits the candidates.

import { KEY_ORDER, KEY_RUNS, KEYS, LANES, ROW, RUN_STARTS, SIZES, WIDE_SIZES } from './memory';

const BYTE_LIMIT: i32 = 255;

export let keyCount: i32 = 0;
export let runCount: i32 = 0;

/** Takes the keys that the caller has put in KEYS. */
export function useKeys(count: i32): void {
  keyCount = count;
  runCount = 0;
  let first = 0;
  let bit = 8;
  for (let index = 0; index < count; index++) {
    const key = i32(load<u8>(KEYS + usize(index)));
    if (bit === 8 || key - first > 15) {
      store<u8>(RUN_STARTS + usize(runCount), index);
      v128.store(KEY_RUNS + usize(runCount) * 32, i8x16.splat(0));
      v128.store(KEY_RUNS + usize(runCount++) * 32, i8x16.splat(i8(key)), 16);
      first = key;
      bit = 0;
    }
    store<u8>(KEY_RUNS + usize((runCount - 1) * 32 + key - first), u8(i32(1) << bit++));
    store<u8>(KEY_ORDER + usize(index), index);
  }
}

/** A bit for each guess that makes at least `fewest` groups. Far cheaper than finding their sizes. */
export function lanesWithGroups(feedback: usize, count: i32, fewest: i32): u64 {
  const end = feedback + usize(count) * ROW;
  const none = i8x16.splat(0);
  let groupsA = none;
  let groupsB = none;
  let groupsC = none;
  let groupsD = none;
  for (let run = 0; run < runCount; run++) {
    const bits = v128.load(KEY_RUNS + usize(run) * 32);
    const first = v128.load(KEY_RUNS + usize(run) * 32, 16);
    let a = none;
    let b = none;
    let c = none;
    let d = none;
    for (let row = feedback; row < end; row += ROW) {
      a = v128.or(a, i8x16.swizzle(bits, i8x16.sub(v128.load(row), first)));
      b = v128.or(b, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 16), first)));
      c = v128.or(c, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 32), first)));
      d = v128.or(d, i8x16.swizzle(bits, i8x16.sub(v128.load(row, 48), first)));
    }
    groupsA = i8x16.add(groupsA, i8x16.popcnt(a));
    groupsB = i8x16.add(groupsB, i8x16.popcnt(b));
    groupsC = i8x16.add(groupsC, i8x16.popcnt(c));
    groupsD = i8x16.add(groupsD, i8x16.popcnt(d));
  }
  return lanesAbove(groupsA, groupsB, groupsC, groupsD, fewest - 1);
}

/** Finds the size of each group, and drops the guesses with one above `largest`. Stops once none is left. */
export function sizeGroups(feedback: usize, count: i32, largest: i32, lanes: u64): u64 {
  let left = lanes;
  let droppedBefore: u64 = 64;
  for (let turn = 0; turn < keyCount && left !== 0; turn++) {
    const place = KEY_ORDER + usize(turn);
    const index = usize(load<u8>(place));
    const tooLarge =
      count > BYTE_LIMIT
        ? sizeWideGroup(feedback, count, index, largest)
        : sizeGroup(feedback, count, index, largest);
    left &= ~tooLarge;

    // Neighboring blocks are alike, so a key that drops more guesses is worth counting sooner next time.
    const dropped = popcnt(tooLarge);
    if (dropped > droppedBefore) {
      store<u8>(place, load<u8>(place - 1));
      store<u8>(place - 1, index);
    } else {
      droppedBefore = dropped;
    }
  }
  return left;
}

/** The cost of one guess, once `sizeGroups` has kept it. */
export function costOf(lane: i32, count: i32, weights: usize, takesLargest: bool): f64 {
  let cost: f64 = 0;
  for (let at = usize(lane); at < usize(keyCount * LANES); at += ROW) {
    const size = count > BYTE_LIMIT ? usize(load<u32>(at * 4, WIDE_SIZES)) : usize(load<u8>(at, SIZES));
    const weight = load<f64>(weights + size * 8);
    cost = takesLargest ? max(cost, weight) : cost + weight;
  }
  return cost;
}

function sizeGroup(feedback: usize, count: i32, index: usize, largest: i32): u64 {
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
  const sizes = SIZES + index * ROW;
  v128.store(sizes, a);
  v128.store(sizes, b, 16);
  v128.store(sizes, c, 32);
  v128.store(sizes, d, 48);
  return lanesAbove(a, b, c, d, min(largest, BYTE_LIMIT));
}

/** Counts in bytes for as long as they cannot overflow, and adds those counts up. */
function sizeWideGroup(feedback: usize, count: i32, index: usize, largest: i32): u64 {
  const totals = WIDE_SIZES + index * ROW * 4;
  for (let done = 0; done < count; done += BYTE_LIMIT) {
    sizeGroup(feedback + usize(done) * ROW, min(BYTE_LIMIT, count - done), index, BYTE_LIMIT);
    for (let lane: usize = 0; lane < ROW; lane += 4) {
      const part = i32x4.extend_low_i16x8_u(
        i16x8.extend_low_i8x16_u(v128.load32_zero(SIZES + index * ROW + lane)),
      );
      v128.store(totals + lane * 4, done === 0 ? part : i32x4.add(part, v128.load(totals + lane * 4)));
    }
  }
  let tooLarge: u64 = 0;
  for (let lane: usize = 0; lane < ROW; lane += 4) {
    tooLarge |=
      u64(i32x4.bitmask(i32x4.gt_s(v128.load(totals + lane * 4), i32x4.splat(largest)))) << u64(lane);
  }
  return tooLarge;
}

export function lanesAbove(a: v128, b: v128, c: v128, d: v128, limit: i32): u64 {
  const bar = i8x16.splat(i8(limit));
  const low = u32(i8x16.bitmask(i8x16.gt_u(a, bar))) | (u32(i8x16.bitmask(i8x16.gt_u(b, bar))) << 16);
  const high = u32(i8x16.bitmask(i8x16.gt_u(c, bar))) | (u32(i8x16.bitmask(i8x16.gt_u(d, bar))) << 16);
  return u64(low) | (u64(high) << 32);
}
