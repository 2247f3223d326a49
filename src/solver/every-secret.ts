// Evaluates a strategy by playing it against every secret.

import { accept, type Result } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import { plural } from '../core/text.js';
import { stage, type Work, withoutProgress } from '../core/work.js';
import { openFinder } from './candidates.js';
import { type Code, countLegalCodes } from './codes.js';
import type { Method } from './method.js';
import { checkSize, isSearch } from './names-and-limits.js';
import { noSureWin } from './next-guess.js';
import { findPlan, widthForBoard, withCrew } from './planning.js';
import type { Branch, Pending } from './play-out.js';
import { openingSymmetry } from './symmetry.js';
import type { Crew } from './threads/crew.js';

export interface DecisionTree {
  readonly guess: string;
  /** The secrets that lead here. */
  readonly remaining: number;
  /** What to play after each feedback but the win, under keys such as "1,2" for 1 exact and 2 inexact. */
  readonly next?: Readonly<Record<string, DecisionTree>>;
}

export interface StrategyReport {
  /** The guesses over all secrets, winning guesses included. */
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  readonly opening: string;
  /** How many games took each number of guesses. */
  readonly distribution: Readonly<Record<number, number>>;
  readonly tree?: DecisionTree;
}

export interface Evaluation {
  readonly rules: Rules;
  readonly opening: Code | undefined;
  /** Infinity plays each game to its end. */
  readonly guessLimit: number;
  readonly wantsTree: boolean;
}

/** So many jobs keep the threads busy to the end. */
const FEWEST_JOBS = 64;

export function* playEverySecret(
  { rules, opening, guessLimit, wantsTree }: Evaluation,
  method: Method,
): Work<Result<StrategyReport>> {
  const { strategy } = method;
  const count = countLegalCodes(rules);
  const size = checkSize(rules, strategy, count);
  if (!size.ok) return size;

  const tree: Branch = { guess: '', remaining: count };
  const candidates = yield* withoutProgress((yield* withoutProgress(openFinder(rules, []))).lowest(count));
  const first = { candidates, symmetry: openingSymmetry(rules), opening, turn: 1, branch: tree };
  const lengths = yield* withCrew(rules, count, method, function* (crew) {
    if (!isSearch(strategy)) return yield* playAll(crew, first, count, wantsTree);
    const planning = findPlan(
      crew,
      { ...first, guessesLeft: guessLimit },
      strategy,
      method.width ?? widthForBoard(rules),
    );
    const plan = yield* stage(planning, 0, 0.98);
    return plan && (yield* stage(playAll(crew, { ...first, plan }, count, wantsTree), 0.98, 1));
  });
  if (!lengths)
    return noSureWin(
      `No way of playing is sure to win within ${plural(guessLimit, 'guess', 'guesses')}${opening ? ' from that opening' : ''}.`,
    );

  const worst = lengths.length - 1;
  if (worst > guessLimit)
    return noSureWin(`${strategy} needs up to ${worst} guesses here, more than the ${guessLimit} allowed.`);
  const total = lengths.reduce((sum, games, turn) => sum + games * turn, 0);
  const distribution = Object.fromEntries(
    Array.from({ length: worst }, (_, index) => [index + 1, lengths[index + 1] ?? 0]),
  );
  return accept({
    total,
    average: total / count,
    worst,
    opening: tree.guess,
    distribution,
    ...(wantsTree && { tree }),
  });
}

/** Fills in the first set's branch, and gives the number of games of each length. */
function* playAll(crew: Crew, first: Pending, count: number, wantsTree: boolean): Work<number[]> {
  const [waiting, lengths] = [[first], [] as number[]];
  let solved = 0;
  yield* crew.run('playOut', {
    next() {
      const largest = waiting.sort((a, b) => a.candidates.length - b.candidates.length).pop();
      return largest && { first: largest, mostCodes: count / FEWEST_JOBS, wantsTree };
    },
    done(job, played) {
      // A thread fills in a copy.
      if (job.first.branch) Object.assign(job.first.branch, played.branch);
      waiting.push(...played.left);
      played.lengths.forEach((games, turn) => {
        lengths[turn] = (lengths[turn] ?? 0) + games;
        solved += games;
      });
    },
    report: () => ({ share: solved / count }),
  });
  return lengths;
}
