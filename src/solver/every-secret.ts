// Evaluates a strategy by playing it against every secret.

import { accept, type Result } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import { plural } from '../core/text.js';
import { type Work, withoutProgress } from '../core/work.js';
import { openFinder } from './candidates.js';
import {
  allFeedback,
  type Code,
  type Codes,
  countLegalCodes,
  keyOf,
  split,
  toLetters,
  winningKey,
} from './codes.js';
import { GuessEvaluator } from './guess-evaluator.js';
import type { KernelFactory } from './kernel/kernel.js';
import { checkSize, type Strategy } from './names-and-limits.js';
import { createChooser, noSureWin } from './next-guess.js';
import { openingSymmetry, type Symmetry, symmetryAfter } from './symmetry.js';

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

export interface EvaluationPlan {
  readonly rules: Rules;
  readonly strategy: Strategy;
  readonly opening: Code | undefined;
  /** Infinity plays each game to its end. */
  readonly guessLimit: number;
  readonly wantsTree: boolean;
}

interface Branch {
  guess: string;
  remaining: number;
  next?: Record<string, Branch>;
}

interface Pending {
  readonly candidates: Codes;
  readonly symmetry: Symmetry;
  readonly turn: number;
  readonly branch: Branch | undefined;
}

/** Plays all secrets at once: those that have had the same feedback share each choice. */
export function* playEverySecret(
  plan: EvaluationPlan,
  createKernel: KernelFactory,
): Work<Result<StrategyReport>> {
  const { rules, strategy, guessLimit } = plan;
  const { pegs } = rules;
  const count = countLegalCodes(rules);
  const size = checkSize(rules, strategy, count);
  if (!size.ok) return size;

  const choose = createChooser(strategy, new GuessEvaluator(rules, count, createKernel), count);
  const labels = new Map(
    allFeedback(pegs).map((feedback) => [keyOf(feedback, pegs), `${feedback.exact},${feedback.inexact}`]),
  );
  const tree: Branch = { guess: '', remaining: count };
  const candidates = yield* withoutProgress((yield* withoutProgress(openFinder(rules, []))).lowest(count));
  const pending: Pending[] = [{ candidates, symmetry: openingSymmetry(rules), turn: 1, branch: tree }];
  const lengths: number[] = [];
  let solved = 0;
  const win = (turn: number): void => {
    lengths[turn] = (lengths[turn] ?? 0) + 1;
    solved++;
  };

  for (let step = pending.pop(); step; step = pending.pop()) {
    const { candidates, symmetry, turn, branch } = step;
    const choosing = choose(candidates, symmetry, guessLimit - turn + 1);
    // To prove an opening the best is nearly all of the optimal search, and a small part of any other.
    const isMostOfWork = turn === 1 && strategy === 'optimal';
    const guess =
      (turn === 1 && plan.opening) || (yield* isMostOfWork ? choosing : withoutProgress(choosing));
    if (!guess)
      return noSureWin(
        `No way of playing is sure to win within ${plural(guessLimit, 'guess', 'guesses')}${plan.opening ? ' from that opening' : ''}.`,
      );
    if (branch) branch.guess = toLetters(guess);

    const after = symmetryAfter(symmetry, guess);
    for (const { key, codes } of split(candidates, guess)) {
      if (key === winningKey(pegs)) {
        win(turn);
      } else if (branch && plan.wantsTree) {
        const child = { guess: '', remaining: codes.length / pegs };
        branch.next = Object.assign(branch.next ?? {}, { [labels.get(key) as string]: child });
        pending.push({ candidates: codes, symmetry: after, turn: turn + 1, branch: child });
      } else if (codes.length > 2 * pegs) {
        pending.push({ candidates: codes, symmetry: after, turn: turn + 1, branch: undefined });
      } else {
        // Most groups are of one or two, which are simply played in order.
        win(turn + 1);
        if (codes.length > pegs) win(turn + 2);
      }
    }
    yield solved / count;
  }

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
    ...(plan.wantsTree && { tree }),
  });
}
