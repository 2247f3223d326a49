import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { BEST_KNOWN_RESULTS } from '../../src/check/baselines.js';
import { checkBot, checkClassic, checkGame, checkScorer, checkTree } from '../../src/check/index.js';
import { gradeScorer } from '../../src/check/scorer.js';
import { readCheckSettings } from '../../src/check/settings.js';
import { createGame, randomSecret } from '../../src/entries/main.js';
import { runJobSync } from '../../src/jobs/job.js';
import { evaluateStrategy } from '../../src/solver/index.js';
import { ROOT } from '../support/command.js';
import { oracle } from '../support/oracle.js';
import { fits, legalCodes } from '../support/positions.js';

const count = (list, isCounted) => [...list].filter(isCounted).length;
const withInexact = (inexactOf) => (secret, guess) => {
  const right = oracle(secret, guess);
  return { exact: right.exact, inexact: inexactOf(secret, guess, right) };
};
const leftOf = (code, other) => [...code].filter((color, peg) => color !== other[peg]);

/** Faulty scorers as students write them, each with the diagnosis that it should get. */
const FAULTY = [
  [
    'counted-twice',
    withInexact((secret, guess) => count(leftOf(guess, secret), (color) => secret.includes(color))),
  ],
  [
    'counted-twice',
    withInexact((secret, guess) =>
      count(leftOf(secret, guess), (color) => leftOf(guess, secret).includes(color)),
    ),
  ],
  [
    'counted-twice',
    withInexact((secret, guess) =>
      [...guess].reduce(
        (sum, color, peg) => sum + count(secret, (each, at) => at !== peg && each === color),
        0,
      ),
    ),
  ],
  [
    'counted-once',
    withInexact((secret, guess) =>
      count(new Set(leftOf(guess, secret)), (color) => leftOf(secret, guess).includes(color)),
    ),
  ],
  [
    'counted-once',
    withInexact(
      (secret, guess, { exact }) => count(new Set(guess), (color) => secret.includes(color)) - exact,
    ),
  ],
  ['includes-exact', withInexact((_, __, { exact, inexact }) => exact + inexact)],
  ['includes-exact', withInexact((secret, guess) => count(guess, (color) => secret.includes(color)))],
  [
    'swapped',
    (secret, guess) => ({ exact: oracle(secret, guess).inexact, inexact: oracle(secret, guess).exact }),
  ],
  [
    'exact-taken',
    (secret, guess) => {
      const left = [...secret];
      const marks = { exact: 0, inexact: 0 };
      for (const [peg, color] of [...guess].entries()) {
        const at = left[peg] === color ? peg : left.indexOf(color);
        if (at < 0) continue;
        marks[at === peg ? 'exact' : 'inexact']++;
        left[at] = '';
      }
      return marks;
    },
  ],
];

describe('a scorer', () => {
  test('is asked every pair of a small board once', async () => {
    const asked = new Set();
    const { value } = await checkScorer(
      (secret, guess) => asked.add(secret + guess) && oracle(secret, guess),
      { rules: { colors: 4 } },
    );
    expect([value, asked.size]).toEqual([
      { verdict: 'passed', passed: true, checked: 65_536, failure: null, diagnosis: null },
      65_536,
    ]);
  });

  test('meets the same sample for a seed, and only legal codes', async () => {
    const lastOf = async (seed) => {
      const asked = [];
      await checkScorer(async (...pair) => asked.push(...pair) && oracle(...pair), {
        rules: { colors: 10, duplicates: false },
        sample: 50,
        seed,
      });
      expect(asked.filter((code) => new Set(code).size < 4)).toEqual([]);
      return asked.at(-1);
    };
    expect(await lastOf('a')).toBe(await lastOf('a'));
    expect(await lastOf('a')).not.toBe(await lastOf('b'));
  });

  test.each(FAULTY)('with the mistake %s (%#) is told so', async (kind, scorer) => {
    const { failure, diagnosis } = (await checkScorer(scorer, { rules: { colors: 3 } })).value;
    expect([failure.kind, diagnosis.kind]).toEqual(['wrong-answer', kind]);
    expect(failure).toMatchObject({
      expected: oracle(failure.secret, failure.guess),
      actual: scorer(failure.secret, failure.guess),
    });
    expect(new Set(failure.secret + failure.guess).size).toBeLessThanOrEqual(2);
  });

  test('that is wrong gets the right answer peg by peg', async () => {
    const { failure } = (await checkScorer(FAULTY[0][1], { rules: { colors: 3 } })).value;
    expect(failure.message).toMatch(
      /^Wrong on [\d,]+ of 6,561 pairs\. For example, the secret RRRB and the guess RRRR got 3 exact, 1 inexact\./,
    );
    expect(failure.pegs.map(({ mark }) => mark)).toEqual(['exact', 'exact', 'exact', 'none']);
  });

  test.each([
    ['ignores the last peg', (secret, guess) => oracle(secret.slice(0, 3), guess.slice(0, 3))],
    [
      'is wrong on one pair',
      (secret, guess) => (secret + guess === 'RRBGRBRR' ? { exact: 1, inexact: 3 } : oracle(secret, guess)),
    ],
  ])('that %s gets no diagnosis', async (_, scorer) => {
    expect((await checkScorer(scorer, { rules: { colors: 4 } })).value).toMatchObject({
      passed: false,
      diagnosis: null,
    });
  });

  test.each([
    ['crashed', () => JSON.parse('\x1b'), 'It threw SyntaxError'],
    ['crashed', () => Promise.reject('no'), 'It threw "no"'],
    ['unreadable', () => [4, 0], 'It returned an array'],
  ])('that has %s fails', async (kind, scorer, message) => {
    const { failure } = (await checkScorer(scorer)).value;
    expect(failure).toEqual({
      kind,
      message: expect.stringContaining(message),
      secret: 'RRRR',
      guess: 'RRRR',
    });
    expect(failure.message).not.toMatch(/\p{C}/u);
  });

  test('may answer with any thenable', async () => {
    const foreign = runInNewContext('(value) => Promise.resolve(value)');
    const { value } = await checkScorer((...pair) => foreign(oracle(...pair)), { rules: { colors: 2 } });
    expect(value).toMatchObject({ passed: true, checked: 256 });
  });

  test('is not blamed for a bug of the check', () => {
    const broken = () => JSON.parse('');
    expect(() => runJobSync(gradeScorer(broken, readCheckSettings('scorer', {}).value))).toThrow(SyntaxError);
  });

  test('can be stopped, though its promises never let a timer run', async () => {
    const stop = new AbortController();
    const onProgress = () => setTimeout(() => stop.abort(new Error('Enough')));
    await expect(
      checkScorer(async (...pair) => oracle(...pair), { signal: stop.signal, onProgress }),
    ).rejects.toThrow('Enough');
  });
});

describe('a game', () => {
  function gameWith({ scorer = oracle, limit = 10, testsWinFirst = true, testsWin = true, rules } = {}) {
    let seed = 0;
    return () => {
      const secret = randomSecret(rules, { seed: seed++ });
      let turns = 0;
      return (guess) => {
        turns++;
        const isOut = turns === limit;
        const isWon = testsWin && guess === secret && (testsWinFirst || !isOut);
        const feedback = scorer(secret, guess);
        if (isWon) return { ...feedback, status: 'won' };
        return { ...feedback, status: isOut ? 'lost' : 'playing' };
      };
    };
  }

  test.each([
    {},
    { strict: true, maxGuesses: 5 },
    { colors: 10, duplicates: false },
    { pegs: 2, colors: 2 },
    { pegs: 6, colors: 9 },
    { maxGuesses: 30 },
  ])('of our own passes under %j', async (rules) => {
    let seed = 0;
    function start() {
      const game = createGame();
      game.start({ rules, seed: seed++ });
      return (guess) => ({ ...game.guess(guess).value, status: game.getView().status });
    }
    expect((await checkGame(start, { rules })).value).toMatchObject({
      verdict: 'passed',
      failure: null,
      diagnosis: null,
    });
  });

  test('that has no limit passes without a loss', async () => {
    const { value } = await checkGame(gameWith({ limit: Infinity }), { unlimited: true });
    expect(value).toMatchObject({ verdict: 'passed', checked: 20, secrets: 20 });
  });

  test('that never says how it stands is inconclusive', async () => {
    const start = gameWith();
    function startWithoutStatus() {
      const answer = start();
      return (guess) => ({ ...answer(guess), status: undefined });
    }
    expect((await checkGame(startWithoutStatus)).value).toMatchObject({
      verdict: 'inconclusive',
      passed: false,
      failure: {
        kind: 'unchecked',
        message: expect.stringContaining('a win, a loss, a win on the last guess'),
      },
      aspects: { scoring: 'passed', endings: 'inconclusive' },
    });
  });

  test('whose secrets never repeat a color is inconclusive, unless the rules say so', async () => {
    const rules = { duplicates: false };
    const verdictUnder = async (options) => (await checkGame(gameWith({ rules }), options)).value.verdict;
    expect([await verdictUnder({}), await verdictUnder({ rules })]).toEqual(['inconclusive', 'passed']);
  });

  test('that swaps its numbers, and tells a win in words, has that mistake alone', async () => {
    const swapped = FAULTY.find(([kind]) => kind === 'swapped')[1];
    const scorer = (secret, guess) => (secret === guess ? oracle : swapped)(secret, guess);
    expect((await checkGame(gameWith({ scorer }))).value.diagnosis.message).toBe(
      'The two numbers are swapped: exact should come first.',
    );
  });

  test.each(FAULTY)('with the mistake %s (%#) is told so', async (kind, scorer) => {
    const { failure, diagnosis } = (await checkGame(gameWith({ scorer }))).value;
    expect([failure.kind, diagnosis.kind]).toEqual(['no-secret', kind]);
    expect(legalCodes({ pegs: 4, colors: 6 }).filter(fits(failure.turns))).toEqual([]);
    expect(failure.actual).not.toEqual(failure.expected);
    expect(failure.turns).toContainEqual({ guess: failure.guess, ...failure.actual });
  });

  test.each([
    [{ limit: 9 }, 'ends after 9 guesses', 'one guess too few'],
    [{ limit: 11 }, 'ends after 11 guesses', 'one guess too many'],
    [{ testsWinFirst: false }, 'is the secret, but the game is lost', 'scored as a loss'],
    [{ testsWin: false }, 'is the secret, but the game goes on'],
    [{ limit: 6 }, 'ends after 6 guesses'],
    [{ limit: 50 }, 'goes on to 12 guesses'],
  ])('with %j has a wrong ending', async (options, message, diagnosis) => {
    expect((await checkGame(gameWith(options))).value).toMatchObject({
      failure: { kind: 'wrong-ending', message: expect.stringContaining(message) },
      diagnosis: diagnosis ? { kind: 'last-guess', message: expect.stringContaining(diagnosis) } : null,
    });
  });

  test('that changes its secret gets no diagnosis', async () => {
    let seed = 0;
    const { value } = await checkGame(() => (guess) => oracle(randomSecret({}, { seed: seed++ }), guess));
    expect(value).toMatchObject({ failure: { kind: 'no-secret' }, diagnosis: null });
  });
});

describe('a classic program', () => {
  const programWith =
    ({ limit = 10, counts = ({ exact, inexact }) => [exact + inexact, exact], print = (text) => text }) =>
    (input) => {
      const [level, puzzle, ...guesses] = input.trim().split('\n');
      const secret = (level === '1' ? 'RGBW PRWY WBYP' : 'RGBR PRPY WWYP').split(' ')[puzzle - 1];
      const played = guesses
        .slice(0, limit)
        .map((guess) => [guess, oracle(secret, guess.replaceAll(' ', ''))]);
      const lines = played.map(
        ([guess, feedback]) => `Guess? \n${counts(feedback).join(' ').padStart(22)} --> ${guess} \n`,
      );
      const ending = played.at(-1)[1].exact === 4 ? 'Congratulations!' : 'Sorry, you lost';
      return print(`1=easy, 2=hard? \nPuzzle num? \n${lines.join('')}${ending}\n`);
    };
  const faultsOf = async (options) => {
    const { faults, diagnosis } = (await checkClassic(programWith(options))).value;
    return [...Object.keys(faults).filter((sort) => faults[sort]), diagnosis?.kind].filter(Boolean).join(' ');
  };

  test.each([
    [{}, ''],
    [{ print: (text) => text.replaceAll('\n', '\r\n') }, ''],
    [{ print: (text) => text.replaceAll(' \n', '\n') }, 'layout'],
    [{ print: (text) => text.replaceAll('? \n', '? ') }, 'layout'],
    [{ print: (text) => text.trimEnd() }, 'layout'],
    [{ print: (text) => text.replace('Congratulations!', 'Hooray') }, 'layout'],
    [{ print: (text) => text.replace('Congratulations!\n', '') }, 'ending'],
    [{ print: (text) => text.replace('Sorry, you lost', 'Congratulations!') }, 'ending'],
    [{ print: (text) => `${text}${'\n'.repeat(2e6)}${'1'.repeat(2e6)}` }, 'layout'],
    [{ limit: 9 }, 'ending last-guess'],
    [{ limit: 11 }, 'ending last-guess'],
    [{ counts: ({ exact, inexact }) => [exact, exact + inexact] }, 'counts swapped'],
    [{ counts: ({ exact, inexact }) => [inexact, exact] }, 'counts excludes-exact'],
    [{ counts: () => [0, 0], print: (text) => text.replaceAll('-->', ':') }, 'layout'],
    [{ counts: () => [0, 0] }, 'counts'],
  ])('case %# has the right faults', async (options, faults) => {
    expect(await faultsOf(options)).toBe(faults);
  });
});

describe('a bot', () => {
  const codes = legalCodes({ pegs: 4, colors: 4 });
  const rules = { colors: 4 };
  const lowest = ({ turns }) => codes.find(fits(turns));

  test('gets its figures beside those of knuth and the optimum', async () => {
    const figuresOf = async (strategy) => {
      const { opening: _, ...figures } = (await evaluateStrategy({ strategy, rules })).value;
      return figures;
    };
    expect((await checkBot(lowest, { rules })).value).toEqual({
      verdict: 'passed',
      passed: true,
      checked: 256,
      failure: null,
      diagnosis: null,
      ...(await figuresOf('first')),
      knuth: await figuresOf('knuth'),
      best: { ...(await figuresOf('optimal')), total: 905, proved: true },
    });
  });

  test.each([
    ['illegal-guess', () => 'RRRX', {}, '"X" in "RRRX" is not a color in play'],
    ['illegal-guess', () => undefined, {}, 'but got undefined'],
    ['illegal-guess', () => 'RRBG', { duplicates: false }, 'Peg 2 repeats peg 1'],
    ['illegal-guess', () => 'RBGW', { strict: true }, 'breaks the clue in row 1'],
    ['loop', ({ turns }) => codes[turns.length % 2], {}, 'has guessed RRRB 50 times'],
    ['too-many-guesses', lowest, { maxGuesses: 3 }, 'no guesses are left'],
  ])('fails for %s (%#)', async (kind, bot, more, message) => {
    expect((await checkBot(bot, { rules: { ...rules, ...more } })).value).toMatchObject({
      passed: false,
      failure: { kind, message: expect.stringContaining(message) },
      diagnosis: null,
      total: null,
    });
  });

  test('is not played again after an illegal guess', async () => {
    const bot = vi.fn(({ turns }) => (turns.length > 0 ? 'RRRX' : 'RRRB'));
    expect((await checkBot(bot, { rules })).value.failure).toMatchObject({ text: 'RRRX' });
    expect(bot).toHaveBeenCalledTimes(2);
  });

  test('the recorded totals are those of the docs', () => {
    const rows = readFileSync(`${ROOT}docs/solver.md`, 'utf8').matchAll(
      /^\| (\d+ × \d+|Bulls and Cows) +\| (\d+) +\| (\d) +\| (Yes|No)/gm,
    );
    const documented = [...rows].map(([, board, total, worst, proved]) => [
      board.replace('Bulls and Cows', '4 × 10, no duplicates'),
      [Number(total), Number(worst), proved === 'Yes'],
    ]);
    expect(BEST_KNOWN_RESULTS).toEqual(
      Object.fromEntries(documented.filter(([board]) => !/^4 × [67]$/.test(board))),
    );
  });
});

describe('a tree', async () => {
  const { tree } = (await evaluateStrategy({ tree: true })).value;
  async function checkChanged(change) {
    const copy = structuredClone(tree);
    change(copy);
    return (await checkTree(copy)).value;
  }

  test('is replayed on every secret, with or without its counts', async () => {
    const bare = JSON.parse(JSON.stringify(tree, (key, value) => (key === 'remaining' ? undefined : value)));
    for (const each of [tree, bare])
      expect((await checkTree(each)).value).toMatchObject({
        passed: true,
        checked: 1296,
        total: 5801,
        worst: 5,
      });
  });

  test.each([
    ['missing-branch', (root) => delete root.next['1,2'], 'The branch RRBB=1,2 is missing.'],
    [
      'wrong-branch',
      ({ next }) => Object.assign(next, { '1,0': next['2,0'], '2,0': next['1,0'] }),
      'The branch RRBB=2,0 has a count of 256',
    ],
    ['wrong-branch', ({ next }) => (next['0,4'].guess = 'YYYY'), 'The branch RRBB=0,4 ends with YYYY'],
    ['wrong-branch', ({ next }) => (next['0,4'] = 7), 'The branch RRBB=0,4 has no "guess".'],
    ['illegal-guess', ({ next }) => (next['0,0'].guess = 'GGWK'), 'The branch RRBB=0,0 has it.'],
    ['loop', (root) => (root.next['2,0'] = root), 'RRBB 100 times'],
  ])('names a %s (%#)', async (kind, change, message) => {
    expect((await checkChanged(change)).failure).toMatchObject({
      kind,
      message: expect.stringContaining(message),
    });
  });

  test.each([
    [{ move: 'RRBB', children: [] }],
    [{ guess: 'RRBB', next: { '1B0W': {} } }],
    [['RRBB']],
    [null],
  ])('in another format (%#) is inconclusive, and is shown the expected one', async (other) => {
    expect((await checkTree(other)).value).toMatchObject({
      verdict: 'inconclusive',
      failure: { message: expect.stringContaining('{"guess": "RRBB", "next": {"0,0"') },
    });
  });

  test('for other rules says so', async () => {
    expect((await checkTree(tree, { rules: { colors: 7 } })).value.failure.message).toContain(
      'may be for other rules',
    );
  });
});

test.each([
  [() => checkScorer('score.py'), 'The scorer to check must be a function'],
  [() => checkScorer(oracle, { sample: 0 }), 'sample must be a whole number'],
  [() => checkScorer(oracle, { seed: {} }), 'The seed must be'],
  [() => checkBot(oracle, { rules: { peg: 5 } }), 'Unknown rule "peg"'],
  [() => checkClassic(String, { rules: {} }), 'Unknown option "rules"'],
  [() => checkTree({}, { rules: { pegs: 10, colors: 10 } }), 'the limit for a tree is 1,048,576'],
  [() => checkGame(oracle, null), 'Expected an object'],
])('bad options are refused (%#)', async (check, message) => {
  expect((await check()).error.message).toContain(message);
});

test('the entry point loads no Node module, and no package but XState', () => {
  const files = new Set([`${ROOT}src/check/index.ts`]);
  const packages = new Set();
  for (const file of files) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(
      /^(?:import|export) (?!type )[^;]*?from '(.+)';/gm,
    )) {
      if (name.startsWith('.')) files.add(join(dirname(file), name.replace(/\.js$/, '.ts')));
      else packages.add(name);
    }
  }
  expect([...packages].filter((name) => name !== 'xstate')).toEqual([]);
});
