// The board kernel's current candidates, and the "bins" into which they can be sorted: by feedback key in two-ahead.ts,
// and by shared count in scan.ts. Each bin has room for the records of all the candidates.

import { MAX_KEY_COUNT, pegs } from './layout';
import { forgetOwnMultisets } from './multiset-lists';
import { RECORD_BYTES, writeRecord } from './records';

export let candidates: usize = 0;
export let candidateCount: i32 = 0;
/** A bit mask of the colors that occur in the candidates. */
export let presentColors: i32 = 0;

/** For each bin, the address after its last record. */
const BIN_ENDS: usize = memory.data(MAX_KEY_COUNT * 4, 16);
let bins: usize = 0;
let binBytes: usize = 0;

export function allocateCandidates(capacity: i32): void {
  candidates = heap.alloc(usize(capacity) * RECORD_BYTES);
  // An odd number of cache lines keeps the bins from competing for the same set of the processor's cache.
  binBytes = ((usize(capacity) * RECORD_BYTES + 63) & ~63) | 64;
  bins = heap.alloc(usize(pegs * pegs + pegs + 1) * binBytes);
}

/** Replaces the candidates. `codes` is the address of `count` codes, with one byte per peg. */
export function setBoardCandidates(codes: usize, count: i32): void {
  candidateCount = count;
  forgetOwnMultisets();
  for (let index = 0; index < count; index++) {
    writeRecord(candidates + usize(index) * RECORD_BYTES, codes + usize(index * pegs));
  }
  let present = 0;
  for (let offset = 0; offset < count * pegs; offset++) present |= 1 << load<u8>(codes + usize(offset));
  presentColors = present;
}

export function emptyBins(binCount: i32): void {
  for (let bin = 0; bin < binCount; bin++) store<usize>(usize(bin) * 4, binAddress(bin), BIN_ENDS);
}

export function addToBin(bin: i32, record: usize): void {
  const end = load<usize>(usize(bin) * 4, BIN_ENDS);
  v128.store(end, v128.load(record));
  store<usize>(usize(bin) * 4, end + RECORD_BYTES, BIN_ENDS);
}

export function binAddress(bin: i32): usize {
  return bins + usize(bin) * binBytes;
}

export function binSize(bin: i32): i32 {
  return i32((load<usize>(usize(bin) * 4, BIN_ENDS) - binAddress(bin)) / RECORD_BYTES);
}
