// A "record" is the form in which the board kernel holds a candidate. It fills exactly one vector, so that it is quick to
// copy and to compare: ten bytes for its pegs, two for its multiset's number, and four for the address of its shared row.

import { codeAddress, multisetOfCode, pegs, sharedRowFor } from './layout';
import { numberMultiset } from './multiset-numbers';

export const RECORD_BYTES: usize = 16;
const MULTISET_OFFSET: usize = 10;
const SHARED_ROW_OFFSET: usize = 12;
/** Fills the pegs that a short code lacks. It differs from every color and from a chunk's padding. */
const RECORD_PADDING: i8 = 0x7f;

/** Writes the record of a code that is given by its address. */
export function writeRecord(record: usize, code: usize): void {
  writeRecordWithMultiset(record, code, numberMultiset(code, pegs));
}

/** Writes the record of a code that is given by its index. */
export function writeRecordAt(record: usize, index: i32): void {
  writeRecordWithMultiset(record, codeAddress(index), multisetOfCode[index]);
}

function writeRecordWithMultiset(record: usize, code: usize, multiset: i32): void {
  const byteNumbers = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const isPeg = i8x16.lt_s(byteNumbers, i8x16.splat(i8(pegs)));
  v128.store(record, v128.bitselect(v128.load(code), i8x16.splat(RECORD_PADDING), isPeg));
  store<u16>(record, multiset, MULTISET_OFFSET);
  store<usize>(record, sharedRowFor(multiset), SHARED_ROW_OFFSET);
}

export function sharedRowOf(record: usize): usize {
  return load<usize>(record, SHARED_ROW_OFFSET);
}

export function multisetOf(record: usize): i32 {
  return load<u16>(record, MULTISET_OFFSET);
}

export function exactCount(record: usize, other: usize): i32 {
  const equalBytes = i8x16.bitmask(i8x16.eq(v128.load(record), v128.load(other)));
  return popcnt(equalBytes & ((1 << pegs) - 1));
}

/** The number of pegs that a record's code shares with any code of a multiset. */
export function sharedCount(record: usize, multiset: i32): i32 {
  return load<u8>(sharedRowOf(record) + usize(multiset));
}
