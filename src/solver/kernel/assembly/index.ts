// The exports of the WebAssembly module, which ../simd.ts calls. Read memory.ts first: it explains the method, the terms
// used here, and the layout of the memory. The module also holds the board kernel, which has its own folder.

import { costOfLane, countGroupSizes, lanesWithEnoughGroups, setUpKeys } from './groups';
import { KEYS, LANES, MAX_RESULTS, RESULTS } from './memory';
import { bytesPerBlock, collectTerms, scoreBlock, transpose } from './scoring';

export * from './board/index';

let pegs: i32 = 0;
let colors: i32 = 0;
let termOffsets: usize = 0;
let feedback: usize = 0;
let candidateCount: i32 = 0;
let nextBlock: i32 = 0;

export function keysAddress(): usize {
  return KEYS;
}

export function resultsAddress(): usize {
  return RESULTS;
}

/** The first address after the fixed tables. The caller may allocate from here on. */
export function heapAddress(): usize {
  return __heap_base;
}

/** Call this after writing the board's feedback keys to `keysAddress()`. */
export function setBoard(pegCount: i32, colorCount: i32, keyCount: i32): void {
  pegs = pegCount;
  colors = colorCount;
  setUpKeys(keyCount);
}

export function setWorkAreas(termOffsetsAddress: usize, feedbackAddress: usize): void {
  termOffsets = termOffsetsAddress;
  feedback = feedbackAddress;
}

export function setCandidates(codes: usize, count: i32): void {
  candidateCount = count;
  collectTerms(codes, count, pegs, termOffsets);
}

export function makeBlocks(codes: usize, count: i32, blocks: usize): void {
  transpose(codes, count, pegs, colors, blocks);
}

/**
 * Writes to RESULTS the guesses from index `from` up to `to` that cost less than `bound`, and returns how many. The scan
 * ends early when RESULTS is nearly full or, with `stopsEarly`, after the first block that has a result.
 */
export function scan(
  blocks: usize,
  from: i32,
  to: i32,
  weights: usize,
  bound: f64,
  minGroups: i32,
  maxGroupSize: i32,
  takesLargest: bool,
  stopsEarly: bool,
): i32 {
  const enough = stopsEarly ? 1 : MAX_RESULTS - LANES;
  let found = 0;
  for (nextBlock = from / LANES; nextBlock * LANES < to && found < enough; nextBlock++) {
    const first = nextBlock * LANES;
    // The last block may be only partly filled.
    let lanes = ~u64(0) >> u64(max(0, first + LANES - to));
    scoreBlock(
      blocks + usize(nextBlock) * bytesPerBlock(pegs, colors),
      pegs,
      termOffsets,
      candidateCount,
      feedback,
    );
    if (minGroups > 1) lanes &= lanesWithEnoughGroups(feedback, candidateCount, minGroups);

    lanes = countGroupSizes(feedback, candidateCount, maxGroupSize, lanes);

    while (lanes !== 0) {
      // Take the lowest lane out of the mask.
      const lane = i32(ctz(lanes));
      lanes &= lanes - 1;
      const cost = costOfLane(lane, candidateCount, weights, takesLargest);
      if (cost >= bound) continue;
      store<f64>(RESULTS + usize(found) * 16, f64(first + lane));
      store<f64>(RESULTS + usize(found) * 16, cost, 8);
      found++;
    }
  }
  return found;
}

/** The index of the first guess that the last `scan` did not reach. */
export function scannedTo(): i32 {
  return nextBlock * LANES;
}
