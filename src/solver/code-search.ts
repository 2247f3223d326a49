// Finds the codes that fit the turns so far, without going through every code of the board.
//
// This is a backtracking search that places one peg at a time. Two precomputed constraints prune it: how many pegs of
// each color the clues allow (color-counts.ts), and how many pegs must match each guess in place (exact-counts.ts). A
// color is tried only if both constraints can still be met after it. Prefixes that lead to no code are cached.
//
// The same search draws a uniform sample, by skipping branches at random. A branch that is expected to contribute
// less than one code is not searched: if it is kept, one of its codes is drawn and checked.

import type { Job } from '../jobs/job.js';
import { CodeList, type Codes, type SolverRules } from './codes.js';
import {
  type Clue,
  type ColorCounts,
  limitColorCounts,
  type PegLimits,
  solveColorCounts,
} from './color-counts.js';
import { type ExactCounts, slotOf, solveExactCounts } from './exact-counts.js';
import { createRandom } from './random.js';

const STEPS_BETWEEN_PAUSES = 20_000;

/** The search keeps its stack in arrays indexed by depth, which is the number of pegs placed, so that it can pause. */
export class CodeSearch {
  readonly #board: SolverRules;
  readonly #colorCounts: ColorCounts;
  readonly #exactCounts: ExactCounts;
  readonly #deadEnds: DeadEndCache;
  /** The pegs placed so far. */
  readonly #code: Uint8Array;
  /** For each depth, the state of the color counts. */
  readonly #states: Int32Array;
  /** For each depth, a vector of the exact matches that are still needed. */
  readonly #needs: Int32Array;
  /** For each depth, a bit mask of the colors still to try. */
  readonly #untried: Int32Array;
  /**
   * For each depth, how much probability to skip before keeping the next branch. This is systematic sampling: the
   * branches' probabilities are laid end to end, and one branch is kept per unit of length from a random start.
   */
  readonly #skips: Float64Array;
  /** Only sampling draws numbers, so listing codes first does not change a sample. */
  readonly #random = createRandom();
  #depth = 0;
  /** Prefixes up to this length must not be cached as dead ends: they led to a code, or a branch was skipped. */
  #liveDepth = 0;

  static *create(board: SolverRules, clues: readonly Clue[]): Job<CodeSearch> {
    const colorCounts = yield* solveColorCounts(board, clues);
    return new CodeSearch(board, colorCounts, solveExactCounts(board, clues));
  }

  private constructor(board: SolverRules, colorCounts: ColorCounts, exactCounts: ExactCounts) {
    this.#board = board;
    this.#colorCounts = colorCounts;
    this.#exactCounts = exactCounts;
    this.#deadEnds = new DeadEndCache(colorCounts.completions.length, exactCounts.width);
    this.#code = new Uint8Array(board.pegs);
    this.#states = new Int32Array(board.pegs);
    this.#untried = new Int32Array(board.pegs);
    this.#skips = new Float64Array(board.pegs);
    this.#needs = new Int32Array((board.pegs + 1) * exactCounts.width);
    this.#needs.set(exactCounts.needs);
  }

  /** A new search with the same clues, in which each peg may have only the colors that `limits` allows. */
  limitedTo(limits: PegLimits): CodeSearch {
    return new CodeSearch(this.#board, limitColorCounts(this.#colorCounts, limits), this.#exactCounts);
  }

  /** An upper bound on the number of codes that fit. It is exact when there are no clues. */
  get maxCount(): number {
    return this.#colorCounts.completions[0] as number;
  }

  /** Lists up to `maxCodes` fitting codes in ascending order. Each is included with probability `rate`. */
  *find(rate: number, maxCodes: number): Job<Codes> {
    const { pegs, colors } = this.#board;
    const found = new CodeList();
    const maxBytes = maxCodes * pegs;
    this.#restart();
    if (rate < 1) this.#skips[0] = this.#random();
    while (true) {
      this.#advance(found, maxBytes, rate);
      if (this.#depth < 0 || found.byteLength >= maxBytes) return found.codes();
      // Read as a fraction in base `colors`, the current prefix says how much of the board has been searched.
      const prefix = this.#code.subarray(0, this.#depth);
      const shareSearched = prefix.reduceRight((share, color) => (share + color) / colors, 0);
      yield Math.max(shareSearched, found.byteLength / pegs / maxCodes);
    }
  }

  /** Every fitting code in ascending order, a short stretch of the search at a time. A batch may be empty. */
  *inBatches(): Generator<Codes, void> {
    this.#restart();
    while (this.#depth >= 0) {
      const found = new CodeList();
      this.#advance(found, Infinity, 1);
      yield found.codes();
    }
  }

  #restart(): void {
    this.#depth = 0;
    this.#liveDepth = 0;
    this.#untried[0] = (1 << this.#board.colors) - 1;
  }

  /** Runs the search until it ends, has found enough, or is due to pause. */
  #advance(found: CodeList, maxBytes: number, rate: number): void {
    const { pegs, colors } = this.#board;
    const { completions, nextState } = this.#colorCounts;
    const { width, colorsAllowed } = this.#exactCounts;
    const states = this.#states;
    const needs = this.#needs;
    const untried = this.#untried;
    const skips = this.#skips;

    for (let steps = 0; steps < STEPS_BETWEEN_PAUSES; steps++) {
      const depth = this.#depth;
      if (depth < 0 || found.byteLength >= maxBytes) return;
      const colorsLeft = untried[depth] as number;
      const state = states[depth] as number;
      const needsAt = depth * width;
      if (colorsLeft === 0) {
        // Every color has been tried at this peg, so backtrack.
        if (depth > this.#liveDepth) this.#deadEnds.add(state, needs, needsAt);
        else this.#liveDepth = depth - 1;
        this.#depth--;
        continue;
      }

      // Take the lowest untried color, and check it against the color counts.
      untried[depth] = colorsLeft & (colorsLeft - 1);
      const color = lowestColor(colorsLeft);
      const stateAfter = nextState[state * colors + color] as number;
      if (stateAfter === 0) continue;

      // When sampling, a branch that is expected to contribute less than one code is kept with that probability.
      const probability = rate * (completions[stateAfter] as number);
      const isSampled = probability < 1;
      if (isSampled) {
        this.#liveDepth = depth;
        (skips[depth] as number) -= probability;
        if ((skips[depth] as number) >= 0) continue;
        (skips[depth] as number)++;
      }

      const areNeedsMet = this.#placePeg(depth, color);
      const isLastPeg = depth === pegs - 1;
      if (isLastPeg || isSampled) {
        const fits = isLastPeg ? areNeedsMet : this.#completeAtRandom(depth + 1, stateAfter);
        if (!fits) continue;
        found.push(this.#code);
        this.#liveDepth = depth;
        continue;
      }

      const nextNeedsAt = needsAt + width;
      const nextColors = colorsAllowed(depth + 1, needs[nextNeedsAt] as number);
      if (nextColors === 0 || this.#deadEnds.has(stateAfter, needs, nextNeedsAt)) continue;
      states[depth + 1] = stateAfter;
      untried[depth + 1] = nextColors;
      if (rate < 1) skips[depth + 1] = this.#random();
      this.#depth++;
    }
  }

  /** Puts a color at a peg, and subtracts its exact matches from the needs. True if no need is left. */
  #placePeg(peg: number, color: number): boolean {
    const { width, matches } = this.#exactCounts;
    const needs = this.#needs;
    const needsAt = peg * width;
    const matchesAt = (peg * this.#board.colors + color) * width;
    let unmet = 0;
    for (let word = 0; word < width; word++) {
      const need = ((needs[needsAt + word] as number) - (matches[matchesAt + word] as number)) | 0;
      needs[needsAt + width + word] = need;
      unmet |= need;
    }
    this.#code[peg] = color;
    return unmet === 0;
  }

  /** Fills the remaining pegs with one of the state's completions, each as likely as any other. True if the code fits. */
  #completeAtRandom(firstPeg: number, firstState: number): boolean {
    const { pegs, colors } = this.#board;
    const { completions, nextState } = this.#colorCounts;
    const { width, colorsAllowed } = this.#exactCounts;
    let areNeedsMet = false;
    let state = firstState;
    let completionsToSkip = this.#random() * (completions[state] as number);

    for (let peg = firstPeg; peg < pegs; peg++) {
      // The completions of the allowed colors are counted first. To skip them all is to pick one that cannot fit.
      let colorsLeft = colorsAllowed(peg, this.#needs[peg * width] as number);
      for (; colorsLeft !== 0; colorsLeft &= colorsLeft - 1) {
        const next = nextState[state * colors + lowestColor(colorsLeft)] as number;
        const count = next === 0 ? 0 : (completions[next] as number);
        if (completionsToSkip < count) break;
        completionsToSkip -= count;
      }
      if (colorsLeft === 0) return false;
      const color = lowestColor(colorsLeft);
      areNeedsMet = this.#placePeg(peg, color);
      state = nextState[state * colors + color] as number;
    }
    return areNeedsMet;
  }
}

/** The lowest color in a bit mask of colors. */
function lowestColor(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/**
 * A hash table of prefixes that cannot be completed. Two prefixes with the same color counts and the same needs have
 * the same completions, so one failed search rules out both. On a collision, the newer entry replaces the older one.
 */
class DeadEndCache {
  readonly #slotCount: number;
  readonly #width: number;
  /** Each slot holds a state of the color counts, followed by a vector of needs. State 0 marks an empty slot. */
  readonly #entries: Int32Array;

  constructor(stateCount: number, width: number) {
    this.#slotCount = 2 << Math.floor(Math.log2(stateCount));
    this.#width = width;
    this.#entries = new Int32Array(this.#slotCount * (width + 1));
  }

  /** The prefix's vector of needs starts at `needs[needsAt]`. */
  has(state: number, needs: Int32Array, needsAt: number): boolean {
    const entry = this.#entryFor(state, needs[needsAt] as number);
    let differences = (this.#entries[entry] as number) ^ state;
    for (let word = 0; word < this.#width; word++) {
      differences |= (this.#entries[entry + 1 + word] as number) ^ (needs[needsAt + word] as number);
    }
    return differences === 0;
  }

  add(state: number, needs: Int32Array, needsAt: number): void {
    const entry = this.#entryFor(state, needs[needsAt] as number);
    this.#entries[entry] = state;
    for (let word = 0; word < this.#width; word++) {
      this.#entries[entry + 1 + word] = needs[needsAt + word] as number;
    }
  }

  #entryFor(state: number, hashOfNeeds: number): number {
    const hash = Math.imul(state, 0x9e3779b1) + hashOfNeeds;
    return slotOf(hash, this.#slotCount) * (this.#width + 1);
  }
}
