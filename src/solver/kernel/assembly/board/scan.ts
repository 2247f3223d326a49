// Finds the guesses that cost less than a bound, among all the codes of a board. Three steps drop the others, with the
// quickest step first:
//
// 1. A whole multiset is dropped if even the most even partition that its shared counts allow costs too much.
// 2. If the bound calls for many groups, a guess is dropped if its spread is too low.
// 3. The groups are counted for one shared count at a time. A guess is dropped as soon as its cost so far, with the
//    most even partition of the other candidates, reaches the bound.

import {
  addToBin,
  binAddress,
  binSize,
  candidateCount,
  candidates,
  emptyBins,
  presentColors,
} from './candidates';
import { countGroupSizes, groupSize, lanesWithSpreadAbove, measureSpreads } from './chunks';
import { Costs, combine } from './costs';
import {
  CHUNK_SIZE,
  colorMasks,
  colors,
  firstChunks,
  guessIndexes,
  MAX_PEGS,
  multisetSizes,
  pegs,
} from './layout';
import { allMultisets } from './multiset-lists';
import { multisetCount } from './multiset-numbers';
import { RECORD_BYTES, sharedCount } from './records';
import {
  boundSpreads,
  candidatesSharing,
  countSharedInPieces,
  MULTISETS_PER_MASK,
  multisetsWithBound,
} from './shared-counts';

/** Measuring spreads saves time only if a guess needs at least this share of the highest possible spread. */
const MIN_SHARE_OF_SPREAD: f64 = 0.6;

/** The shared counts that occur for the current multiset, from the one with the most candidates down. */
let sharedOrder!: StaticArray<i32>;
let sharedOrderLength: i32 = 0;
/** For each position in `sharedOrder`, a lower bound on the cost of all the later ones. */
let minCostOfRest!: StaticArray<f64>;
let costOfLane!: StaticArray<f64>;

// The state of the current scan. `scanBoard` explains the parameters.
let costs!: Costs;
let bound: f64 = 0;
let margin: f64 = 0;
let tieWindow: f64 = 0;
let results: usize = 0;
let resultCount: i32 = 0;
let bestGuess: i32 = 0;
/** No guess with a lower spread can be under the bound. */
let minSpread: i32 = 0;
/** No guess with a lower spread can be within the tie window. */
let minSpreadToTie: i32 = 0;
/** False if step 2 is skipped. */
let measuresSpreads: bool = false;

export function allocateScan(): void {
  sharedOrder = new StaticArray<i32>(MAX_PEGS + 1);
  minCostOfRest = new StaticArray<f64>(MAX_PEGS + 1);
  costOfLane = new StaticArray<f64>(CHUNK_SIZE);
}

/**
 * Writes to `resultsAddress` the index and cost, as two f64, of each guess that costs less than the bound, and returns
 * how many. Each result lowers the bound to its own cost plus the margin. With a tie window, a guess that is less than
 * that far above the bound is also reported, if its index is lower than that of the previous result.
 *
 * `unplayedColors` is a bit mask of colors that are interchangeable. Some guesses that only rename them are skipped.
 */
export function scanBoard(
  scanCosts: Costs,
  initialBound: f64,
  scanMargin: f64,
  scanTieWindow: f64,
  unplayedColors: i32,
  resultsAddress: usize,
): i32 {
  costs = scanCosts;
  margin = scanMargin;
  tieWindow = scanTieWindow;
  results = resultsAddress;
  resultCount = 0;
  bestGuess = -1;
  setBound(initialBound);

  // The colors of each of these two masks are interchangeable: see `Equivalence` in distinct-guesses.ts.
  const absent = ~presentColors & ((1 << colors) - 1);
  const free = unplayedColors & presentColors;
  countSharedInPieces(allMultisets, candidates, candidateCount);
  // A multiset's `level` is the highest spread that it allows. Starting with the highest lowers the bound early.
  for (let level = boundSpreads(allMultisets, costs.maxSpread); level >= minSpreadToTie; level--) {
    for (let first = 0; first < multisetCount; first += MULTISETS_PER_MASK) {
      for (let lanes = multisetsWithBound(allMultisets, first, level); lanes !== 0; lanes &= lanes - 1) {
        const multiset = first + i32(ctz(lanes));
        const used = colorMasks[multiset];
        if (level < minSpreadFor(guessIndexes[firstChunks[multiset] * CHUNK_SIZE])) continue;
        if (usesLowestOf(absent, used) && usesLowestOf(free, used)) scanMultiset(multiset);
      }
    }
  }
  return resultCount;
}

function setBound(newBound: f64): void {
  bound = newBound;
  minSpread = costs.minSpreadFor(candidateCount, bound);
  minSpreadToTie =
    tieWindow > 0 && bestGuess >= 0 ? costs.minSpreadFor(candidateCount, bound + tieWindow) : minSpread;
  const highestSpread = min(costs.maxSpread, candidateCount + 1);
  measuresSpreads = f64(minSpread) >= MIN_SHARE_OF_SPREAD * f64(highestSpread);
}

/** The cost that a guess must stay under to be reported. */
function boundFor(guess: i32): f64 {
  return guess < bestGuess ? bound + tieWindow : bound;
}

/** The spread that a guess must reach to be reported. */
function minSpreadFor(guess: i32): i32 {
  return guess < bestGuess ? minSpreadToTie : minSpread;
}

/** False if `used` skips one of the interchangeable colors but has a higher one. A lower guess is then equivalent. */
function usesLowestOf(interchangeable: i32, used: i32): bool {
  const unused = interchangeable & ~used;
  const lowestUnused = unused & -unused;
  return unused === 0 || (interchangeable & used) < lowestUnused;
}

/** Runs the three steps on the guesses that have one multiset. */
function scanMultiset(multiset: i32): void {
  let minCost: f64 = 0;
  for (let shared = 0; shared <= pegs; shared++) {
    minCost = combine(
      minCost,
      costs.minCostOfShared(shared, candidatesSharing(shared, multiset)),
      costs.takesLargest,
    );
  }

  let isSorted = false;
  let guessesLeft = multisetSizes[multiset];
  for (let chunk = firstChunks[multiset]; guessesLeft > 0; chunk++) {
    const firstGuess = guessIndexes[chunk * CHUNK_SIZE];
    const chunkBound = boundFor(firstGuess);
    if (minCost >= chunkBound) return;
    // The last chunk may be only partly filled.
    let lanes = ~u32(0) >> u32(max(0, CHUNK_SIZE - guessesLeft));
    guessesLeft -= CHUNK_SIZE;

    if (measuresSpreads) {
      measureSpreads(multiset, chunk, candidates, candidateCount);
      lanes &= lanesWithSpreadAbove(minSpreadFor(firstGuess) - 1);
      if (lanes === 0) continue;
    }
    if (!isSorted) sortByShared(multiset);
    isSorted = true;
    reportLanes(chunk, lanesCostingLess(chunk, lanes, chunkBound));
  }
}

/** Sorts the candidates into a bin for each shared count, and fills in `sharedOrder` and `minCostOfRest`. */
function sortByShared(multiset: i32): void {
  emptyBins(pegs + 1);
  const end = candidates + usize(candidateCount) * RECORD_BYTES;
  for (let record = candidates; record < end; record += RECORD_BYTES) {
    addToBin(sharedCount(record, multiset), record);
  }

  // An insertion sort. Large bins come first, because they are furthest from an even partition.
  sharedOrderLength = 0;
  for (let shared = 0; shared <= pegs; shared++) {
    const size = binSize(shared);
    if (size === 0) continue;
    let position = sharedOrderLength;
    for (; position > 0 && binSize(sharedOrder[position - 1]) < size; position--) {
      sharedOrder[position] = sharedOrder[position - 1];
    }
    sharedOrder[position] = shared;
    sharedOrderLength++;
  }

  let minCost: f64 = 0;
  for (let position = sharedOrderLength - 1; position >= 0; position--) {
    const shared = sharedOrder[position];
    minCostOfRest[position] = minCost;
    minCost = combine(minCost, costs.minCostOfShared(shared, binSize(shared)), costs.takesLargest);
  }
}

/** Step 3. Returns the lanes whose guesses cost less than `limit`, and leaves their costs in `costOfLane`. */
function lanesCostingLess(chunk: i32, lanes: u32, limit: f64): u32 {
  let remaining = lanes;
  memory.fill(changetype<usize>(costOfLane), 0, CHUNK_SIZE * 8);
  for (let position = 0; position < sharedOrderLength && remaining !== 0; position++) {
    const shared = sharedOrder[position];
    countGroupSizes(chunk, binAddress(shared), binSize(shared), shared);
    // Inlining makes a copy of the hot loop for each way of combining costs.
    remaining = costs.takesLargest
      ? inline.always(addCosts(remaining, shared, minCostOfRest[position], limit, true))
      : inline.always(addCosts(remaining, shared, minCostOfRest[position], limit, false));
  }
  return remaining;
}

/** Adds the groups of one shared count to the cost of each lane, and returns the lanes that can stay under `limit`. */
function addCosts(lanes: u32, shared: i32, minCostOfOthers: f64, limit: f64, takesLargest: bool): u32 {
  const measure = costs;
  const canWin = shared === pegs;
  // If all pegs are shared, the win has its own cost, and no code has all pegs exact but one.
  const lastExact = canWin ? shared - 2 : shared;
  let remaining: u32 = 0;
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = i32(ctz(left));
    let cost = costOfLane[lane];
    for (let exact = 0; exact <= lastExact; exact++) {
      cost = combine(cost, measure.weightOf(groupSize(exact, lane)), takesLargest);
    }
    if (canWin && groupSize(pegs, lane) > 0) cost = combine(cost, measure.winCost, takesLargest);
    costOfLane[lane] = cost;
    remaining |= u32(combine(cost, minCostOfOthers, takesLargest) < limit) << lane;
  }
  return remaining;
}

function reportLanes(chunk: i32, lanes: u32): void {
  for (let left = lanes; left !== 0; left &= left - 1) {
    const lane = i32(ctz(left));
    const guess = guessIndexes[chunk * CHUNK_SIZE + lane];
    const cost = costOfLane[lane];
    if (cost >= boundFor(guess)) continue;
    store<f64>(results + usize(resultCount) * 16, f64(guess));
    store<f64>(results + usize(resultCount) * 16, cost, 8);
    resultCount++;
    bestGuess = guess;
    if (cost + margin < bound) setBound(cost + margin);
  }
}
