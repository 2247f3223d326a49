// Plays a built-in strategy against a whole set of secrets at once, by walking its decision tree. Secrets that have had
// the same feedback so far stay together in one set, so each guess is chosen only once.

import type { Feedback } from '../core/score.js';
import type { Job } from '../jobs/job.js';
import {
  allFeedback,
  type Code,
  type Codes,
  codeAt,
  feedbackKey,
  findTellingCode,
  partition,
  toLetters,
  winningKey,
} from './codes.js';
import type { GuessEvaluator } from './guess-evaluator.js';
import { createMeasure } from './measures.js';
import { isSearchStrategy, type Strategy } from './names-and-limits.js';
import { bestOneStepGuess, guessPoolFor } from './one-step.js';
import { planExactly } from './search/exact-plan.js';
import type { ExactSearch } from './search/exact-search.js';
import type { SearchPlan } from './search/search-node.js';
import { type Symmetry, symmetryAfter } from './symmetry.js';

/** A `DecisionTree` that is still being built. */
export interface TreeNode {
  guess: string;
  remaining: number;
  next?: Record<string, TreeNode>;
}

/** The key of a feedback's branch in a decision tree, such as "1,2". */
export function branchKey({ exact, inexact }: Feedback): string {
  return `${exact},${inexact}`;
}

/** Adds a branch to a tree node, and returns the new child, whose guess is still to be filled in. */
export function addChild(parent: TreeNode, key: string, remaining: number): TreeNode {
  const child = { guess: '', remaining };
  parent.next ??= {};
  parent.next[key] = child;
  return child;
}

/** Adds `games` to the count of games that took `length` guesses. */
export function countGames(gamesByLength: number[], length: number, games: number): void {
  gamesByLength[length] = (gamesByLength[length] ?? 0) + games;
}

/** A set of secrets that have had the same feedback so far, and are waiting for their next guess. */
export interface UnplayedSet {
  readonly candidates: Codes;
  readonly symmetry: Symmetry;
  /** The number of the next guess, from 1. */
  readonly turn: number;
  /** The tree node to fill in for this set, if the caller wants a tree. */
  readonly node: TreeNode | undefined;
  /** The way to play this set, if a search has already found it. */
  readonly plan?: SearchPlan | undefined;
  /** A guess that the caller has fixed. */
  readonly opening?: Code | undefined;
}

/** One thread's unit of work. */
export interface PlayBatch {
  readonly root: UnplayedSet;
  /** Larger groups are returned unplayed, so that other threads can take them. */
  readonly maxGroupSize: number;
  readonly wantsTree: boolean;
}

export interface PlayResult {
  /** How many games took each number of guesses. */
  readonly gamesByLength: readonly number[];
  /** The root's tree node, now filled in. */
  readonly node: TreeNode | undefined;
  /** The groups that were too large for this batch. */
  readonly deferred: readonly UnplayedSet[];
}

/** Chooses the guess for a set. A search also returns its plans for the groups that the guess leaves. */
export type Chooser = (set: UnplayedSet) => Job<{ readonly guess: Code; readonly next?: SearchPlan['next'] }>;

export function createChooser(
  strategy: Strategy,
  evaluator: GuessEvaluator,
  capacity: number,
  getSearch: () => ExactSearch,
): Chooser {
  if (isSearchStrategy(strategy)) {
    return function* ({ candidates, symmetry, plan: knownPlan }) {
      const search = getSearch();
      const { table } = search;
      let plan = knownPlan;
      if (!plan) {
        // A search leaves out the plans for small sets, which are quick to solve exactly.
        const task = { set: table.toSet(candidates), symmetry, guessesLeft: Infinity };
        plan = (yield* planExactly(search, task, Infinity)) as SearchPlan;
      }
      return { guess: table.codeAt(plan.guess), next: plan.next };
    };
  }
  const measure = strategy === 'first' ? undefined : createMeasure(strategy, capacity);
  return function* ({ candidates, symmetry }) {
    if (!measure) return { guess: codeAt(candidates, 0, evaluator.board.pegs) };
    return yield* bestOneStepGuess(
      evaluator,
      candidates,
      guessPoolFor(evaluator, candidates, symmetry),
      measure,
    );
  };
}

const CODES_BETWEEN_PAUSES = 100;

export function* playOut(
  { root, maxGroupSize, wantsTree }: PlayBatch,
  strategy: Strategy,
  pegs: number,
  choose: Chooser,
): Job<PlayResult> {
  const branchKeys = new Map<number, string>();
  if (wantsTree) {
    for (const feedback of allFeedback(pegs))
      branchKeys.set(feedbackKey(feedback, pegs), branchKey(feedback));
  }
  const stack = [root];
  const deferred: UnplayedSet[] = [];
  const gamesByLength: number[] = [];
  let codesSincePause = 0;

  while (stack.length > 0) {
    const set = stack.pop() as UnplayedSet;
    const { candidates, turn, node } = set;
    const count = candidates.length / pegs;
    const isFixed = set.plan !== undefined || set.opening !== undefined;
    // Most sets are tiny. Every strategy but `first` then plays the lowest code that tells the others apart.
    const telling = isFixed || strategy === 'first' ? undefined : findTellingCode(candidates, pegs);
    if (telling && !wantsTree) {
      countGames(gamesByLength, turn, 1);
      if (count > 1) countGames(gamesByLength, turn + 1, count - 1);
      continue;
    }

    const forced = set.plan ? undefined : (set.opening ?? telling);
    const { guess, next } = forced ? { guess: forced, next: undefined } : yield* choose(set);
    if (node) node.guess = toLetters(guess);

    const symmetry = symmetryAfter(set.symmetry, guess);
    for (const { key, size, codes } of partition(candidates, guess, wantsTree ? 1 : 3)) {
      if (key === winningKey(pegs)) {
        countGames(gamesByLength, turn, 1);
      } else if (size <= 2 && !wantsTree) {
        // Most groups have one or two codes, which are simply guessed in order.
        countGames(gamesByLength, turn + 1, 1);
        if (size === 2) countGames(gamesByLength, turn + 2, 1);
      } else {
        const child = wantsTree && node ? addChild(node, branchKeys.get(key) as string, size) : undefined;
        const group = { candidates: codes, symmetry, turn: turn + 1, node: child, plan: next?.[key] };
        if (size > maxGroupSize) deferred.push(group);
        else stack.push(group);
      }
    }
    // A pause passes through several generators, which takes about as long as playing a small set.
    codesSincePause += count;
    if (codesSincePause < CODES_BETWEEN_PAUSES) continue;
    codesSincePause = 0;
    yield;
  }
  return { gamesByLength, node: root.node, deferred };
}
