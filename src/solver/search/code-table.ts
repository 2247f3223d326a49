// A table of all the codes of a board. The searches refer to a code by its index here, and use the table to score a
// guess against a set of candidates in a few operations per code.
//
// A feedback has two parts. The number of matching colors depends only on each code's multiset of colors, so it is
// looked up in a table by multiset. The number of exact matches comes from XORing the two codes, which are packed at
// four bits per peg.

import { type Code, type Codes, codeAt, type SolverRules, winningKey } from '../codes.js';

/** A set of codes, as ascending indexes into a `CodeTable`. */
export type CodeSet = Int32Array;

/** The choices of `deep` depend on this number, so changing it changes more than the speed. */
const MAX_CODES_PER_SMALL_MULTISET = 250;

const PEGS_PER_WORD = 5;
// Each code has four words in `#packed`: its first five pegs, its other pegs, its multiset's number, and padding.
const WORDS_PER_CODE = 4;
const FIRST_PEGS = 0;
const LAST_PEGS = 1;
const MULTISET = 2;

/** To avoid allocation, `score` and `sortByGroup` leave their results in fields, which the next call overwrites. */
export class CodeTable {
  readonly board: SolverRules;
  readonly pegs: number;
  readonly codes: Codes;
  /** The number of codes. */
  readonly size: number;
  /** After `score`: the size of each group, by feedback key. */
  readonly groupSizes: Int32Array;
  /** After `sortByGroup`: the candidates in ascending order of feedback key. */
  readonly sorted: CodeSet;
  /** After `sortByGroup`: the index in `sorted` at which each key's group ends. */
  readonly groupEnds: Int32Array;
  /** After `score`: the feedback key of each candidate. */
  readonly #keys: Uint8Array;
  readonly #packed: Int32Array;
  /** For each multiset, how many pegs of each color it has. */
  readonly #multisets: Uint8Array[] = [];
  /** The cache behind `#baseKeysFor`, by the guess's multiset. */
  readonly #baseKeys: (Uint8Array | undefined)[] = [];
  /** For each key, the last call of `countCollisions` that saw it. Numbering the calls saves clearing this array. */
  readonly #lastSeenInCall: Float64Array;
  #callNumber = 0;

  /** `capacity` is the size of the largest set that will be scored. */
  constructor(board: SolverRules, codes: Codes, capacity: number) {
    const { pegs, colors } = board;
    const keyCount = winningKey(pegs) + 1;
    this.board = board;
    this.pegs = pegs;
    this.codes = codes;
    this.size = codes.length / pegs;
    this.groupSizes = new Int32Array(keyCount);
    this.sorted = new Int32Array(capacity);
    this.groupEnds = new Int32Array(keyCount);
    this.#keys = new Uint8Array(capacity);
    this.#lastSeenInCall = new Float64Array(keyCount);
    this.#packed = this.#packCodes(colors);
  }

  #packCodes(colors: number): Int32Array {
    const { pegs, codes, size } = this;
    const packed = new Int32Array(WORDS_PER_CODE * size);
    // A multiset's signature is a number in base `pegs + 1`, whose digits are the counts of the colors.
    const digitValues = Array.from({ length: colors }, (_, color) => (pegs + 1) ** color);
    const multisetNumbers = new Map<number, number>();
    for (let index = 0; index < size; index++) {
      const entry = WORDS_PER_CODE * index;
      let signature = 0;
      for (let peg = 0; peg < pegs; peg++) {
        const color = codes[index * pegs + peg] as number;
        const word = peg < PEGS_PER_WORD ? FIRST_PEGS : LAST_PEGS;
        (packed[entry + word] as number) |= color << (4 * (peg % PEGS_PER_WORD));
        signature += digitValues[color] as number;
      }
      if (!multisetNumbers.has(signature)) {
        multisetNumbers.set(signature, this.#multisets.length);
        this.#multisets.push(
          Uint8Array.from(digitValues, (value) => Math.floor(signature / value) % (pegs + 1)),
        );
        this.#baseKeys.push(undefined);
      }
      packed[entry + MULTISET] = multisetNumbers.get(signature) as number;
    }
    return packed;
  }

  /** Scores a guess against every code of a set, and fills in `groupSizes`. */
  score(guess: number, set: CodeSet): void {
    const { pegs, groupSizes } = this;
    const keys = this.#keys;
    const packed = this.#packed;
    const firstPegs = packed[WORDS_PER_CODE * guess + FIRST_PEGS] as number;
    const lastPegs = packed[WORDS_PER_CODE * guess + LAST_PEGS] as number;
    const baseKeys = this.#baseKeysFor(this.multisetOf(guess));
    for (let key = 0; key < groupSizes.length; key++) groupSizes[key] = 0;
    for (let index = 0; index < set.length; index++) {
      const key = keyAgainst(firstPegs, lastPegs, baseKeys, packed, set[index] as number, pegs);
      keys[index] = key;
      (groupSizes[key] as number)++;
    }
  }

  /** Fills in `sorted` and `groupEnds` by a counting sort. Call `score` with the same set first. */
  sortByGroup(set: CodeSet): void {
    const { groupSizes, sorted, groupEnds } = this;
    const keys = this.#keys;
    let start = 0;
    for (let key = 0; key < groupSizes.length; key++) {
      groupEnds[key] = start;
      start += groupSizes[key] as number;
    }
    for (let index = 0; index < set.length; index++) {
      const key = keys[index] as number;
      const target = groupEnds[key] as number;
      sorted[target] = set[index] as number;
      groupEnds[key] = target + 1;
    }
  }

  /** After `score`: the sum of the weights of the groups, not counting the win. */
  costOfPartition(weights: Float64Array): number {
    const { groupSizes } = this;
    let cost = 0;
    for (let key = 0; key < groupSizes.length - 1; key++)
      cost += weights[groupSizes[key] as number] as number;
    return cost;
  }

  /** After `score`: the size of the largest group, not counting the win. */
  largestGroup(): number {
    const { groupSizes } = this;
    let largest = 0;
    for (let key = 0; key < groupSizes.length - 1; key++)
      largest = Math.max(largest, groupSizes[key] as number);
    return largest;
  }

  /** Tries each code from `set[from]` up to `set[to]` as the guess. Returns the fewest collisions: 0, 1, or 2 for more. */
  fewestCollisions(set: CodeSet, from: number, to: number): number {
    let fewest = 2;
    for (let index = from; index < to && fewest > 0; index++) {
      fewest = this.countCollisions(set[index] as number, set, from, to, fewest);
    }
    return fewest;
  }

  /** Counts the codes that give a guess the same feedback as an earlier code does. Stops counting at `limit`. */
  countCollisions(guess: number, set: CodeSet, from: number, to: number, limit: number): number {
    const { pegs } = this;
    const packed = this.#packed;
    const firstPegs = packed[WORDS_PER_CODE * guess + FIRST_PEGS] as number;
    const lastPegs = packed[WORDS_PER_CODE * guess + LAST_PEGS] as number;
    const baseKeys = this.#baseKeysFor(this.multisetOf(guess));
    const lastSeenInCall = this.#lastSeenInCall;
    this.#callNumber++;
    const callNumber = this.#callNumber;
    let collisions = 0;
    for (let index = from; index < to && collisions < limit; index++) {
      const key = keyAgainst(firstPegs, lastPegs, baseKeys, packed, set[index] as number, pegs);
      // Adding a boolean as a number avoids a branch that the processor cannot predict.
      collisions += +(lastSeenInCall[key] === callNumber);
      lastSeenInCall[key] = callNumber;
    }
    return collisions;
  }

  /** True if so many codes have the same colors that a guess's colors alone say little about how good it is. */
  get hasLargeMultisets(): boolean {
    return this.size > MAX_CODES_PER_SMALL_MULTISET * this.#multisets.length;
  }

  /** The number of a code's multiset: its colors, ignoring their order. */
  multisetOf(code: number): number {
    return this.#packed[WORDS_PER_CODE * code + MULTISET] as number;
  }

  /** The multiset that all the codes from `set[from]` up to `set[to]` have, or -1 if they differ. */
  commonMultiset(set: CodeSet, from: number, to: number): number {
    const multiset = this.multisetOf(set[from] as number);
    for (let index = from + 1; index < to; index++) {
      if (this.multisetOf(set[index] as number) !== multiset) return -1;
    }
    return multiset;
  }

  codeAt(index: number): Code {
    return codeAt(this.codes, index, this.pegs);
  }

  toCodes(set: CodeSet): Codes {
    const { pegs, codes } = this;
    const list = new Uint8Array(set.length * pegs);
    for (let index = 0; index < set.length; index++) {
      const offset = (set[index] as number) * pegs;
      for (let peg = 0; peg < pegs; peg++) list[index * pegs + peg] = codes[offset + peg] as number;
    }
    return list;
  }

  toSet(list: Codes): CodeSet {
    return Int32Array.from({ length: list.length / this.pegs }, (_, position) =>
      this.indexOf(list, position),
    );
  }

  /** Takes the code at `position` in a list, and finds its index in this table by binary search. */
  indexOf(list: Codes, position = 0): number {
    const { pegs, codes } = this;
    if (list === codes) return position;
    let low = 0;
    let high = this.size - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      let order = 0;
      for (let peg = 0; peg < pegs && order === 0; peg++) {
        order = (codes[middle * pegs + peg] as number) - (list[position * pegs + peg] as number);
      }
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** For a guess with this multiset, the feedback key against each multiset, before subtracting the differing pegs. */
  #baseKeysFor(multiset: number): Uint8Array {
    return this.#baseKeys[multiset] ?? this.#computeBaseKeys(multiset);
  }

  #computeBaseKeys(multiset: number): Uint8Array {
    const guessCounts = this.#multisets[multiset] as Uint8Array;
    const keys = new Uint8Array(this.#multisets.length).fill(this.pegs * this.pegs);
    for (let other = 0; other < keys.length; other++) {
      const otherCounts = this.#multisets[other] as Uint8Array;
      for (let color = 0; color < guessCounts.length; color++) {
        (keys[other] as number) += Math.min(guessCounts[color] as number, otherCounts[color] as number);
      }
    }
    this.#baseKeys[multiset] = keys;
    return keys;
  }
}

/** The feedback key of one code against a guess, which is given by its packed pegs and its base keys. */
function keyAgainst(
  firstPegs: number,
  lastPegs: number,
  baseKeys: Uint8Array,
  packed: Int32Array,
  code: number,
  pegs: number,
): number {
  const entry = WORDS_PER_CODE * code;
  const differingPegs = countNonzeroNibbles(
    firstPegs ^ (packed[entry + FIRST_PEGS] as number),
    lastPegs ^ (packed[entry + LAST_PEGS] as number),
  );
  return (baseKeys[packed[entry + MULTISET] as number] as number) - pegs * differingPegs;
}

/** Counts the nonzero four-bit fields among the low five fields of each of two words. */
function countNonzeroNibbles(first: number, second: number): number {
  // Set the top bit of each field that is not zero, and clear all other bits.
  const firstFlags = (((first & 0x77777) + 0x77777) | first) & 0x88888;
  const secondFlags = (((second & 0x77777) + 0x77777) | second) & 0x88888;
  // Multiplying by 0x11111 adds all five fields into the fifth.
  return (Math.imul((firstFlags + secondFlags) >> 3, 0x11111) >> 16) & 15;
}
