// The one-step strategies (`knuth`, `most-parts`, `expected-size` and `entropy`). Each looks one guess ahead, and plays
// the guess whose partition of the candidates costs least under its measure.

import { type Job, withProgressRange } from '../jobs/job.js';
import { type Codes, codeAt } from './codes.js';
import { type Equivalence, equivalenceOf } from './distinct-guesses.js';
import type { GuessEvaluator, GuessWithCost } from './guess-evaluator.js';
import type { Measure } from './kernel/kernel.js';
import { TIE_TOLERANCE } from './measures.js';
import type { Symmetry } from './symmetry.js';

/** With fewer candidates than this, evaluating a guess is faster than checking whether it is symmetric to another. */
const MIN_CANDIDATES_TO_PRUNE = 200;

/** The guesses to choose among. */
export interface GuessPool {
  /** Guesses that can still be the secret. */
  readonly possibleSecrets: Codes;
  /** Lists all guesses worth evaluating, or undefined if only candidates may be guessed. Lazy, because it is slow. */
  readonly listOthers: () => Codes | undefined;
  /** Present if the other guesses are all the codes of the board, so that the board kernel can try them. */
  readonly symmetry?: Symmetry;
}

/** The legal guesses for a set of candidates, without those that symmetry makes redundant. */
export function guessPoolFor(evaluator: GuessEvaluator, candidates: Codes, symmetry: Symmetry): GuessPool {
  const { board } = evaluator;
  const count = candidates.length / board.pegs;
  const shouldPrune = count >= MIN_CANDIDATES_TO_PRUNE;
  const findEquivalence = (): Equivalence => equivalenceOf(board, candidates, symmetry, shouldPrune);
  return {
    possibleSecrets: shouldPrune ? evaluator.distinctAmong(candidates, findEquivalence()) : candidates,
    listOthers: () => (board.strict ? undefined : evaluator.guessesFor(findEquivalence())),
    symmetry,
  };
}

/** The guess that costs least. A tie goes to a guess that can be the secret, and then to the lowest code. */
export function* bestOneStepGuess(
  evaluator: GuessEvaluator,
  candidates: Codes,
  { possibleSecrets, listOthers, symmetry }: GuessPool,
  measure: Measure,
): Job<GuessWithCost> {
  const amongSecrets = evaluator.cheapest(
    candidates,
    { guesses: possibleSecrets, canWin: true },
    measure,
    Infinity,
  );
  const best = (yield* withProgressRange(amongSecrets, 0, 0.5)) as GuessWithCost;

  // Any other guess must be strictly better. Often none can be, and then they need not even be listed.
  const { pegs } = evaluator.board;
  const count = candidates.length / pegs;
  const tolerance = TIE_TOLERANCE * count;
  const bound = best.cost - tolerance;
  if (!evaluator.mightCostLess(candidates, false, measure, bound)) return best;
  const kernel = symmetry && evaluator.boardKernelFor(count);
  if (kernel) {
    kernel.setCandidates(candidates);
    const scan = { bound, margin: -tolerance, tieWindow: 2 * tolerance, unplayed: symmetry.unplayed };
    const pairs = kernel.scan(measure, scan);
    if (pairs.length === 0) return best;
    // Each result is cheaper than the previous one, or is tied with it and is a lower code.
    const guess = codeAt(evaluator.everyCode, pairs.at(-2) as number, pegs);
    return { guess, cost: pairs.at(-1) as number };
  }
  const others = listOthers();
  if (!others) return best;
  const amongOthers = evaluator.cheapest(candidates, { guesses: others, canWin: false }, measure, best.cost);
  const better = yield* withProgressRange(amongOthers, 0.5, 1);
  return better ?? best;
}
