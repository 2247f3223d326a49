// The `deep` strategy: a heuristic tree search for boards that are too large to solve exactly.
//
// For each set of candidates, the search ranks the guesses by their estimated total, and plays the most promising ones to
// the end of the game: up to four for each unit of `width`. A guess is abandoned if it falls too far behind the best so
// far. Small sets are solved exactly.
//
// The plan for a set depends only on the set, the earlier guesses and the width, so every thread finds the same plan.
// Checkpoint files hold such plans, so after a change to any choice here, an older file would lead to a different tree.

import { type Job, withoutProgress, withProgressRange } from '../../jobs/job.js';
import type { ExactSearch, KeyedGroup } from './exact-search.js';
import { estimatedCostOf, guessOf, type RankedGuess } from './guess-ranker.js';
import { type SearchPlan, type SearchTask, UNSOLVABLE } from './search-node.js';

// The numbers below were tuned by experiment on 5 pegs and 8 colors.

/** Sets of up to this size are solved exactly. That is much slower on a board where many codes have the same colors. */
const MAX_SIZE_FOR_EXACT = { usual: 40, largeMultisets: 20 };
/** Each unit of width above 1 stands for this many guesses. */
const GUESSES_PER_WIDTH = 4;
/** For larger sets, the guesses are first screened by narrower searches. Only the best get the full width. */
export const MAX_SIZE_WITHOUT_SCREENING = 600;
/** A board of up to this many codes can afford an opening for each unit of width. */
const MAX_SIZE_FOR_MORE_OPENINGS = 1500;
/** Each round of screening divides the number of guesses by this. */
const SCREENING_FACTOR = 4;
/** For progress reports: roughly what share of a large set's time goes to each round of screening. */
const SHARE_PER_ROUND = 0.3;
/** How far a guess's estimate may be above the best estimate, per square root of the width times the set's size. */
const MARGIN_BEFORE_SEARCH = 0.35;
/** How far a partly searched guess may be above the best total, as a multiple of the square root of the codes left. */
const MARGIN_DURING_SEARCH = 0.5;

/** A set's plan, or only its total if the set is small. A small set is solved again when it is played. */
export type DeepResult = SearchPlan | number;

/** Searches several sets at the given width, either one after another or on several threads. */
export type SearchGroups = (groups: readonly KeyedGroup[], width: number) => Job<DeepResult[]>;

interface PartialPlan {
  readonly guess: number;
  total: number;
  readonly next: Record<number, SearchPlan>;
}

/** Searches one set on the current thread. */
export function* searchDeep(search: ExactSearch, task: SearchTask, width: number): Job<DeepResult> {
  const count = task.set.length;
  if (count > MAX_SIZE_WITHOUT_SCREENING) {
    return yield* searchLargeSet(search, task, width, function* (groups, groupWidth) {
      const results: DeepResult[] = [];
      for (const group of groups) results.push(yield* searchDeep(search, group.task, groupWidth));
      return results;
    });
  }
  const node = search.expander.createNode(task);
  const { hasLargeMultisets } = search.table;
  const maxExactSize = hasLargeMultisets ? MAX_SIZE_FOR_EXACT.largeMultisets : MAX_SIZE_FOR_EXACT.usual;
  if (count <= maxExactSize) {
    yield* search.solve(node, UNSOLVABLE);
    return node.total;
  }

  let best: SearchPlan = { guess: -1, total: UNSOLVABLE, next: {} };
  // How far the best guess's real total is above its estimate, per code. Other guesses' estimates have a similar bias.
  let biasPerCode = 0;
  for (const ranked of yield* promisingGuesses(search, task, width)) {
    const guess = guessOf(ranked);
    const { plan, groups } = startPlan(search, task, guess);
    if (groups.every((group) => group.task.set.length <= maxExactSize)) {
      plan.total = yield* search.totalAfter(node, guess, best.total);
    } else {
      for (const [index, group] of groups.entries()) {
        if (optimisticTotal(search, plan.total, groups.slice(index), biasPerCode) >= best.total) {
          plan.total = UNSOLVABLE;
          break;
        }
        addGroupResult(plan, group.key, yield* searchDeep(search, group.task, width));
      }
    }
    if (plan.total < best.total) {
      best = plan;
      biasPerCode = (plan.total - count - estimatedCostOf(ranked)) / count;
    }
  }
  return best;
}

/** The lowest total that a partly searched guess is likely to reach, given the groups that are still unsearched. */
function optimisticTotal(
  search: ExactSearch,
  totalSoFar: number,
  unsearched: readonly KeyedGroup[],
  biasPerCode: number,
): number {
  const codeCount = unsearched.reduce((sum, { task }) => sum + task.set.length, 0);
  let estimate = totalSoFar + biasPerCode * codeCount;
  for (const { task } of unsearched) estimate += search.estimates.weights[task.set.length] as number;
  return estimate - MARGIN_DURING_SEARCH * Math.sqrt(codeCount);
}

/**
 * Searches a set without abandoning any guess partway, so that all of the groups are independent and `searchGroups` can
 * run them in parallel. `opening` fixes the first guess.
 */
export function* searchLargeSet(
  search: ExactSearch,
  task: SearchTask,
  width: number,
  searchGroups: SearchGroups,
  opening?: number,
): Job<SearchPlan> {
  /** Returns a plan for each guess, with the best first. */
  function* searchGuesses(guesses: readonly number[], groupWidth: number): Job<SearchPlan[]> {
    const started = guesses.map((guess) => startPlan(search, task, guess));
    const allGroups = started.flatMap(({ groups }) => groups);
    const results = yield* searchGroups(allGroups, groupWidth);
    for (const { plan, groups } of started) {
      for (const group of groups) addGroupResult(plan, group.key, results.shift() as DeepResult);
    }
    return started.map(({ plan }) => plan).sort((a, b) => a.total - b.total);
  }

  let guesses =
    opening === undefined ? (yield* promisingGuesses(search, task, width)).map(guessOf) : [opening];
  let share = 0;
  const reducedWidth = Math.ceil(width / SCREENING_FACTOR);
  if (task.set.length > MAX_SIZE_WITHOUT_SCREENING && isFirstTurn(search, task)) {
    // Screening the openings would cost more than the search and gives misleading ranks, so their estimates decide.
    guesses = guesses.slice(0, task.set.length > MAX_SIZE_FOR_MORE_OPENINGS ? reducedWidth : width);
  } else if (task.set.length > MAX_SIZE_WITHOUT_SCREENING) {
    const rounds = [
      { roundWidth: 1, survivorCount: reducedWidth > 1 ? width : 1 },
      { roundWidth: reducedWidth, survivorCount: reducedWidth },
    ];
    for (const { roundWidth, survivorCount } of rounds) {
      if (guesses.length <= survivorCount) continue;
      const screening = searchGuesses(guesses, roundWidth);
      const screened = yield* withProgressRange(screening, share, share + SHARE_PER_ROUND);
      guesses = screened.slice(0, survivorCount).map(({ guess }) => guess);
      share += SHARE_PER_ROUND;
    }
  }
  const plans = yield* withProgressRange(searchGuesses(guesses, width), share, 1);
  return plans[0] as SearchPlan;
}

/**
 * Partitions a set by a guess. Returns the groups that need a search, and a plan whose total so far covers the guess
 * itself and the groups of one or two codes.
 */
function startPlan(
  search: ExactSearch,
  task: SearchTask,
  guess: number,
): { plan: PartialPlan; groups: KeyedGroup[] } {
  const groups = search.groupsOf(task, guess);
  const { groupSizes } = search.table;
  let total = task.set.length;
  // The last key is the win, which needs no more guesses.
  for (let key = 0; key < groupSizes.length - 1; key++) {
    if (groupSizes[key] === 1) total += 1;
    if (groupSizes[key] === 2) total += 3;
  }
  return { plan: { guess, total, next: {} }, groups };
}

function addGroupResult(plan: PartialPlan, key: number, result: DeepResult): void {
  if (typeof result === 'number') {
    plan.total += result;
  } else {
    plan.total += result.total;
    plan.next[key] = result;
  }
}

/** The guesses to search, in ascending order of estimated total. */
function* promisingGuesses(search: ExactSearch, task: SearchTask, width: number): Job<RankedGuess[]> {
  const { table, ranker } = search;
  const count = task.set.length;
  const maxGuesses = width > 1 ? GUESSES_PER_WIDTH * width : 1;
  const listed = yield* withoutProgress(
    ranker.list(task, search.estimates, Infinity, marginFor(search, task, width)),
  );

  const chosen: RankedGuess[] = [];
  const seenSizes = new Set<string>();
  for (const ranked of listed) {
    table.score(guessOf(ranked), task.set);
    // Two guesses whose groups have the same sizes are nearly always equivalent, so only the first is searched.
    const sizes = table.groupSizes.join();
    if (seenSizes.has(sizes) || table.largestGroup() === count) continue;
    seenSizes.add(sizes);
    chosen.push(ranked);
    if (chosen.length === maxGuesses) break;
  }
  return chosen;
}

/** A guess is considered only if its estimate is less than this far above the best estimate. */
function marginFor(search: ExactSearch, task: SearchTask, width: number): number {
  if (isFirstTurn(search, task)) return Infinity;
  // Estimates are multiples of 1/64, so this margin admits only the guesses that tie for the best.
  if (width === 1) return 1 / 64;
  return MARGIN_BEFORE_SEARCH * Math.sqrt(width * task.set.length);
}

function isFirstTurn({ table }: ExactSearch, { set }: SearchTask): boolean {
  return set.length === table.size;
}
