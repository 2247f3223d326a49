// Bounds a guess's total by looking two guesses ahead, which rules out nearly every guess that the exact search tries.
//
// A group of n codes needs a total of at least 3n minus the highest spread that any guess has on it (see
// `lowerBoundTotals` in measures.ts). Each group starts with a loose limit on that spread. Two steps then lower the
// limits, until the total reaches the budget or every limit is the true highest spread:
//
// 1. Try the guesses with the candidates' own multisets. These are few, and no other guess can exceed `maxForeignSpread`.
// 2. For each group on which none of those exceeded `maxForeignSpread`, try every guess.

import { addToBin, binAddress, binSize, candidateCount, candidates, emptyBins } from './candidates';
import { Costs } from './costs';
import { feedbacksWithShared, MAX_KEY_COUNT, pegs } from './layout';
import { allMultisets, listOwnMultisets, ownMultisets } from './multiset-lists';
import { exactCount, multisetOf, RECORD_BYTES, sharedCount, writeRecordAt } from './records';
import { highestSpread, highestSpreadOfMembers } from './spreads';

/** Groups of about this size gain the most for the least work, so they are measured first. */
const BEST_SIZE_TO_MEASURE: i32 = 19;
/** For a group of up to this size, its own codes are tried as guesses first. One of them is often the best. */
const MAX_SIZE_TO_TRY_MEMBERS: i32 = 8;

/** For each feedback key, a byte with the limit on its group's spread. */
export const SPREAD_BY_KEY: usize = memory.data(MAX_KEY_COUNT, 16);
const GUESS_RECORD: usize = memory.data(16, 16);

/** The highest spread of a guess whose multiset no candidate has, and which therefore never shares every peg. */
let maxForeignSpread: i32 = 0;
/** The groups to measure, each as its rank and then its key in the low byte. */
let groups!: StaticArray<i32>;

export function setUpTwoAhead(): void {
  groups = new StaticArray<i32>(MAX_KEY_COUNT);
  for (let shared = 0; shared < pegs; shared++) maxForeignSpread += feedbacksWithShared(shared);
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
  partition(guess);
  let total = f64(candidateCount);
  let groupCount = 0;
  // The loop leaves out the last key, which is the win.
  for (let key = 0; key < pegs * pegs + pegs; key++) {
    const size = binSize(key);
    total += bySize.weightOf(size);
    store<u8>(SPREAD_BY_KEY + usize(key), min(spreadLimit, size + 1));
    // Writing every entry and counting only some avoids a branch that the processor cannot predict.
    groups[groupCount] = (rankOf(size) << 8) | key;
    groupCount += i32(size >= 3) & i32(size <= maxGroupSize);
  }

  for (let position = 0; position < groupCount && total < budget; position++) {
    moveLowestTo(position, groupCount);
    total += lowerLimit(groups[position] & 0xff, bySize, budget - total, true);
  }
  for (let position = 0; position < groupCount && total < budget; position++) {
    total += lowerLimit(groups[position] & 0xff, bySize, budget - total, false);
  }
  return total;
}

/** Runs one of the two steps on one group, and returns how far that raises the group's bound. */
function lowerLimit(key: i32, bySize: Costs, gainWanted: f64, isFirstStep: bool): f64 {
  const limit = i32(load<u8>(SPREAD_BY_KEY + usize(key)));
  // After the first step, a limit above `maxForeignSpread` is the true highest spread.
  const stepApplies = isFirstStep ? limit > maxForeignSpread : limit <= maxForeignSpread;
  if (!stepApplies) return 0;
  const records = binAddress(key);
  const size = binSize(key);
  const bound = max(3 * size - limit, i32(bySize.weightOf(size)));
  // A spread this low would already rule the guess out, so there is no need to prove a lower one.
  const lowEnough = gainWanted < f64(limit) ? 3 * size - bound - i32(gainWanted) : 0;

  let spread: i32;
  if (isFirstStep) {
    listOwnMultisets(candidates, candidateCount);
    spread = highestSpread(ownMultisets, records, size, max(lowEnough, maxForeignSpread), limit);
  } else if (size <= MAX_SIZE_TO_TRY_MEMBERS) {
    // Only one of the group's own codes can have a spread above the group's size, by telling all the others apart.
    const floor = max(lowEnough, highestSpreadOfMembers(records, size));
    spread = highestSpread(allMultisets, records, size, floor, min(limit, size));
  } else {
    spread = highestSpread(allMultisets, records, size, lowEnough, limit);
  }
  store<u8>(SPREAD_BY_KEY + usize(key), spread);
  return f64(max(0, 3 * size - spread - bound));
}

/** Groups of a lower rank are measured first. A group that is too small gains less than one that is too large. */
function rankOf(size: i32): i32 {
  return max(3 * (BEST_SIZE_TO_MEASURE - size), size - BEST_SIZE_TO_MEASURE);
}

/** One step of a selection sort of `groups`. Most guesses are ruled out before the sort is complete. */
function moveLowestTo(position: i32, count: i32): void {
  let lowest = groups[position];
  for (let index = position + 1; index < count; index++) {
    const entry = groups[index];
    groups[index] = max(lowest, entry);
    lowest = min(lowest, entry);
  }
  groups[position] = lowest;
}

/** Sorts the candidates into a bin for each feedback key. */
function partition(guess: i32): void {
  writeRecordAt(GUESS_RECORD, guess);
  const multiset = multisetOf(GUESS_RECORD);
  emptyBins(pegs * pegs + pegs + 1);
  const end = candidates + usize(candidateCount) * RECORD_BYTES;
  for (let record = candidates; record < end; record += RECORD_BYTES) {
    const exact = inline.always(exactCount(GUESS_RECORD, record));
    addToBin(exact * pegs + sharedCount(record, multiset), record);
  }
}
