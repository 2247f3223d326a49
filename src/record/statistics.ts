import { dayNumber, localDate } from '../core/daily.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { type GameRecord, lastPlayed, type Replayed, recordKey } from '../core/record.js';
import { badRecord, replay } from '../core/replay.js';
import { type Rules, rulesKey } from '../core/rules.js';

export interface Totals {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the latest game. */
  readonly currentStreak: number;
  readonly bestStreak: number;
}

export interface RulesStatistics extends Totals {
  readonly rules: Rules;
  /** Guesses in a won game, or null before the first win. */
  readonly average: number | null;
  /** Wins by their number of guesses, from 1 to the longest. */
  readonly distribution: Readonly<Record<number, number>>;
}

export interface Statistics extends Totals {
  /** The most played first. */
  readonly byRules: readonly RulesStatistics[];
  /** Here a streak counts calendar days, and a day left out ends it. */
  readonly daily: Totals;
}

/** Totals the finished games among some records. */
export function computeStatistics(records: readonly GameRecord[]): Result<Statistics> {
  if (!Array.isArray(records)) return badRecord('the top', 'Expected a list of records.');
  const games: Replayed[] = [];
  for (const [index, record] of records.entries()) {
    const replayed = replay(record);
    if (!replayed.ok)
      return refuse({ ...replayed.error, message: `Game ${index + 1}: ${replayed.error.message}` });
    games.push(replayed.value);
  }
  return accept(tally(games));
}

export function tally(all: readonly Replayed[]): Statistics {
  const games = gamesThatCount(all);
  const groups = new Map<string, Replayed[]>();
  for (const game of games) {
    const key = rulesKey(game.view.rules);
    const group = groups.get(key) ?? [];
    group.push(game);
    groups.set(key, group);
  }
  return {
    ...totalsOf(games.map(isWin)),
    byRules: [...groups.values()].map(statisticsOf).sort((a, b) => b.played - a.played),
    daily: dailyTotals(games),
  };
}

/** In the order in which they ended. A copy does not count, nor does a second go at a day's puzzle. */
function gamesThatCount(all: readonly Replayed[]): Replayed[] {
  const seen = new Set<string>();
  return all
    .filter(({ view }) => view.status !== 'playing')
    .map((game) => ({ game, time: lastPlayed(game.record) }))
    .sort((a, b) => a.time - b.time)
    .map(({ game }) => game)
    .filter(({ record }) => {
      const key = record.daily ?? recordKey(record);
      return !seen.has(key) && seen.add(key);
    });
}

function statisticsOf(games: readonly Replayed[]): RulesStatistics {
  const lengths = games.filter(isWin).map(({ view }) => view.turns.length);
  const distribution: Record<number, number> = {};
  for (const length of lengths) {
    for (let shorter = length; shorter > 0 && !(shorter in distribution); shorter--)
      distribution[shorter] = 0;
    distribution[length] = (distribution[length] ?? 0) + 1;
  }
  return {
    rules: (games[0] as Replayed).view.rules,
    ...totalsOf(games.map(isWin)),
    average: lengths.length > 0 ? lengths.reduce((sum, length) => sum + length) / lengths.length : null,
    distribution,
  };
}

function totalsOf(wins: readonly boolean[]): Totals {
  let [currentStreak, bestStreak] = [0, 0];
  for (const win of wins) {
    currentStreak = win ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return { played: wins.length, won: wins.filter(Boolean).length, currentStreak, bestStreak };
}

function dailyTotals(games: readonly Replayed[]): Totals {
  const winByDay = new Map(
    games.flatMap((game) => (game.record.daily ? [[dayNumber(game.record.daily), isWin(game)]] : [])),
  );
  const streaks = new Map<number, number>();
  for (const [day, win] of [...winByDay].sort(([a], [b]) => a - b)) {
    streaks.set(day, win ? (streaks.get(day - 1) ?? 0) + 1 : 0);
  }
  // Until today's puzzle has been played, yesterday's streak stands.
  const today = dayNumber(localDate());
  return {
    ...totalsOf([...winByDay.values()]),
    currentStreak: streaks.get(today) ?? streaks.get(today - 1) ?? 0,
    bestStreak: [...streaks.values()].reduce((best, streak) => Math.max(best, streak), 0),
  };
}

function isWin({ view }: Replayed): boolean {
  return view.status === 'won';
}
