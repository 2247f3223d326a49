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
//
// Both steps judge a guess by its "spread": the number of groups into which it divides the candidates, with the winning
// group counted twice. `lowerBoundTotals` in measures.ts shows how the highest spread bounds a total.
//
// The kernel has two uses: scan.ts finds the guesses that cost least, and two-ahead.ts bounds the total after one guess.

import { allocateMultisetNumbers, countOfColor, multisetCount, numberMultiset } from './multiset-numbers';

export const MAX_PEGS: i32 = 10;
/** A feedback's "key" is `exact * pegs + shared`, so the keys run from 0 up to that of the win. */
export const MAX_KEY_COUNT: i32 = MAX_PEGS * MAX_PEGS + MAX_PEGS + 1;
/** The number of guesses in a chunk, with one in each byte lane of two vectors. */
export const CHUNK_SIZE: i32 = 32;
/** A chunk is stored as a row of colors for each peg. Rows are compared five at a time, so shorter codes are padded. */
export const PEGS_PER_STEP: i32 = 5;
/** The padding differs from every color and from a record's padding, so it never counts as exact. */
const CHUNK_PADDING: u8 = 0xff;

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
/** For each code, the number of its multiset. */
export let multisetOfCode!: StaticArray<u16>;

let everyCode: usize = 0;
let chunks: usize = 0;
let chunkBytes: i32 = 0;
/** For each color, a row with that color's count in every multiset. */
let colorRows: usize = 0;
/** For each multiset, the address of its shared row, or 0 until it is needed. */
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
    multisetOfCode[index] = u16(numberMultiset(codeAddress(index), pegs));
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
      store<u8>(lane + usize(peg * CHUNK_SIZE), load<u8>(codeAddress(index) + usize(peg)));
    }
  }
}

export function chunkAddress(chunk: i32): usize {
  return chunks + usize(chunk * chunkBytes);
}

/** The address of the code that has this index. */
export function codeAddress(index: i32): usize {
  return everyCode + usize(index * pegs);
}

/** The address of a multiset's "shared row", which holds the number of pegs that it shares with every multiset. */
export function sharedRowFor(multiset: i32): usize {
  if (sharedRows[multiset] === 0) sharedRows[multiset] = computeSharedRow(multiset);
  return sharedRows[multiset];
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
