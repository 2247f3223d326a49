// The board kernel's second step: scores candidates against a chunk of 32 guesses that have the same multiset.
//
// A "row" here is 32 bytes, with one guess in each lane. Its two vectors are named left and right, and their code is
// repeated by hand so that they stay in registers. A true SIMD comparison is -1, so subtracting its result adds 1.

import { CHUNK_SIZE, chunkAddress, MAX_PEGS, PEGS_PER_STEP, pegs } from './layout';
import { RECORD_BYTES, sharedCount } from './records';
import { MAX_BYTE_COUNT } from './shared-counts';

const ROW: usize = 32;

/** For each candidate, a row of its exact counts against the current chunk. */
let exactRows: usize = 0;
/** For each shared count, a row of bit masks of the exact counts that have occurred with it. */
const SEEN_ROWS: usize = memory.data((MAX_PEGS + 1) * 32, 16);
/** The output of `measureSpreads`: a row with each guess's spread. */
const SPREADS: usize = memory.data(32, 16);
/**
 * The output of `countGroupSizes`: for each exact count, a 16-bit size for each guess. The groups are counted three at a
 * time, so there is room for two beyond the last.
 */
const GROUP_SIZES: usize = memory.data((MAX_PEGS + 3) * 64, 16);

export function allocateChunkRows(capacity: i32): void {
  exactRows = heap.alloc(usize(capacity) * ROW);
}

/**
 * Computes the spread of each guess in a chunk. An empty lane has no exact pegs against any candidate, so its spread is
 * never higher than that of a real guess.
 */
export function measureSpreads(multiset: i32, chunk: i32, records: usize, count: i32): void {
  scoreChunk(chunk, records, count);
  v128.store(SPREADS, i8x16.splat(0));
  v128.store(SPREADS, i8x16.splat(0), 16);
  // A byte has room for a mask of eight exact counts, so longer codes need a second pass.
  for (let firstExact = 0; firstExact <= pegs; firstExact += 8)
    addGroups(multiset, records, count, firstExact);

  // Count the win a second time. It is the highest bit that the last pass can set.
  const winBit = i8x16.splat(i8(i32(1) << (pegs % 8)));
  const seen = SEEN_ROWS + usize(pegs) * ROW;
  v128.store(SPREADS, i8x16.sub(v128.load(SPREADS), i8x16.ge_u(v128.load(seen), winBit)));
  v128.store(SPREADS, i8x16.sub(v128.load(SPREADS, 16), i8x16.ge_u(v128.load(seen, 16), winBit)), 16);
}

/** After `measureSpreads`: a mask of the guesses whose spread is greater than `limit`. */
export function lanesWithSpreadAbove(limit: i32): u32 {
  const limits = i8x16.splat(i8(limit));
  const left = i8x16.bitmask(i8x16.gt_s(v128.load(SPREADS), limits));
  const right = i8x16.bitmask(i8x16.gt_s(v128.load(SPREADS, 16), limits));
  return u32(left) | (u32(right) << 16);
}

/** Adds to SPREADS the number of groups whose exact count is one of the eight from `firstExact` on. */
function addGroups(multiset: i32, records: usize, count: i32, firstExact: i32): void {
  for (let offset: usize = 0; offset <= usize(pegs) * ROW; offset += ROW) {
    v128.store(SEEN_ROWS + offset, i8x16.splat(0));
    v128.store(SEEN_ROWS + offset, i8x16.splat(0), 16);
  }
  const powersOfTwo = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const byteNumbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const bitOfExact = i8x16.swizzle(powersOfTwo, i8x16.sub(byteNumbers, i8x16.splat(i8(firstExact))));
  // Count a group for every candidate, and take it back if the candidate sets no new bit. Overflows cancel out.
  let left = i8x16.add(v128.load(SPREADS), i8x16.splat(i8(count)));
  let right = i8x16.add(v128.load(SPREADS, 16), i8x16.splat(i8(count)));
  const end = records + usize(count) * RECORD_BYTES;
  let row = exactRows;
  for (let record = records; record < end; record += RECORD_BYTES) {
    const seen = SEEN_ROWS + usize(sharedCount(record, multiset)) * ROW;
    const leftBefore = v128.load(seen);
    const rightBefore = v128.load(seen, 16);
    const leftAfter = v128.or(leftBefore, i8x16.swizzle(bitOfExact, v128.load(row)));
    const rightAfter = v128.or(rightBefore, i8x16.swizzle(bitOfExact, v128.load(row, 16)));
    v128.store(seen, leftAfter);
    v128.store(seen, rightAfter, 16);
    left = i8x16.add(left, i8x16.eq(leftBefore, leftAfter));
    right = i8x16.add(right, i8x16.eq(rightBefore, rightAfter));
    row += ROW;
  }
  v128.store(SPREADS, left);
  v128.store(SPREADS, right, 16);
}

/** Divides candidates that all share `shared` pegs with the chunk into groups. `groupSize` then gives the results. */
export function countGroupSizes(chunk: i32, records: usize, count: i32, shared: i32): void {
  // The group with no exact pegs starts with every candidate, and loses those that have some.
  fillSizes(0, count);
  for (let exact = 1; exact <= shared; exact++) fillSizes(exact, 0);
  for (let done = 0; done < count; done += MAX_BYTE_COUNT) {
    const pieceSize = min(MAX_BYTE_COUNT, count - done);
    scoreChunk(chunk, records + usize(done) * RECORD_BYTES, pieceSize);
    for (let firstExact = 1; firstExact <= shared; firstExact += 3) countThreeGroups(pieceSize, firstExact);
  }
}

export function groupSize(exact: i32, lane: i32): i32 {
  return load<u16>(usize(2 * (exact * CHUNK_SIZE + lane)), GROUP_SIZES);
}

function fillSizes(exact: i32, size: i32): void {
  const sizes = GROUP_SIZES + usize(exact) * 2 * ROW;
  const value = i16x8.splat(i16(size));
  v128.store(sizes, value);
  v128.store(sizes, value, 16);
  v128.store(sizes, value, 32);
  v128.store(sizes, value, 48);
}

function countThreeGroups(count: i32, firstExact: i32): void {
  const valueA = i8x16.splat(i8(firstExact));
  const valueB = i8x16.splat(i8(firstExact + 1));
  const valueC = i8x16.splat(i8(firstExact + 2));
  let leftA = i8x16.splat(0);
  let leftB = leftA;
  let leftC = leftA;
  let rightA = leftA;
  let rightB = leftA;
  let rightC = leftA;
  const end = exactRows + usize(count) * ROW;
  for (let row = exactRows; row < end; row += ROW) {
    const left = v128.load(row);
    const right = v128.load(row, 16);
    leftA = i8x16.sub(leftA, i8x16.eq(left, valueA));
    leftB = i8x16.sub(leftB, i8x16.eq(left, valueB));
    leftC = i8x16.sub(leftC, i8x16.eq(left, valueC));
    rightA = i8x16.sub(rightA, i8x16.eq(right, valueA));
    rightB = i8x16.sub(rightB, i8x16.eq(right, valueB));
    rightC = i8x16.sub(rightC, i8x16.eq(right, valueC));
  }
  addThreeSizes(firstExact, 0, leftA, leftB, leftC);
  addThreeSizes(firstExact, ROW, rightA, rightB, rightC);
}

/** Moves three vectors of byte counts from the group with no exact pegs to the three groups from `firstExact` on. */
function addThreeSizes(firstExact: i32, offset: usize, a: v128, b: v128, c: v128): void {
  const noneExact = GROUP_SIZES + offset;
  const sizes = noneExact + usize(firstExact) * 2 * ROW;
  addWidened(sizes, a);
  addWidened(sizes + 2 * ROW, b);
  addWidened(sizes + 4 * ROW, c);
  const counted = i8x16.add(i8x16.add(a, b), c);
  v128.store(noneExact, i16x8.sub(v128.load(noneExact), i16x8.extend_low_i8x16_u(counted)));
  v128.store(noneExact, i16x8.sub(v128.load(noneExact, 16), i16x8.extend_high_i8x16_u(counted)), 16);
}

function addWidened(sizes: usize, bytes: v128): void {
  v128.store(sizes, i16x8.add(v128.load(sizes), i16x8.extend_low_i8x16_u(bytes)));
  v128.store(sizes, i16x8.add(v128.load(sizes, 16), i16x8.extend_high_i8x16_u(bytes)), 16);
}

/** Fills in `exactRows`. */
function scoreChunk(chunk: i32, records: usize, count: i32): void {
  const pegRows = chunkAddress(chunk);
  inline.always(compareFivePegs(pegRows, records, count, false));
  if (pegs > PEGS_PER_STEP)
    inline.always(
      compareFivePegs(pegRows + usize(PEGS_PER_STEP) * ROW, records + PEGS_PER_STEP, count, true),
    );
}

function compareFivePegs(pegRows: usize, records: usize, count: i32, addsToRows: bool): void {
  const leftA = v128.load(pegRows);
  const rightA = v128.load(pegRows, 16);
  const leftB = v128.load(pegRows, 32);
  const rightB = v128.load(pegRows, 48);
  const leftC = v128.load(pegRows, 64);
  const rightC = v128.load(pegRows, 80);
  const leftD = v128.load(pegRows, 96);
  const rightD = v128.load(pegRows, 112);
  const leftE = v128.load(pegRows, 128);
  const rightE = v128.load(pegRows, 144);
  const end = records + usize(count) * RECORD_BYTES;
  let row = exactRows;
  for (let record = records; record < end; record += RECORD_BYTES) {
    let left = addsToRows ? v128.load(row) : i8x16.splat(0);
    let right = addsToRows ? v128.load(row, 16) : i8x16.splat(0);
    let color = v128.load8_splat(record);
    left = i8x16.sub(left, i8x16.eq(leftA, color));
    right = i8x16.sub(right, i8x16.eq(rightA, color));
    color = v128.load8_splat(record, 1);
    left = i8x16.sub(left, i8x16.eq(leftB, color));
    right = i8x16.sub(right, i8x16.eq(rightB, color));
    color = v128.load8_splat(record, 2);
    left = i8x16.sub(left, i8x16.eq(leftC, color));
    right = i8x16.sub(right, i8x16.eq(rightC, color));
    color = v128.load8_splat(record, 3);
    left = i8x16.sub(left, i8x16.eq(leftD, color));
    right = i8x16.sub(right, i8x16.eq(rightD, color));
    color = v128.load8_splat(record, 4);
    left = i8x16.sub(left, i8x16.eq(leftE, color));
    right = i8x16.sub(right, i8x16.eq(rightE, color));
    v128.store(row, left);
    v128.store(row, right, 16);
    row += ROW;
  }
}
