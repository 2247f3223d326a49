import { slotOf } from './exact-counts.js';

/**
 * Beginnings of codes that have no ending. Two beginnings with the same color counts and the same needs have the same
 * endings, so one failed search settles both. A newer entry takes the slot of an older one.
 */
export class DeadEnds {
  readonly #slots: number;
  readonly #width: number;
  /** For each slot, a state of the color counts, then a row of needs. State 0 marks an empty slot. */
  readonly #entries: Int32Array;

  constructor(states: number, width: number) {
    this.#slots = 2 << Math.floor(Math.log2(states));
    this.#width = width;
    this.#entries = new Int32Array(this.#slots * (width + 1));
  }

  /** The row of needs starts at `needs[at]`. */
  has(state: number, needs: Int32Array, at: number): boolean {
    const entry = this.#entryFor(state, needs[at] as number);
    if (this.#entries[entry] !== state) return false;
    for (let word = 0; word < this.#width; word++) {
      if (this.#entries[entry + 1 + word] !== needs[at + word]) return false;
    }
    return true;
  }

  add(state: number, needs: Int32Array, at: number): void {
    const entry = this.#entryFor(state, needs[at] as number);
    this.#entries[entry] = state;
    for (let word = 0; word < this.#width; word++)
      this.#entries[entry + 1 + word] = needs[at + word] as number;
  }

  #entryFor(state: number, hash: number): number {
    return slotOf(Math.imul(state, 0x9e3779b1) + hash, this.#slots) * (this.#width + 1);
  }
}
