// Finds the candidates, the codes that fit the turns so far: all of them, or a sample on a large board.

import type { Turn } from '../core/score.js';
import { stage, type Work } from '../core/work.js';
import { CodeSearch } from './code-search.js';
import { type Board, type Codes, countLegalCodes, toCode } from './codes.js';
import type { PegLimits } from './color-counts.js';
import { MOST_CODES } from './names-and-limits.js';

/** The codes that fit some turns: all of them, or an even sample. */
export interface CandidateSet {
  readonly codes: Codes;
  readonly isWhole: boolean;
  readonly count: number;
  readonly isCountExact: boolean;
}

export interface CandidateFinder {
  /** The lowest fitting codes. */
  lowest(count: number, limits?: PegLimits): Work<Codes>;
  /** Every fitting code, or an even sample where they are too many. */
  allOrSample(): Work<CandidateSet>;
}

const SAMPLE_SIZE = 3000;
/** Where fewer than this share of the codes tried fit, each is dear, and a smaller sample must do. */
const SPARSE = { share: 1 / 200, sampleSize: 1000 };
/** A sample this large shows what rate the full one needs. */
const TRIAL_SIZE = 100;
/** Up to this many codes are listed whole, and so counted exactly, on any board. */
const MOST_TO_LIST = 50_000;

export function* openFinder(board: Board, turns: readonly Turn[]): Work<CandidateFinder> {
  const clues = turns.map(({ guess, exact, inexact }) => ({
    guess: toCode(guess),
    exact,
    shared: exact + inexact,
  }));
  const search = yield* CodeSearch.open(board, clues);
  const { atMost } = search;
  const countOf = (codes: Codes): number => codes.length / board.pegs;

  /** Samples at a rising rate, until there are enough codes. More than `MOST_TO_LIST` are known to fit. */
  function* sample(): Work<CandidateSet> {
    const highestRate = SAMPLE_SIZE / MOST_TO_LIST;
    for (let rate = SAMPLE_SIZE / atMost, done = 0; ; done = (1 + done) / 2) {
      const codes = yield* stage(search.find(rate, Infinity), done, (1 + done) / 2);
      const found = countOf(codes);
      const size = found < rate * atMost * SPARSE.share ? SPARSE.sampleSize : SAMPLE_SIZE;
      if (found >= size / 2 || rate === highestRate) {
        const estimate = Math.min(atMost, Math.max(MOST_TO_LIST + 1, Math.round(found / rate)));
        const isCountExact = turns.length === 0;
        return { codes, isWhole: false, count: isCountExact ? atMost : estimate, isCountExact };
      }
      const aim = found < TRIAL_SIZE / 4 ? TRIAL_SIZE : size;
      rate = Math.min(highestRate, (rate * aim) / Math.max(found, 1));
    }
  }

  return {
    lowest: (count, limits) => (limits ? search.limitedTo(limits) : search).find(1, count),
    *allOrSample() {
      const most = countLegalCodes(board) <= MOST_CODES ? Infinity : MOST_TO_LIST;
      const codes = yield* stage(search.find(1, most + 1), 0, most < atMost ? 0.5 : 1);
      const count = countOf(codes);
      return count <= most
        ? { codes, isWhole: true, count, isCountExact: true }
        : yield* stage(sample(), 0.5, 1);
    },
  };
}

/** At most `size` of the codes, evenly spaced. */
export function thinOut(codes: Codes, pegs: number, size: number): Codes {
  const count = codes.length / pegs;
  if (count <= size) return codes;
  const kept = new Uint8Array(size * pegs);
  for (let index = 0; index < size; index++) {
    // The golden-ratio jitter keeps the spacing from falling in step with the last pegs' colors.
    const at = Math.floor(((index + ((index * 0.618034) % 1)) * count) / size) * pegs;
    kept.set(codes.subarray(at, at + pegs), index * pegs);
  }
  return kept;
}
