// The JavaScript side of the board kernel, which tries every code of a board as a guess. It copies candidates and
// weights into WebAssembly memory, and reads the results back. assembly/board/layout.ts explains the method.

import { type Codes, possibleFeedback, type SolverRules } from '../codes.js';
import type { BoardKernel, BoardScan, Measure } from './kernel.js';

/** The module's exports, which assembly/board/ documents. Lists are passed as addresses in `memory`. */
interface BoardExports {
  readonly memory: WebAssembly.Memory;
  allocate(byteCount: number): number;
  feedbacksBySharedAddress(): number;
  spreadByKeyAddress(): number;
  setUpBoard(pegs: number, colors: number, codes: number, codeCount: number, capacity: number): void;
  setBoardCandidates(codes: number, count: number): void;
  createCosts(weights: number, capacity: number, winCost: number, takesLargest: boolean): number;
  scanBoard(
    costs: number,
    bound: number,
    margin: number,
    tieWindow: number,
    unplayedColors: number,
    results: number,
  ): number;
  boundTwoAhead(
    guess: number,
    bySize: number,
    spreadLimit: number,
    maxGroupSize: number,
    budget: number,
  ): number;
}

const FLOAT_BYTES = Float64Array.BYTES_PER_ELEMENT;

export class SimdBoardKernel implements BoardKernel {
  readonly #wasm: BoardExports;
  readonly #pegs: number;
  readonly #capacity: number;
  readonly #candidatesAddress: number;
  readonly #resultsAddress: number;
  readonly #spreadByKeyAddress: number;
  readonly #costAddresses = new Map<Measure, number>();
  #bytes = new Uint8Array();

  constructor(module: WebAssembly.Module, board: SolverRules, everyCode: Codes, capacity: number) {
    const { pegs, colors } = board;
    const codeCount = everyCode.length / pegs;
    const wasm = new WebAssembly.Instance(module).exports as unknown as BoardExports;
    this.#wasm = wasm;
    this.#pegs = pegs;
    this.#capacity = capacity;
    this.#spreadByKeyAddress = wasm.spreadByKeyAddress();
    // A result is two floats: a guess and its cost.
    this.#resultsAddress = wasm.allocate(2 * FLOAT_BYTES * codeCount);
    this.#candidatesAddress = wasm.allocate(capacity * pegs);
    const codesAddress = wasm.allocate(everyCode.length);

    const memory = this.#memory();
    memory.set(everyCode, codesAddress);
    const feedbackCounts = wasm.feedbacksBySharedAddress();
    for (const { exact, inexact } of possibleFeedback(board))
      (memory[feedbackCounts + exact + inexact] as number)++;
    wasm.setUpBoard(pegs, colors, codesAddress, codeCount, capacity);
  }

  setCandidates(candidates: Codes): void {
    this.#memory().set(candidates, this.#candidatesAddress);
    this.#wasm.setBoardCandidates(this.#candidatesAddress, candidates.length / this.#pegs);
  }

  scan(costs: Measure, { bound, margin, tieWindow = 0, unplayed }: BoardScan): Float64Array {
    const results = this.#resultsAddress;
    const count = this.#wasm.scanBoard(this.#addressOf(costs), bound, margin, tieWindow, unplayed, results);
    return new Float64Array(this.#memory().buffer, results, 2 * count);
  }

  boundTwoAhead(
    guess: number,
    bySize: Measure,
    spreadLimit: number,
    maxGroupSize: number,
    budget: number,
  ): number {
    return this.#wasm.boundTwoAhead(guess, this.#addressOf(bySize), spreadLimit, maxGroupSize, budget);
  }

  spreadOnGroup(key: number): number {
    return this.#memory()[this.#spreadByKeyAddress + key] as number;
  }

  #addressOf(costs: Measure): number {
    let address = this.#costAddresses.get(costs);
    if (address === undefined) {
      const weights = costs.weights.subarray(0, this.#capacity + 1);
      const weightsAddress = this.#wasm.allocate(weights.byteLength);
      new Float64Array(this.#memory().buffer, weightsAddress).set(weights);
      address = this.#wasm.createCosts(weightsAddress, weights.length - 1, costs.winCost, costs.takesLargest);
      this.#costAddresses.set(costs, address);
    }
    return address;
  }

  /** A view of the memory. Growing the memory empties the previous view, so do not keep it across a kernel call. */
  #memory(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#wasm.memory.buffer);
    return this.#bytes;
  }
}
