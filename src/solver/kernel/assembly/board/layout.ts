// The board kernel tries every code of a board as a guess. This file explains its method and lays out its data.
//
// A feedback has two parts: the number of pegs that two codes share in any position, and how many of those are exact.
// The shared count depends only on each code's "multiset": its colors, ignoring their order. So the kernel sorts the
// guesses by multiset, and works in two steps:
//
// 1. For every multiset, count how many candidates share 0, 1, 2 or more pegs with it (shared-counts.ts). Candidates
//    that share k pegs can fall into at most k + 1 groups, which bounds how good any guess with that multiset can be.
// 2. Only for the multisets that might be good enough, compute the exact counts, 32 guesses at a time (chunks.ts).
//
// The first step is cheap, because 5 pegs and 8 colors have 32,768 codes but only 792 multisets.

import { allocateMultisetNumbers, countOfColor, multisetCount, numberMultiset } from './multiset-numbers';

export const MAX_PEGS: i32 = 10;
/** The number of guesses in a chunk, with one in each byte lane of two vectors. */
export const CHUNK_SIZE: i32 = 32;
/** A chunk is stored as a row of colors for each peg. Rows are compared five at a time, so shorter codes are padded. */
export const PEGS_PER_STEP: i32 = 5;
/** A record describes one code: ten bytes for its pegs, its multiset's number, and the address of its shared row. */
export const RECORD_BYTES: usize = 16;
const MULTISET_OFFSET: usize = 10;
const SHARED_ROW_OFFSET: usize = 12;
// These two paddings differ from every color and from each other, so they never count as exact.
const CHUNK_PADDING: u8 = 0xff;
const RECORD_PADDING: i8 = 0x7f;

export let pegs: i32 = 0;
export let colors: i32 = 0;
/** The number of multisets, rounded up to whole vectors. */
export let multisetStride: i32 = 0;
/** For each shared count, the number of feedbacks that have it. The caller fills this in. */
export const FEEDBACKS_BY_SHARED: usize = memory.data(16, 16);

/** For each multiset, a bit mask of its colors. */
export let colorMasks!: StaticArray<i32>;
/** For each multiset, the number of codes that have it. */
export let multisetSizes!: StaticArray<i32>;
/** For each multiset, the number of its first chunk. One more entry marks the end of the last multiset. */
export let firstChunks!: StaticArray<i32>;
/** For each lane of each chunk, the index of its guess among all codes. They ascend within a multiset. */
export let guessIndexes!: StaticArray<i32>;

let everyCode: usize = 0;
let chunks: usize = 0;
let chunkBytes: i32 = 0;
let multisetOfCode!: StaticArray<u16>;
/** For each color, a row with that color's count in every multiset. */
let colorRows: usize = 0;
/** For each multiset, the address of its row of shared counts against every multiset, or 0 until it is needed. */
let sharedRows!: StaticArray<usize>;

/** Sorts the codes of a board into chunks. `codes` has one byte per peg, and must stay in place. */
export function layOutBoard(pegCount: i32, colorCount: i32, codes: usize, codeCount: i32): void {
  pegs = pegCount;
  colors = colorCount;
  everyCode = codes;
  numberMultisets(codeCount);
  describeMultisets();
  fillChunks(codeCount);
}

function numberMultisets(codeCount: i32): void {
  allocateMultisetNumbers();
  multisetOfCode = new StaticArray<u16>(codeCount);
  for (let index = 0; index < codeCount; index++) {
    multisetOfCode[index] = u16(numberMultiset(everyCode + usize(index * pegs), pegs));
  }
  multisetStride = (multisetCount + 15) & ~15;
}

function describeMultisets(): void {
  sharedRows = new StaticArray<usize>(multisetCount);
  colorMasks = new StaticArray<i32>(multisetCount);
  colorRows = heap.alloc(colors * multisetStride);
  for (let multiset = 0; multiset < multisetCount; multiset++) {
    for (let color = 0; color < colors; color++) {
      const count = countOfColor(multiset, color);
      store<u8>(colorRows + usize(color * multisetStride + multiset), count);
      if (count > 0) colorMasks[multiset] |= 1 << color;
    }
  }
}

function fillChunks(codeCount: i32): void {
  multisetSizes = new StaticArray<i32>(multisetCount);
  for (let index = 0; index < codeCount; index++) multisetSizes[multisetOfCode[index]]++;

  firstChunks = new StaticArray<i32>(multisetCount + 1);
  for (let multiset = 0; multiset < multisetCount; multiset++) {
    const chunkCount = (multisetSizes[multiset] + CHUNK_SIZE - 1) / CHUNK_SIZE;
    firstChunks[multiset + 1] = firstChunks[multiset] + chunkCount;
  }

  const chunkCount = firstChunks[multisetCount];
  chunkBytes = CHUNK_SIZE * (pegs > PEGS_PER_STEP ? MAX_PEGS : PEGS_PER_STEP);
  chunks = heap.alloc(chunkCount * chunkBytes);
  memory.fill(chunks, CHUNK_PADDING, chunkCount * chunkBytes);
  guessIndexes = new StaticArray<i32>(chunkCount * CHUNK_SIZE);

  const placedCounts = new StaticArray<i32>(multisetCount);
  for (let index = 0; index < codeCount; index++) {
    const multiset = multisetOfCode[index];
    const slot = firstChunks[multiset] * CHUNK_SIZE + placedCounts[multiset];
    placedCounts[multiset]++;
    guessIndexes[slot] = index;
    const lane = chunkAddress(slot / CHUNK_SIZE) + usize(slot % CHUNK_SIZE);
    for (let peg = 0; peg < pegs; peg++) {
      store<u8>(lane + usize(peg * CHUNK_SIZE), load<u8>(everyCode + usize(index * pegs + peg)));
    }
  }
}

export function chunkAddress(chunk: i32): usize {
  return chunks + usize(chunk * chunkBytes);
}

/** Writes the record of a code that is given by its address. */
export function writeRecord(record: usize, code: usize): void {
  writeRecordWithMultiset(record, code, numberMultiset(code, pegs));
}

/** Writes the record of a code that is given by its index. */
export function writeRecordAt(record: usize, index: i32): void {
  writeRecordWithMultiset(record, everyCode + usize(index * pegs), multisetOfCode[index]);
}

function writeRecordWithMultiset(record: usize, code: usize, multiset: i32): void {
  const byteNumbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const isPeg = i8x16.lt_s(byteNumbers, i8x16.splat(i8(pegs)));
  v128.store(record, v128.bitselect(v128.load(code), i8x16.splat(RECORD_PADDING), isPeg));
  store<u16>(record, multiset, MULTISET_OFFSET);
  store<usize>(record, sharedRowFor(multiset), SHARED_ROW_OFFSET);
}

export function sharedRowFor(multiset: i32): usize {
  if (sharedRows[multiset] === 0) sharedRows[multiset] = computeSharedRow(multiset);
  return sharedRows[multiset];
}

/** The address of a row that holds, for every multiset, the number of pegs that it shares with a record's code. */
export function sharedRowOf(record: usize): usize {
  return load<usize>(record, SHARED_ROW_OFFSET);
}

export function multisetOf(record: usize): i32 {
  return load<u16>(record, MULTISET_OFFSET);
}

export function exactCount(record: usize, other: usize): i32 {
  const equalBytes = i8x16.bitmask(i8x16.eq(v128.load(record), v128.load(other)));
  return popcnt(equalBytes & ((1 << pegs) - 1));
}

export function sharedCount(record: usize, multiset: i32): i32 {
  return load<u8>(sharedRowOf(record) + usize(multiset));
}

export function feedbacksWithShared(shared: i32): i32 {
  return load<u8>(FEEDBACKS_BY_SHARED + usize(shared));
}

function computeSharedRow(multiset: i32): usize {
  // multiset-lists.ts fills in the second half of the row.
  const row = heap.alloc(2 * multisetStride);
  for (let offset = 0; offset < multisetStride; offset += 16) {
    let shared = i8x16.splat(0);
    for (let color = 0; color < colors; color++) {
      const colorRow = colorRows + usize(color * multisetStride);
      const ownCount = v128.load8_splat(colorRow + usize(multiset));
      shared = i8x16.add(shared, i8x16.min_u(ownCount, v128.load(colorRow + usize(offset))));
    }
    v128.store(row + usize(offset), shared);
  }
  return row;
}
