import type { Command } from 'commander';
import type * as Effect from 'effect/Effect';
import { RULE_LIMITS, type Rules } from '../core/rules.js';
import { STRATEGIES, type Strategy } from '../solver/names-and-limits.js';
import type { Failure } from './failures.js';
import { addRulesFlags, type RulesFlags, rulesFrom } from './rules-flags.js';

/** For a command in which a strategy plays one game, by default to its end. */
export interface SolverFlags extends RulesFlags {
  readonly strategy: Strategy;
}

export function addSolverFlags(command: Command): Command {
  return addRulesFlags(command, 'no limit').option('--strategy <name>', STRATEGIES.join(', '), 'knuth');
}

export function solverRulesFrom(flags: SolverFlags): Effect.Effect<Rules, Failure> {
  return rulesFrom({ maxGuesses: RULE_LIMITS.maxGuesses.max, ...flags });
}
