// The "method" is how the solver chooses guesses: a strategy, and the width, threads and memory that it may use.
// This file validates those options and fills in their defaults.

import { accept, type Result, refuse } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { countCores } from '../jobs/cores.js';
import type { KernelFactory } from './kernel/kernel.js';
import { loadKernel } from './kernel/load.js';
import { METHOD_LIMITS, readStrategy, type Strategy } from './names-and-limits.js';

/** How the solver chooses. Each option is a flag of the command too. */
export interface MethodOptions {
  /** `knuth` by default. */
  readonly strategy?: Strategy | undefined;
  /** For `deep`: how hard it searches, 1 to 1,000, at up to four guesses a turn for each unit. The default suits the work. */
  readonly width?: number | undefined;
  /**
   * The maximum number of threads for long work, 1 to 64: one for each core that the program may use, by default. The answer is the same for
   * any number.
   */
  readonly threads?: number | undefined;
  /**
   * The megabytes in which `optimal` and `deep` keep their proofs, 1 to 4,000. By default, as many as suit the work,
   * up to 256.
   */
  readonly memory?: number | undefined;
}

export const METHOD_OPTIONS: readonly string[] = ['strategy', ...Object.keys(METHOD_LIMITS)];

/** Validated `MethodOptions`, together with the kernel that this platform can run. */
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

/** Checks that an optional numeric option is a whole number within its limits. */
export function checkRange(
  name: string,
  value: number | undefined,
  { min, max }: { min: number; max: number },
): Result<void> {
  if (value === undefined) return accept(undefined);
  if (Number.isInteger(value) && value >= min && value <= max) return accept(undefined);
  return invalidOption(name, `a whole number from ${min} to ${max}`, value);
}
