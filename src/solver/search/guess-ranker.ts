// Ranks the guesses for a set by the cost of their partitions. The searches spend most of their time here. Most sets go
// to the board kernel, and the others go to the general kernel.

import { type Job, withoutProgress } from '../../jobs/job.js';
import { equivalenceOf, isLowestOfClass } from '../distinct-guesses.js';
import type { GuessEvaluator } from '../guess-evaluator.js';
import type { BoardKernel, Measure } from '../kernel/kernel.js';
import { lowerBoundTotals } from '../measures.js';
import { MAX_CODES } from '../names-and-limits.js';
import { NO_SYMMETRY } from '../symmetry.js';
import type { CodeSet, CodeTable } from './code-table.js';
import { type SearchNode, type SearchTask, type SpreadLimits, UNSOLVABLE } from './search-node.js';

/**
 * A guess and its cost, packed into one number with the cost in the high bits. A Float64Array of them sorts by cost
 * and then by guess, with no comparison function.
 */
export type RankedGuess = number;

/** Costs are multiples of 1/64, so multiplying by this makes them whole numbers. */
const COST_SCALE = 64;
/** Separate spread limits for each multiset of colors pay off when a set averages this many codes per multiset. */
const MIN_CODES_PER_MULTISET = 10;
/** For a smaller set, pruning by symmetry would take longer than evaluating every guess. */
const MIN_SIZE_TO_PRUNE = 256;

export function toRankedGuess(guess: number, cost: number): RankedGuess {
  return cost * COST_SCALE * MAX_CODES + guess;
}

export function guessOf(ranked: RankedGuess): number {
  return ranked & (MAX_CODES - 1);
}

export function estimatedCostOf(ranked: RankedGuess): number {
  return Math.floor(ranked / MAX_CODES) / COST_SCALE;
}

export class GuessRanker {
  readonly #evaluator: GuessEvaluator;
  readonly #table: CodeTable;
  readonly #canLookTwoAhead: boolean;
  /** The set that the board kernel holds. */
  #loadedSet: CodeSet | undefined;
  /** A measure under which a guess costs twice the number of candidates, minus the guess's spread. */
  readonly #spreadMeasure: Measure;

  constructor(evaluator: GuessEvaluator, table: CodeTable, capacity: number) {
    this.#evaluator = evaluator;
    this.#table = table;
    // Looking two guesses ahead scans whole multisets for every group, which is too slow if they are large.
    this.#canLookTwoAhead = evaluator.boardKernelFor(1) !== undefined && !table.hasLargeMultisets;
    this.#spreadMeasure = lowerBoundTotals(capacity, capacity, Infinity, Infinity);
  }

  /** One of the cheapest guesses. In a tie, which one is returned depends on the kernel. */
  *cheapest(task: SearchTask, measure: Measure): Job<RankedGuess> {
    const pairs =
      this.#scanBoard(task, measure, Infinity, 0) ?? (yield* this.#scan(task, measure, Infinity, 0));
    if (pairs.length === 0) return toRankedGuess(0, UNSOLVABLE);
    // With a margin of 0, each result is cheaper than the previous one.
    return toRankedGuess(pairs[pairs.length - 2] as number, pairs[pairs.length - 1] as number);
  }

  /** Computes tighter spread limits for a node than those that it inherited. */
  *findSpreadLimits(node: SearchNode): Job<SpreadLimits> {
    const { set, guessesLeft, spreadLimits: inherited } = node;
    const table = this.#table;
    const overall = yield* this.#maxSpread(node);
    // A kernel that looks two guesses ahead measures the spread on each group, and so needs no limits by multiset.
    if (inherited.byMultiset || this.#canLookTwoAhead) return { ...inherited, overall };
    const multisets = new Set(set.map((code) => table.multisetOf(code)));
    if (multisets.size * MIN_CODES_PER_MULTISET > set.length) return { overall };

    const byMultiset = new Map<number, number>();
    for (const multiset of multisets) {
      const codes = set.filter((code) => table.multisetOf(code) === multiset);
      byMultiset.set(multiset, yield* this.#maxSpread({ set: codes, symmetry: NO_SYMMETRY, guessesLeft }));
    }
    return { overall, byMultiset };
  }

  *#maxSpread(task: SearchTask): Job<number> {
    const cheapest = yield* this.cheapest(task, this.#spreadMeasure);
    return 2 * task.set.length - estimatedCostOf(cheapest);
  }

  /**
   * The guesses that cost less than `bound`, and less than the cheapest guess plus `margin`, in ascending order of cost.
   * Among equivalent guesses, only the lowest code is listed.
   */
  *list(task: SearchTask, measure: Measure, bound: number, margin = Infinity): Job<Float64Array> {
    const pairs =
      this.#scanBoard(task, measure, bound, margin) ?? (yield* this.#scan(task, measure, bound, margin));
    let costLimit = Infinity;
    for (let index = 1; index < pairs.length; index += 2) {
      costLimit = Math.min(costLimit, (pairs[index] as number) + margin);
    }

    const ranked = new Float64Array(pairs.length / 2);
    const isDistinct = ranked.length > 1 ? this.#createSymmetryFilter(task) : undefined;
    let count = 0;
    for (let index = 0; index < pairs.length; index += 2) {
      const guess = pairs[index] as number;
      const cost = pairs[index + 1] as number;
      if (cost >= costLimit) continue;
      if (isDistinct && !isDistinct(guess)) continue;
      ranked[count] = toRankedGuess(guess, cost);
      count++;
    }
    const kept = count < ranked.length ? ranked.slice(0, count) : ranked;
    return kept.sort();
  }

  /** Ranks a list of guesses again, by another measure. */
  reorder({ set }: SearchTask, guesses: Float64Array, { weights }: Measure): Float64Array {
    const table = this.#table;
    const reranked = guesses.map((ranked) => {
      const guess = guessOf(ranked);
      table.score(guess, set);
      return toRankedGuess(guess, table.costOfPartition(weights));
    });
    return reranked.sort();
  }

  /** Returns a test for whether a guess is the lowest of its equivalence class, or undefined if there is no symmetry. */
  #createSymmetryFilter({ set, symmetry }: SearchTask): ((guess: number) => boolean) | undefined {
    const table = this.#table;
    const { board } = this.#evaluator;
    const equivalence = equivalenceOf(board, table.toCodes(set), symmetry, true);
    const { free, absent, permutations } = equivalence;
    if (free === 0 && absent === 0 && permutations.length === 0) return undefined;
    const code = new Uint8Array(board.pegs);
    return (guess) => {
      for (let peg = 0; peg < code.length; peg++)
        code[peg] = table.codes[guess * code.length + peg] as number;
      return isLowestOfClass(code, board, equivalence);
    };
  }

  /** The board kernel with the set loaded, if it is worth using to look two guesses ahead. */
  twoAheadKernelWith(set: CodeSet): BoardKernel | undefined {
    return this.#canLookTwoAhead ? this.#boardKernelWith(set) : undefined;
  }

  /** The board kernel, with the set loaded. Undefined if there is none, or if the set is too large for it. */
  #boardKernelWith(set: CodeSet): BoardKernel | undefined {
    const kernel = this.#evaluator.boardKernelFor(set.length);
    if (kernel && set !== this.#loadedSet) {
      kernel.setCandidates(this.#table.toCodes(set));
      this.#loadedSet = set;
    }
    return kernel;
  }

  #scanBoard(
    { set, symmetry }: SearchTask,
    measure: Measure,
    bound: number,
    margin: number,
  ): Float64Array | undefined {
    return this.#boardKernelWith(set)?.scan(measure, { bound, margin, unplayed: symmetry.unplayed });
  }

  /** Does the work of `BoardKernel.scan` with the general kernel. Returns a flat list of guess and cost pairs. */
  *#scan({ set, symmetry }: SearchTask, measure: Measure, bound: number, margin: number): Job<number[]> {
    const evaluator = this.#evaluator;
    const table = this.#table;
    const { board } = evaluator;
    const candidates = table.toCodes(set);
    const shouldPrune = set.length >= MIN_SIZE_TO_PRUNE;
    const equivalence = equivalenceOf(board, candidates, symmetry, shouldPrune);
    // The general kernel charges for the win like any other group of one, so a candidate's cost needs correcting.
    const winDiscount = (measure.weights[1] as number) - measure.winCost;
    // Every group costs infinity when no guesses are left.
    if (winDiscount === Infinity) return [];
    const pairs: number[] = [];

    // First scan the guesses that can be the secret.
    const limit = { bound: bound + winDiscount, mayDecrease: margin < Infinity };
    const secrets = shouldPrune ? evaluator.distinctAmong(candidates, equivalence) : candidates;
    const addSecret = (position: number, cost: number): void => {
      if (cost >= limit.bound) return;
      const guess = secrets === candidates ? (set[position] as number) : table.indexOf(secrets, position);
      pairs.push(guess, cost - winDiscount);
      limit.bound = Math.min(limit.bound, cost + margin);
    };
    yield* withoutProgress(
      evaluator.scan(candidates, { guesses: secrets, canWin: true }, measure, limit, addSecret),
    );
    limit.bound -= winDiscount;
    if (board.strict || !evaluator.mightCostLess(candidates, false, measure, limit.bound)) return pairs;

    // Then scan the other guesses. They are reported in ascending order, so one cursor can skip the candidates.
    const others = shouldPrune ? evaluator.guessesFor(equivalence) : table.codes;
    let cursor = 0;
    const addOther = (position: number, cost: number): void => {
      const guess = table.indexOf(others, position);
      while ((set[cursor] as number) < guess) cursor++;
      if (cost >= limit.bound || set[cursor] === guess) return;
      pairs.push(guess, cost);
      limit.bound = Math.min(limit.bound, cost + margin);
    };
    yield* withoutProgress(
      evaluator.scan(candidates, { guesses: others, canWin: false }, measure, limit, addOther),
    );
    return pairs;
  }
}
