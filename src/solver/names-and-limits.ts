// The names of the strategies, and the limits on the size of their work. The command loads this file at start-up to
// parse its flags, so it must not import the search code.

import { accept, type Result, refuse } from '../core/errors.js';
import { formatCount, quote } from '../core/text.js';
import { countLegalCodes, type SolverRules } from './codes.js';

/** One of `STRATEGIES`. */
export type Strategy = 'first' | 'knuth' | 'most-parts' | 'expected-size' | 'entropy' | 'optimal' | 'deep';

/** The strategies that look more than one guess ahead. */
export type SearchStrategy = 'optimal' | 'deep';

export function isSearchStrategy(strategy: Strategy): strategy is SearchStrategy {
  return strategy === 'optimal' || strategy === 'deep';
}

/** The names of the built-in strategies. */
export const STRATEGIES: readonly Strategy[] = Object.freeze([
  'first',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'optimal',
  'deep',
]);

/** The largest board, in codes, on which the solver tries every code as a guess or plays every code as a secret. */
export const MAX_CODES: number = 2 ** 20;
/** The largest board, in codes, that `optimal` solves from the first turn: 5 pegs and 8 colors. */
export const MAX_SECRETS_FOR_OPTIMAL: number = 8 ** 5;
/** `optimal` accepts a position with up to this many candidates, even on a large board. */
const CANDIDATES_ALWAYS_ACCEPTED = 2401;

/** The maximum size of the transposition table, in megabytes, when the `memory` option is not given. */
export const DEFAULT_MEMORY_MB = 256;

export const METHOD_LIMITS: Readonly<Record<'width' | 'threads' | 'memory', { min: number; max: number }>> = {
  width: { min: 1, max: 1000 },
  threads: { min: 1, max: 64 },
  memory: { min: 1, max: 4000 },
};

export function readStrategy(name: unknown = 'knuth'): Result<Strategy> {
  const strategy = STRATEGIES.find((known) => known === name);
  if (strategy) return accept(strategy);
  return refuse({
    code: 'invalid-option',
    message: `Unknown strategy ${quote(name)}. The strategies are: ${STRATEGIES.join(', ')}.`,
  });
}

/** Refuses exhaustive work if the board has too many codes, or if `optimal` is given too many candidates. */
export function checkSize(board: SolverRules, strategy: string, candidates: number): Result<void> {
  const codeCount = countLegalCodes(board);
  const advice = codeCount > MAX_CODES ? '' : ' The deep strategy plays nearly as well, without a proof.';
  const tooLarge = (subject: string, count: number, limit: number): Result<never> =>
    refuse({
      code: 'too-large',
      limit,
      message: `${subject} ${formatCount(count)} codes, and the limit for ${strategy} is ${formatCount(limit)}.${advice}`,
    });

  // A proof scores every code against every candidate, so the limit is on the product of the two counts.
  const maxCandidates =
    candidates === codeCount
      ? MAX_SECRETS_FOR_OPTIMAL
      : Math.max(CANDIDATES_ALWAYS_ACCEPTED, Math.floor(MAX_SECRETS_FOR_OPTIMAL ** 2 / codeCount));
  if (strategy === 'optimal' && candidates > maxCandidates)
    return tooLarge('The secret can be any of', candidates, maxCandidates);
  if (codeCount > MAX_CODES) return tooLarge('This board has', codeCount, MAX_CODES);
  return accept(undefined);
}
