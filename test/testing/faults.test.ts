import { describe, expect, test, vi } from 'vitest';
import { generatePaths, runPaths } from '../../src/testing/index.js';
import { storeDriver } from '../support/drivers.js';
import { oracle } from '../support/oracle.js';

/** A game written apart from the machine, with at most one fault. It reports no errors, as a weak driver would not. */
function handWritten(fault) {
  let [status, secret, rules, turns, spent] = ['idle', '', {}, [], 0];
  const isCode = (code, { pegs, duplicates }) =>
    RegExp(`^[RBGWPYOCMK]{${pegs}}$`).test(code) && (duplicates || new Set(code).size === pegs);
  return {
    start(options) {
      if (!isCode(options.secret, options.rules)) return;
      if (fault !== 'old turns surviving a restart') turns = [];
      if (fault !== 'the old secret surviving a restart' || !secret) secret = options.secret;
      [status, rules, spent] = ['playing', options.rules, 0];
    },
    guess(guess) {
      if (status === 'idle' || (status !== 'playing' && fault !== 'a guess accepted after the end')) return;
      if (!isCode(guess, rules)) {
        if (fault === 'a refused guess costing a turn' && ++spent >= rules.maxGuesses) status = 'lost';
        return;
      }
      let { exact, inexact } = oracle(secret, guess);
      if (fault === 'duplicates counted twice')
        inexact = [...guess].filter((peg) => secret.includes(peg)).length - exact;
      // A classic front end subtracts the position count from the color count.
      if (fault === 'the color count reported as inexact alone') inexact -= exact;
      turns = [...turns, { guess, exact, inexact }];
      const isLast = ++spent >= rules.maxGuesses;
      const wins = guess === secret && !(isLast && fault === 'a correct last guess treated as a loss');
      status = wins ? 'won' : isLast ? 'lost' : 'playing';
    },
    read() {
      const isShown =
        status === 'won' || status === 'lost' || (fault === 'the secret shown early' && turns.length > 0);
      return { status, turns, secret: isShown ? secret : undefined };
    },
  };
}

describe.each([{}, { pegs: 2, colors: 2, maxGuesses: 2 }, { pegs: 10, colors: 10, maxGuesses: 30 }])(
  'under %j',
  (rules) => {
    const paths = generatePaths({ rules });

    test('a game without a fault passes, and what it cannot do is named', async () => {
      const { passed, skipped } = await runPaths(paths, () => handWritten());
      expect(skipped).toEqual(paths.map(({ name }) => name).filter((name) => /resign|reset/.test(name)));
      expect(passed).toBe(paths.length - skipped.length);
    });

    test.each([
      ['duplicates counted twice', 'turns'],
      ['the color count reported as inexact alone', 'turns'],
      ['a correct last guess treated as a loss', 'status'],
      ['a refused guess costing a turn', 'status'],
      ['a guess accepted after the end', '(status|turns)'],
      ['the secret shown early', 'secret'],
      ['old turns surviving a restart', 'turns'],
      ['the old secret surviving a restart', 'status'],
    ])('%s is caught', async (fault, field) => {
      await expect(runPaths(paths, () => handWritten(fault))).rejects.toThrow(
        RegExp(`^Path .* failed at step .*\\n  ${field}: expected`),
      );
    });
  },
);

test('a failure names the path, the step, and what was expected and seen', async () => {
  const paths = generatePaths().filter(({ name }) => name === 'playing, at the last guess: the right guess');
  await expect(runPaths(paths, () => handWritten('a correct last guess treated as a loss'))).rejects.toThrow(
    'Path "playing, at the last guess: the right guess" failed at step 11 of 11, guess "RBGR":\n  status: expected "won", but saw "lost"',
  );
});

test.each([
  ['reads nothing', { read: () => undefined }, 'read() must return an object'],
  ['reads no status', { read: () => ({}) }, 'status: expected "playing", but saw none'],
  ['misspells a field', { read: () => ({ status: 'playing', turn: [] }) }, 'read() gave "turn"'],
  [
    'claims a refusal',
    { read: () => ({ status: 'playing', error: true }) },
    'error: expected false, but saw true',
  ],
  ['throws', { start: () => Promise.reject(new Error('no button')) }, 'the driver threw Error: no button'],
  ['cannot guess', { guess: undefined }, 'has no guess'],
])('a driver that %s fails, and is closed', async (_, flaw, message) => {
  const close = vi.fn();
  await expect(runPaths(generatePaths(), () => ({ ...storeDriver(), ...flaw, close }))).rejects.toThrow(
    message,
  );
  expect(close).toHaveBeenCalledOnce();
});

test('running no path is a failure', async () => {
  await expect(runPaths([], storeDriver)).rejects.toThrow('nothing was checked');
});
