import { expect, test } from 'vitest';
import { decoderFor } from '../../src/core/encoding.js';

test.each([
  [[0xff, 0xfe], 'utf-16le'],
  [[0xfe, 0xff], 'utf-16be'],
  [[0xff, 0xff], 'utf-8'],
  [[0xfe, 0xfe], 'utf-8'],
  [[0xef, 0xbb], 'utf-8'],
  [[], 'utf-8'],
])('bytes that begin %j are %s', (bytes, encoding) => {
  expect(decoderFor(Uint8Array.from(bytes)).encoding).toBe(encoding);
});
