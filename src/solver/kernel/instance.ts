// Wraps one instance of the WebAssembly module: sets it up for a board, and allocates its linear memory. The module has
// no allocator of its own. assembly/memory.ts describes what goes in each area.

import { type Codes, possibleKeys, type SolverRules } from '../codes.js';
import { BLOCK_SIZE } from './kernel.js';

/** The module's exports, which assembly/index.ts documents. Lists are passed as addresses in `memory`. */
interface KernelExports {
  readonly memory: WebAssembly.Memory;
  keysAddress(): number;
  resultsAddress(): number;
  heapAddress(): number;
  setBoard(pegs: number, colors: number, keyCount: number): void;
  setWorkAreas(termOffsets: number, feedback: number): void;
  setCandidates(codes: number, count: number): void;
  makeBlocks(codes: number, count: number, blocks: number): void;
  scan(
    blocks: number,
    from: number,
    to: number,
    weights: number,
    bound: number,
    minGroups: number,
    maxGroupSize: number,
    takesLargest: boolean,
    stopsEarly: boolean,
  ): number;
  scannedTo(): number;
}

const PAGE_BYTES = 65_536;
/** Growing the memory is slow, while pages cost nothing until they are touched, so it grows by more than is needed. */
const SPARE_PAGES = 64;

export class KernelInstance {
  readonly wasm: KernelExports;
  /** The address to which the caller copies the candidates. */
  readonly candidatesAddress: number;
  // Views of the memory. They are replaced when it grows, so do not keep one across a call that allocates.
  bytes: Uint8Array = new Uint8Array();
  floats: Float64Array = new Float64Array();
  /** The end of the allocated memory. Setting it back to an earlier value frees everything allocated since then. */
  allocatedEnd: number;
  readonly #board: SolverRules;

  constructor(module: WebAssembly.Module, board: SolverRules, capacity: number) {
    this.wasm = new WebAssembly.Instance(module).exports as unknown as KernelExports;
    this.#board = board;
    this.#refreshViews();
    this.allocatedEnd = this.wasm.heapAddress();
    this.candidatesAddress = this.allocate(capacity * board.pegs);
    const termOffsetsAddress = this.allocate(capacity * board.pegs * 2);
    const feedbackAddress = this.allocate(capacity * BLOCK_SIZE);
    this.wasm.setWorkAreas(termOffsetsAddress, feedbackAddress);
    const keys = possibleKeys(board);
    this.bytes.set(keys, this.wasm.keysAddress());
    this.wasm.setBoard(board.pegs, board.colors, keys.length);
  }

  /** A bump allocator. Returns an address that is aligned to 64 bytes. */
  allocate(byteCount: number): number {
    const address = Math.ceil(this.allocatedEnd / BLOCK_SIZE) * BLOCK_SIZE;
    this.allocatedEnd = address + byteCount;
    if (this.allocatedEnd > this.bytes.length) {
      const missingPages = Math.ceil((this.allocatedEnd - this.bytes.length) / PAGE_BYTES);
      this.wasm.memory.grow(missingPages + SPARE_PAGES);
      this.#refreshViews();
    }
    return address;
  }

  allocateBlocks(guessCount: number): number {
    const bytesPerBlock = BLOCK_SIZE * (this.#board.pegs + this.#board.colors);
    return this.allocate(Math.ceil(guessCount / BLOCK_SIZE) * bytesPerBlock);
  }

  /** Copies guesses into the memory as blocks, and returns the address of the first block. */
  addBlocks(guesses: Codes): number {
    const count = guesses.length / this.#board.pegs;
    const blocks = this.allocateBlocks(count);
    const temporaryCopy = this.allocate(guesses.length);
    this.bytes.set(guesses, temporaryCopy);
    this.wasm.makeBlocks(temporaryCopy, count, blocks);
    this.allocatedEnd = temporaryCopy;
    return blocks;
  }

  /** Copies weights into the memory, and returns their address. */
  addWeights(weights: Float64Array): number {
    const address = this.allocate(weights.byteLength);
    this.floats.set(weights, address / Float64Array.BYTES_PER_ELEMENT);
    return address;
  }

  #refreshViews(): void {
    const { buffer } = this.wasm.memory;
    this.bytes = new Uint8Array(buffer);
    this.floats = new Float64Array(buffer);
  }
}
