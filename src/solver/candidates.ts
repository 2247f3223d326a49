import type { Turn } from '../core/score.js';
import { type SearchResult, searchCodes } from './code-search.js';
import { type Board, type Codes, countLegalCodes, toCode } from './codes.js';
import { solveColorCounts } from './color-counts.js';
import { MOST_CODES } from './limits.js';
import type { Work } from './work.js';

/** The codes that fit some turns: all of them, or an even sample. */
export interface Survey {
  readonly codes: Codes;
  readonly isWhole: boolean;
  readonly count: number;
  readonly isCountExact: boolean;
}

export interface CandidateFinder {
  /** The lowest fitting codes. */
  lowest(count: number): Work<Codes>;
  survey(): Work<Survey>;
}

const SAMPLE_SIZE = 3000;
/** Up to this many, a second search to list them all costs little more than the sample did. */
const MOST_TO_LIST = 50_000;
const SURVEY_STEPS = 12_000_000;

export function* openFinder(board: Board, turns: readonly Turn[]): Work<CandidateFinder> {
  const clues = turns.map(({ guess, exact, inexact }) => ({
    guess: toCode(guess),
    exact,
    shared: exact + inexact,
  }));
  const colorCounts = yield* solveColorCounts(board, clues);
  const search = (rate: number, mostCodes = Infinity, mostSteps = Infinity): Work<SearchResult> =>
    searchCodes(board, clues, colorCounts, { rate, mostCodes, mostSteps });
  const atMost = colorCounts.ways[0] as number;

  function surveyFrom(codes: Codes, rate: number): Survey {
    const isWhole = rate === 1;
    const count =
      turns.length === 0 ? atMost : Math.min(atMost, Math.round(codes.length / board.pegs / rate));
    return { codes, isWhole, count, isCountExact: isWhole || turns.length === 0 };
  }

  /** Samples at a rising rate, until there are enough codes or the effort is spent. */
  function* sample(): Work<Survey> {
    let best: Survey | undefined;
    let stepsLeft = SURVEY_STEPS;
    for (let rate = Math.min(1, SAMPLE_SIZE / atMost); ; ) {
      const { codes, steps, isFinished } = yield* search(rate, Infinity, stepsLeft);
      stepsLeft -= steps;
      const found = codes.length / board.pegs;
      if (!isFinished) return best ?? (yield* lastResort(codes, rate));
      const survey = surveyFrom(codes, rate);
      if (survey.isWhole || (found >= SAMPLE_SIZE / 2 && survey.count > MOST_TO_LIST)) return survey;
      if (found > 0) best = survey;
      rate =
        found > 0 && survey.count <= MOST_TO_LIST
          ? 1
          : Math.min(1, (rate * SAMPLE_SIZE) / Math.max(found, 3));
    }
  }

  /** So few codes fit that the effort ran out. One of them is still needed, however long that takes. */
  function* lastResort(partial: Codes, rate: number): Work<Survey> {
    const codes = partial.length > 0 ? partial : (yield* search(1, 1)).codes;
    const isEmpty = codes.length === 0;
    return { ...surveyFrom(codes, partial.length > 0 ? rate : 1), isWhole: isEmpty, isCountExact: isEmpty };
  }

  return {
    *lowest(count) {
      return (yield* search(1, count)).codes;
    },
    *survey() {
      return countLegalCodes(board) <= MOST_CODES ? surveyFrom((yield* search(1)).codes, 1) : yield* sample();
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
