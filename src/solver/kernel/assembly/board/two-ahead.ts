// Bounds a guess's total by looking two guesses ahead, which rules out nearly every guess that the exact search tries.
//
// A group of n codes needs a total of at least 3n minus the highest spread that any guess has on it (see
// `lowerBoundTotals` in measures.ts). Finding that spread is quick, because few multisets can come near it.

import { addToBin, binAddress, binSize, candidateCount, candidates, emptyBins } from './candidates';
import { lanesWithSpreadAbove, measureSpreads } from './chunks';
import { Costs } from './costs';
import {
  exactCount,
  firstChunks,
  multisetOf,
  pegs,
  RECORD_BYTES,
  sharedCount,
  writeRecordAt,
} from './layout';
import { multisetCount } from './multiset-numbers';
import { boundSpreads, countShared, MULTISETS_PER_MASK, multisetsWithBound } from './shared-counts';

/** Groups of about this size gain the most for the least work, so they are measured first. */
const MOST_TELLING_SIZE: i32 = 19;
/** For a group of up to this size, its own codes are tried as guesses first. One of them is often the best. */
const MAX_TINY_SIZE: i32 = 8;
const MAX_KEYS: i32 = 111;

/** For each feedback key, a byte with the highest spread on its group. It is complete only if the guess survives. */
export const SPREAD_BY_KEY: usize = memory.data(MAX_KEYS, 16);
const GUESS_RECORD: usize = memory.data(16, 16);

/** The groups that are still to be measured, each as its rank and then its key in the low byte. */
let waitingGroups!: StaticArray<i32>;

export function allocateTwoAhead(): void {
  waitingGroups = new StaticArray<i32>(MAX_KEYS);
}

/**
 * A lower bound on the total that starts with a guess. It stops raising the bound once that reaches `budget`.
 * `bySize` gives a lower bound for a group of each size, and no group can have a spread above `spreadLimit`.
 */
export function boundTwoAhead(
  guess: i32,
  bySize: Costs,
  spreadLimit: i32,
  maxGroupSize: i32,
  budget: f64,
): f64 {
  const winningKey = pegs * pegs + pegs;
  partition(guess);
  let total = f64(candidateCount);
  let groupCount = 0;
  for (let key = 0; key < winningKey; key++) {
    const size = binSize(key);
    total += bySize.weightOf(size);
    // Writing every entry and counting only some avoids a branch that the processor cannot predict.
    waitingGroups[groupCount] = (rankOf(size) << 8) | key;
    groupCount += i32(size >= 3) & i32(size <= maxGroupSize);
  }

  for (; groupCount > 0 && total < budget; groupCount--) {
    const key = takeLowest(groupCount) & 0xff;
    const size = binSize(key);
    const boundBefore = bySize.weightOf(size);
    // A spread this low would already rule the guess out, so there is no need to prove a lower one.
    const lowEnough = i32(max(0, 3 * f64(size) - boundBefore - (budget - total)));
    const spread = highestSpread(binAddress(key), size, lowEnough, min(spreadLimit, size + 1));
    store<u8>(SPREAD_BY_KEY + usize(key), spread);
    total += max(0, f64(3 * size - spread) - boundBefore);
  }
  return total;
}

function rankOf(size: i32): i32 {
  return max(3 * (MOST_TELLING_SIZE - size), size - MOST_TELLING_SIZE);
}

/** Removes the lowest of the first `count` entries of `waitingGroups`, and moves the others up. */
function takeLowest(count: i32): i32 {
  let lowest = waitingGroups[0];
  for (let index = 1; index < count; index++) {
    const entry = waitingGroups[index];
    waitingGroups[index - 1] = max(lowest, entry);
    lowest = min(lowest, entry);
  }
  return lowest;
}

/** Sorts the candidates into a bin for each feedback key. */
function partition(guess: i32): void {
  writeRecordAt(GUESS_RECORD, guess);
  const multiset = multisetOf(GUESS_RECORD);
  emptyBins(pegs * pegs + pegs + 1);
  const end = candidates + usize(candidateCount) * RECORD_BYTES;
  for (let record = candidates; record < end; record += RECORD_BYTES) {
    addToBin(inline.always(exactCount(GUESS_RECORD, record)) * pegs + sharedCount(record, multiset), record);
  }
}

/** The highest spread of any guess on a group, or `floor` if that is more. It is known to be at most `ceiling`. */
function highestSpread(records: usize, count: i32, floor: i32, ceiling: i32): i32 {
  let best = floor;
  let highestPossible = ceiling;
  if (count <= MAX_TINY_SIZE) {
    // Only one of the group's own codes can have a spread above the group's size, by telling all the others apart.
    best = max(best, highestOwnSpread(records, count));
    highestPossible = min(ceiling, count);
    if (best >= highestPossible) return best;
  }

  countShared(records, count);
  // Try the multisets in descending order of their bounds, until none that is left can beat the best.
  for (let level = boundSpreads(highestPossible); level > best; level--) {
    for (let first = 0; first < multisetCount; first += MULTISETS_PER_MASK) {
      for (let lanes = multisetsWithBound(first, level); lanes !== 0; lanes &= lanes - 1) {
        const multiset = first + i32(ctz(lanes));
        for (let chunk = firstChunks[multiset]; chunk < firstChunks[multiset + 1]; chunk++) {
          measureSpreads(multiset, chunk, records, count);
          while (lanesWithSpreadAbove(best) !== 0) best++;
          if (best >= level) return best;
        }
      }
    }
  }
  return best;
}

/** The highest spread that one of a group's own codes has on the group. */
function highestOwnSpread(records: usize, count: i32): i32 {
  const end = records + usize(count) * RECORD_BYTES;
  let best = 0;
  for (let guess = records; guess < end && best <= count; guess += RECORD_BYTES) {
    const multiset = multisetOf(guess);
    // Numbering the feedbacks by their shared count gives each one but the win a bit in this mask.
    let seen: u64 = 0;
    for (let other = records; other < end; other += RECORD_BYTES) {
      const shared = sharedCount(other, multiset);
      seen |= u64(other !== guess) << u64((shared * (shared + 1)) / 2 + exactCount(guess, other));
    }
    best = max(best, i32(popcnt(seen)) + 2);
  }
  return best;
}
