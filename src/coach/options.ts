// The options that the coach's functions share, and their checks.

import { accept, type Result } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { checkWorkOptions, type WorkOptions } from '../core/work.js';
import { readStrategy, type Strategy } from '../solver/names-and-limits.js';
import { type Wording, wordingFor } from './remarks.js';

export interface CoachOptions extends WorkOptions {
  /** Sentences name colors by their digits. Codes in other fields are always letters. */
  readonly digits?: boolean | undefined;
}

export interface AdviceOptions extends CoachOptions {
  /** `knuth` by default. */
  readonly strategy?: Strategy | undefined;
}

/** The options once checked, with their defaults filled in. */
export interface CoachSettings {
  readonly wording: Wording;
  readonly strategy: Strategy;
}

export function readOptions(
  options: AdviceOptions,
  otherNames: readonly string[] = [],
): Result<CoachSettings> {
  const given = checkWorkOptions(options, [...otherNames, 'digits']);
  if (!given.ok) return given;
  const { digits = false } = options;
  if (typeof digits !== 'boolean') return invalidOption('digits', 'true or false', digits);
  const strategy = readStrategy(options.strategy);
  return strategy.ok ? accept({ wording: wordingFor(digits), strategy: strategy.value }) : strategy;
}
