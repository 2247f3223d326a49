// The board kernel's first step: for each multiset in a list, counts how many candidates share each number of pegs with
// it, and bounds the spread of its guesses from those counts.

import { FEEDBACKS_BY_SHARED, MAX_PEGS, multisetStride, pegs } from './layout';
import { MultisetList } from './multiset-lists';
import { RECORD_BYTES, sharedRowOf } from './records';

/** Counts are kept in bytes, so a longer list of candidates is counted in pieces of this size. */
export const MAX_BYTE_COUNT: i32 = 255;
export const MULTISETS_PER_MASK: i32 = 64;

/** For each shared count, a row with a byte for each listed multiset: how many candidates share that many pegs with it. */
let byteCounts: usize = 0;
/** The same rows with 16-bit numbers, which `countSharedInPieces` fills in. */
let wideCounts: usize = 0;
/** The output of `boundSpreads`: a byte for each listed multiset. */
let spreadBounds: usize = 0;

export function allocateSharedCounts(): void {
  byteCounts = heap.alloc((MAX_PEGS + 1) * multisetStride);
  wideCounts = heap.alloc(2 * (MAX_PEGS + 1) * multisetStride);
  spreadBounds = heap.alloc(multisetStride + MULTISETS_PER_MASK);
}

/** Counts up to MAX_BYTE_COUNT candidates. This prepares for `boundSpreads`, but not for `candidatesSharing`. */
export function countShared(list: MultisetList, records: usize, count: i32): void {
  // The row for no shared pegs starts with every candidate, and loses those that share some.
  const everyCandidate = i8x16.splat(i8(count));
  for (let offset = 0; offset < list.length; offset += 16)
    v128.store(byteCounts + usize(offset), everyCandidate);
  for (let first = 1; first <= pegs; first += 5) countFiveRows(list, records, count, first);
}

/** Counts up to 32,767 candidates. This prepares for both `boundSpreads` and `candidatesSharing`. */
export function countSharedInPieces(list: MultisetList, records: usize, count: i32): void {
  const length = usize((pegs + 1) * multisetStride);
  memory.fill(wideCounts, 0, 2 * length);
  for (let done = 0; done < count; done += MAX_BYTE_COUNT) {
    countShared(list, records + usize(done) * RECORD_BYTES, min(MAX_BYTE_COUNT, count - done));
    for (let offset: usize = 0; offset < length; offset += 8) {
      const totals = wideCounts + 2 * offset;
      v128.store(totals, i16x8.add(v128.load(totals), v128.load8x8_u(byteCounts + offset)));
    }
  }
  // `boundSpreads` reads bytes. Capping a count at 255 changes no bound, since far fewer groups are possible.
  for (let offset: usize = 0; offset < length; offset += 16) {
    const totals = wideCounts + 2 * offset;
    v128.store(byteCounts + offset, i8x16.narrow_i16x8_u(v128.load(totals), v128.load(totals, 16)));
  }
}

/** `position` is the multiset's position in the list that was counted. */
export function candidatesSharing(shared: i32, position: i32): i32 {
  return load<u16>(wideCounts + usize(2 * (shared * multisetStride + position)));
}

/**
 * After counting: finds an upper bound on each multiset's spread, and caps it at `ceiling`. Returns the highest bound, or
 * a higher number, because the last vector may hold stale counts beyond the end of the list.
 */
export function boundSpreads(list: MultisetList, ceiling: i32): i32 {
  const stride = usize(multisetStride);
  const counts = byteCounts;
  const bounds = spreadBounds;
  const lastShared = usize(pegs);
  const one = i8x16.splat(1);
  const ceilings = i8x16.splat(i8(ceiling));
  let highest = i8x16.splat(0);
  for (let offset: usize = 0; offset < usize(list.length); offset += 16) {
    // The spread counts a win twice, and only a multiset that shares every peg with a candidate can win.
    let bound = i8x16.min_u(v128.load(counts + lastShared * stride + offset), one);
    for (let shared: usize = 0; shared <= lastShared; shared++) {
      const maxGroups = v128.load8_splat(FEEDBACKS_BY_SHARED + shared);
      bound = i8x16.add(bound, i8x16.min_u(v128.load(counts + shared * stride + offset), maxGroups));
    }
    bound = i8x16.min_u(bound, ceilings);
    v128.store(bounds + offset, bound);
    highest = i8x16.max_u(highest, bound);
  }

  let level = ceiling;
  while (!v128.any_true(i8x16.eq(highest, i8x16.splat(i8(level))))) level--;
  return level;
}

/** After `boundSpreads`: a mask of the positions from `first` on whose multisets have the bound `level`. */
export function multisetsWithBound(list: MultisetList, first: i32, level: i32): u64 {
  const bounds = spreadBounds + usize(first);
  const levels = i8x16.splat(i8(level));
  const a = u64(i8x16.bitmask(i8x16.eq(v128.load(bounds), levels)));
  const b = u64(i8x16.bitmask(i8x16.eq(v128.load(bounds, 16), levels)));
  const c = u64(i8x16.bitmask(i8x16.eq(v128.load(bounds, 32), levels)));
  const d = u64(i8x16.bitmask(i8x16.eq(v128.load(bounds, 48), levels)));
  const inList = ~u64(0) >> u64(max(0, first + MULTISETS_PER_MASK - list.length));
  return (a | (b << 16) | (c << 32) | (d << 48)) & inList;
}

/** Counts five consecutive shared counts at once. A true SIMD comparison is -1, so subtracting its result adds 1. */
function countFiveRows(list: MultisetList, records: usize, count: i32, first: i32): void {
  const stride = usize(multisetStride);
  const end = records + usize(count) * RECORD_BYTES;
  const valueA = i8x16.splat(i8(first));
  const valueB = i8x16.splat(i8(first + 1));
  const valueC = i8x16.splat(i8(first + 2));
  const valueD = i8x16.splat(i8(first + 3));
  const valueE = i8x16.splat(i8(first + 4));
  for (let offset: usize = 0; offset < usize(list.length); offset += 16) {
    const column = list.firstColumn + offset;
    let a = i8x16.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    for (let record = records; record < end; record += RECORD_BYTES) {
      const shared = v128.load(sharedRowOf(record) + column);
      a = i8x16.sub(a, i8x16.eq(shared, valueA));
      b = i8x16.sub(b, i8x16.eq(shared, valueB));
      c = i8x16.sub(c, i8x16.eq(shared, valueC));
      d = i8x16.sub(d, i8x16.eq(shared, valueD));
      e = i8x16.sub(e, i8x16.eq(shared, valueE));
    }
    const sharingNone = byteCounts + offset;
    const target = sharingNone + usize(first) * stride;
    v128.store(target, a);
    v128.store(target + stride, b);
    v128.store(target + 2 * stride, c);
    v128.store(target + 3 * stride, d);
    v128.store(target + 4 * stride, e);
    const counted = i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e);
    v128.store(sharingNone, i8x16.sub(v128.load(sharingNone), counted));
  }
}
