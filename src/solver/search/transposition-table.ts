// The transposition table: a fixed-size cache of what the search has proved about each set of candidates. Different
// sequences of guesses often lead to the same set, which then needs to be solved only once.
//
// The table is an array of buckets of four entries. An entry is four 32-bit words: one of data, then the three words
// of the set's fingerprint. From its highest bits down, the data holds a priority, the total, and the `isExact` flag.
//
// Threads can share a table without locks, because each fingerprint word is stored XORed with the data. If two threads
// write an entry at once, the mixed-up words match no fingerprint, and the entry is ignored.
//
// Checkpoint files hold these entries, so a change to their layout or to the fingerprint needs a new file version.

import type { Fingerprint } from './fingerprint.js';

/** What has been proved about the smallest total for a set. */
export interface ProvedTotal {
  total: number;
  /** False if `total` is only a lower bound. */
  isExact: boolean;
}

const WORDS_PER_ENTRY = 4;
const WORDS_PER_BUCKET = 16;
export const BYTES_PER_BUCKET: number = 4 * WORDS_PER_BUCKET;
const PRIORITY_SHIFT = 25;
const MAX_PRIORITY = 31;
const TOTAL_MASK = 0xffffff;

export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #bucketCount: number;

  constructor(memory: ArrayBufferLike) {
    this.#words = new Int32Array(memory);
    this.#bucketCount = Math.floor(this.#words.length / WORDS_PER_BUCKET);
  }

  /** Returns whether the table has the set. If so, it updates `proved` wherever the stored result is stronger. */
  lookUp({ hash0, hash1, hash2 }: Fingerprint, proved: ProvedTotal): boolean {
    const words = this.#words;
    const bucket = this.#bucketOf(hash0);
    for (let entry = bucket; entry < bucket + WORDS_PER_BUCKET; entry += WORDS_PER_ENTRY) {
      const data = words[entry] as number;
      const isMatch =
        ((words[entry + 2] as number) ^ data) === hash1 &&
        ((words[entry + 1] as number) ^ data) === hash0 &&
        ((words[entry + 3] as number) ^ data) === hash2;
      if (!isMatch) continue;
      proved.total = Math.max(proved.total, (data >> 1) & TOTAL_MASK);
      if (data & 1) proved.isExact = true;
      return true;
    }
    return false;
  }

  /** `effort` is the work that the result took, in any unit. In a full bucket, the cheapest result is evicted. */
  store({ hash0, hash1, hash2 }: Fingerprint, { total, isExact }: ProvedTotal, effort: number): void {
    const words = this.#words;
    const bucket = this.#bucketOf(hash0);
    // The priority is the base-2 logarithm of the effort.
    let priority = 32 - Math.clz32(Math.min(effort, 2 ** 30));
    let target = bucket;
    for (let entry = bucket; entry < bucket + WORDS_PER_BUCKET; entry += WORDS_PER_ENTRY) {
      const oldData = words[entry] as number;
      const isSameSet = ((words[entry + 2] as number) ^ oldData) === hash1;
      if (isSameSet) {
        priority = Math.max(priority, oldData >> PRIORITY_SHIFT);
        target = entry;
        break;
      }
      // The priority is in the highest bits, so the entry with the lowest data has the lowest priority.
      if (oldData < (words[target] as number)) target = entry;
    }
    const data = (priority << PRIORITY_SHIFT) | (total << 1) | (isExact ? 1 : 0);
    words[target] = data;
    words[target + 1] = hash0 ^ data;
    words[target + 2] = hash1 ^ data;
    words[target + 3] = hash2 ^ data;
  }

  /** Copies the entries that took the most effort, up to `maxEntries` of them, as the four words of each. */
  costliest(maxEntries: number): Int32Array {
    const words = this.#words;
    const entriesByPriority = new Int32Array(MAX_PRIORITY + 1);
    for (let entry = 0; entry < words.length; entry += WORDS_PER_ENTRY) {
      (entriesByPriority[(words[entry] as number) >> PRIORITY_SHIFT] as number)++;
    }
    // An empty entry has a priority of 0.
    let minPriority = MAX_PRIORITY + 1;
    let entryCount = 0;
    while (minPriority > 1 && entryCount < maxEntries) {
      minPriority--;
      entryCount += entriesByPriority[minPriority] as number;
    }

    // Other threads may be adding entries meanwhile, and only some entries of the lowest priority may fit.
    const copy = new Int32Array(WORDS_PER_ENTRY * maxEntries);
    let roomForLowest = maxEntries - entryCount + (entriesByPriority[minPriority] as number);
    let length = 0;
    for (let entry = 0; entry < words.length && length < copy.length; entry += WORDS_PER_ENTRY) {
      const priority = (words[entry] as number) >> PRIORITY_SHIFT;
      if (priority < minPriority || (priority === minPriority && roomForLowest === 0)) continue;
      if (priority === minPriority) roomForLowest--;
      for (let word = 0; word < WORDS_PER_ENTRY; word++) copy[length + word] = words[entry + word] as number;
      length += WORDS_PER_ENTRY;
    }
    return copy.subarray(0, length);
  }

  /** Stores the entries that `costliest` gave, perhaps from a table of another size. */
  restore(entries: Int32Array): void {
    for (let entry = 0; entry < entries.length; entry += WORDS_PER_ENTRY) {
      const data = entries[entry] as number;
      const fingerprint = {
        hash0: (entries[entry + 1] as number) ^ data,
        hash1: (entries[entry + 2] as number) ^ data,
        hash2: (entries[entry + 3] as number) ^ data,
      };
      const proved = { total: (data >> 1) & TOTAL_MASK, isExact: (data & 1) === 1 };
      this.store(fingerprint, proved, 2 ** ((data >> PRIORITY_SHIFT) - 1));
    }
  }

  /** The index of the first word of the hash's bucket. */
  #bucketOf(hash: number): number {
    return ((hash >>> 1) % this.#bucketCount) * WORDS_PER_BUCKET;
  }
}
