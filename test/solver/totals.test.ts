import { expect, test } from 'vitest';
import { chooseGuess, evaluateStrategy } from '../../src/solver/index.js';
import { searchDeep } from '../../src/solver/search/deep.js';
import { depthOfPlan } from '../../src/solver/search/exact-plan.js';
import { replayTree } from '../support/positions.js';
import { finish, openSearch } from './search-setup.js';

test.each([
  ['first', {}, 7471, 9, 'RRRR'],
  ['knuth', {}, 5801, 5, 'RRBB'],
  ['most-parts', {}, 5668, 6, 'RRBG'],
  ['expected-size', {}, 5696, 6, 'RRBG'],
  ['entropy', {}, 5722, 6, 'RBGW'],
  ['knuth', { strict: true }, 5828, 6, 'RRBB'],
  ['knuth', { colors: 7 }, 11613, 6, 'RBGW'],
  ['most-parts', { colors: 7 }, 11388, 6, 'RRBG'],
  ['expected-size', { colors: 7 }, 11409, 6, 'RBGW'],
  ['entropy', { colors: 7 }, 11378, 6, 'RBGW'],
])('%s under %j totals %i', async (strategy, rules, total, worst, opening) => {
  expect((await evaluateStrategy({ strategy, rules })).value).toMatchObject({ total, worst, opening });
});

test.each([
  ...[8, 21, 45, 81, 132, 198, 284, 388, 517].map((total, index) => [{ pegs: 2, colors: index + 2 }, total]),
  ...[44, 246, 905, 2463, 5625].map((total, index) => [{ colors: index + 2 }, total]),
  [{ duplicates: false }, 1446],
])('optimal and deep under %j total %i', async (given, total) => {
  const rules = { pegs: 4, colors: 6, ...given };
  for (const strategy of ['optimal', 'deep']) {
    const { value } = await evaluateStrategy({ strategy, rules, tree: true });
    expect([value.total, replayTree(value.tree, rules).reduce((a, b) => a + b)]).toEqual([total, total]);
  }
});

test.each([
  [{ pegs: 4, colors: 5 }, 5],
  [{ pegs: 5, colors: 3 }, 4],
  [{ pegs: 5, colors: 4 }, 5],
  [{ pegs: 3, colors: 9 }, 6],
])('of the best trees under %j, optimal gives one whose worst is %i', async (rules, worst) => {
  const { value } = await evaluateStrategy({ strategy: 'optimal', rules, tree: true });
  expect([value.worst, Math.max(...replayTree(value.tree, rules))]).toEqual([worst, worst]);
});

test('a wider deep plays better, and from any opening', async () => {
  const totals = [];
  for (const [width, opening] of [[1], [2], [1, 'RRRB']]) {
    const { value } = await evaluateStrategy({ strategy: 'deep', width, opening, tree: true });
    expect(replayTree(value.tree, { pegs: 4, colors: 6 }).reduce((a, b) => a + b)).toBe(value.total);
    expect(value.opening === 'RRRB').toBe(opening !== undefined);
    totals.push(value.total);
  }
  const [narrow, wider, badlyOpened] = totals;
  expect([5625 < wider, wider < narrow, narrow < badlyOpened]).toEqual([true, true, true]);
});

test('only guessLimit limits the games', async () => {
  const totalWith = async (options) =>
    (await evaluateStrategy({ strategy: 'optimal', ...options })).value.total;
  expect(await totalWith({ guessLimit: 5 })).toBe(5626);
  expect(await totalWith({ rules: { maxGuesses: 4 } })).toBe(5625);
});

test.each([
  ['optimal', 'No way of playing is sure to win within 4 guesses.'],
  ['knuth', 'knuth needs up to 5 guesses here, more than the 4 allowed.'],
])('%s says that four guesses are not enough', async (strategy, message) => {
  expect((await evaluateStrategy({ strategy, guessLimit: 4 })).error).toEqual({
    code: 'no-sure-win',
    message,
  });
});

test.each(['knuth', 'optimal', 'deep'])(
  "%s's tree really plays every secret to the figures reported",
  async (strategy) => {
    const { tree, total, average, distribution } = (await evaluateStrategy({ strategy, tree: true })).value;
    const lengths = replayTree(tree, { pegs: 4, colors: 6 });
    expect([lengths.reduce((a, b) => a + b), total / 1296, tree.remaining]).toEqual([total, average, 1296]);
    for (const [length, games] of Object.entries(distribution))
      expect(lengths.filter((each) => each === Number(length))).toHaveLength(games);
    expect((await evaluateStrategy({ strategy })).value).toEqual({
      total,
      average,
      distribution,
      worst: Math.max(...lengths),
      opening: tree.guess,
    });
    const turns = [{ guess: tree.guess, exact: 1, inexact: 1 }];
    expect((await chooseGuess({ turns }, { strategy })).value.remaining).toBe(tree.next['1,1'].remaining);
  },
);

test("the depth of a plan by deep, which optimal checks against its limit, is that of the plan's longest game", async () => {
  const rules = { pegs: 4, colors: 6, duplicates: true, strict: false };
  const { search, task } = openSearch({ rules, turns: [] });
  const plan = await finish(searchDeep(search, task, 1));
  const { value } = await evaluateStrategy({ strategy: 'deep', width: 1 });
  expect([plan.total, await finish(depthOfPlan(search, task, plan))]).toEqual([value.total, value.worst]);
});
