// The two lists of multisets that the kernel works through: all of them, and the candidates' own.
//
// A guess can get a feedback in which every peg is shared only if it has the multiset of some candidate. So only those
// few multisets can have the very highest spreads. A shared row has a half for each list, in the list's order.

import { multisetStride, sharedRowFor } from './layout';
import { multisetCount } from './multiset-numbers';
import { multisetOf, RECORD_BYTES } from './records';

export class MultisetList {
  length: i32 = 0;
  readonly multisets: StaticArray<u16> = new StaticArray<u16>(multisetCount);

  /** `firstColumn` is the offset of this list's half in each shared row. */
  constructor(readonly firstColumn: usize) {}

  add(multiset: i32): void {
    this.multisets[this.length] = u16(multiset);
    this.length++;
  }
}

export let allMultisets!: MultisetList;
export let ownMultisets!: MultisetList;
let isOwn!: StaticArray<bool>;

export function allocateMultisetLists(): void {
  allMultisets = new MultisetList(0);
  ownMultisets = new MultisetList(usize(multisetStride));
  isOwn = new StaticArray<bool>(multisetCount);
  for (let multiset = 0; multiset < multisetCount; multiset++) allMultisets.add(multiset);
}

export function forgetOwnMultisets(): void {
  for (let position = 0; position < ownMultisets.length; position++)
    isOwn[ownMultisets.multisets[position]] = false;
  ownMultisets.length = 0;
}

/** Fills in `ownMultisets` and its half of their shared rows, unless that was done since they were last forgotten. */
export function listOwnMultisets(records: usize, count: i32): void {
  const list = ownMultisets;
  if (list.length > 0) return;
  for (let index = 0; index < count; index++) {
    const multiset = multisetOf(records + usize(index) * RECORD_BYTES);
    if (!isOwn[multiset]) list.add(multiset);
    isOwn[multiset] = true;
  }

  const multisets = list.multisets;
  const length = list.length;
  for (let position = 0; position < length; position++) {
    const row = sharedRowFor(multisets[position]);
    const ownHalf = row + list.firstColumn;
    for (let other = 0; other < length; other++)
      store<u8>(ownHalf + usize(other), load<u8>(row + multisets[other]));
  }
}
