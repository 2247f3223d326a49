// Runs the solver's operations on several threads. The calling thread always works too. Worker threads start only if
// enough work remains to repay them, and the pool carries on without them if they cannot start or if they fail.

import type { Job, JobProgress } from '../../jobs/job.js';
import type { KernelFactory } from '../kernel/kernel.js';
import { BYTES_PER_BUCKET } from '../search/transposition-table.js';
import {
  type InputOf,
  type OperationName,
  Operations,
  type ResultOf,
  type WorkerSetup,
} from './operations.js';
import { canShareMemory, startThread, type Thread, yieldToEventLoop } from './thread.js';

/** Until the work has lasted this long, the compiler keeps a second core busy, and the rate of progress misleads. */
const MS_BEFORE_STARTING_WORKERS = 300;
/** A new thread runs slowly at first and competes with the compiler, so it costs time if less work than this remains. */
const MIN_MS_REMAINING = 1000;
/** Once that minimum is met, the number of workers is the remaining time divided by this. */
const MS_REMAINING_PER_WORKER = 400;
/** An estimate from less progress would be unreliable, so it assumes that at least this share is done. */
const MIN_SHARE_DONE = 0.05;
/** While the calling thread is busy, it checks for the workers' results this often. */
const MS_BETWEEN_MESSAGE_CHECKS = 1;

/** Supplies the inputs for one kind of operation, and receives the results in any order. */
export interface WorkQueue<Name extends OperationName> {
  /** Returns undefined if there is no input right now. The pool asks again after each result. */
  nextInput(): InputOf<Name> | undefined;
  onResult(input: InputOf<Name>, result: ResultOf<Name>): void;
  progress?(): JobProgress;
}

/** Callbacks for a message that a worker has not yet answered. */
interface PendingRequest {
  onReply(reply: unknown): void;
  onFailure?(): void;
}

interface PooledWorker {
  readonly thread: Thread;
  /** Undefined while the worker is idle. */
  pending: PendingRequest | undefined;
}

export class WorkerPool {
  /** The maximum number of threads, including the calling one. */
  readonly size: number;
  /** Runs operations on the calling thread. */
  readonly local: Operations;
  /** How much of all the pool's work is done, from 0 to 1. The owner keeps this up to date. */
  shareDone = 0;
  readonly #setup: WorkerSetup;
  readonly #startTime = performance.now();
  #maxWorkers: number;
  readonly #threads: Thread[] = [];
  /** The workers that have finished their setup and have not failed. */
  readonly #readyWorkers = new Set<PooledWorker>();
  /** Resumes `run` when it is waiting for a worker. */
  #wakeUp: (() => void) | undefined;

  /** `setup.memory` is the number of bytes for the transposition tables of all threads together. */
  constructor(setup: WorkerSetup & { readonly memory: number }, size: number, createKernel: KernelFactory) {
    const bytesPerThread = BYTES_PER_BUCKET * Math.floor(setup.memory / BYTES_PER_BUCKET / size);
    const memory = size > 1 && canShareMemory() ? new SharedArrayBuffer(setup.memory) : bytesPerThread;
    this.size = size;
    this.#setup = { ...setup, memory };
    this.local = new Operations(this.#setup, createKernel);
    this.#maxWorkers = size - 1;
  }

  /** Runs an operation on every input in the queue. If a worker fails, its input is retried on another thread. */
  *run<Name extends OperationName>(name: Name, queue: WorkQueue<Name>): Job<void> {
    const retries: InputOf<Name>[] = [];
    const takeInput = (): InputOf<Name> | undefined => retries.pop() ?? queue.nextInput();
    let localWork: { input: InputOf<Name>; job: Job<ResultOf<Name>> } | undefined;
    let busyWorkers = 0;
    let checkMessagesAt = 0;

    const sendToIdleWorkers = (): void => {
      for (const worker of this.#readyWorkers) {
        if (worker.pending) continue;
        const input = takeInput();
        if (!input) continue;
        busyWorkers++;
        worker.pending = {
          onReply(result) {
            busyWorkers--;
            queue.onResult(input, result as ResultOf<Name>);
          },
          onFailure() {
            busyWorkers--;
            retries.push(input);
          },
        };
        worker.thread.send([name, input]);
      }
    };

    while (true) {
      if (!localWork) {
        const input = takeInput();
        if (input) localWork = { input, job: this.local.run(name, input) };
      }
      if (localWork && this.#threads.length < this.#maxWorkers) this.#startUsefulWorkers();
      sendToIdleWorkers();

      if (!localWork) {
        if (busyWorkers === 0) return;
        yield { ...queue.progress?.(), until: this.#nextWorkerEvent() };
        continue;
      }

      const step = localWork.job.next();
      if (step.done) {
        queue.onResult(localWork.input, step.value);
        localWork = undefined;
      }
      if (this.#threads.length > 0 && performance.now() > checkMessagesAt) {
        yield { ...queue.progress?.(), until: yieldToEventLoop() };
        checkMessagesAt = performance.now() + MS_BETWEEN_MESSAGE_CHECKS;
      } else {
        yield queue.progress?.();
      }
    }
  }

  stop(): void {
    for (const thread of this.#threads) thread.stop();
  }

  /** Resolves when any worker replies or fails. */
  #nextWorkerEvent(): Promise<void> {
    return new Promise((resolve) => {
      this.#wakeUp = resolve;
    });
  }

  /** Estimates the time that one thread would still need, and starts as many workers as that is worth. */
  #startUsefulWorkers(): void {
    const elapsed = performance.now() - this.#startTime;
    if (elapsed < MS_BEFORE_STARTING_WORKERS) return;
    const threadTime = elapsed * (this.#readyWorkers.size + 1);
    const remaining = (threadTime * (1 - this.shareDone)) / Math.max(this.shareDone, MIN_SHARE_DONE);
    if (remaining < MIN_MS_REMAINING) return;
    const wanted = Math.min(this.#maxWorkers, Math.floor(remaining / MS_REMAINING_PER_WORKER));
    try {
      while (this.#threads.length < wanted) this.#startWorker();
    } catch {
      // Threads may be missing or forbidden here. The work continues on the threads that did start.
      this.#maxWorkers = this.#threads.length;
    }
  }

  #startWorker(): void {
    const onMessage = (message: unknown): void => {
      const { pending } = worker;
      worker.pending = undefined;
      pending?.onReply(message);
      this.#wakeUp?.();
    };
    const onFailure = (): void => {
      const { pending } = worker;
      worker.pending = undefined;
      this.#readyWorkers.delete(worker);
      pending?.onFailure?.();
      this.#wakeUp?.();
    };
    const worker: PooledWorker = {
      thread: startThread(onMessage, onFailure),
      // A worker's first reply says that its setup is done.
      pending: { onReply: () => this.#readyWorkers.add(worker) },
    };
    this.#threads.push(worker.thread);
    worker.thread.send(this.#setup);
  }
}
