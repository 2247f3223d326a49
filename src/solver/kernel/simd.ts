// The JavaScript side of the SIMD kernel. It copies codes and weights into WebAssembly memory, and reads the costs back.

import type { Codes, SolverRules } from '../codes.js';
import { SimdBoardKernel } from './board-kernel.js';
import { KernelInstance } from './instance.js';
import type { Kernel } from './kernel.js';

const MAX_CACHE_BYTES = 24_000_000;

export function createSimdKernel(module: WebAssembly.Module, board: SolverRules, capacity: number): Kernel {
  const instance = new KernelInstance(module, board, capacity);
  const { wasm, candidatesAddress } = instance;
  const resultsIndex = wasm.resultsAddress() / Float64Array.BYTES_PER_ELEMENT;

  // The candidates change with every position, so their use as guesses has one fixed area that is overwritten.
  const candidateBlocks = instance.allocateBlocks(capacity);
  let candidates: Codes = new Uint8Array();
  let hasCandidateBlocks = false;

  // Most positions share a few lists of guesses and weights, so the copies of those lists are cached.
  const cacheStart = instance.allocatedEnd;
  let cachedAddresses = new WeakMap<Codes | Float64Array, number>();

  function addressOfGuesses(guesses: Codes): number {
    if (guesses === candidates) {
      if (!hasCandidateBlocks)
        wasm.makeBlocks(candidatesAddress, guesses.length / board.pegs, candidateBlocks);
      hasCandidateBlocks = true;
      return candidateBlocks;
    }
    let address = cachedAddresses.get(guesses);
    if (address === undefined) {
      address = instance.addBlocks(guesses);
      cachedAddresses.set(guesses, address);
    }
    return address;
  }

  function addressOfWeights(weights: Float64Array): number {
    let address = cachedAddresses.get(weights);
    if (address === undefined) {
      address = instance.addWeights(weights);
      cachedAddresses.set(weights, address);
    }
    return address;
  }

  return {
    setCandidates(codes) {
      candidates = codes;
      hasCandidateBlocks = false;
      instance.bytes.set(codes, candidatesAddress);
      wasm.setCandidates(candidatesAddress, codes.length / board.pegs);
    },

    scan({ guesses, measure, stopsEarly, report }, cutoffs, from, to) {
      const isCacheFull = instance.allocatedEnd - cacheStart > MAX_CACHE_BYTES;
      if (isCacheFull && !cachedAddresses.has(guesses)) {
        instance.allocatedEnd = cacheStart;
        cachedAddresses = new WeakMap();
      }
      const resultCount = wasm.scan(
        addressOfGuesses(guesses),
        from,
        to,
        addressOfWeights(measure.weights),
        cutoffs.bound,
        cutoffs.minGroups,
        cutoffs.maxGroupSize,
        measure.takesLargest,
        stopsEarly,
      );
      const { floats } = instance;
      for (let index = resultsIndex; index < resultsIndex + 2 * resultCount; index += 2) {
        report(floats[index] as number, floats[index + 1] as number);
      }
      return wasm.scannedTo();
    },

    createBoardKernel: (everyCode, boardCapacity) =>
      new SimdBoardKernel(module, board, everyCode, boardCapacity),
  };
}
