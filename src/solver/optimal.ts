// The `optimal` strategy: the fewest guesses in total, proved by search.

import { type Work, withoutProgress } from '../core/work.js';
import { type Code, type Codes, split, toCode, toLetters, winningKey } from './codes.js';
import { equivalenceOf, isLowest } from './distinct-guesses.js';
import type { GuessEvaluator } from './guess-evaluator.js';
import { createMeasure, idealTotals, type Measure } from './measures.js';
import { bestSplit, guessPoolFor } from './one-step.js';
import { type Proof, ProofCache } from './proof-cache.js';
import { type BoundedGuess, guessAt, type RankedGuesses, rankGuesses } from './ranked-guesses.js';
import { type Symmetry, symmetryAfter } from './symmetry.js';

/** A set of candidates to be solved. */
interface Problem {
  readonly candidates: Codes;
  readonly symmetry: Symmetry;
  readonly guessesLeft: number;
  /** No guess splits the set into more groups than this, the win aside. */
  readonly branches: number;
}

const withProgress = <T>(work: Work<T>): Work<T> => work;

/** Finds the guesses with the smallest total over all secrets, by depth-first branch and bound. */
export class OptimalSearch {
  readonly #evaluator: GuessEvaluator;
  readonly #pegs: number;
  readonly #capacity: number;
  readonly #mostParts: Measure;
  readonly #ideals = new Map<number, Measure>();
  readonly #proofs = new ProofCache();

  constructor(evaluator: GuessEvaluator, capacity: number) {
    this.#evaluator = evaluator;
    this.#pegs = evaluator.board.pegs;
    this.#capacity = capacity;
    this.#mostParts = createMeasure('most-parts', capacity);
  }

  /** Undefined when no way of playing is sure to win within `guessesLeft`. */
  *choose(candidates: Codes, symmetry: Symmetry, guessesLeft: number): Work<Code | undefined> {
    const problem = { candidates, symmetry, guessesLeft, branches: this.#evaluator.feedbackCount - 1 };
    const proof = yield* withoutProgress(this.#lookAhead(problem));
    yield* this.#solve(problem, proof, Infinity, true);
    return proof.guess === undefined ? undefined : toCode(proof.guess);
  }

  /** Leaves in `proof` the best total if that is under `budget`, and otherwise a bound of at least `budget`. */
  *#solve(given: Problem, proof: Proof, budget: number, isRoot = false): Work<void> {
    if (proof.guess || proof.total >= budget) return;
    // Only the root's count of guesses tried says how far along the whole search is.
    const inner = isRoot ? withoutProgress : withProgress;
    const problem = { ...given, branches: yield* inner(this.#mostBranches(given)) };
    // A good total found first leaves far fewer guesses to list.
    let best = budget;
    const first = toCode(proof.promising as string);
    const firstTotal = yield* inner(this.#totalAfter(problem, this.#withBound(problem, first), best));
    if (firstTotal < best) [best, proof.guess] = [firstTotal, proof.promising];

    const ranked = best > proof.total ? yield* inner(this.#rankUnder(problem, best, first)) : undefined;
    const equivalence = equivalenceOf(this.#evaluator.board, problem.candidates, problem.symmetry, true);
    for (let tried = 0; ranked && tried < ranked.order.length && best > proof.total; tried++) {
      const next = guessAt(ranked, tried, this.#pegs);
      if (next.bound >= best) break;
      if (!isLowest(next.guess, this.#evaluator.board, equivalence)) continue;
      const total = yield* inner(this.#totalAfter(problem, next, best));
      if (total < best) [best, proof.guess] = [total, toLetters(next.guess)];
      if (isRoot || tried % 16 === 0) yield (tried + 1) / ranked.order.length;
    }
    proof.total = best;
  }

  /** The total when `guess` comes first, or any figure of at least `budget` once it cannot stay under that. */
  *#totalAfter(problem: Problem, { guess, bound }: BoundedGuess, budget: number): Work<number> {
    const hard = split(problem.candidates, guess, 3);
    // A guess that splits nothing gets nowhere.
    if (bound >= budget || hard[0]?.codes.length === problem.candidates.length) return Infinity;
    const { weights } = this.#ideal(problem.branches, problem.guessesLeft - 1);
    const rest = {
      symmetry: symmetryAfter(problem.symmetry, guess),
      guessesLeft: problem.guessesLeft - 1,
      branches: problem.branches,
    };
    hard.sort((a, b) => b.codes.length - a.codes.length);

    // Looking one guess ahead in every group refutes most guesses before any group is searched in depth.
    let total = bound;

    const parts: [Problem, Proof][] = [];
    for (const { codes } of hard) {
      const part = {
        candidates: codes,
        symmetry: rest.symmetry,
        guessesLeft: rest.guessesLeft,
        branches: rest.branches,
      };
      const proof = yield* this.#lookAhead(part);
      total += proof.total - (weights[codes.length / this.#pegs] as number);
      if (total >= budget) return total;
      parts.push([part, proof]);
    }
    for (const [part, proof] of parts) {
      const others = total - proof.total;
      yield* this.#solve(part, proof, budget - others);
      total = others + proof.total;
      if (total >= budget) return total;
    }
    return total;
  }

  /** What is known of a set, or else the bound of its most promising guess. */
  *#lookAhead(problem: Problem): Work<Proof> {
    const { candidates, guessesLeft, branches } = problem;
    const count = candidates.length / this.#pegs;
    // No useful game is longer than it has candidates, so all greater allowances are one.
    const key = ProofCache.keyOf(candidates, Math.min(guessesLeft, count));
    const known = this.#proofs.get(key);
    if (known) return known;

    const ideal = this.#ideal(branches, guessesLeft - 1);
    const member = yield* this.#evaluator.cheapest(
      candidates,
      { guesses: candidates, canWin: true },
      ideal,
      Infinity,
    );
    // The kernel charges for the win as for any group of one.
    const memberCost = member ? member.cost - 1 : Infinity;
    const guesses =
      this.#evaluator.isWithinReach(candidates, false, ideal, memberCost) && this.#others(problem);
    const other =
      guesses && (yield* this.#evaluator.cheapest(candidates, { guesses, canWin: false }, ideal, memberCost));

    const cheapest = other || member;
    const promising = cheapest && toLetters(cheapest.guess);
    const total = count + (other ? other.cost : memberCost);
    // At two guesses a code or less, no group is left with more than two, and for those the ideal is real.
    const proof = { total, promising, guess: total <= 2 * count ? promising : undefined };
    this.#proofs.set(key, proof);
    return proof;
  }

  #rankUnder(problem: Problem, budget: number, tried: Code): Work<RankedGuesses> {
    const { candidates, guessesLeft, branches } = problem;
    const ideal = this.#ideal(branches, guessesLeft - 1);
    return rankGuesses(this.#evaluator, { candidates, others: this.#others(problem), tried }, ideal, budget);
  }

  #withBound({ candidates, branches, guessesLeft }: Problem, guess: Code): BoundedGuess {
    const { weights } = this.#ideal(branches, guessesLeft - 1);
    const rest = split(candidates, guess).filter(({ key }) => key !== winningKey(this.#pegs));
    return {
      guess,
      bound: rest.reduce(
        (sum, { codes }) => sum + (weights[codes.length / this.#pegs] as number),
        candidates.length / this.#pegs,
      ),
    };
  }

  /** A subset splits into no more groups than its set, which tightens the ideal for all that lies below. */
  *#mostBranches({ candidates, symmetry, branches }: Problem): Work<number> {
    const { cost } = yield* bestSplit(
      this.#evaluator,
      candidates,
      guessPoolFor(this.#evaluator, candidates, symmetry),
      this.#mostParts,
    );
    return Math.min(branches, candidates.length / this.#pegs - cost);
  }

  #others({ candidates, symmetry }: Problem): Codes | undefined {
    const { board, guessesFor } = this.#evaluator;
    return board.strict ? undefined : guessesFor(equivalenceOf(board, candidates, symmetry, false));
  }

  #ideal(branches: number, guessesLeft: number): Measure {
    const key = 100 * Math.min(guessesLeft, this.#capacity) + branches;
    const ideal = this.#ideals.get(key) ?? idealTotals(this.#capacity, branches, guessesLeft);
    this.#ideals.set(key, ideal);
    return ideal;
  }
}
