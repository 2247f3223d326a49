// Finds the smallest total number of guesses for a set of candidates, by depth-first branch and bound.
//
// The total for a set is its size (every secret uses the next guess) plus the totals of the groups that the best guess
// leaves. Each call has a "budget", which is an upper bound: the caller needs the total only if it is under the budget.
// A guess is pruned as soon as the lower bounds of its groups add up to the budget. The cheap bounds come first
// (expander.ts), then those from looking one guess ahead, and only then is a group searched recursively.

import type { Job } from '../../jobs/job.js';
import type { GuessEvaluator } from '../guess-evaluator.js';
import type { Measure } from '../kernel/kernel.js';
import { estimatedTotals } from '../measures.js';
import { symmetryAfter } from '../symmetry.js';
import { type CodeSet, CodeTable } from './code-table.js';
import { Expander } from './expander.js';
import { estimatedCostOf, GuessRanker, guessOf, toRankedGuess } from './guess-ranker.js';
import { type SearchNode, type SearchTask, UNSOLVABLE } from './search-node.js';
import { TranspositionTable } from './transposition-table.js';

// These sizes were tuned by timing. They affect only the speed.
/** For a larger set, every guess gets a tighter bound before any is tried. In a smaller one, an early guess is often best. */
const MAX_SIZE_WITHOUT_RERANKING = 30;
/** A set of up to this size keeps its parent's spread limits, because new ones would cost more than they save. */
const MAX_SIZE_TO_INHERIT_LIMITS = 40;
/** For a set of up to this size, guesses are tried in order of lower bound. For a larger one, in order of estimate. */
const MAX_SIZE_TO_ORDER_BY_BOUND = 100;
/** A budget that is within this distance of the lower bound is already tight enough to prune most guesses. */
const TIGHT_BUDGET_GAP = 2;

// Effort is counted in pairs of guess and candidate that the kernel scores.
const EFFORT_BETWEEN_PAUSES = 4_000_000;
/** Handling one candidate in `expand` takes about as long as this many pairs in the kernel. */
const EFFORT_PER_EXPANDED_CODE = 300;

/** Like `ExactSearch.solve`, but it may stop short of the budget, if it has raised the node's lower bound. */
export type Solve = (node: SearchNode, budget: number) => Job<void>;

/** One group of a partition, with the guess and the feedback key that lead to it. */
export interface KeyedGroup {
  readonly guess: number;
  readonly key: number;
  readonly task: SearchTask;
}

export class ExactSearch {
  readonly table: CodeTable;
  readonly ranker: GuessRanker;
  readonly expander: Expander;
  readonly transpositions: TranspositionTable;
  /** The estimated total for a set of each size. */
  readonly estimates: Measure;
  #effort = 0;
  #pauseAtEffort = 0;

  /** `capacity` is the size of the largest set to be solved, and `memory` holds the transposition table. */
  constructor(evaluator: GuessEvaluator, capacity: number, memory: ArrayBufferLike) {
    this.table = new CodeTable(evaluator.board, evaluator.everyCode, capacity);
    this.ranker = new GuessRanker(evaluator, this.table, capacity);
    this.estimates = estimatedTotals(capacity, evaluator.feedbackCount);
    this.transpositions = new TranspositionTable(memory);
    this.expander = new Expander(this.table, this.ranker, this.transpositions, this.estimates);
  }

  /** The groups that a guess leaves, largest first. Omits groups of one or two codes, which need no search. */
  groupsOf({ set, symmetry, guessesLeft }: SearchTask, guess: number): KeyedGroup[] {
    const { table } = this;
    const nextSymmetry = symmetryAfter(symmetry, table.codeAt(guess));
    table.score(guess, set);
    table.sortByGroup(set);
    const groups: KeyedGroup[] = [];
    for (const [key, size] of table.groupSizes.entries()) {
      if (size <= 2) continue;
      const end = table.groupEnds[key] as number;
      const task = {
        set: table.sorted.slice(end - size, end),
        symmetry: nextSymmetry,
        guessesLeft: guessesLeft - 1,
      };
      groups.push({ guess, key, task });
    }
    return groups.sort((a, b) => largestFirst(a.task, b.task));
  }

  /** Sets `node.total` to the smallest total if that is under `budget`, or else to a lower bound of at least `budget`. */
  *solve(node: SearchNode, budget: number): Job<void> {
    if (!node.hasLookaheadBound) yield* this.lookAhead(node);
    if (node.isExact || node.total >= budget) return;
    const effortBefore = this.#effort;
    const size = node.set.length;
    const ordersByBound = size <= MAX_SIZE_TO_ORDER_BY_BOUND;
    let best = budget;

    // If the budget is loose, solve one promising guess first. Its total then prunes most of the other guesses.
    let firstGuess = -1;
    if (best > node.total + TIGHT_BUDGET_GAP && best > node.estimate - TIGHT_BUDGET_GAP) {
      if (ordersByBound) firstGuess = node.lookaheadGuess;
      if (firstGuess < 0) firstGuess = guessOf(yield* this.ranker.cheapest(node, this.estimates));
      best = Math.min(best, yield* this.totalAfter(node, firstGuess, best));
    }

    // `node.total` is a lower bound, so the search can stop as soon as `best` reaches it.
    if (best > node.total) {
      const listed = yield* this.listGuessesUnder(node, best);
      const guesses = ordersByBound ? listed : this.ranker.reorder(node, listed, this.estimates);
      for (let index = 0; index < guesses.length && best > node.total; index++) {
        const ranked = guesses[index] as number;
        if (ordersByBound && size + estimatedCostOf(ranked) >= best) break;
        const guess = guessOf(ranked);
        if (guess !== firstGuess) best = Math.min(best, yield* this.totalAfter(node, guess, best));
      }
    }
    this.recordResult(node, best, budget, this.#effort - effortBefore);
  }

  /** Stores the outcome of trying all of a node's guesses. `best` equals `budget` if no guess was under the budget. */
  recordResult(node: SearchNode, best: number, budget: number, effort: number): void {
    node.total = best;
    node.isExact = best < budget;
    this.transpositions.store(node, node, effort / this.table.size);
  }

  /** The smallest total that starts with `guess`, if it is under `budget`. Otherwise, a number of at least `budget`. */
  *totalAfter(node: SearchNode, guess: number, budget: number): Job<number> {
    this.#effort += EFFORT_PER_EXPANDED_CODE * node.set.length;
    if (this.#isPauseDue()) yield;
    const children: SearchNode[] = [];
    const bound = this.expander.expand(node, guess, budget, children);
    if (bound >= budget || children.length === 0) return bound;
    return yield* this.raiseBounds(children, bound, budget);
  }

  /** The distinct guesses that might stay under `budget` and win within `maxDepth`, in order of their lower bound. */
  *listGuessesUnder(
    node: SearchNode,
    budget: number,
    maxDepth: number = node.guessesLeft,
  ): Job<Float64Array> {
    const size = node.set.length;
    if (size > MAX_SIZE_TO_INHERIT_LIMITS && !node.hasOwnSpreadLimits) {
      node.spreadLimits = yield* this.ranker.findSpreadLimits(node);
      node.hasOwnSpreadLimits = true;
    }
    this.#effort += size * this.table.size;
    const bySize = this.expander.boundsBySize(node, maxDepth - 1);
    const listed = yield* this.ranker.list(node, bySize, budget - size);
    return size > MAX_SIZE_WITHOUT_RERANKING
      ? yield* this.#rerankTwoAhead(node, listed, bySize, budget)
      : listed;
  }

  /** Ranks guesses again by the kernel's bound from looking two guesses ahead, and keeps those under `budget`. */
  *#rerankTwoAhead(
    node: SearchNode,
    listed: Float64Array,
    bySize: Measure,
    budget: number,
  ): Job<Float64Array> {
    const size = node.set.length;
    const kernel = this.ranker.twoAheadKernelWith(node.set);
    if (!kernel || budget >= UNSOLVABLE) return listed;
    const kept: number[] = [];
    for (let index = 0; index < listed.length; index++) {
      this.#effort += EFFORT_PER_EXPANDED_CODE * size;
      if (this.#isPauseDue()) yield;
      const guess = guessOf(listed[index] as number);
      const bound = this.expander.boundTwoAhead(kernel, node, guess, bySize, budget);
      if (bound < budget) kept.push(toRankedGuess(guess, bound - size));
    }
    return Float64Array.from(kept).sort();
  }

  /**
   * Continues from `expand`, which gave `children` and `bound`. Raises the children's lower bounds until the total
   * reaches `budget` or every child is solved exactly, and returns that total. `solve` replaces `this.solve`.
   */
  *raiseBounds(children: SearchNode[], bound: number, budget: number, solve?: Solve): Job<number> {
    let total = bound;
    // Looking one guess ahead in every group prunes most guesses before any group is searched in depth.
    children.sort(largestFirst);
    for (const child of children) {
      if (child.hasLookaheadBound) continue;
      total -= child.total;
      yield* this.lookAhead(child);
      total += child.total;
      if (total >= budget) return total;
    }

    // A bound well below the true total is much cheaper to prove than one just below it. So the gap to the budget is
    // divided among the children in proportion to their slack, and each child proves only its own share.
    let unsolved = children.filter(isUnsolved).reverse();
    while (unsolved.length > 0) {
      let remainingSlack = 0;
      for (const child of unsolved) remainingSlack += slackOf(child);
      for (const child of unsolved) {
        const totalBefore = child.total;
        const slack = slackOf(child);
        const shareOfGap = Math.ceil(((budget - total) * slack) / Math.max(slack, remainingSlack));
        const childBudget = Math.min(UNSOLVABLE, totalBefore + shareOfGap);
        yield* solve ? solve(child, childBudget) : this.solve(child, childBudget);
        remainingSlack -= slack;
        total += child.total - totalBefore;
        if (total >= budget) return total;
      }
      unsolved = unsolved.filter(isUnsolved);
    }
    return total;
  }

  /** Raises a node's total to the lowest bound of any guess, where each group is bounded by its size alone. */
  *lookAhead(node: SearchNode): Job<void> {
    const { set, guessesLeft } = node;
    const cheapest = yield* this.ranker.cheapest(node, this.expander.boundsBySize(node, guessesLeft - 1));
    this.#effort += set.length * this.table.size;
    node.hasLookaheadBound = true;
    const bound = Math.min(UNSOLVABLE, set.length + estimatedCostOf(cheapest));
    node.total = Math.max(node.total, bound);
    if (node.total < UNSOLVABLE) {
      node.lookaheadGuess = guessOf(cheapest);
      this.table.score(node.lookaheadGuess, set);
      // For groups of one or two codes, the lower bound is the true total.
      node.isExact = this.table.largestGroup() <= 2;
    }
    this.transpositions.store(node, node, set.length);
  }

  #isPauseDue(): boolean {
    if (this.#effort <= this.#pauseAtEffort) return false;
    this.#pauseAtEffort = this.#effort + EFFORT_BETWEEN_PAUSES;
    return true;
  }
}

function isUnsolved({ isExact }: SearchNode): boolean {
  return !isExact;
}

function largestFirst(a: { readonly set: CodeSet }, b: { readonly set: CodeSet }): number {
  return b.set.length - a.set.length;
}

/** An estimate of how far a node's lower bound can still be raised. It is always positive. */
function slackOf({ estimate, total, set }: SearchNode): number {
  return Math.max(estimate - total, set.length / 50);
}
