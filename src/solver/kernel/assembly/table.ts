// A search weighs every guess against the same few candidates again and again, so their feedback is kept.
//
// A candidate's "strip" has, for each block of guesses and each run of keys, a row with one bit set for its key.
// Or-ing strips shows which groups a guess makes. Adding them, bit by bit, gives the groups' sizes.

import { costOf, keyCount, lanesAbove, runCount } from './groups';
import { EXCESS, FLOORS, KEY_RUNS, LANES, ROW, RUN_STARTS, SIZES } from './memory';

/** Writes one block of each strip, from the feedback that `scoreBlock` left. */
export function writeStrips(feedback: usize, strips: usize, count: i32, block: i32): void {
  for (let run = 0; run < runCount; run++) {
    const bits = v128.load(KEY_RUNS + usize(run) * 32);
    const first = v128.load(KEY_RUNS + usize(run) * 32, 16);
    for (let index = 0; index < count; index++) {
      const from = feedback + usize(index) * ROW;
      const to = load<usize>(strips + usize(index) * 4) + usize(block * runCount + run) * ROW;
      v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from), first)));
      v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, 16), first)), 16);
      v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, 32), first)), 32);
      v128.store(to, i8x16.swizzle(bits, i8x16.sub(v128.load(from, 48), first)), 48);
    }
  }
}

// What follows from the bound. A guess's "reach" is its number of groups, in which a win counts twice.
let leastReach: i32 = 0;
let excessRows: i32 = 0;
let excessLimit: i32 = 0;
let excessOfWin: i32 = 0;

/**
 * Writes a pair of f64, index and cost, for each guess that costs less than `bound`, and returns how many. Each brings
 * the bound down to its cost plus `margin`. `strips` lists addresses, and is padded to a multiple of 8 with a blank.
 */
export function scanStrips(
  strips: usize,
  count: i32,
  guessCount: i32,
  firstBlock: i32,
  weights: usize,
  winCost: f64,
  givenBound: f64,
  margin: f64,
  results: usize,
): i32 {
  const blockCount = (guessCount + LANES - 1) / LANES;
  const winSizes = SIZES + usize(keyCount - 1) * ROW;
  const winChange = winCost - load<f64>(weights, 8);
  let bound = givenBound;
  let found = 0;
  findFloors(count, weights, winCost);
  if (!applyBound(count, weights, winChange, bound)) return 0;

  for (let step = 0; step < blockCount; step++) {
    const block = firstBlock + step - (firstBlock + step < blockCount ? 0 : blockCount);
    const offset = usize(block * runCount) * ROW;
    let lanes = ~u64(0) >> u64(max(0, (block + 1) * LANES - guessCount));
    lanes &= lanesWithReach(strips, count, offset);
    for (let quarter = 0; quarter < LANES && lanes !== 0; quarter += 16) {
      let left = u32(lanes >> u64(quarter)) & 0xffff;
      if (left === 0) continue;
      for (let run = 0; run < runCount; run++)
        sizeRun(strips, count, offset + usize(run) * ROW + usize(quarter), run);

      const before = bound;
      for (left &= lanesWithinExcess(); left !== 0; left &= left - 1) {
        const lane = i32(ctz(left));
        const cost = costOf(lane, count, weights, false) + (load<u8>(winSizes + usize(lane)) ? winChange : 0);
        if (cost >= bound) continue;
        store<f64>(results + usize(found) * 16, f64(block * LANES + quarter + lane));
        store<f64>(results + usize(found++) * 16, cost, 8);
        bound = min(bound, cost + margin);
      }
      if (bound < before && !applyBound(count, weights, winChange, bound)) return found;
    }
  }
  return found;
}

/** For each reach, the cost of the even split, which no guess of that reach can beat. */
function findFloors(count: i32, weights: usize, winCost: f64): void {
  for (let reach = 1; reach <= keyCount + 1; reach++) {
    const missing = reach < keyCount ? evenCost(count, reach, weights) : Infinity;
    const winning = reach > 2 ? winCost + evenCost(count - 1, reach - 2, weights) : Infinity;
    store<f64>(FLOORS + usize(reach) * 8, min(missing, winning));
  }
}

function evenCost(count: i32, groups: i32, weights: usize): f64 {
  const at = weights + usize(count / groups) * 8;
  const larger = count % groups;
  return f64(groups - larger) * load<f64>(at) + (larger > 0 ? f64(larger) * load<f64>(at, 8) : 0);
}

/** False if no guess can pass. A group's "excess" is its cost above that of its codes apart, rounded down to a byte. */
function applyBound(count: i32, weights: usize, winChange: f64, bound: f64): bool {
  leastReach = 1;
  while (leastReach <= keyCount + 1 && load<f64>(FLOORS + usize(leastReach) * 8) >= bound) leastReach++;
  if (leastReach > keyCount + 1) return false;

  const apart = load<f64>(weights, 8);
  const room = bound - f64(count) * apart;
  const saving = max(0, -winChange);
  const fit = 250 / (room + saving);
  const scale = fit >= 1 ? floor(fit) : fit;
  excessOfWin = i32(ceil(saving * scale));
  excessLimit = scale > 0 ? i32(ceil(room * scale)) + excessOfWin : 256;
  excessRows = 0;
  for (let size = 0, excess = 0; scale > 0 && size <= count && excess < excessLimit; excessRows++) {
    for (const end = size + 16; size < end; size++) {
      const weight = size <= count ? load<f64>(weights + usize(size) * 8) : Infinity;
      excess = i32(min(255, (weight - f64(size) * apart) * scale));
      store<u8>(EXCESS + usize(size), excess);
    }
  }
  return true;
}

function lanesWithReach(strips: usize, count: i32, offset: usize): u64 {
  const end = strips + usize(count) * 4;
  const none = i8x16.splat(0);
  let a = none;
  let b = none;
  let c = none;
  let d = none;
  let reachA = none;
  let reachB = none;
  let reachC = none;
  let reachD = none;
  for (let run = 0; run < runCount; run++) {
    const start = offset + usize(run) * ROW;
    a = none;
    b = none;
    c = none;
    d = none;
    for (let at = strips; at < end; at += 8) {
      const one = load<usize>(at) + start;
      const two = load<usize>(at, 4) + start;
      a = v128.or(a, v128.or(v128.load(one), v128.load(two)));
      b = v128.or(b, v128.or(v128.load(one, 16), v128.load(two, 16)));
      c = v128.or(c, v128.or(v128.load(one, 32), v128.load(two, 32)));
      d = v128.or(d, v128.or(v128.load(one, 48), v128.load(two, 48)));
    }
    reachA = i8x16.add(reachA, i8x16.popcnt(a));
    reachB = i8x16.add(reachB, i8x16.popcnt(b));
    reachC = i8x16.add(reachC, i8x16.popcnt(c));
    reachD = i8x16.add(reachD, i8x16.popcnt(d));
  }
  // The win has the last run's highest bit, and a true comparison is -1.
  const win = i8x16.splat(i8(i32(1) << (keyCount - 1 - i32(load<u8>(RUN_STARTS + usize(runCount - 1))))));
  return lanesAbove(
    i8x16.sub(reachA, i8x16.ge_u(a, win)),
    i8x16.sub(reachB, i8x16.ge_u(b, win)),
    i8x16.sub(reachC, i8x16.ge_u(c, win)),
    i8x16.sub(reachD, i8x16.ge_u(d, win)),
    leastReach - 1,
  );
}

/** Puts in SIZES the groups of one run of keys, for 16 guesses. Each vector counts one binary digit of all 8 sizes. */
function sizeRun(strips: usize, count: i32, offset: usize, run: i32): void {
  let d0 = i8x16.splat(0);
  let d1 = d0;
  let d2 = d0;
  let d3 = d0;
  let d4 = d0;
  let d5 = d0;
  let d6 = d0;
  let d7 = d0;
  for (let at = strips; at < strips + usize(count) * 4; at += 16) {
    let a = v128.load(load<usize>(at) + offset);
    let b = v128.load(load<usize>(at, 4) + offset);
    const twos = carryOf(d0, a, b);
    d0 = sumOf(d0, a, b);
    a = v128.load(load<usize>(at, 8) + offset);
    b = v128.load(load<usize>(at, 12) + offset);
    const moreTwos = carryOf(d0, a, b);
    d0 = sumOf(d0, a, b);
    const fours = carryOf(d1, twos, moreTwos);
    d1 = sumOf(d1, twos, moreTwos);

    at += 16;
    a = v128.load(load<usize>(at) + offset);
    b = v128.load(load<usize>(at, 4) + offset);
    const laterTwos = carryOf(d0, a, b);
    d0 = sumOf(d0, a, b);
    a = v128.load(load<usize>(at, 8) + offset);
    b = v128.load(load<usize>(at, 12) + offset);
    const lastTwos = carryOf(d0, a, b);
    d0 = sumOf(d0, a, b);
    const moreFours = carryOf(d1, laterTwos, lastTwos);
    d1 = sumOf(d1, laterTwos, lastTwos);

    a = carryOf(d2, fours, moreFours);
    d2 = sumOf(d2, fours, moreFours);
    b = v128.and(d3, a);
    d3 = v128.xor(d3, a);
    a = v128.and(d4, b);
    d4 = v128.xor(d4, b);
    b = v128.and(d5, a);
    d5 = v128.xor(d5, a);
    d7 = v128.or(d7, v128.and(d6, b));
    d6 = v128.xor(d6, b);
  }

  // Transposes each lane's 8 by 8 bits, in three rounds, so that each key has its size in one byte.
  const odd = i8x16.splat(0x55);
  const e0 = lowsOf(d0, d1, odd, 1);
  const e1 = highsOf(d0, d1, odd, 1);
  const e2 = lowsOf(d2, d3, odd, 1);
  const e3 = highsOf(d2, d3, odd, 1);
  const e4 = lowsOf(d4, d5, odd, 1);
  const e5 = highsOf(d4, d5, odd, 1);
  const e6 = lowsOf(d6, d7, odd, 1);
  const e7 = highsOf(d6, d7, odd, 1);
  const pairs = i8x16.splat(0x33);
  const sizes = SIZES + usize(load<u8>(RUN_STARTS + usize(run))) * ROW;
  storeHalves(sizes, lowsOf(e0, e2, pairs, 2), lowsOf(e4, e6, pairs, 2));
  storeHalves(sizes + ROW, lowsOf(e1, e3, pairs, 2), lowsOf(e5, e7, pairs, 2));
  storeHalves(sizes + 2 * ROW, highsOf(e0, e2, pairs, 2), highsOf(e4, e6, pairs, 2));
  storeHalves(sizes + 3 * ROW, highsOf(e1, e3, pairs, 2), highsOf(e5, e7, pairs, 2));
}

function sumOf(digit: v128, a: v128, b: v128): v128 {
  return v128.xor(digit, v128.xor(a, b));
}

function carryOf(digit: v128, a: v128, b: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(digit, v128.xor(a, b)));
}

function lowsOf(a: v128, b: v128, mask: v128, shift: i32): v128 {
  return v128.bitselect(a, i16x8.shl(b, shift), mask);
}

function highsOf(a: v128, b: v128, mask: v128, shift: i32): v128 {
  return v128.bitselect(i16x8.shr_u(a, shift), b, mask);
}

function storeHalves(sizes: usize, a: v128, b: v128): void {
  v128.store(sizes, lowsOf(a, b, i8x16.splat(0x0f), 4));
  v128.store(sizes, highsOf(a, b, i8x16.splat(0x0f), 4), 4 * 64);
}

/** A bit for each of the 16 guesses in SIZES that the rounded costs do not rule out. */
function lanesWithinExcess(): u32 {
  if (excessRows === 0) return 0xffff;
  const end = SIZES + usize(keyCount - 1) * ROW;
  let sum = v128.and(i8x16.eq(v128.load(end), i8x16.splat(0)), i8x16.splat(i8(excessOfWin)));
  let largest = i8x16.splat(0);
  for (let row = 0; row < excessRows; row++) {
    const excess = v128.load(EXCESS + usize(row) * 16);
    const first = i8x16.splat(i8(row * 16));
    for (let at = SIZES; at < end; at += ROW) {
      sum = i8x16.add_sat_u(sum, i8x16.swizzle(excess, i8x16.sub(v128.load(at), first)));
      largest = i8x16.max_u(largest, v128.load(at));
    }
  }
  const isListed = i8x16.le_u(largest, i8x16.splat(i8(excessRows * 16 - 1)));
  return i8x16.bitmask(v128.and(isListed, i8x16.lt_u(sum, i8x16.splat(i8(excessLimit)))));
}
