// A job is a long computation written as a generator. Each `yield` is a point at which the job can report progress,
// let the event loop run, or be canceled:
//
//   function* sum(numbers) {
//     let total = 0;
//     for (const [index, number] of numbers.entries()) {
//       total += number;
//       yield index / numbers.length;
//     }
//     return total;
//   }
//   await runJob(sum(numbers), { signal, onProgress });
import { accept, type Result } from '../core/errors.js';
import { checkKeys, invalidOption } from '../core/options.js';

export interface JobProgress {
  /** The fraction of the job that is done, from 0 to 1. */
  readonly share?: number;
  /** The best (lowest) total that a search has found so far. */
  readonly best?: number | undefined;
  /** A search has proved that no total is lower than this. */
  readonly lowerBound?: number | undefined;
}

/** The full form of what a job yields. */
interface PauseDetails extends JobProgress {
  /** The job has nothing to do until this promise resolves. */
  readonly until?: Promise<void>;
}

/** What a job yields. A number is short for `{ share }`. */
type Pause = number | undefined | PauseDetails;

/** A long computation that pauses often. */
export type Job<T> = Generator<Pause, T, void>;

/** The options that every long-running function takes. */
export interface WorkOptions {
  /** Cancels the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /**
   * Called now and then during long work, with a share from 0 to 1 that never falls. Once `optimal` has them, it adds
   * its best total so far, and a proved lower bound on the smallest total.
   */
  readonly onProgress?:
    | ((share: number, found?: { readonly total: number }, lowerBound?: number) => void)
    | undefined;
}

/** Checks `signal` and `onProgress`, and that the options have no keys besides those two and `otherNames`. */
export function checkWorkOptions(options: WorkOptions, otherNames: readonly string[]): Result<void> {
  const keys = checkKeys(options, [...otherNames, 'signal', 'onProgress'], 'option');
  if (!keys.ok) return keys;
  const { signal, onProgress } = options;
  // `instanceof` would refuse a signal from another frame.
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    return invalidOption('signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    return invalidOption('onProgress', 'a function', onProgress);
  }
  return accept(undefined);
}

/** How long a job runs before it lets the event loop run. */
const SLICE_MS = 50;

/** Runs a job in time slices. Between slices it reports progress, lets the event loop run, and checks the signal. */
export async function runJob<T>(job: Job<T>, { signal, onProgress }: WorkOptions): Promise<T> {
  let share = 0;
  let best: number | undefined;
  let lowerBound: number | undefined;
  try {
    while (true) {
      signal?.throwIfAborted();
      const sliceEnd = performance.now() + SLICE_MS;
      let eventLoopTurn: Promise<void> | undefined;
      do {
        const step = job.next();
        if (step.done) return step.value;
        const pause = detailsOf(step.value);
        share = Math.max(share, pause.share ?? 0);
        best = pause.best ?? best;
        lowerBound = pause.lowerBound ?? lowerBound;
        if (pause.until) {
          // Start the timer now. If the event loop runs during this wait, the slice need not wait for it again.
          eventLoopTurn ??= nextEventLoopTurn();
          await waitAtMost(pause.until, SLICE_MS);
        }
      } while (performance.now() < sliceEnd);

      if (lowerBound === undefined) onProgress?.(share);
      else onProgress?.(share, best === undefined ? undefined : { total: best }, lowerBound);
      await (eventLoopTurn ?? nextEventLoopTurn());
    }
  } finally {
    // Run the `finally` blocks of a job that was canceled, so that it releases its threads.
    job.return(undefined as T);
  }
}

/** Runs a job to its end without pausing. The job must not wait for a promise. */
export function runJobSync<T>(job: Job<T>): T {
  while (true) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

function detailsOf(pause: Pause): PauseDetails {
  return typeof pause === 'object' ? pause : { share: pause ?? 0 };
}

function nextEventLoopTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function waitAtMost(promise: Promise<void>, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    promise.then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** True for any promise, including one from another frame or library, which `instanceof` would miss. */
export function isThenable<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as Partial<PromiseLike<T>> | null | undefined)?.then === 'function';
}

/** The equivalent of `await` inside a job: `const result = yield* waitFor(promise)`. */
export function* waitFor<T>(value: T | PromiseLike<T>): Job<T> {
  if (!isThenable(value)) return value;
  let outcome: PromiseSettledResult<T> | undefined;
  const until = Promise.allSettled([value]).then((outcomes) => {
    outcome = outcomes[0];
  });
  while (!outcome) yield { until };
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

/** Runs a job as one step of a larger job, and scales its progress to the range from `from` to `to`. */
export function* withProgressRange<T>(job: Job<T>, from: number, to: number): Job<T> {
  try {
    while (true) {
      const step = job.next();
      if (step.done) return step.value;
      const pause = step.value;
      if (typeof pause === 'object') yield { ...pause, share: scaleShare(pause.share ?? 0, from, to) };
      else yield scaleShare(pause ?? 0, from, to);
    }
  } finally {
    job.return(undefined as T);
  }
}

/** Runs a job. At each pause it calls `detailsAt` with the job's share, and adds the result to the progress report. */
export function* withProgressDetails<T>(job: Job<T>, detailsAt: (share: number) => JobProgress): Job<T> {
  try {
    while (true) {
      const step = job.next();
      if (step.done) return step.value;
      const pause = detailsOf(step.value);
      yield { ...pause, ...detailsAt(pause.share ?? 0) };
    }
  } finally {
    job.return(undefined as T);
  }
}

/** Runs a job as one step of a larger job, and hides its progress. */
export function withoutProgress<T>(job: Job<T>): Job<T> {
  return withProgressRange(job, 0, 0);
}

/** The options for one step of a larger task. The step's progress is scaled to the range from `from` to `to`. */
export function optionsForStep({ signal, onProgress }: WorkOptions, from: number, to: number): WorkOptions {
  return { signal, onProgress: (share) => onProgress?.(scaleShare(share, from, to)) };
}

function scaleShare(share: number, from: number, to: number): number {
  return from + share * (to - from);
}
