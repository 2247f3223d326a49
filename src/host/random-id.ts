// The random ids, tokens and keys of a host and its clients.

import { randomUint32, toHex } from '../core/random.js';

/** Unpredictable hexadecimal digits. `length` is a multiple of 8, and the default gives 128 bits. */
export function randomId(length = 32): string {
  return Array.from({ length: length / 8 }, () => toHex(randomUint32())).join('');
}
