import type { Turn } from '../core/score.js';
import { openFinder, type Survey } from '../solver/candidates.js';
import { type Board, toLetters } from '../solver/codes.js';
import type { PegLimits } from '../solver/peg-limits.js';
import { quietly, type Work } from '../solver/work.js';

/** A code that fits the turns and the limits, if there is one. */
export function* findFit(board: Board, turns: readonly Turn[], limits?: PegLimits): Work<string | undefined> {
  const finder = yield* quietly(openFinder(board, turns));
  const code = yield* quietly(finder.lowest(1, limits));
  return code.length > 0 ? toLetters(code) : undefined;
}

export function* surveyOf(board: Board, turns: readonly Turn[]): Work<Survey> {
  const finder = yield* quietly(openFinder(board, turns));
  return yield* quietly(finder.survey());
}
