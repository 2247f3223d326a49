import { type Code, type Codes, codeAt } from './codes.js';
import { MOST_CODES } from './limits.js';

/** A guess for the optimal search to try, with a lower bound on the total that it leads to. */
export interface Option {
  readonly guess: Code;
  readonly bound: number;
}

/** Hundreds are listed for each one that is tried, so they stay plain numbers, which sort natively, until then. */
export interface Options {
  readonly lists: readonly (Codes | undefined)[];
  readonly order: Float64Array;
}

export function packOption(bound: number, list: number, index: number): number {
  return (2 * bound + list) * MOST_CODES + index;
}

export function optionAt({ lists, order }: Options, place: number, pegs: number): Option {
  const packed = order[place] as number;
  const boundAndList = Math.floor(packed / MOST_CODES);
  return {
    guess: codeAt(lists[boundAndList & 1] as Codes, packed - boundAndList * MOST_CODES, pegs),
    bound: boundAndList >> 1,
  };
}
