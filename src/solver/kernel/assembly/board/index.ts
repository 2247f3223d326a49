// The exports of the board kernel, which ../../board-kernel.ts calls. Read layout.ts first: it explains the method.

import { allocateCandidates } from './candidates';
import { allocateChunkRows } from './chunks';
import { FEEDBACKS_BY_SHARED, layOutBoard } from './layout';
import { allocateMultisetLists } from './multiset-lists';
import { allocateScan } from './scan';
import { allocateSharedCounts } from './shared-counts';
import { SPREAD_BY_KEY, setUpTwoAhead } from './two-ahead';

export { setBoardCandidates } from './candidates';
export { createCosts } from './costs';
export { scanBoard } from './scan';
export { boundTwoAhead } from './two-ahead';

/** Memory is never freed. It has 16 spare bytes at the end, so that a whole vector can be read at any address. */
export function allocate(byteCount: i32): usize {
  return heap.alloc(byteCount + 16);
}

export function feedbacksBySharedAddress(): usize {
  return FEEDBACKS_BY_SHARED;
}

export function spreadByKeyAddress(): usize {
  return SPREAD_BY_KEY;
}

/** `capacity` is the maximum number of candidates. */
export function setUpBoard(pegs: i32, colors: i32, codes: usize, codeCount: i32, capacity: i32): void {
  layOutBoard(pegs, colors, codes, codeCount);
  allocateCandidates(capacity);
  allocateChunkRows(capacity);
  allocateSharedCounts();
  allocateMultisetLists();
  allocateScan();
  setUpTwoAhead();
}
