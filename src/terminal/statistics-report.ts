// The statistics as text, for `mastermind stats` and for the board's T key.

import { describeRules } from '../core/rules.js';
import { formatCount } from '../core/text.js';
import { formatDuration } from '../jobs/stopwatch.js';
import type { RulesStatistics, Statistics, Totals } from '../record/statistics.js';
import { lengthsChart } from './output.js';

export function formatStatistics(statistics: Statistics): string {
  const { played, byRules, daily } = statistics;
  if (played === 0) return 'No finished games yet.\n';
  const sections = byRules.map(formatForRules);
  if (byRules.length > 1) sections.unshift(formatTotals('All games', statistics));
  if (daily.played > 0) sections.push(formatTotals('Daily puzzles', daily));
  return sections.join('\n');
}

function formatForRules(statistics: RulesStatistics): string {
  const { rules, average, distribution, bestTimeMs } = statistics;
  const totals = formatTotals(describeRules(rules), statistics);
  if (average === null) return totals;
  const bestTime = bestTimeMs === undefined ? '' : `  Best time ${formatDuration(bestTimeMs)}\n`;
  return `${totals}${bestTime}  Guesses to win, ${average.toFixed(2)} on average:\n${lengthsChart(distribution)}`;
}

function formatTotals(title: string, { played, won, currentStreak, bestStreak }: Totals): string {
  const wins = `won ${formatCount(won)} (${Math.round((100 * won) / played)}%)`;
  return `${title}\n  Played ${formatCount(played)}, ${wins}, streak ${currentStreak}, best streak ${bestStreak}\n`;
}
