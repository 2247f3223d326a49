import type { Board, Code } from './codes.js';
import type { Work } from './work.js';

/** A turn, as the search wants it. */
export interface Clue {
  readonly guess: Code;
  readonly exact: number;
  /** Exact plus inexact: it depends on how many pegs of each color there are, and not on where. */
  readonly shared: number;
}

/**
 * The clues' color counts, solved once. A state is how many pegs of each color a code has so far; the largest board
 * has only 184,756 of them, for its ten billion codes. State 0 has no pegs.
 */
export interface ColorCounts {
  /** For each state, the ways to finish the code so that every clue's `shared` holds. */
  readonly ways: Float64Array;
  /** At `state * colors + color`, the state after one more peg, or 0 if there is no way on from that. */
  readonly next: Int32Array;
}

const STATES_BETWEEN_PAUSES = 4096;

export function* solveColorCounts(
  { pegs, colors, duplicates }: Board,
  clues: readonly Clue[],
): Work<ColorCounts> {
  const choose = binomials(pegs + colors);
  const stateCount = choose[(pegs + colors) * 21 + colors] as number;
  const ways = new Float64Array(stateCount);
  const next = new Int32Array(stateCount * colors);
  const tallies = clues.map(({ guess }) =>
    Uint8Array.from({ length: colors }, (_, color) => guess.filter((peg) => peg === color).length),
  );

  // Every state that the clues leave open, by rising number of pegs, with each state's counts.
  const counts = new Uint8Array(stateCount * colors);
  const isMet = new Uint8Array(stateCount);
  const isOpen = new Uint8Array(stateCount);
  const open = [0];
  const mine = new Uint8Array(colors);

  function couldFit(placed: number): boolean {
    for (let index = 0; index < clues.length; index++) {
      const tally = tallies[index] as Uint8Array;
      let missing = (clues[index] as Clue).shared;
      for (let color = 0; color < colors; color++)
        missing -= Math.min(mine[color] as number, tally[color] as number);
      if (missing < 0 || missing > pegs - placed) return false;
    }
    return true;
  }

  function expand(state: number): void {
    let placed = 0;
    for (let color = 0; color < colors; color++) {
      mine[color] = counts[state * colors + color] as number;
      placed += mine[color] as number;
    }
    if (placed === pegs) ways[state] = 1;
    for (let color = 0; color < colors && placed < pegs; color++) {
      if (!duplicates && mine[color]) continue;
      (mine[color] as number)++;
      const after = rankOf(mine, choose);
      if (!isMet[after] && couldFit(placed + 1)) {
        isOpen[after] = 1;
        counts.set(mine, after * colors);
        open.push(after);
      }
      isMet[after] = 1;
      if (isOpen[after]) next[state * colors + color] = after;
      (mine[color] as number)--;
    }
  }

  for (let index = 0; index < open.length; index++) {
    expand(open[index] as number);
    if (index % STATES_BETWEEN_PAUSES === 0) yield;
  }
  sumWays(open, { ways, next }, colors);
  return { ways, next };
}

function sumWays(open: readonly number[], { ways, next }: ColorCounts, colors: number): void {
  for (let index = open.length - 1; index >= 0; index--) {
    const state = open[index] as number;
    for (let at = state * colors; at < (state + 1) * colors; at++) {
      const onward = next[at] ? (ways[next[at] as number] as number) : 0;
      (ways[state] as number) += onward;
      if (onward === 0) next[at] = 0;
    }
  }
}

/** Numbers the states without gaps, by the combinatorial number system. */
function rankOf(counts: Uint8Array, choose: Int32Array): number {
  let rank = 0;
  for (let color = 0, sum = 0; color < counts.length; color++) {
    sum += counts[color] as number;
    rank += choose[(sum + color) * 21 + color + 1] as number;
  }
  return rank;
}

/** "n choose k" at `n * 21 + k`. */
function binomials(most: number): Int32Array {
  const choose = new Int32Array(21 * 21);
  for (let n = 0; n <= most; n++) {
    choose[n * 21] = 1;
    for (let k = 1; k <= n; k++)
      choose[n * 21 + k] = (choose[(n - 1) * 21 + k - 1] as number) + (choose[(n - 1) * 21 + k] as number);
  }
  return choose;
}
