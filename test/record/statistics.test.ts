import { afterEach, expect, test, vi } from 'vitest';
import { dailySecret } from '../../src/core/daily.js';
import { computeStatistics, formatResult } from '../../src/record/index.js';
import { fixture, recordOf } from '../support/records.js';

afterEach(() => vi.useRealTimers());

const ended = (minute, moves, rest = {}) =>
  recordOf(moves, { endedAt: `2026-01-01T10:0${minute}:00Z`, ...rest });
const daily = (date, won, minute = 0) =>
  ended(minute, [won ? dailySecret(date) : 'resign'], { daily: date, secret: dailySecret(date) });

test('games are totaled in the order in which they ended, for each set of rules', () => {
  const records = [
    ended(5, ['RRRR', 'GGGG', 'RGBR']),
    ended(1, ['RGBR']),
    ended(2, ['RGBR']),
    ended(2, ['RGBR']),
    ended(3, ['resign']),
    ended(4, ['RGBR'], { rules: { strict: true } }),
    recordOf(['RRBB']),
  ];
  expect(computeStatistics(records).value).toMatchObject({
    played: 5,
    won: 4,
    currentStreak: 2,
    bestStreak: 2,
    byRules: [
      {
        rules: { strict: false },
        played: 4,
        won: 3,
        currentStreak: 1,
        bestStreak: 2,
        average: 5 / 3,
        distribution: { 1: 2, 2: 0, 3: 1 },
      },
      { rules: { strict: true }, played: 1, won: 1 },
    ],
  });
});

test('no games give zeros, and a bad record a refusal', () => {
  expect(computeStatistics([]).value).toMatchObject({
    played: 0,
    won: 0,
    byRules: [],
    daily: { bestStreak: 0 },
  });
  expect(computeStatistics([ended(1, ['resign'])]).value.byRules[0]).toMatchObject({
    average: null,
    distribution: {},
  });
  expect(computeStatistics([recordOf(['RGB'])]).error.code).toBe('invalid-record');
});

test('a day counts once, by its first ending', () => {
  const records = [daily('2023-03-12', true, 2), daily('2023-03-12', false, 1)];
  expect(computeStatistics(records).value).toMatchObject({ played: 1, won: 0, daily: { played: 1, won: 0 } });
});

test.each([
  [13, 2],
  [14, 2],
  [15, 0],
])('on March %i the daily streak is %i', (day, currentStreak) => {
  vi.useFakeTimers({ now: new Date(2023, 2, day, 12) });
  const records = ['08', '09', '10', '12', '13'].map((won) => daily(`2023-03-${won}`, true));
  expect(computeStatistics(records).value.daily).toEqual({ played: 5, won: 5, currentStreak, bestStreak: 3 });
});

test('a shared result shows feedback and hints, and no code', () => {
  const record = recordOf(['RRGR', 'YYYY', 'RGBR'], { hints: [2] });
  expect(formatResult(record).value).toBe(
    'Mastermind: won in 3 guesses, with 1 hint\n🟩🟩🟡➖\n➖➖➖➖ 💡\n🟩🟩🟩🟩\nGame 18M44-XPERH',
  );
  expect(
    formatResult(fixture('daily-resigned.json'), { words: true, url: 'https://example.org/#old' }).value,
  ).toBe(
    'Mastermind daily 2023-03-12: resigned after 1 guess, with 2 hints\nGuess 1: 0 exact, 0 inexact, after a hint\nhttps://example.org/#daily=2023-03-12',
  );
  expect(formatResult(fixture('lost.json')).value).toMatch(
    /^Mastermind \(5 pegs, 8 colors, 2 guesses, no duplicates\): lost after 2/,
  );
  expect(formatResult(recordOf([])).error.code).toBe('not-finished');
});
