// Numbers the multisets of a board in the order in which they are first seen. It is a hash table with linear probing,
// because AssemblyScript's own Map would take a tenth of the time of a short search.

/** No board that the kernel takes has more than 5,005 multisets, so the table is never more than a third full. */
const SLOT_BITS: i32 = 14;
const SLOT_COUNT: i32 = 1 << SLOT_BITS;
/** An odd number near 2^64 divided by the golden ratio. Multiplying by it mixes every bit into the highest ones. */
const HASH_FACTOR: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export let multisetCount: i32 = 0;
/** For each multiset, its signature, which holds the count of each color in four bits. */
let signatures!: StaticArray<u64>;
/** For each slot, the number of its multiset plus 1, or 0 if it is empty. */
let slots!: StaticArray<u16>;

export function allocateMultisetNumbers(): void {
  signatures = new StaticArray<u64>(SLOT_COUNT / 2);
  slots = new StaticArray<u16>(SLOT_COUNT);
}

/** The number of a code's multiset. `code` is an address, with one byte per peg. */
export function numberMultiset(code: usize, pegs: i32): i32 {
  let signature: u64 = 0;
  for (let peg = 0; peg < pegs; peg++) signature += u64(1) << u64(4 * load<u8>(code + usize(peg)));

  let slot = i32((signature * HASH_FACTOR) >> u64(64 - SLOT_BITS));
  while (slots[slot] !== 0 && signatures[slots[slot] - 1] !== signature) slot = (slot + 1) & (SLOT_COUNT - 1);
  if (slots[slot] === 0) {
    signatures[multisetCount] = signature;
    multisetCount++;
    slots[slot] = u16(multisetCount);
  }
  return slots[slot] - 1;
}

export function countOfColor(multiset: i32, color: i32): i32 {
  return i32(signatures[multiset] >> u64(4 * color)) & 15;
}
