/** Returns the next of a series of uniform 32-bit words. */
export type WordSource = () => number;

const WORD_COUNT = 2 ** 32;

export function cryptoWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function toHex(word: number): string {
  return word.toString(16).padStart(8, '0');
}

/**
 * Word n is a hash of n and the seed's UTF-8 bytes. Hashing the whole seed for each word avoids a 32-bit
 * state, which could not reach all ten billion codes of the largest board.
 * People keep and share seeds: these words must never change.
 */
export function seededWords(seed: string): WordSource {
  const bytes = new TextEncoder().encode(seed.normalize('NFC'));
  let drawn = 0;
  return () => bytes.reduce((hash, byte) => scramble(hash ^ byte), scramble(drawn++));
}

/** A uniform whole number below `bound`. Words from the uneven last stretch are drawn again. */
export function drawBelow(bound: number, nextWord: WordSource): number {
  const evenWords = WORD_COUNT - (WORD_COUNT % bound);
  let word = nextWord();
  while (word >= evenWords) word = nextWord();
  return word % bound;
}

export function shuffle<T>(items: readonly T[], nextWord: WordSource): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(drawBelow(left.length, nextWord), 1));
}

/** MurmurHash3's 32-bit finalizer, after an offset so that zero does not map to itself. */
function scramble(value: number): number {
  let hash = (value + 0x9e3779b9) | 0;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
