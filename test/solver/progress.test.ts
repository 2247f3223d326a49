import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { chooseGuess, evaluateStrategy, findCandidates } from '../../src/solver/index.js';
import { rows } from '../support/positions.js';

// On this clock every pause ends a slice, so nothing depends on the machine's speed.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  // A real timer would wait a millisecond at each of the many pauses.
  vi.stubGlobal('setTimeout', (callback) => setImmediate(callback));
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const MIDDLING = { rules: { pegs: 5, colors: 8 }, turns: rows('RRBGW=1,1 PYOBR=0,2') };
const LARGEST = { rules: { pegs: 10, colors: 10 }, turns: rows('RBGWPYOCMK=1,5 KMCOYPWGBR=2,4') };

describe.each([
  ['an exact one-step choice', (options) => chooseGuess(MIDDLING, options)],
  ['a sampled choice', (options) => chooseGuess(LARGEST, options)],
  ['the first candidate', (options) => chooseGuess(LARGEST, { strategy: 'first', ...options })],
  [
    'an optimal choice',
    (options) => chooseGuess({ turns: rows('RBGW=0,2') }, { strategy: 'optimal', threads: 1, ...options }),
  ],
  [
    'a deep choice',
    (options) => chooseGuess(MIDDLING, { strategy: 'deep', width: 2, threads: 1, ...options }),
  ],
  ['a whole count', (options) => findCandidates({ rules: { pegs: 6, colors: 10 } }, options)],
  ['an estimated count', (options) => findCandidates(LARGEST, options)],
  ['playing every secret', (options) => evaluateStrategy({ rules: { colors: 5 }, threads: 1, ...options })],
])('%s', (_, work) => {
  test('reports progress that rises from early to late', async () => {
    const shares = [];
    expect((await work({ onProgress: (share) => shares.push(share) })).ok).toBe(true);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares.filter((share) => share > 0 && share < 1)).size).toBeGreaterThan(3);
    expect([shares[0] < 0.4, shares.at(-1) > 0.6, shares.at(-1) <= 1]).toEqual([true, true, true]);
  });

  test('stops at the pause in which it is aborted', async () => {
    const stop = new AbortController();
    const onProgress = vi.fn((share) => share > 0.3 && setTimeout(() => stop.abort(new Error('Enough'))));
    await expect(work({ signal: stop.signal, onProgress })).rejects.toThrow('Enough');
    const late = onProgress.mock.calls.map(([share]) => share).filter((share) => share > 0.3);
    expect(late).toHaveLength(1);
    expect(late[0]).toBeLessThan(1);
  });

  test('does not start if already aborted', () =>
    expect(work({ signal: AbortSignal.abort(new Error('Enough')) })).rejects.toThrow('Enough'));
});

test.each([undefined, 5])(
  'within %s guesses, optimal reports bounds that close in on the answer',
  async (guessLimit) => {
    const reports = [];
    const onProgress = (_, found, lowerBound) => found && reports.push({ ...found, lowerBound });
    const { total } = (await evaluateStrategy({ strategy: 'optimal', guessLimit, threads: 1, onProgress }))
      .value;
    const totals = reports.map((found) => found.total);
    const lowerBounds = reports.map((found) => found.lowerBound);
    expect(totals).toEqual(totals.toSorted((a, b) => b - a));
    expect(lowerBounds).toEqual(lowerBounds.toSorted((a, b) => a - b));
    expect(lowerBounds[0]).toBeLessThan(total);
    expect(reports.at(-1)).toEqual({ total, lowerBound: total });
  },
);
