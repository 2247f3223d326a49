// The operations that any thread of a worker pool can run. Their inputs and results are plain data, so that they can be
// posted between threads.

import type { Job } from '../../jobs/job.js';
import type { SolverRules } from '../codes.js';
import { GuessEvaluator } from '../guess-evaluator.js';
import type { KernelFactory } from '../kernel/kernel.js';
import type { Strategy } from '../names-and-limits.js';
import { type Chooser, createChooser, type PlayBatch, type PlayResult, playOut } from '../play-out.js';
import { type DeepResult, searchDeep } from '../search/deep.js';
import { type ExactPlan, planExactly } from '../search/exact-plan.js';
import { ExactSearch, type KeyedGroup } from '../search/exact-search.js';
import type { SearchTask } from '../search/search-node.js';
import { type GuessTrial, tryGuesses } from '../search/try-guesses.js';

/** What a thread needs to know before its first operation. */
export interface WorkerSetup {
  readonly board: SolverRules;
  readonly strategy: Strategy;
  /** The maximum number of candidates in any input. */
  readonly capacity: number;
  /** For the transposition table: either memory that all threads share, or the bytes that each may allocate. */
  readonly memory: SharedArrayBuffer | number;
}

interface Signatures {
  playOut: { input: PlayBatch; result: PlayResult };
  searchDeep: { input: { group: KeyedGroup; width: number }; result: DeepResult };
  tryGuesses: { input: GuessTrial; result: number[] };
  planExactly: { input: { task: SearchTask; maxDepth: number }; result: ExactPlan | undefined };
}

export type OperationName = keyof Signatures;
export type InputOf<Name extends OperationName> = Signatures[Name]['input'];
export type ResultOf<Name extends OperationName> = Signatures[Name]['result'];

type Handlers = { readonly [Name in OperationName]: (input: InputOf<Name>) => Job<ResultOf<Name>> };

/** Each thread has one instance, which holds that thread's kernel and search. */
export class Operations {
  readonly evaluator: GuessEvaluator;
  readonly #setup: WorkerSetup;
  readonly #choose: Chooser;
  #search: ExactSearch | undefined;

  readonly #handlers: Handlers = {
    playOut: (batch) => playOut(batch, this.#setup.strategy, this.#setup.board.pegs, this.#choose),
    searchDeep: ({ group, width }) => searchDeep(this.search, group.task, width),
    tryGuesses: (trial) => tryGuesses(this.search, trial),
    planExactly: ({ task, maxDepth }) => planExactly(this.search, task, maxDepth),
  };

  constructor(setup: WorkerSetup, createKernel: KernelFactory) {
    this.#setup = setup;
    this.evaluator = new GuessEvaluator(setup.board, setup.capacity, createKernel);
    this.#choose = createChooser(setup.strategy, this.evaluator, setup.capacity, () => this.search);
  }

  /** The search is created on first use, because the one-step strategies do not need its tables. */
  get search(): ExactSearch {
    if (!this.#search) {
      const { capacity, memory } = this.#setup;
      const tableMemory = typeof memory === 'number' ? new ArrayBuffer(memory) : memory;
      this.#search = new ExactSearch(this.evaluator, capacity, tableMemory);
    }
    return this.#search;
  }

  run<Name extends OperationName>(name: Name, input: InputOf<Name>): Job<ResultOf<Name>> {
    return this.#handlers[name](input);
  }
}
