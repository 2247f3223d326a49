// The options that say how guesses are chosen, and their checks.

import { accept, type Result, refuse } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import type { KernelFactory } from './kernel/kernel.js';
import { loadKernel } from './kernel/load.js';
import { METHOD_LIMITS, readStrategy, type Strategy } from './names-and-limits.js';
import { countCores } from './threads/thread.js';

/** How the solver chooses. Each option is a flag of the command too. */
export interface MethodOptions {
  /** `knuth` by default. */
  readonly strategy?: Strategy | undefined;
  /** For `deep`: the guesses that it searches at each step, 1 to 1,000. By default, as many as suit the work. */
  readonly width?: number | undefined;
  /**
   * The most threads that long work may use, 1 to 64: one for each core by default. The answer is the same for any
   * number.
   */
  readonly threads?: number | undefined;
  /**
   * The megabytes in which `optimal` and `deep` keep their proofs, 1 to 4,000. By default, as many as suit the work,
   * up to 256.
   */
  readonly memory?: number | undefined;
}

export const METHOD_OPTIONS: readonly string[] = ['strategy', ...Object.keys(METHOD_LIMITS)];

export interface Method extends Pick<MethodOptions, 'width' | 'memory'> {
  readonly strategy: Strategy;
  readonly threads: number;
  readonly createKernel: KernelFactory;
}

export async function readMethod(options: MethodOptions = {}): Promise<Result<Method>> {
  const strategy = readStrategy(options.strategy);
  if (!strategy.ok) return strategy;
  for (const name of ['width', 'threads', 'memory'] as const) {
    const range = checkRange(name, options[name], METHOD_LIMITS[name]);
    if (!range.ok) return range;
  }
  const { width, memory, threads = Math.min(countCores(), METHOD_LIMITS.threads.max) } = options;
  if (width !== undefined && strategy.value !== 'deep')
    return refuse({
      code: 'invalid-option',
      message: `Only deep takes a width, and the strategy is ${strategy.value}.`,
    });
  return accept({ strategy: strategy.value, width, threads, memory, createKernel: await loadKernel() });
}

export function checkRange(
  name: string,
  value: number | undefined,
  { min, max }: { min: number; max: number },
): Result<void> {
  return value === undefined || (Number.isInteger(value) && value >= min && value <= max)
    ? accept(undefined)
    : invalidOption(name, `a whole number from ${min} to ${max}`, value);
}
