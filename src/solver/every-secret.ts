// Evaluates a strategy by playing it against every secret, and summarizes how long the games were.

import { accept, type Result } from '../core/errors.js';
import { RULE_LIMITS, type Rules } from '../core/rules.js';
import { plural } from '../core/text.js';
import { type Job, withProgressRange } from '../jobs/job.js';
import type { Checkpoint } from './checkpoint.js';
import { type Code, countLegalCodes } from './codes.js';
import { listEveryCode } from './distinct-guesses.js';
import type { Method } from './method.js';
import { checkSize, isSearchStrategy } from './names-and-limits.js';
import { noSureWin } from './next-guess.js';
import { playOwnStrategy, type StrategyFunction } from './own-strategy.js';
import { findPlan, widthForBoard, withWorkerPool } from './planning.js';
import { countGames, type TreeNode, type UnplayedSet } from './play-out.js';
import { openingSymmetry } from './symmetry.js';
import type { WorkerPool } from './threads/worker-pool.js';

/** What a strategy plays, from one position on. */
export interface DecisionTree {
  readonly guess: string;
  /** The number of secrets that lead here. */
  readonly remaining: number;
  /** What to play after each feedback but the win, under keys such as "1,2" for 1 exact and 2 inexact. */
  readonly next?: Readonly<Record<string, DecisionTree>>;
}

/** How a strategy does on every secret. */
export interface StrategyReport {
  /** The guesses over all secrets, winning guesses included. */
  readonly total: number;
  readonly average: number;
  /** The guesses in the longest game. */
  readonly worst: number;
  readonly opening: string;
  /** How many games took each number of guesses. */
  readonly distribution: Readonly<Record<number, number>>;
  /** Present if the `tree` option was true. */
  readonly tree?: DecisionTree;
}

export type GameLengthSummary = Omit<StrategyReport, 'opening' | 'tree'>;

/** The validated options of `evaluateStrategy`. */
export interface Evaluation {
  readonly rules: Rules;
  readonly opening: Code | undefined;
  /** Infinity plays each game to its end. */
  readonly guessLimit: number;
  readonly wantsTree: boolean;
  readonly checkpoint?: Checkpoint | undefined;
}

/** The secrets are divided into at least this many batches, so that no thread runs out of work early. */
const MIN_BATCHES = 64;
/** For `optimal` and `deep`, the share of the progress that goes to the search. The rest is for playing its plan. */
const SEARCH_SHARE = 0.98;

export function* playEverySecret(
  evaluation: Evaluation,
  method: Method | StrategyFunction,
): Job<Result<StrategyReport>> {
  const { rules, opening, guessLimit, wantsTree } = evaluation;
  const secretCount = countLegalCodes(rules);
  const name = typeof method === 'function' ? 'a function' : method.strategy;
  const size = checkSize(rules, name, secretCount);
  if (!size.ok) return size;

  const tree: TreeNode = { guess: '', remaining: secretCount };
  const start = { symmetry: openingSymmetry(rules), opening, turn: 1, node: tree };

  let gamesByLength: Result<number[]>;
  if (typeof method === 'function') {
    const maxGuesses = Math.min(guessLimit, RULE_LIMITS.maxGuesses.max);
    const root = { ...start, candidates: listEveryCode(rules) };
    gamesByLength = yield* playOwnStrategy(method, root, Object.freeze({ ...rules, maxGuesses }));
  } else {
    gamesByLength = yield* withWorkerPool(rules, secretCount, method, (pool) => {
      const root = { ...start, candidates: pool.local.evaluator.everyCode };
      return playNamedStrategy(pool, root, evaluation, method);
    });
  }
  if (!gamesByLength.ok) return gamesByLength;

  const { total, average, worst, distribution } = summarizeGameLengths(gamesByLength.value);
  if (worst > guessLimit)
    return noSureWin(`${name} needs up to ${worst} guesses here, more than the ${guessLimit} allowed.`);
  const report = { total, average, worst, opening: tree.guess, distribution };
  return accept(wantsTree ? { ...report, tree } : report);
}

/** `gamesByLength[n]` is the number of games that took n guesses. The array may have holes. */
export function summarizeGameLengths(gamesByLength: readonly number[]): GameLengthSummary {
  const worst = gamesByLength.length - 1;
  const total = gamesByLength.reduce((sum, games, length) => sum + games * length, 0);
  const gameCount = gamesByLength.reduce((sum, games) => sum + games);
  const distribution: Record<number, number> = {};
  for (let length = 1; length <= worst; length++) distribution[length] = gamesByLength[length] ?? 0;
  return { total, average: total / gameCount, worst, distribution };
}

function* playNamedStrategy(
  pool: WorkerPool,
  root: UnplayedSet,
  { rules, opening, guessLimit, wantsTree, checkpoint }: Evaluation,
  { strategy, width = widthForBoard(rules) }: Method,
): Job<Result<number[]>> {
  const secretCount = countLegalCodes(rules);
  if (!isSearchStrategy(strategy)) return accept(yield* playInBatches(pool, root, secretCount, wantsTree));

  const searching = findPlan(pool, { ...root, guessesLeft: guessLimit }, strategy, width, checkpoint);
  const plan = yield* withProgressRange(searching, 0, SEARCH_SHARE);
  if (!plan) {
    const condition = opening ? ' from that opening' : '';
    return noSureWin(
      `No way of playing is sure to win within ${plural(guessLimit, 'guess', 'guesses')}${condition}.`,
    );
  }
  const playing = playInBatches(pool, { ...root, plan }, secretCount, wantsTree);
  return accept(yield* withProgressRange(playing, SEARCH_SHARE, 1));
}

/** Plays every secret on the pool's threads. Fills in the root's tree, and returns the number of games by length. */
function* playInBatches(
  pool: WorkerPool,
  root: UnplayedSet,
  secretCount: number,
  wantsTree: boolean,
): Job<number[]> {
  const unplayed = [root];
  const gamesByLength: number[] = [];
  let solved = 0;
  yield* pool.run('playOut', {
    nextInput() {
      unplayed.sort((a, b) => a.candidates.length - b.candidates.length);
      const largest = unplayed.pop();
      return largest && { root: largest, maxGroupSize: secretCount / MIN_BATCHES, wantsTree };
    },
    onResult(batch, result) {
      // Another thread fills in a copy of the tree node, so copy its fields back.
      if (batch.root.node) Object.assign(batch.root.node, result.node);
      unplayed.push(...result.deferred);
      result.gamesByLength.forEach((games, length) => {
        countGames(gamesByLength, length, games);
        solved += games;
      });
    },
    progress: () => ({ share: solved / secretCount }),
  });
  return gamesByLength;
}
