// The `optimal` strategy, from start to finish. It works in three phases:
//
// 1. If the search will be long, bracket the answer first. `deep` finds a good total, and proofs with a low budget,
//    which are quick, raise the lower bound. The user sees both figures, and the totals of `deep` guide the next phase.
// 2. Prove the smallest total (parallel-proof.ts).
// 3. Build a plan with that total (parallel-plan.ts).

import { type Job, withoutProgress, withProgressDetails, withProgressRange } from '../../jobs/job.js';
import { depthOfPlan, type ExactPlan } from '../search/exact-plan.js';
import type { ExactSearch } from '../search/exact-search.js';
import { guessOf } from '../search/guess-ranker.js';
import {
  type SearchNode,
  type SearchPlan,
  type SearchTask,
  taskKey,
  toTask,
  UNSOLVABLE,
} from '../search/search-node.js';
import { budgetAllowingTies } from '../search/try-guesses.js';
import type { ParallelDeepSearch } from './parallel-deep.js';
import { ParallelPlanner } from './parallel-plan.js';
import { ParallelProof } from './parallel-proof.js';
import type { WorkerPool } from './worker-pool.js';

/** A smaller set that needs no threads is left to the third phase, which solves it without reporting progress. */
const MIN_SIZE_FOR_PROGRESS = 120;

// The size of a search is judged in "pairs": the number of legal guesses times the number of candidates.
/** A search of more pairs takes seconds, and so has the first phase. */
const MIN_PAIRS_TO_BRACKET = 30_000_000;
/** For fewer candidates, as late in a game on a large board, `deep` takes about as long as the proof itself. */
const MIN_SIZE_TO_BRACKET = 500;
/** A search of more pairs takes hours and will often be stopped early, so its bracket is worth narrowing further. */
const MIN_PAIRS_FOR_NARROW_BRACKET = 500_000_000;

/** How the first phase closes the gap between the lower bound and the best total. */
interface Bracket {
  /** Each proof leaves this share of the gap. */
  readonly gapLeftByStep: number;
  /** The phase ends when the gap is this share of the best total. */
  readonly finalGap: number;
}

const USUAL_BRACKET: Bracket = { gapLeftByStep: 0.7, finalGap: 0.02 };
const NARROW_BRACKET: Bracket = { gapLeftByStep: 0.9, finalGap: 0.001 };

/** The number of first guesses that `deep` tries, and the number of candidates that earn it one unit of width. */
const PREVIEW = { guesses: 4, candidatesPerWidth: 3500 };

/** For progress reports: roughly where the first two phases end. */
const BRACKET_SHARE = 0.1;
const PROOF_SHARE = 0.97;
/** For progress reports: roughly what share of the second phase goes to the most promising guess. */
const FIRST_GUESS_SHARE = 0.45;

export class ParallelOptimalSearch {
  readonly #search: ExactSearch;
  readonly #pool: WorkerPool;
  readonly #deep: ParallelDeepSearch;
  readonly #proof: ParallelProof;
  readonly #root: SearchNode;
  /** A first guess that the caller has fixed. */
  readonly #opening: number | undefined;
  /** The best total that is known to be possible within the guesses that are left. */
  #bestTotal = UNSOLVABLE;
  /** The best plan that `deep` found. It may break the limit on guesses. */
  #bestPreview: SearchPlan | undefined;
  #lowerBound = 0;

  constructor(pool: WorkerPool, deep: ParallelDeepSearch, task: SearchTask, opening?: number) {
    this.#search = pool.local.search;
    this.#pool = pool;
    this.#deep = deep;
    this.#proof = new ParallelProof(pool);
    this.#root = this.#search.expander.createNode(task);
    this.#opening = opening;
  }

  /**
   * Among the plans with the smallest total, finds one whose longest game is shortest. Returns undefined if no plan is
   * sure to win within the guesses that are left.
   */
  findBestPlan(): Job<ExactPlan | undefined> {
    const ifKnown = (total: number): number | undefined =>
      total > 0 && total < UNSOLVABLE ? total : undefined;
    return withProgressDetails(this.#runPhases(), () => ({
      best: ifKnown(this.#bestTotal),
      lowerBound: ifKnown(this.#lowerBound),
    }));
  }

  *#runPhases(): Job<ExactPlan | undefined> {
    const root = this.#root;
    const isLarge = root.set.length >= MIN_SIZE_FOR_PROGRESS || this.#proof.isWorthParallelizing(root);
    if (isLarge || this.#opening !== undefined) {
      if (!root.hasLookaheadBound) yield* this.#search.lookAhead(root);
      this.#lowerBound = root.total;
      const pairs = root.set.length * this.#search.table.size;
      const isLong = pairs > MIN_PAIRS_TO_BRACKET && root.set.length >= MIN_SIZE_TO_BRACKET;
      const proofStart = isLong ? BRACKET_SHARE : 0;
      if (isLong) {
        yield* withProgressRange(this.#preview(), 0, BRACKET_SHARE / 2);
        const bracket = pairs > MIN_PAIRS_FOR_NARROW_BRACKET ? NARROW_BRACKET : USUAL_BRACKET;
        yield* withProgressRange(this.#raiseLowerBound(bracket), BRACKET_SHARE / 2, BRACKET_SHARE);
      }
      yield* withProgressRange(this.#prove(), proofStart, PROOF_SHARE);
    }
    const planner = new ParallelPlanner(this.#pool, this.#proof.solvedSets);
    return yield* withoutProgress(planner.shallowestPlan(toTask(root)));
  }

  /** Runs `deep` from the most promising first guesses. */
  *#preview(): Job<void> {
    const root = this.#root;
    const guesses = (yield* this.#listFirstGuesses(UNSOLVABLE)).slice(0, PREVIEW.guesses);
    const width = Math.max(1, Math.floor(root.set.length / PREVIEW.candidatesPerWidth));
    // One narrow search comes first, so that the user has a total at once.
    const runs = guesses.map((guess) => ({ guess, width }));
    if (width > 2 && runs[0]) runs.unshift({ guess: runs[0].guess, width: 1 });

    for (const [index, run] of runs.entries()) {
      const searching = this.#deep.findPlan(toTask(root), run.width, run.guess);
      const plan = yield* withProgressRange(searching, index / runs.length, (index + 1) / runs.length);
      for (const { key, task } of this.#search.groupsOf(root, run.guess)) {
        const total = plan.next[key]?.total;
        if (total !== undefined) this.#proof.estimates.set(taskKey(task), total);
      }
      if (this.#bestPreview && plan.total >= this.#bestPreview.total) continue;
      this.#bestPreview = plan;
      // `deep` ignores the limit on guesses, so its total counts only if its plan happens to keep to that limit.
      const isInTime =
        root.guessesLeft === Infinity || (yield* depthOfPlan(this.#search, root, plan)) <= root.guessesLeft;
      if (isInTime) this.#bestTotal = plan.total;
    }
  }

  /** Proves higher and higher lower bounds, each with a budget that is closer to the total of `deep`. */
  *#raiseLowerBound({ gapLeftByStep, finalGap }: Bracket): Job<void> {
    const target = this.#bestPreview?.total ?? 0;
    // A tight limit on guesses can put the lower bound above anything that `deep` found.
    if (target <= this.#lowerBound) return;
    const minGap = finalGap * target;
    let gap = target - this.#lowerBound;
    const stepCount = Math.ceil(Math.log(minGap / gap) / Math.log(gapLeftByStep));
    for (let step = 0; step < stepCount; step++) {
      gap *= gapLeftByStep;
      const budget = Math.floor(target - gap);
      const trying = this.#proof.tryGuesses(this.#root, yield* this.#listFirstGuesses(budget), budget);
      const { total } = yield* withProgressRange(trying, step / stepCount, (step + 1) / stepCount);
      this.#lowerBound = Math.max(this.#lowerBound, total);
      // A total under the budget is the smallest one.
      if (total < budget) {
        this.#bestTotal = total;
        return;
      }
    }
  }

  *#prove(): Job<void> {
    const root = this.#root;
    const { ranker, estimates } = this.#search;
    // Solve the most promising guess first. Its total is an upper bound that rules out most other guesses at once.
    const firstGuess =
      this.#opening ?? this.#bestPreview?.guess ?? guessOf(yield* ranker.cheapest(root, estimates));
    const solvingFirst = this.#proof.totalAfter(root, firstGuess, UNSOLVABLE);
    const firstShare = this.#opening === undefined ? FIRST_GUESS_SHARE : 1;
    this.#bestTotal = Math.min(this.#bestTotal, yield* withProgressRange(solvingFirst, 0, firstShare));

    const budget = budgetAllowingTies(this.#bestTotal, UNSOLVABLE);
    const guesses = yield* this.#listFirstGuesses(budget);
    const trying = this.#proof.tryGuesses(root, guesses, budget, (total) => {
      this.#bestTotal = total;
    });
    const best = yield* withProgressRange(trying, firstShare, 1);
    // The root may have been limited to a given opening, so its total must not go into the transposition table.
    this.#proof.solvedSets.set(taskKey(root), best);
    this.#lowerBound = best.total;
  }

  *#listFirstGuesses(budget: number): Job<number[]> {
    if (this.#opening !== undefined) return [this.#opening];
    return yield* this.#proof.listGuesses(this.#root, budget);
  }
}
