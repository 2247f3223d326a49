import { expect, test } from 'vitest';
import { countOf, formatCount, parseWholeNumber, quote } from '../../src/core/text.js';

test.each([
  ['plain', '"plain"'],
  ['x'.repeat(24), `"${'x'.repeat(24)}"`],
  ['x'.repeat(25), `"${'x'.repeat(24)}..."`],
  ['🎲'.repeat(25), `"${'🎲'.repeat(24)}..."`],
  ['\x1b[2J\x9b\u202e\u2028', '"\\u{1b}[2J\\u{9b}\\u{202e}\\u{2028}"'],
  [Number.NaN, 'NaN'],
  [null, 'null'],
  [Symbol('s'), 'Symbol(s)'],
  [Object.create(null), 'an object'],
  [() => {}, 'a function'],
])('quote case %#', (value, shown) => {
  expect(quote(value)).toBe(shown);
});

test.each([
  ['12', 12],
  ['\ufeff +3\r', 3],
  ['－１', -1],
  ['−1', -1],
  ['', undefined],
  ['2.5', undefined],
  ['1e1', undefined],
  ['0x4', undefined],
  ['1 2', undefined],
])('parseWholeNumber(%j) is %s', (text, number) => {
  expect(parseWholeNumber(text)).toBe(number);
});

test('a count has separators, and an estimate two digits', () => {
  expect([formatCount(999), formatCount(1_234_567), formatCount(1_264_567, true)]).toEqual([
    '999',
    '1,234,567',
    'about 1,300,000',
  ]);
  expect([countOf(1, false, 'code'), countOf(1296, false, 'code')]).toEqual(['1 code', '1,296 codes']);
});
