// The guess counts that a bot is compared with: those of Knuth's strategy, and those of the best known play.

import { valueOrThrow } from '../core/errors.js';
import { RULE_LIMITS, type Rules } from '../core/rules.js';
import { type Job, waitFor, withoutProgress, withProgressRange } from '../jobs/job.js';
import { readWording } from '../messages/wording.js';
import { countLegalCodes } from '../solver/codes.js';
import { playEverySecret } from '../solver/every-secret.js';
import { readMethod } from '../solver/method.js';
import type { GuessCounts } from './bot.js';
import type { CheckSettings } from './settings.js';
import { gradeTree } from './tree.js';

/** The guess counts of two reference strategies, on the same secrets that the bot played. */
export interface Baselines {
  /** The guess counts of Knuth's strategy. Null on a board of more than 50,000 codes. */
  readonly knuth: GuessCounts | null;
  /**
   * The guess counts of the best known play, and whether it is proved optimal. Null where none is known. On a board
   * that takes long to search, these are recorded figures over all secrets.
   */
  readonly best: (GuessCounts & { readonly proved: boolean }) | null;
}

export const NO_BASELINES: Baselines = { knuth: null, best: null };

/** The size of the largest board that each strategy solves in a second or two. */
const MAX_CODES_BY_STRATEGY = { knuth: 50_000, optimal: 2401 };

type RecordedResult = readonly [total: number, worst: number, proved: boolean];

/** The best known results on larger boards. A test compares these with the table in docs/solver.md. */
export const BEST_KNOWN_RESULTS: Readonly<Record<string, RecordedResult>> = {
  '4 × 8': [20_471, 7, true],
  '4 × 9': [34_666, 7, true],
  '4 × 10': [55_632, 8, true],
  '4 × 10, no duplicates': [26_274, 7, true],
  '5 × 5': [13_496, 6, true],
  '6 × 4': [17_281, 6, true],
  '5 × 6': [36_721, 6, true],
  '5 × 7': [85_645, 7, true],
  '5 × 8': [178_314, 7, false],
};

export function* measureBaselines(secrets: readonly string[], settings: CheckSettings): Job<Baselines> {
  const knuth = yield* withProgressRange(measureStrategy('knuth', secrets, settings), 0, 0.5);
  const optimal = yield* withProgressRange(measureStrategy('optimal', secrets, settings), 0.5, 1);
  if (optimal) return { knuth, best: { ...optimal, proved: true } };
  return { knuth, best: lookUpBestKnown(settings.rules, secrets.length) };
}

/** Builds the strategy's tree and plays it on the secrets. Returns null if the board is too large. */
function* measureStrategy(
  strategy: keyof typeof MAX_CODES_BY_STRATEGY,
  secrets: readonly string[],
  settings: CheckSettings,
): Job<GuessCounts | null> {
  const rules = { ...settings.rules, maxGuesses: RULE_LIMITS.maxGuesses.max };
  if (countLegalCodes(rules) > MAX_CODES_BY_STRATEGY[strategy]) return null;

  const method = valueOrThrow(yield* waitFor(readMethod({ strategy })));
  const evaluation = { rules, opening: undefined, guessLimit: Infinity, wantsTree: true };
  const { tree } = valueOrThrow(yield* playEverySecret(evaluation, method));

  // The solver spells its tree in the default letters, whatever palette the bot uses.
  const wording = valueOrThrow(readWording({}));
  const report = yield* withoutProgress(gradeTree(tree, secrets, { ...settings, rules, wording }));
  const { total, average, worst, distribution } = report;
  return { total, average, worst, distribution };
}

function lookUpBestKnown(rules: Rules, gameCount: number): Baselines['best'] {
  const board = `${rules.pegs} × ${rules.colors}${rules.duplicates ? '' : ', no duplicates'}`;
  const recorded = BEST_KNOWN_RESULTS[board];
  if (!recorded || rules.strict) return null;
  const [total, worst, proved] = recorded;
  const codeCount = countLegalCodes(rules);
  return {
    total: gameCount === codeCount ? total : null,
    average: total / codeCount,
    worst,
    distribution: null,
    proved,
  };
}
