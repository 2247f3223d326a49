// The WebAssembly module's exports, which ../simd.ts calls. memory.ts explains the layout.

import { costOf, lanesWithGroups, runCount, sizeGroups, useKeys } from './groups';
import { KEYS, LANES, MOST_RESULTS, RESULTS } from './memory';
import { blockSize, collectTerms, scoreBlock, transpose } from './scoring';
import { writeStrips } from './table';

export { scanStrips } from './table';

let pegs: i32 = 0;
let colors: i32 = 0;
let picks: usize = 0;
let feedback: usize = 0;
let candidateCount: i32 = 0;
let nextBlock: i32 = 0;

export function keysAddress(): usize {
  return KEYS;
}

export function resultsAddress(): usize {
  return RESULTS;
}

/** Where the memory that the caller lays out may begin. */
export function freeAddress(): usize {
  return __heap_base;
}

export function setBoard(pegCount: i32, colorCount: i32, keyCount: i32): void {
  pegs = pegCount;
  colors = colorCount;
  useKeys(keyCount);
}

export function setAreas(picksAt: usize, feedbackAt: usize): void {
  picks = picksAt;
  feedback = feedbackAt;
}

export function setCandidates(codes: usize, count: i32): void {
  candidateCount = count;
  collectTerms(codes, count, pegs, picks);
}

export function makeBlocks(codes: usize, count: i32, blocks: usize): void {
  transpose(codes, count, pegs, colors, blocks);
}

/**
 * Puts in RESULTS the guesses from `from` up to `to` that cost less than `bound`, and returns how many.
 * With `stopsEarly`, or when RESULTS fills, it ends after a block that had any: see `scannedTo`.
 */
export function scan(
  blocks: usize,
  from: i32,
  to: i32,
  weights: usize,
  bound: f64,
  fewestGroups: i32,
  largestGroup: i32,
  takesLargest: bool,
  stopsEarly: bool,
): i32 {
  const enough = stopsEarly ? 1 : MOST_RESULTS - LANES;
  let found = 0;
  for (nextBlock = from / LANES; nextBlock * LANES < to && found < enough; nextBlock++) {
    const first = nextBlock * LANES;
    let lanes = ~u64(0) >> u64(max(0, first + LANES - to));
    scoreBlock(blocks + usize(nextBlock) * blockSize(pegs, colors), pegs, picks, candidateCount, feedback);
    if (fewestGroups > 1) lanes &= lanesWithGroups(feedback, candidateCount, fewestGroups);

    for (lanes = sizeGroups(feedback, candidateCount, largestGroup, lanes); lanes !== 0; lanes &= lanes - 1) {
      const lane = i32(ctz(lanes));
      const cost = costOf(lane, candidateCount, weights, takesLargest);
      if (cost >= bound) continue;
      store<f64>(RESULTS + usize(found) * 16, f64(first + lane));
      store<f64>(RESULTS + usize(found++) * 16, cost, 8);
    }
  }
  return found;
}

export function scannedTo(): i32 {
  return nextBlock * LANES;
}

/** The bytes that one block takes in a strip. */
export function stripStep(): i32 {
  return runCount * LANES;
}

/** Makes a strip for each candidate, at the addresses that `strips` lists. */
export function makeStrips(blocks: usize, guessCount: i32, strips: usize): void {
  for (let block = 0; block * LANES < guessCount; block++) {
    scoreBlock(blocks + usize(block) * blockSize(pegs, colors), pegs, picks, candidateCount, feedback);
    writeStrips(feedback, strips, candidateCount, block);
  }
}
