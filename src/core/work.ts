// Long computations as generators, so that they can report progress and be stopped.

import { accept, type Result } from './errors.js';
import { checkKeys, invalidOption } from './options.js';

/** A long computation that pauses often. It may say, at a pause, how far along it is, from 0 to 1. */
export type Work<T> = Generator<number | undefined, T, void>;

export interface WorkOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called now and then during long work, with a share from 0 to 1 that never falls. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** Checks the options that all work takes, and that there are none besides those and `otherNames`. */
export function checkWorkOptions(options: WorkOptions, otherNames: readonly string[]): Result<void> {
  const given = checkKeys(options, [...otherNames, 'signal', 'onProgress'], 'option');
  if (!given.ok) return given;
  const { signal, onProgress } = options;
  // Not `instanceof`, which would refuse a signal from another frame.
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function')
    return invalidOption('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    return invalidOption('onProgress', 'a function', onProgress);
  return accept(undefined);
}

const SLICE_MS = 50;

/** Runs work in slices, with a turn of the event loop between them, so that it can be stopped. */
export async function perform<T>(work: Work<T>, { signal, onProgress }: WorkOptions): Promise<T> {
  let share = 0;
  for (;;) {
    signal?.throwIfAborted();
    const pauseAt = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
      share = Math.max(share, step.value ?? 0);
    } while (performance.now() < pauseAt);
    onProgress?.(share);
    await new Promise((resume) => setTimeout(resume));
  }
}

/** Work that makes up the part of something larger between two shares. */
export function* stage<T>(work: Work<T>, from: number, to: number): Work<T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield from + (step.value ?? 0) * (to - from);
  }
}

/** Work that is a part of something larger, whose own progress would mislead. */
export function withoutProgress<T>(work: Work<T>): Work<T> {
  return stage(work, 0, 0);
}

/** The options for one of several steps, which reports its progress between two shares of the whole. */
export function partOf({ signal, onProgress }: WorkOptions, from: number, to: number): WorkOptions {
  return { signal, onProgress: (share) => onProgress?.(from + share * (to - from)) };
}

/** Runs work to its end with no pause. */
export function finish<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
