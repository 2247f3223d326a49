// The kernel in plain JavaScript, for platforms where WebAssembly SIMD is missing or forbidden. It gives the same results
// by the same method, one guess at a time. assembly/memory.ts explains how a feedback key is a sum of "terms".

import { type Codes, possibleKeys, type SolverRules, winningKey } from '../codes.js';
import { BLOCK_SIZE, type Kernel } from './kernel.js';

/** A term is identified by three decimal digits: its peg, its color, and how many earlier pegs have that color. */
const TERM_ID_LIMIT = 1000;

export function createPlainKernel(board: SolverRules, capacity: number): Kernel {
  const { pegs, colors } = board;
  const keys = Uint8Array.from(possibleKeys(board));
  /** The term of each peg of each candidate. */
  const pegTerms = new Uint16Array(capacity * pegs);
  /** The value of each term against the current guess. */
  const termValues = new Uint8Array(TERM_ID_LIMIT);
  const groupSizes = new Int32Array(winningKey(pegs) + 1);
  const colorCounts = new Uint8Array(colors);
  let distinctTerms: number[] = [];
  let pegTermCount = 0;

  /** Fills in `groupSizes` for the guess at `offset`. Returns false as soon as a group exceeds `maxGroupSize`. */
  function countGroupSizes(guesses: Codes, offset: number, maxGroupSize: number): boolean {
    colorCounts.fill(0);
    for (let peg = 0; peg < pegs; peg++) (colorCounts[guesses[offset + peg] as number] as number)++;
    for (const term of distinctTerms) {
      const peg = (term / 100) | 0;
      const color = ((term / 10) | 0) % 10;
      const earlierPegs = term % 10;
      const exactValue = guesses[offset + peg] === color ? pegs : 0;
      const matchValue = (colorCounts[color] as number) > earlierPegs ? 1 : 0;
      termValues[term] = exactValue + matchValue;
    }

    groupSizes.fill(0);
    for (let start = 0; start < pegTermCount; start += pegs) {
      let key = 0;
      for (let peg = 0; peg < pegs; peg++) key += termValues[pegTerms[start + peg] as number] as number;
      const size = (groupSizes[key] as number) + 1;
      if (size > maxGroupSize) return false;
      groupSizes[key] = size;
    }
    return true;
  }

  return {
    setCandidates(candidates) {
      pegTermCount = candidates.length;
      for (let offset = 0; offset < pegTermCount; offset++) {
        const peg = offset % pegs;
        if (peg === 0) colorCounts.fill(0);
        const color = candidates[offset] as number;
        const earlierPegs = colorCounts[color] as number;
        pegTerms[offset] = peg * 100 + color * 10 + earlierPegs;
        colorCounts[color] = earlierPegs + 1;
      }
      distinctTerms = [...new Set(pegTerms.subarray(0, pegTermCount))];
    },

    scan({ guesses, measure, stopsEarly, report }, { bound, maxGroupSize }, from, to) {
      const { weights, takesLargest } = measure;
      let end = to;
      for (let index = from; index < end; index++) {
        if (!countGroupSizes(guesses, index * pegs, maxGroupSize)) continue;
        let cost = 0;
        for (let keyIndex = 0; keyIndex < keys.length; keyIndex++) {
          const weight = weights[groupSizes[keys[keyIndex] as number] as number] as number;
          cost = takesLargest ? Math.max(cost, weight) : cost + weight;
        }
        if (cost >= bound) continue;
        report(index, cost);
        if (stopsEarly) {
          const endOfBlock = index - (index % BLOCK_SIZE) + BLOCK_SIZE;
          end = Math.min(to, endOfBlock);
        }
      }
      return end;
    },
  };
}
