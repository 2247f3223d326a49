// Orders the guesses that the optimal search tries, by a lower bound on their totals.

import type { Work } from '../core/work.js';
import { type Code, type Codes, codeAt } from './codes.js';
import type { GuessEvaluator } from './guess-evaluator.js';
import type { Measure } from './measures.js';
import { MOST_CODES } from './names-and-limits.js';

/** A guess for the optimal search to try, with a lower bound on the total that it leads to. */
export interface BoundedGuess {
  readonly guess: Code;
  readonly bound: number;
}

/** Hundreds are listed for each one that is tried, so they stay plain numbers, which sort natively, until then. */
export interface RankedGuesses {
  readonly lists: readonly (Codes | undefined)[];
  readonly order: Float64Array;
}

export interface GuessesToRank {
  readonly candidates: Codes;
  /** Guesses that need not be candidates, though some are. */
  readonly others: Codes | undefined;
  /** A guess to leave out. */
  readonly tried: Code;
}

/** The guesses whose ideal total is under the budget, each once, most promising first. */
export function* rankGuesses(
  evaluator: GuessEvaluator,
  { candidates, others, tried }: GuessesToRank,
  ideal: Measure,
  budget: number,
): Work<RankedGuesses> {
  const { pegs } = evaluator.board;
  const count = candidates.length / pegs;
  const packed: number[] = [];
  const add = (bound: number, list: number, index: number): void => {
    packed.push((2 * bound + list) * MOST_CODES + index);
  };

  // The kernel charges for the win as for any group of one.
  yield* evaluator.all(
    candidates,
    { guesses: candidates, canWin: true },
    ideal,
    budget - count + 1,
    (index, cost) => {
      if (compare(candidates, index, tried, 0, pegs) !== 0) add(count + cost - 1, 0, index);
    },
  );
  if (others) {
    // Both lists ascend, so one pass over the candidates finds those that are among the others.
    let member = 0;
    yield* evaluator.all(
      candidates,
      { guesses: others, canWin: false },
      ideal,
      budget - count,
      (index, cost) => {
        while (member < count - 1 && compare(candidates, member, others, index, pegs) < 0) member++;
        if (
          compare(candidates, member, others, index, pegs) !== 0 &&
          compare(others, index, tried, 0, pegs) !== 0
        )
          add(count + cost, 1, index);
      },
    );
  }
  return { lists: [candidates, others], order: Float64Array.from(packed).sort() };
}

export function guessAt({ lists, order }: RankedGuesses, place: number, pegs: number): BoundedGuess {
  const packed = order[place] as number;
  const boundAndList = Math.floor(packed / MOST_CODES);
  return {
    guess: codeAt(lists[boundAndList & 1] as Codes, packed - boundAndList * MOST_CODES, pegs),
    bound: boundAndList >> 1,
  };
}

function compare(a: Codes, indexInA: number, b: Codes, indexInB: number, pegs: number): number {
  for (let peg = 0; peg < pegs; peg++) {
    const difference = (a[indexInA * pegs + peg] as number) - (b[indexInB * pegs + peg] as number);
    if (difference !== 0) return difference;
  }
  return 0;
}
