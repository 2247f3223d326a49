import { expect, test } from 'vitest';
import { chooseGuess, findCandidates } from '../../src/solver/index.js';
import { rows } from '../support/positions.js';
import { expectKernelsToAgree } from './kernels.js';
import { expectSolverToWin, expectWinWithEstimates } from './play-game.js';

test('on the largest board, counts are exact where they can be and close where they cannot', async () => {
  const find = async (text) =>
    (await findCandidates({ rules: { pegs: 10, colors: 10 }, turns: rows(text) }, { limit: 1 })).value;
  expect(await find('')).toEqual({ remaining: 1e10, estimated: false, codes: ['RRRRRRRRRR'] });
  expect(await find('RBGWPYOCMK=8,2')).toMatchObject({ remaining: 45, estimated: false });
  // A sample cannot tell this count from one over the limit of 50,000, so the codes are listed.
  const nearLimit = await find('OCWYMCCMYO=2,4 COCKWWCKPO=0,3 YMYYYKPMMC=0,5 OYMMBKOBYP=2,3');
  expect(nearLimit).toMatchObject({ remaining: 49_982, estimated: false });
  // The derangements of ten things.
  const { remaining, estimated, codes } = await find('RBGWPYOCMK=0,10');
  expect([estimated, codes]).toEqual([true, ['BRWGYPCOKM']]);
  expect(Math.abs(remaining / 1_334_961 - 1)).toBeLessThan(0.1);
  expect(await find('RRRRRRRRRR=6,0 BBBBBBBBBB=5,0')).toEqual({ remaining: 0, estimated: false, codes: [] });
});

test.each([
  ['', 'knuth', true, false],
  ['RBGWPYOCMK=6,4', 'knuth', true, false],
  ['RBGWPYOCMK=1,5', 'knuth', true, true],
  ['RBGWPYOCMK=1,5', 'first', true, true],
  ['RBGWPYOCMK=8,2', 'first', false, false],
])(
  'a choice after "%s" by %s says which part is an estimate',
  async (text, strategy, estimated, remainingEstimated) => {
    const position = { rules: { pegs: 10, colors: 10 }, turns: rows(text) };
    expect((await chooseGuess(position, { strategy })).value).toMatchObject({
      estimated,
      remainingEstimated,
    });
  },
);

test('a game on 6 pegs and 9 colors is won by legal guesses, some of them estimates', () =>
  expectWinWithEstimates({ pegs: 6, colors: 9 }));

test('deep wins a game on 5 pegs and 8 colors by legal guesses', () =>
  expectSolverToWin({ rules: { pegs: 5, colors: 8 }, secret: 'GYPRC' }, 'deep'));

test('the two kernels agree in a position that is too large for deep to solve exactly', () =>
  expectKernelsToAgree({ rules: { colors: 7 }, turns: rows('RRBB=1,0') }, 'deep', 2));
