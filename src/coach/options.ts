import { accept, type Result } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import type { Strategy } from '../solver/names.js';
import { readStrategy } from '../solver/strategies.js';
import { checkWorkOptions, type WorkOptions } from '../solver/work.js';
import { type Wording, wordingFor } from './wording.js';

export interface CoachOptions extends WorkOptions {
  /** Sentences name colors by their digits. Codes in other fields are always letters. */
  readonly digits?: boolean | undefined;
}

export interface AdviceOptions extends CoachOptions {
  /** `knuth` by default. */
  readonly strategy?: Strategy | undefined;
}

export interface Manner {
  readonly wording: Wording;
  readonly strategy: Strategy;
}

export function readOptions(options: AdviceOptions, otherNames: readonly string[] = []): Result<Manner> {
  const given = checkWorkOptions(options, [...otherNames, 'digits']);
  if (!given.ok) return given;
  const { digits = false } = options;
  if (typeof digits !== 'boolean') return invalidOption('digits', 'true or false', digits);
  const strategy = readStrategy(options.strategy);
  return strategy.ok ? accept({ wording: wordingFor(digits), strategy: strategy.value }) : strategy;
}
