// The options that the coach's functions share, and their checks.

import { accept, type Result } from '../core/errors.js';
import { checkWorkOptions, type WorkOptions } from '../core/work.js';
import { readWording, WORDING_OPTIONS, type Wording, type WordingOptions } from '../messages/wording.js';
import { readStrategy, type Strategy } from '../solver/names-and-limits.js';

/** The wording is that of each result's `message`. Codes in other fields are always the usual letters. */
export interface CoachOptions extends WorkOptions, WordingOptions {}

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
  const given = checkWorkOptions(options, [...otherNames, ...WORDING_OPTIONS]);
  if (!given.ok) return given;
  const wording = readWording(options);
  if (!wording.ok) return wording;
  const strategy = readStrategy(options.strategy);
  return strategy.ok ? accept({ wording: wording.value, strategy: strategy.value }) : strategy;
}
