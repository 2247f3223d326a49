// Finds the "candidates": the codes that fit the turns so far, and so can still be the secret. On a large board there
// may be too many to list, and then this file draws a uniform sample and estimates their number.

import type { Turn } from '../core/score.js';
import { type Job, withProgressRange } from '../jobs/job.js';
import { canonicalGuess } from './canonical-guess.js';
import { CodeSearch } from './code-search.js';
import { type Code, type Codes, countLegalCodes, type SolverRules, toCode } from './codes.js';
import type { PegLimits } from './color-counts.js';
import { MAX_CODES } from './names-and-limits.js';

/** The codes that fit some turns: all of them, or a uniform sample. */
export interface CandidateSet {
  readonly codes: Codes;
  /** False if `codes` is a sample. */
  readonly isComplete: boolean;
  /** The number of candidates, including any that the sample leaves out. */
  readonly count: number;
  readonly isCountExact: boolean;
  /** Present for a sample. Measure its result in place of the guess, so that equivalent guesses get equal figures. */
  readonly canonicalGuess?: (guess: Code) => Code;
}

/** Some of the candidates, each of which was included with probability `rate`. */
interface Sample {
  readonly codes: Codes;
  readonly rate: number;
}

export interface CandidateFinder {
  /** The lowest `count` candidates, optionally only those whose pegs are within `limits`. */
  lowest(count: number, limits?: PegLimits): Job<Codes>;
  /** Every candidate, or a uniform sample if there are too many. */
  allOrSample(): Job<CandidateSet>;
  /** Every candidate, however many there are, in batches that are small enough to hold. */
  inBatches(): Iterable<Codes>;
}

/** The target size of a sample is the number of candidates found in this many attempts, because rare ones are slow. */
const SAMPLE_ATTEMPTS = 100_000;
const MIN_TARGET_SIZE = 1200;
const MAX_TARGET_SIZE = 20_000;
/** A pilot sample aims for this size, which is enough to work out the sampling rate for the real one. */
const PILOT_SIZE = 100;
/** A sample with fewer codes than this says too little about how many candidates there are. */
const MIN_RELIABLE_SIZE = PILOT_SIZE / 4;
/** Up to this many candidates are listed in full, and therefore counted exactly, on any board. */
const MAX_LISTED = 50_000;
/** A sample is used only with more than MAX_LISTED candidates, so this rate always gives a large enough sample. */
const MAX_RATE = MAX_TARGET_SIZE / MAX_LISTED;
/** Thresholds for `deviationsOverLimit`: there are likely, or certainly, too many candidates to list. */
const LIKELY_DEVIATIONS = 2;
const CERTAIN_DEVIATIONS = 8;

export function* createCandidateFinder(board: SolverRules, turns: readonly Turn[]): Job<CandidateFinder> {
  const clues = turns.map(({ guess, exact, inexact }) => ({
    guess: toCode(guess),
    exact,
    shared: exact + inexact,
  }));
  const search = yield* CodeSearch.create(board, clues);
  const { maxCount } = search;
  const pilotRate = MAX_TARGET_SIZE / maxCount;
  const countOf = (codes: Codes): number => codes.length / board.pegs;

  function toSampledSet({ codes, rate }: Sample): CandidateSet {
    const estimate = Math.min(maxCount, Math.max(MAX_LISTED + 1, Math.round(countOf(codes) / rate)));
    const isCountExact = turns.length === 0;
    return {
      codes,
      isComplete: false,
      count: isCountExact ? maxCount : estimate,
      isCountExact,
      canonicalGuess: (guess) => canonicalGuess(guess, clues, board.colors),
    };
  }

  /** Samples again at higher and higher rates, until a sample has at least half of the target size. */
  function* growSample(pilot: Codes): Job<Sample> {
    let codes = pilot;
    let rate = pilotRate;
    let progress = 0;
    while (true) {
      const found = countOf(codes);
      const affordableSize = (SAMPLE_ATTEMPTS * found) / (rate * maxCount);
      const targetSize = Math.min(MAX_TARGET_SIZE, Math.max(MIN_TARGET_SIZE, affordableSize));
      if (found >= targetSize / 2 || rate === MAX_RATE) return { codes, rate };

      const nextSize = found < MIN_RELIABLE_SIZE ? PILOT_SIZE : targetSize;
      rate = Math.min(MAX_RATE, (rate * nextSize) / Math.max(found, 1));
      // The number of rounds is unknown, but one that aims for the target size is likely to be the last.
      const shareOfRest = nextSize === targetSize ? 0.9 : 0.3;
      const nextProgress = progress + shareOfRest * (1 - progress);
      codes = yield* withProgressRange(search.find(rate, Infinity), progress, nextProgress);
      progress = nextProgress;
    }
  }

  function* allOrSample(): Job<CandidateSet> {
    const toCompleteSet = (codes: Codes): CandidateSet => ({
      codes,
      isComplete: true,
      count: countOf(codes),
      isCountExact: true,
    });
    if (countLegalCodes(board) <= MAX_CODES || maxCount <= MAX_LISTED)
      return toCompleteSet(yield* withProgressRange(search.find(1, Infinity), 0.1, 1));

    // Listing is slower than sampling. If a pilot sample suggests too many candidates to list, confirm that first.
    const pilot = yield* withProgressRange(search.find(pilotRate, Infinity), 0, 0.1);
    const seemsTooMany = deviationsOverLimit(countOf(pilot), pilotRate) > LIKELY_DEVIATIONS;
    let sample = seemsTooMany ? yield* withProgressRange(growSample(pilot), 0.1, 0.9) : undefined;
    if (sample && deviationsOverLimit(countOf(sample.codes), sample.rate) > CERTAIN_DEVIATIONS)
      return toSampledSet(sample);

    const listed = yield* withProgressRange(search.find(1, MAX_LISTED + 1), 0.1, 0.9);
    if (countOf(listed) <= MAX_LISTED) return toCompleteSet(listed);
    sample ??= yield* withProgressRange(growSample(pilot), 0.9, 1);
    return toSampledSet(sample);
  }

  return {
    lowest: (count, limits) => (limits ? search.limitedTo(limits) : search).find(1, count),
    allOrSample,
    inBatches: () => search.inBatches(),
  };
}

/** By how many standard deviations a sample is larger than MAX_LISTED candidates would give at its rate. */
function deviationsOverLimit(sampleSize: number, rate: number): number {
  const expectedSize = MAX_LISTED * rate;
  return (sampleSize - expectedSize) / Math.sqrt(expectedSize);
}

/** Picks `size` evenly spaced codes from a list, one from each equal interval. Also returns the rest of the list. */
export function pickEvenly(codes: Codes, pegs: number, size: number): { picked: Codes; rest: Codes } {
  const count = codes.length / pegs;
  const picked = new Uint8Array(size * pegs);
  const rest = new Uint8Array(codes.length - size * pegs);
  let start = 0;
  for (let interval = 0; interval < size; interval++) {
    const end = Math.floor(((interval + 1) * count) / size);
    // A fixed stride could always land on the same colors in the last pegs, so the golden ratio adds some jitter.
    const pick = start + Math.floor(((interval * 0.618034) % 1) * (end - start));
    picked.set(codes.subarray(pick * pegs, (pick + 1) * pegs), interval * pegs);
    rest.set(codes.subarray(start * pegs, pick * pegs), (start - interval) * pegs);
    rest.set(codes.subarray((pick + 1) * pegs, end * pegs), (pick - interval) * pegs);
    start = end;
  }
  return { picked, rest };
}
