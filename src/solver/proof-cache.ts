import type { Codes } from './codes.js';

/** What is proved of a set: a lower bound on its total, which is the total itself once there is a guess. */
export interface Proof {
  total: number;
  /** Guesses are kept as letters, which take a tenth of the memory of a typed array. */
  guess: string | undefined;
  /** The guess with the lowest bound, which is tried first. */
  readonly promising: string | undefined;
}

/** The heap can grow to four times what is in use before it is collected, and a process must stay within 500 MB. */
const MOST_BYTES = 64_000_000;
/** An entry's size in V8, apart from its key's characters. */
const ENTRY_BYTES = 200;

/** Remembers proofs by their set of candidates, and forgets them all when they take too much memory. */
export class ProofCache {
  readonly #proofs = new Map<string, Proof>();
  readonly #mostBytes: number;
  #bytes = 0;

  /** Every character is below 256, so that engines store it as one byte. */
  static keyOf(candidates: Codes, guessesLeft: number): string {
    return (
      String.fromCharCode(guessesLeft >> 8, guessesLeft & 255) +
      String.fromCharCode.apply(null, candidates as unknown as number[])
    );
  }

  constructor(mostBytes: number = MOST_BYTES) {
    this.#mostBytes = mostBytes;
  }

  get(key: string): Proof | undefined {
    return this.#proofs.get(key);
  }

  set(key: string, proof: Proof): void {
    const bytes = ENTRY_BYTES + key.length;
    if (this.#bytes + bytes > this.#mostBytes) {
      this.#proofs.clear();
      this.#bytes = 0;
    }
    this.#proofs.set(key, proof);
    this.#bytes += bytes;
  }
}
