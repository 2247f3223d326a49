import type { Fingerprint } from './fingerprint.js';

/** What is proved of a set's total: that it is at least this, or exactly this. */
export interface Proof {
  total: number;
  isExact: boolean;
}

const WORDS_IN_AN_ENTRY = 4;
const WORDS_IN_A_BUCKET = 16;

/**
 * Remembers proofs in a fixed amount of memory. When a bucket is full, the proof that was cheapest to find makes room.
 * Threads may share one without locks: an entry's name is stored mixed with its proof, so a torn one matches nothing.
 */
export class ProofTable {
  readonly #words: Int32Array;
  readonly #buckets: number;

  constructor(memory: ArrayBufferLike) {
    this.#words = new Int32Array(memory);
    this.#buckets = Math.floor(this.#words.length / WORDS_IN_A_BUCKET);
  }

  /** Raises `proof` to what is known, and returns whether anything is. */
  recall({ a, b, c }: Fingerprint, proof: Proof): boolean {
    const words = this.#words;
    const bucket = this.#bucketOf(a);
    for (let at = bucket; at < bucket + WORDS_IN_A_BUCKET; at += WORDS_IN_AN_ENTRY) {
      const data = words[at] as number;
      if (
        ((words[at + 2] as number) ^ data) !== b ||
        ((words[at + 1] as number) ^ data) !== a ||
        ((words[at + 3] as number) ^ data) !== c
      )
        continue;
      proof.total = Math.max(proof.total, (data >> 1) & 0xffffff);
      proof.isExact ||= (data & 1) === 1;
      return true;
    }
    return false;
  }

  /** `effort` is the work that it took, in any unit. */
  remember({ a, b, c }: Fingerprint, { total, isExact }: Proof, effort: number): void {
    const words = this.#words;
    const bucket = this.#bucketOf(a);
    let worth = 32 - Math.clz32(Math.min(effort, 2 ** 30));
    let place = bucket;
    for (let at = bucket; at < bucket + WORDS_IN_A_BUCKET; at += WORDS_IN_AN_ENTRY) {
      const data = words[at] as number;
      if (((words[at + 2] as number) ^ data) === b) {
        worth = Math.max(worth, data >> 25);
        place = at;
        break;
      }
      if (data < (words[place] as number)) place = at;
    }
    const data = (worth << 25) | (total << 1) | +isExact;
    words[place] = data;
    words[place + 1] = a ^ data;
    words[place + 2] = b ^ data;
    words[place + 3] = c ^ data;
  }

  #bucketOf(hash: number): number {
    return ((hash >>> 1) % this.#buckets) * WORDS_IN_A_BUCKET;
  }
}
