import { expect, test } from 'vitest';
import { createGame } from '../../src/entries/main.js';
import { chooseGuess, evaluateStrategy, findCandidates, STRATEGIES } from '../../src/solver/index.js';
import { rows } from '../support/positions.js';

const row = (feedback) => ({ turns: [{ guess: 'RRBB', ...feedback }] });

test.each([
  [{ turns: rows('RBGW=3,1') }, { code: 'impossible-feedback', row: 1 }, 'no secret gives RBGW'],
  [row({ exact: '1', inexact: 0 }), { code: 'impossible-feedback' }, 'exact must be a whole number, not "1"'],
  [row({ exact: 1 }), { row: 1 }, 'Row 1: inexact must be a whole number, not undefined.'],
  [row({ exact: 0.5, inexact: 0 }), { row: 1 }, 'not 0.5'],
  [{ turns: rows('RRRR=0,0 RBG=0,0') }, { code: 'wrong-length' }, 'Row 2: Expected 4 pegs, but got 3.'],
  [{ turns: [null] }, { code: 'wrong-length' }, 'Row 1'],
  [{ turns: Array(101).fill(rows('RRRR=0,0')[0]) }, { code: 'too-large', limit: 100 }, 'not 101'],
  [{ turns: 'RRBB' }, { code: 'invalid-option' }, 'turns must be an array'],
  [{ pegs: 5 }, { code: 'invalid-option' }, 'Unknown field "pegs". The fields are: rules, turns'],
  [{ rules: {}, turn: [] }, { code: 'invalid-option' }, 'Unknown field "turn"'],
  [{ turns: [], pegs: 5 }, { code: 'invalid-option' }, 'Unknown field "pegs"'],
  [null, { code: 'invalid-option' }, 'got null'],
  [{ rules: { peg: 5 } }, { code: 'invalid-rules' }, 'Unknown rule "peg"'],
])('bad position %#', async (position, details, message) => {
  for (const ask of [chooseGuess, findCandidates])
    expect((await ask(position)).error).toMatchObject({
      ...details,
      message: expect.stringContaining(message),
    });
});

const choose = (options) => chooseGuess({}, options);
const find = (options) => findCandidates({}, options);

test.each([
  ...[choose, find, evaluateStrategy].flatMap((ask) => [
    [ask, { stratgy: 'knuth' }, 'Unknown option "stratgy"'],
    [ask, null, 'got null'],
    [ask, { signal: new AbortController() }, 'signal must be an AbortSignal'],
    [ask, { signal: null }, 'signal must be an AbortSignal'],
    [ask, { onProgress: true }, 'onProgress must be a function'],
  ]),
  [choose, { strategy: 'best' }, 'The strategies are: first, knuth'],
  [choose, { threads: 0 }, 'threads must be a whole number from 1 to 64, not 0.'],
  [choose, { strategy: 'deep', width: 2.5 }, 'width must be a whole number from 1 to 1000, not 2.5.'],
  [choose, { width: 4 }, 'Only deep takes a width, and the strategy is knuth.'],
  [evaluateStrategy, { memory: '1GB' }, 'memory must be a whole number from 1 to 4000, not "1GB".'],
  [find, { threads: 2 }, 'Unknown option "threads"'],
  [find, { limit: -1 }, 'limit must be a whole number from 0'],
  [evaluateStrategy, { guessLimit: 0 }, 'guessLimit must be a whole number from 1 to 100, not 0.'],
  [evaluateStrategy, { guessLimit: '5' }, 'not "5"'],
  [evaluateStrategy, { tree: 'no' }, 'tree must be true or false'],
])('bad option %#', async (ask, options, message) => {
  expect((await ask(options)).error).toEqual({
    code: 'invalid-option',
    message: expect.stringContaining(message),
  });
});

test.each([
  [{ turns: rows('RRRR=0,0 RRRR=1,0') }, { code: 'no-candidates' }],
  [{ rules: { pegs: 5, colors: 9 } }, { code: 'too-large', limit: 32_768 }],
  [
    { rules: { pegs: 6, colors: 9 }, turns: rows('RRBGWP=1,1') },
    { code: 'too-large', limit: 2401 },
  ],
  [
    { rules: { maxGuesses: 2 } },
    { code: 'no-sure-win', message: 'No way of playing is sure to win within 2 guesses.' },
  ],
  [
    { rules: { maxGuesses: 2 }, turns: rows('RRBB=1,0') },
    { code: 'no-sure-win', message: 'No way of playing is sure to win within 1 more guess.' },
  ],
])('optimal has no guess for %j', async (position, error) => {
  expect((await chooseGuess(position, { strategy: 'optimal' })).error).toMatchObject(error);
});

function viewAfter(guesses, rules) {
  const game = createGame();
  game.start({ secret: 'GYGB', rules });
  for (const guess of guesses) game.guess(guess);
  return game.getView();
}

test.each(STRATEGIES)('in a won game, %s names the winning code', async (strategy) => {
  expect((await chooseGuess(viewAfter(['RRBB', 'GYGB']), { strategy })).value).toMatchObject({
    guess: 'GYGB',
    remaining: 1,
  });
});

test("a lost game's secret is not read", async () => {
  const view = viewAfter(['RRBB'], { maxGuesses: 1 });
  expect(view).toMatchObject({ status: 'lost', secret: 'GYGB' });
  expect((await chooseGuess(view)).value).toMatchObject({ guess: 'RGWW', remaining: 256 });
  expect((await chooseGuess(view, { strategy: 'optimal' })).error).toEqual({
    code: 'no-sure-win',
    message: 'No guesses are left.',
  });
});
