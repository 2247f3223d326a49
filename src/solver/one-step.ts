import { type Code, type Codes, codeAt } from './codes.js';
import { likenessOf, lowestMembers } from './guess-list.js';
import type { GuessWeigher, Weighed } from './guess-weigher.js';
import type { Measure } from './measures.js';
import type { Symmetry } from './symmetry.js';
import { stage, type Work } from './work.js';

/** Below this many candidates, weighing a guess is quicker than looking for its likes. */
const FEWEST_TO_PRUNE = 200;

/** The guesses among which one is chosen. */
export interface GuessPool {
  /** Guesses that can still be the secret. */
  readonly members: Codes;
  /** Every guess worth weighing. Listed only if one could beat the members. */
  readonly others: () => Codes | undefined;
}

export function guessPoolFor(weigher: GuessWeigher, candidates: Codes, symmetry: Symmetry): GuessPool {
  const { board } = weigher;
  const prunes = candidates.length >= FEWEST_TO_PRUNE * board.pegs;
  const likeness = likenessOf(board, candidates, symmetry, prunes);
  return {
    members: prunes ? lowestMembers(board, candidates, likeness) : candidates,
    others: () => (board.strict ? undefined : weigher.guessesFor(likeness)),
  };
}

/** The cheapest guess. A tie goes to one that can be the secret, and then to the lowest. */
export function* bestSplit(
  weigher: GuessWeigher,
  candidates: Codes,
  { members, others }: GuessPool,
  measure: Measure,
): Work<Weighed> {
  const amongMembers = weigher.cheapest(candidates, { guesses: members, canWin: true }, measure, Infinity);
  const member = (yield* stage(amongMembers, 0, 0.5)) as Weighed;
  const bound = member.cost - (measure.tolerance * candidates.length) / weigher.board.pegs;
  const guesses = weigher.isWithinReach(candidates, false, measure, bound) && others();
  if (!guesses) return member;
  const amongOthers = weigher.cheapest(candidates, { guesses, canWin: false }, measure, member.cost);
  return (yield* stage(amongOthers, 0.5, 1)) ?? member;
}

/** With one or two candidates, every strategy plays the lower. */
export function obviousGuess(candidates: Codes, pegs: number): Code | undefined {
  return candidates.length <= 2 * pegs ? codeAt(candidates, 0, pegs) : undefined;
}
