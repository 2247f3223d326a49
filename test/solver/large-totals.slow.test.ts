import { expect, test } from 'vitest';
import { evaluateStrategy } from '../../src/solver/index.js';
import { run } from '../support/command.js';
import { replayTree } from '../support/positions.js';

test.each([
  ['knuth --pegs 5 --colors 8', { total: 183966, worst: 7, opening: 'RRBGW' }],
  ['knuth --pegs 5 --colors 8 --opening RRBBG', { total: 183775 }],
  ['most-parts --pegs 5 --colors 8', { total: 181834, worst: 8, opening: 'RRBBG' }],
  ['expected-size --pegs 5 --colors 8', { total: 180287, worst: 7, opening: 'RRBGW' }],
  ['entropy --pegs 5 --colors 8', { total: 179863, worst: 8, opening: 'RRBGW' }],
  ['entropy --pegs 5 --colors 8 --opening RRBBG', { total: 179704 }],
])('strategy %s', (line, expected) => {
  expect(JSON.parse(run(['strategy', ...line.split(' '), '--json']).stdout)).toMatchObject(expected);
});

async function totalOf(strategy, rules, guessLimit) {
  const { total, tree } = (await evaluateStrategy({ strategy, rules, guessLimit, tree: true })).value;
  expect(replayTree(tree, rules).reduce((a, b) => a + b)).toBe(total);
  return total;
}

test.each([
  ['optimal', { pegs: 4, colors: 7 }, undefined, 11228],
  ['deep', { pegs: 4, colors: 7 }, undefined, 11228],
  ['optimal', { pegs: 4, colors: 8 }, undefined, 20471],
  ['optimal', { pegs: 4, colors: 8 }, 6, 20473],
  ['optimal', { pegs: 4, colors: 10, duplicates: false }, undefined, 26274],
])(
  '%s under %j, within %s guesses, has a tree that totals %i',
  async (strategy, rules, guessLimit, total) => {
    expect(await totalOf(strategy, rules, guessLimit)).toBe(total);
  },
);

test('deep beats every one-step strategy on 5 pegs and 8 colors', async () => {
  expect(await totalOf('deep', { pegs: 5, colors: 8 })).toBeLessThanOrEqual(178_700);
});

test('a long search brackets the answer first', async () => {
  const rules = { pegs: 4, colors: 9 };
  const reports = [];
  const onProgress = (_, found, lowerBound) => found && reports.push({ ...found, lowerBound });
  expect((await evaluateStrategy({ strategy: 'optimal', rules, onProgress })).value.total).toBe(34_666);
  expect(reports.filter(({ total, lowerBound }) => total < 34_666 || lowerBound > 34_666)).toEqual([]);
  expect(reports.some(({ total, lowerBound }) => lowerBound < 34_666 && lowerBound > 0.97 * total)).toBe(
    true,
  );
});
