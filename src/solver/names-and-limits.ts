// The strategies' names and size limits. The command loads these at start-up, so they import no search.

import { accept, type Result, refuse } from '../core/errors.js';
import { formatCount, quote } from '../core/text.js';
import { type Board, countLegalCodes } from './codes.js';

export type Strategy = 'first' | 'knuth' | 'most-parts' | 'expected-size' | 'entropy' | 'optimal';

export const STRATEGIES: readonly Strategy[] = Object.freeze([
  'first',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'optimal',
]);

/** The most codes a board may have for each to be weighed as a guess, or played as a secret. */
export const MOST_CODES: number = 2 ** 20;
/** The most candidates that `optimal` takes on: those of 4 pegs and 7 colors. */
export const MOST_FOR_OPTIMAL = 2401;

export function readStrategy(name: unknown = 'knuth'): Result<Strategy> {
  const strategy = STRATEGIES.find((known) => known === name);
  if (strategy) return accept(strategy);
  return refuse({
    code: 'invalid-option',
    message: `Unknown strategy ${quote(name)}. The strategies are: ${STRATEGIES.join(', ')}.`,
  });
}

/** Refuses an exhaustive search that is past a limit. */
export function checkSize(board: Board, strategy: string, candidates: number): Result<void> {
  const tooLarge = (what: string, count: number, limit: number): Result<never> => {
    const [had, most] = [count, limit].map((number) => formatCount(number));
    return refuse({
      code: 'too-large',
      limit,
      message: `${what} ${had} codes, and the limit for ${strategy} is ${most}.`,
    });
  };
  if (strategy === 'optimal' && candidates > MOST_FOR_OPTIMAL)
    return tooLarge('The secret can be any of', candidates, MOST_FOR_OPTIMAL);
  const all = countLegalCodes(board);
  return all > MOST_CODES ? tooLarge('This board has', all, MOST_CODES) : accept(undefined);
}
