import { accept, type Result, refuse } from '../core/errors.js';
import { quote } from '../core/text.js';
import { type Board, type Code, type Codes, codeAt, countLegalCodes } from './codes.js';
import { createMeasure } from './measures.js';
import { bestSplit, fieldsFor, obviousGuess } from './one-step.js';
import { OptimalSearch } from './optimal.js';
import type { Scales } from './scales.js';
import type { Symmetry } from './symmetry.js';
import type { Work } from './work.js';

export const STRATEGIES = Object.freeze([
  'first',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'optimal',
] as const);

export type Strategy = (typeof STRATEGIES)[number];

/** The most codes a board may have for each to be weighed as a guess, or played as a secret. */
export const MOST_CODES: number = 2 ** 20;
/** The most candidates that `optimal` takes on: those of 4 pegs and 7 colors. */
export const MOST_FOR_OPTIMAL = 2401;

/** Picks a guess for a whole list of candidates. Only `optimal` can find that none will do in time. */
export type Chooser = (candidates: Codes, symmetry: Symmetry, guessesLeft: number) => Work<Code | undefined>;

export function readStrategy(name: unknown = 'knuth'): Result<Strategy> {
  const strategy = STRATEGIES.find((known) => known === name);
  if (strategy) return accept(strategy);
  return refuse({
    code: 'invalid-rules',
    message: `Unknown strategy ${quote(name)}. The strategies are: ${STRATEGIES.join(', ')}.`,
  });
}

/** Refuses an exhaustive search that is past a limit. */
export function checkSize(board: Board, strategy: Strategy, candidates: number): Result<void> {
  const tooLarge = (what: string, count: number, limit: number): Result<never> => {
    const [had, most] = [count, limit].map((number) => number.toLocaleString('en-US'));
    return refuse({
      code: 'too-large',
      limit,
      message: `${what} ${had} codes, and the limit for ${strategy} is ${most}.`,
    });
  };
  const all = countLegalCodes(board);
  if (strategy === 'optimal' && candidates > MOST_FOR_OPTIMAL)
    return tooLarge('The secret can be any of', candidates, MOST_FOR_OPTIMAL);
  return all > MOST_CODES ? tooLarge('This board has', all, MOST_CODES) : accept(undefined);
}

export function createChooser(strategy: Strategy, scales: Scales, capacity: number): Chooser {
  const { pegs } = scales.board;
  if (strategy === 'optimal') {
    const search = new OptimalSearch(scales, capacity);
    return function* (candidates, symmetry, guessesLeft) {
      const obvious = obviousGuess(candidates, pegs);
      if (obvious) return candidates.length / pegs <= guessesLeft ? obvious : undefined;
      return yield* search.choose(candidates, symmetry, guessesLeft);
    };
  }
  const measure = strategy === 'first' ? undefined : createMeasure(strategy, capacity);
  return function* (candidates, symmetry) {
    if (!measure || obviousGuess(candidates, pegs)) return codeAt(candidates, 0, pegs);
    return (yield* bestSplit(scales, candidates, fieldsFor(scales, candidates, symmetry), measure)).guess;
  };
}

export function outOfGuesses(message: string): Result<never> {
  return refuse({ code: 'out-of-guesses', message });
}
