// Drives the WebAssembly kernel: lays out its memory, and passes codes in and costs out.

import { allFeedback, type Board, type Codes, keyOf } from '../codes.js';
import { BLOCK, type Kernel } from './kernel.js';

/** See assembly/index.ts, and assembly/memory.ts for the layout. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  keysAddress(): number;
  resultsAddress(): number;
  freeAddress(): number;
  setBoard(pegs: number, colors: number, keyCount: number): void;
  setAreas(picks: number, feedback: number, weights: number): void;
  setCandidates(codes: number, count: number): void;
  makeBlocks(codes: number, count: number, blocks: number): void;
  scan(
    blocks: number,
    from: number,
    to: number,
    bound: number,
    fewest: number,
    largest: number,
    takesLargest: boolean,
    stopsEarly: boolean,
  ): number;
  scannedTo(): number;
}

const PAGE_BYTES = 65_536;
const MOST_KEPT_BYTES = 24_000_000;

export function createSimdKernel(
  module: WebAssembly.Module,
  { pegs, colors }: Board,
  capacity: number,
): Kernel {
  const wasm = new WebAssembly.Instance(module).exports as unknown as Exports;
  let bytes = new Uint8Array(wasm.memory.buffer);
  let floats = new Float64Array(wasm.memory.buffer);
  let top = wasm.freeAddress();

  function reserve(size: number): number {
    const address = Math.ceil(top / BLOCK) * BLOCK;
    top = address + size;
    if (top > bytes.length) {
      // Growing is slow, and pages cost nothing until they are touched.
      wasm.memory.grow(Math.ceil((top - bytes.length) / PAGE_BYTES) + 64);
      bytes = new Uint8Array(wasm.memory.buffer);
      floats = new Float64Array(wasm.memory.buffer);
    }
    return address;
  }

  const blockBytes = (count: number): number => Math.ceil(count / BLOCK) * BLOCK * (pegs + colors);
  const keys = allFeedback(pegs).map((feedback) => keyOf(feedback, pegs));
  const resultsAt = wasm.resultsAddress() / 8;
  const [codesAt, weightsAt, membersAt] = [
    reserve(capacity * pegs),
    reserve((capacity + 1) * 8),
    reserve(blockBytes(capacity)),
  ];
  wasm.setAreas(reserve(capacity * pegs * 2), reserve(capacity * BLOCK), weightsAt);
  bytes.set(keys, wasm.keysAddress());
  wasm.setBoard(pegs, colors, keys.length);

  // Most positions share one of a few lists of guesses, so their blocks are kept until too many have piled up.
  const keptFrom = top;
  let kept = new WeakMap<Codes, number>();
  let candidates: Codes = new Uint8Array();
  let hasMemberBlocks = false;
  let loadedWeights: Float64Array | undefined;

  function blocksOf(guesses: Codes): number {
    const count = guesses.length / pegs;
    if (guesses === candidates) {
      if (!hasMemberBlocks) wasm.makeBlocks(codesAt, count, membersAt);
      hasMemberBlocks = true;
      return membersAt;
    }
    const known = kept.get(guesses);
    if (known !== undefined) return known;
    if (top - keptFrom > MOST_KEPT_BYTES) [top, kept] = [keptFrom, new WeakMap()];
    const blocks = reserve(blockBytes(count));
    const staged = reserve(guesses.length);
    bytes.set(guesses, staged);
    wasm.makeBlocks(staged, count, blocks);
    top = staged;
    kept.set(guesses, blocks);
    return blocks;
  }

  return {
    setCandidates(codes) {
      candidates = codes;
      hasMemberBlocks = false;
      bytes.set(codes, codesAt);
      wasm.setCandidates(codesAt, codes.length / pegs);
    },

    scan({ guesses, groupCosts: { weights, takesLargest }, stopsEarly, report }, cutoffs, from, to) {
      const blocks = blocksOf(guesses);
      if (weights !== loadedWeights) floats.set(weights, weightsAt / 8);
      loadedWeights = weights;
      const found = wasm.scan(
        blocks,
        from,
        to,
        cutoffs.bound,
        cutoffs.fewestGroups,
        cutoffs.largestGroup,
        takesLargest,
        stopsEarly,
      );
      for (let at = resultsAt; at < resultsAt + 2 * found; at += 2)
        report(floats[at] as number, floats[at + 1] as number);
      return wasm.scannedTo();
    },
  };
}
