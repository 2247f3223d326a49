// Partitions a node of the exact search by one guess, and bounds the total of each group without searching it.
// From cheapest to most expensive, a group's lower bound comes from:
//
// 1. its size alone (`lowerBoundTotals` in measures.ts);
// 2. the highest spread that a guess can have on it;
// 3. the transposition table.

import { possibleKeys } from '../codes.js';
import type { BoardKernel, Measure } from '../kernel/kernel.js';
import { lowerBoundTotals } from '../measures.js';
import { type Symmetry, symmetryAfter } from '../symmetry.js';
import type { CodeSet, CodeTable } from './code-table.js';
import { Fingerprinter } from './fingerprint.js';
import type { GuessRanker } from './guess-ranker.js';
import { SearchNode, type SearchTask, type SpreadLimits, UNSOLVABLE } from './search-node.js';
import type { ProvedTotal, TranspositionTable } from './transposition-table.js';

// These sizes were tuned by timing. They affect only the speed.
/** Without the kernel, the spread of a group of up to this size is bounded by trying its own codes as guesses. */
const MAX_SIZE_TO_TRY_MEMBERS = 12;
/** The kernel measures the spread on groups of up to this size. On larger ones it is rarely below the parent's. */
const MAX_SIZE_TO_MEASURE = 100;
/** For a group of up to this size, the bound from its measured spread is as good as looking one guess ahead. */
const MAX_SIZE_WITHOUT_LOOKAHEAD = 64;

export class Expander {
  readonly #table: CodeTable;
  readonly #ranker: GuessRanker;
  readonly #transpositions: TranspositionTable;
  readonly #fingerprinter: Fingerprinter;
  readonly #estimates: Measure;
  /** The number of possible feedbacks other than the win. */
  readonly #maxBranches: number;
  // The caches behind `boundsBySize`. Small sets have many different spreads, and their short tables are quicker to make.
  readonly #shortBoundTables = new Map<number, Measure>();
  readonly #fullBoundTables = new Map<number, Measure>();
  // Scratch space for `expand`, reused to avoid allocation.
  readonly #lookedUp: ProvedTotal = { total: 0, isExact: false };
  readonly #boundByKey: Int32Array;
  readonly #unsolvedKeys: Uint8Array;
  #unsolvedCount = 0;

  constructor(table: CodeTable, ranker: GuessRanker, transpositions: TranspositionTable, estimates: Measure) {
    this.#table = table;
    this.#ranker = ranker;
    this.#transpositions = transpositions;
    this.#fingerprinter = new Fingerprinter(table.board, table.codes);
    this.#estimates = estimates;
    this.#maxBranches = possibleKeys(table.board).length - 1;
    this.#boundByKey = new Int32Array(table.groupSizes.length);
    this.#unsolvedKeys = new Uint8Array(table.groupSizes.length);
  }

  /** Creates the node for a task, with whatever the transposition table knows about it. */
  createNode(
    { set, symmetry, guessesLeft }: SearchTask,
    spreadLimits: SpreadLimits = { overall: this.#maxBranches + 2 },
  ): SearchNode {
    this.#fingerprinter.compute(set, 0, set.length, guessesLeft);
    const node = this.#nodeWithLastFingerprint(set, guessesLeft, spreadLimits, () => symmetry);
    node.hasLookaheadBound = this.#transpositions.lookUp(node, node);
    return node;
  }

  /** A cached `lowerBoundTotals`, for the groups of a node that have `guessesLeft`. */
  boundsBySize({ set, spreadLimits }: SearchNode, guessesLeft: number): Measure {
    const maxSpread = spreadLimits.overall;
    const isSmall = set.length <= MAX_SIZE_TO_MEASURE;
    const capacity = isSmall ? MAX_SIZE_TO_MEASURE : this.#table.sorted.length;
    const cache = isSmall ? this.#shortBoundTables : this.#fullBoundTables;
    // No group needs more guesses than it has codes, and a spread is always under 100, so the key says all that matters.
    const cacheKey = 100 * Math.min(guessesLeft, capacity) + maxSpread;
    let bounds = cache.get(cacheKey);
    if (!bounds) {
      bounds = lowerBoundTotals(capacity, Math.min(maxSpread, this.#maxBranches), maxSpread, guessesLeft);
      cache.set(cacheKey, bounds);
    }
    return bounds;
  }

  /** The kernel's lower bound on the total that starts with a guess, from each group's size and highest spread. */
  boundTwoAhead(
    kernel: BoardKernel,
    node: SearchNode,
    guess: number,
    bySize: Measure,
    budget: number,
  ): number {
    return kernel.boundTwoAhead(guess, bySize, node.spreadLimits.overall, MAX_SIZE_TO_MEASURE, budget);
  }

  /**
   * Returns a lower bound on the total that starts with a guess. Adds a node to `children` for each group that is still
   * unsolved. Stops early once the bound reaches `budget`.
   */
  expand(node: SearchNode, guess: number, budget: number, children: SearchNode[]): number {
    const { set } = node;
    const table = this.#table;
    const bySize = this.boundsBySize(node, node.guessesLeft - 1);
    const kernel = this.#ranker.twoAheadKernelWith(set);
    if (kernel) {
      const bound = this.boundTwoAhead(kernel, node, guess, bySize, budget);
      if (bound >= budget) return bound;
    }

    table.score(guess, set);
    let total = set.length + table.costOfPartition(bySize.weights);
    if (total >= budget) return total;
    // A guess that leaves all the candidates in one group makes no progress.
    if (table.largestGroup() === set.length) return UNSOLVABLE;

    table.sortByGroup(set);
    total += this.#gainFromSpreads(node, kernel, bySize, budget - total);
    if (total >= budget) return total;
    return total + this.#gainFromTable(node, guess, kernel, budget - total, children);
  }

  /** Fills in `#boundByKey` and `#unsolvedKeys`. Returns how far the bounds rose, which stops at `enough`. */
  #gainFromSpreads(
    node: SearchNode,
    kernel: BoardKernel | undefined,
    bySize: Measure,
    enough: number,
  ): number {
    const { groupSizes } = this.#table;
    let gain = 0;
    this.#unsolvedCount = 0;
    for (let key = 0; key < groupSizes.length && gain < enough; key++) {
      const size = groupSizes[key] as number;
      if (size < 3) continue;
      const isMeasured = kernel !== undefined && size <= MAX_SIZE_TO_MEASURE;
      const limit = isMeasured
        ? kernel.spreadOnGroup(key)
        : this.#inheritedSpreadLimit(node.spreadLimits, key);
      let maxSpread = limit;
      // True if some guess is known to reach `maxSpread`.
      let isReached = isMeasured;
      if (!isMeasured && size <= MAX_SIZE_TO_TRY_MEMBERS && size < limit) {
        const end = this.#table.groupEnds[key] as number;
        const collisions = this.#table.fewestCollisions(this.#table.sorted, end - size, end);
        // Only a member that tells all the others apart can have a spread above the group's size.
        maxSpread = collisions === 0 ? size + 1 : size;
        isReached = collisions <= 1;
      }

      const boundBySize = bySize.weights[size] as number;
      const bound = Math.max(boundBySize, 3 * size - maxSpread);
      gain += bound - boundBySize;
      this.#boundByKey[key] = bound;
      // A spread this high leaves single codes and at most one pair, so the bound is the true total. With a pair, that
      // takes this guess and three more.
      const isSolved = isReached && (maxSpread > size || (maxSpread === size && node.guessesLeft > 3));
      if (isSolved) continue;
      this.#unsolvedKeys[this.#unsolvedCount] = key;
      this.#unsolvedCount++;
    }
    return gain;
  }

  #inheritedSpreadLimit({ overall, byMultiset }: SpreadLimits, key: number): number {
    const { groupSizes, groupEnds, sorted } = this.#table;
    const end = groupEnds[key] as number;
    const start = end - (groupSizes[key] as number);
    return byMultiset?.get(this.#table.commonMultiset(sorted, start, end)) ?? overall;
  }

  /** Looks up the unsolved groups, and creates the children. Returns how far the bounds rose, which stops at `enough`. */
  #gainFromTable(
    node: SearchNode,
    guess: number,
    kernel: BoardKernel | undefined,
    enough: number,
    children: SearchNode[],
  ): number {
    const table = this.#table;
    const { groupSizes, groupEnds, sorted } = table;
    const guessesLeft = node.guessesLeft - 1;
    const lookedUp = this.#lookedUp;
    let nextSymmetry: Symmetry | undefined;
    const getSymmetry = (): Symmetry => {
      nextSymmetry ??= symmetryAfter(node.symmetry, table.codeAt(guess));
      return nextSymmetry;
    };

    let gain = 0;
    for (let index = 0; index < this.#unsolvedCount && gain < enough; index++) {
      const key = this.#unsolvedKeys[index] as number;
      const size = groupSizes[key] as number;
      const end = groupEnds[key] as number;
      const boundBefore = this.#boundByKey[key] as number;
      lookedUp.total = boundBefore;
      lookedUp.isExact = false;
      this.#fingerprinter.compute(sorted, end - size, end, guessesLeft);
      const wasFound = this.#transpositions.lookUp(this.#fingerprinter, lookedUp);
      gain += lookedUp.total - boundBefore;
      if (lookedUp.isExact) continue;

      const isMeasured = kernel !== undefined && size <= MAX_SIZE_TO_MEASURE;
      const spreadLimits = isMeasured ? { overall: kernel.spreadOnGroup(key) } : node.spreadLimits;
      const child = this.#nodeWithLastFingerprint(
        sorted.slice(end - size, end),
        guessesLeft,
        spreadLimits,
        getSymmetry,
      );
      child.total = lookedUp.total;
      child.hasOwnSpreadLimits = isMeasured;
      child.hasLookaheadBound = wasFound || (isMeasured && size <= MAX_SIZE_WITHOUT_LOOKAHEAD);
      children.push(child);
    }
    return gain;
  }

  #nodeWithLastFingerprint(
    set: CodeSet,
    guessesLeft: number,
    spreadLimits: SpreadLimits,
    getSymmetry: () => Symmetry,
  ): SearchNode {
    const node = new SearchNode(set, guessesLeft, spreadLimits, getSymmetry);
    node.hash0 = this.#fingerprinter.hash0;
    node.hash1 = this.#fingerprinter.hash1;
    node.hash2 = this.#fingerprinter.hash2;
    node.estimate = this.#estimates.weights[set.length] as number;
    return node;
  }
}
