import { accept, type Result, refuse } from '../core/errors.js';
import { quote } from '../core/text.js';
import { type Code, type Codes, codeAt } from './codes.js';
import type { GuessWeigher } from './guess-weigher.js';
import { createMeasure } from './measures.js';
import { STRATEGIES, type Strategy } from './names.js';
import { bestSplit, guessPoolFor, obviousGuess } from './one-step.js';
import { OptimalSearch } from './optimal.js';
import type { Symmetry } from './symmetry.js';
import type { Work } from './work.js';

/** Picks a guess for a whole list of candidates. Only `optimal` can find that none will do in time. */
export type Chooser = (candidates: Codes, symmetry: Symmetry, guessesLeft: number) => Work<Code | undefined>;

export function readStrategy(name: unknown = 'knuth'): Result<Strategy> {
  const strategy = STRATEGIES.find((known) => known === name);
  if (strategy) return accept(strategy);
  return refuse({
    code: 'invalid-option',
    message: `Unknown strategy ${quote(name)}. The strategies are: ${STRATEGIES.join(', ')}.`,
  });
}

export function createChooser(strategy: Strategy, weigher: GuessWeigher, capacity: number): Chooser {
  const { pegs } = weigher.board;
  if (strategy === 'optimal') {
    const search = new OptimalSearch(weigher, capacity);
    return function* (candidates, symmetry, guessesLeft) {
      const obvious = obviousGuess(candidates, pegs);
      if (obvious) return candidates.length / pegs <= guessesLeft ? obvious : undefined;
      return yield* search.choose(candidates, symmetry, guessesLeft);
    };
  }
  const measure = strategy === 'first' ? undefined : createMeasure(strategy, capacity);
  return function* (candidates, symmetry) {
    if (!measure || obviousGuess(candidates, pegs)) return codeAt(candidates, 0, pegs);
    return (yield* bestSplit(weigher, candidates, guessPoolFor(weigher, candidates, symmetry), measure))
      .guess;
  };
}

export function noSureWin(message: string): Result<never> {
  return refuse({ code: 'no-sure-win', message });
}
