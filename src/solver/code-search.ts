import { type Board, CodeList, type Codes } from './codes.js';
import type { Clue, ColorCounts } from './color-counts.js';
import { createRandom } from './random.js';
import type { Work } from './work.js';

export interface SearchResult {
  readonly codes: Codes;
  /** The effort spent, as a count of steps, so that no result depends on a clock. */
  readonly steps: number;
  /** False when a limit ended the search. */
  readonly isFinished: boolean;
}

export interface SearchLimits {
  /** The chance that each fitting code is found: 1 finds them all. */
  readonly rate: number;
  readonly mostCodes: number;
  readonly mostSteps: number;
}

const STEPS_BETWEEN_PAUSES = 200_000;

/**
 * Finds codes that fit the clues, in ascending order, by placing one peg at a time. The color counts say which
 * colors can follow, so only the exact counts are checked here. Below a rate of 1, branches are dropped at random
 * in such a way that every fitting code has the same chance.
 */
export function* searchCodes(
  { pegs, colors }: Board,
  clues: readonly Clue[],
  { ways, next }: ColorCounts,
  limits: SearchLimits,
): Work<SearchResult> {
  const { rate, mostCodes, mostSteps } = limits;
  const random = createRandom();
  const found = new CodeList();
  const code = new Uint8Array(pegs);
  const clueCount = clues.length;
  const guessed = Uint8Array.from(
    { length: pegs * clueCount },
    (_, at) => clues[at % clueCount]?.guess[Math.floor(at / clueCount)] ?? 0,
  );
  // For each depth: the state, the colors yet to try, and the exact pegs that each clue still needs.
  const states = new Int32Array(pegs + 1);
  const untried = new Int32Array(pegs + 1);
  const needs = new Int8Array((pegs + 1) * clueCount);
  needs.set(clues.map(({ exact }) => exact));
  let [depth, steps, count] = [0, 0, 0];

  function colorsAllowed(peg: number): number {
    let allowed = (1 << colors) - 1;
    for (let at = peg * clueCount; at < (peg + 1) * clueCount; at++) {
      const bit = 1 << (guessed[at] as number);
      if (needs[at] === 0) allowed &= ~bit;
      else if (needs[at] === pegs - peg) allowed &= bit;
    }
    return allowed;
  }

  function advance(until: number): void {
    while (depth >= 0 && steps < until && count < mostCodes) {
      const open = untried[depth] as number;
      if (open === 0) {
        depth--;
        continue;
      }
      untried[depth] = open & (open - 1);
      const color = 31 - Math.clz32(open & -open);
      const state = states[depth] as number;
      const after = next[state * colors + color] as number;
      steps++;
      if (after === 0) continue;
      const chance = rate * (ways[after] as number);
      if (chance < 1 && random() * (depth === 0 ? 1 : Math.min(1, rate * (ways[state] as number))) >= chance)
        continue;

      code[depth] = color;
      if (depth === pegs - 1) {
        found.push(code);
        count++;
        continue;
      }
      for (let at = depth * clueCount; at < (depth + 1) * clueCount; at++) {
        needs[at + clueCount] = (needs[at] as number) - (guessed[at] === color ? 1 : 0);
      }
      steps += clueCount >> 2;
      states[++depth] = after;
      untried[depth] = colorsAllowed(depth);
    }
  }

  untried[0] = colorsAllowed(0);
  for (;;) {
    advance(Math.min(steps + STEPS_BETWEEN_PAUSES, mostSteps));
    if (depth < 0 || steps >= mostSteps || count >= mostCodes)
      return { codes: found.codes(), steps, isFinished: depth < 0 };
    yield;
  }
}
