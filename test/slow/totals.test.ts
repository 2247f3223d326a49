import { expect, test } from 'vitest';
import { run } from '../support/command.js';

test.each([
  ['knuth --pegs 5 --colors 8', { total: 183966, worst: 7, opening: 'RRBGW' }],
  ['knuth --pegs 5 --colors 8 --opening RRBBG', { total: 183775 }],
  ['most-parts --pegs 5 --colors 8', { total: 181834, worst: 8, opening: 'RRBBG' }],
  ['expected-size --pegs 5 --colors 8', { total: 180287, worst: 7, opening: 'RRBGW' }],
  ['entropy --pegs 5 --colors 8', { total: 179863, worst: 8, opening: 'RRBGW' }],
  ['entropy --pegs 5 --colors 8 --opening RRBBG', { total: 179704 }],
  ['optimal --colors 7', { total: 11228 }],
])('strategy %s', (line, expected) => {
  expect(JSON.parse(run(['strategy', ...line.split(' '), '--json']).stdout)).toMatchObject(expected);
});
