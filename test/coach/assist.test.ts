import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assist } from '../../src/coach/index.js';
import { codeFor } from '../support/arbitraries.js';
import { oracle } from '../support/oracle.js';
import { fits, groupsOf, legalCodes, positions, rows, turnsOf } from '../support/positions.js';

const adviceOn = async (text, rules = {}) => (await assist({ rules, turns: rows(text) })).value;

const subsets = (items) => items.reduce((all, item) => all.flatMap((set) => [set, [...set, item]]), [[]]);

test('counts the codes, and lists them when they are few', async () => {
  expect(await adviceOn('RRBB=1,0')).toMatchObject({
    remaining: 256,
    estimated: false,
    conflict: null,
    codes: [],
  });
  expect(await adviceOn('RRBB=1,0 RGWW=0,1 GPBY=1,2')).toMatchObject({
    remaining: 7,
    suggestion: 'RWYB',
    codes: ['GYGB', 'GYYB', 'WPYB', 'WYBP', 'PPGB', 'YWBP', 'YYBG'],
    solved: false,
  });
  expect(await adviceOn('RRBB=1,0 RGWW=4,0')).toMatchObject({
    solved: true,
    message: 'Solved: the secret is RGWW.',
  });
});

test('names the rows in conflict, and the smallest change first', async () => {
  const { conflict, suggestion, message } = await adviceOn('RRBB=0,0 GGWW=1,0 RRPP=3,0');
  expect([conflict.rows, suggestion, message]).toEqual([[1, 3], null, 'Rows 1 and 3 cannot both be true.']);
  expect(conflict.fixes.slice(0, 2)).toEqual([
    { row: 3, exact: 2, inexact: 0, remaining: 4 },
    { row: 1, exact: 1, inexact: 0, remaining: 2 },
  ]);
});

test('says so when no single change mends the rows', async () => {
  expect(await adviceOn('RRRR=1,0 RRRR=2,0 BBBB=0,0 BBBB=1,0')).toMatchObject({
    conflict: { fixes: [] },
    message: expect.stringContaining('check the guesses too'),
  });
});

test.each([
  ['RBGW=3,1', {}],
  ['RBGW=3,2', {}],
  ['RRRR=0,1', {}],
  ['RBGW=0,1', { duplicates: false }],
])('refuses %s under %j, which no secret gives', async (text, rules) => {
  const { error } = await assist({ rules, turns: rows(`GWPY=0,2 ${text}`) });
  expect(error).toMatchObject({ code: 'impossible-feedback', row: 2 });
});

test.each([
  ['swapped', ({ guess, exact, inexact }) => ({ guess, exact: inexact, inexact: exact })],
  ['classic', ({ guess, exact, inexact }) => ({ guess, exact: exact + inexact, inexact: exact })],
])('notices %s numbers', async (kind, misread) => {
  const turns = turnsOf('GYRP', ['RRBB', 'BGWW', 'WWYY', 'PPPB', 'GGGB', 'BYBR']);
  const { value, error } = await assist({ turns: turns.map(misread) });
  expect((value ?? error).misreadings).toContainEqual({
    kind,
    turns,
    message: expect.stringContaining('Everything fits'),
  });
});

test('tells of a likely misreading beside impossible feedback', async () => {
  const { message } = (await assist({ turns: rows('RBGW=3,2') })).error;
  expect(message).toMatch(/impossible.* Everything fits if the first number counts all right pegs/);
});

test('when one spoiled row makes a conflict, the true feedback is among the fixes, and all else is right', async () => {
  let conflicts = 0;
  const spoiled = positions(700, 6)
    .filter(({ turns }) => turns.length > 1)
    .chain((game) => fc.tuple(fc.constant(game), fc.nat(game.turns.length - 1), codeFor(game.rules)));
  await fc.assert(
    fc.asyncProperty(spoiled, async ([{ rules, turns: truth }, index, other]) => {
      const { guess, ...feedback } = truth[index];
      const turns = truth.with(index, { guess, ...oracle(other, guess) });
      const codes = legalCodes(rules);
      const { conflict, remaining } = (await assist({ rules, turns })).value;
      expect(remaining).toBe(codes.filter(fits(turns)).length);
      expect(conflict === null).toBe(remaining > 0);
      if (!conflict) return;
      conflicts++;
      expect(conflict.fixes).toContainEqual({
        row: index + 1,
        ...feedback,
        remaining: codes.filter(fits(truth)).length,
      });

      const clashes = subsets(turns).filter((set) => !codes.some(fits(set)));
      expect(codes.some(fits(conflict.rows.map((row) => turns[row - 1])))).toBe(false);
      expect(conflict.rows).toHaveLength(Math.min(...clashes.map(({ length }) => length)));

      const everyFix = turns.flatMap((turn, row) =>
        groupsOf(codes.filter(fits(turns.toSpliced(row, 1))), turn.guess).map((group) => ({
          row: row + 1,
          ...oracle(group[0], turn.guess),
          remaining: group.length,
        })),
      );
      expect(new Set(conflict.fixes)).toEqual(new Set(everyFix));
      const changes = conflict.fixes.map(
        ({ row, exact, inexact }) =>
          Math.abs(exact - turns[row - 1].exact) + Math.abs(inexact - turns[row - 1].inexact),
      );
      expect(changes).toEqual(changes.toSorted((a, b) => a - b));
    }),
  );
  expect(conflicts).toBeGreaterThan(50);
});

test('finds a spoiled row on the largest board', async () => {
  const truth = turnsOf('RRGWPYOCKK', ['RRRRRBBBBB', 'GGGWWWPPPY', 'BBBBBRRRRR', 'OOOCCCMMKK']);
  const { conflict } = (
    await assist({ rules: { pegs: 10, colors: 10 }, turns: truth.with(2, { ...truth[2], inexact: 3 }) })
  ).value;
  expect(conflict.rows).toEqual([1, 3]);

  expect(conflict.fixes).toContainEqual(expect.objectContaining({ row: 3, exact: 0, inexact: 2 }));
});

test('a fix says when its count is an estimate, however small', async () => {
  const { conflict, estimated } = await adviceOn('RRRRRRR=0,0 RBGWPYO=7,0', { pegs: 7, colors: 8 });
  const fixTo = (exact, inexact) =>
    conflict.fixes.find((fix) => fix.row === 2 && fix.exact === exact && fix.inexact === inexact);
  expect([estimated, fixTo(1, 1).remainingEstimated]).toEqual([true, true]);
  expect(fixTo(6, 0)).toEqual({ row: 2, exact: 6, inexact: 0, remaining: 7 });
});
