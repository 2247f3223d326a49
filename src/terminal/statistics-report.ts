import { describeRules } from '../core/rules.js';
import { formatCount } from '../core/text.js';
import type { RulesStatistics, Statistics, Totals } from '../record/statistics.js';
import { lengthsChart } from './output.js';

export function formatStatistics(statistics: Statistics): string {
  const { played, byRules, daily } = statistics;
  if (played === 0) return 'No finished games yet. "mastermind play" starts one.\n';
  return [
    ...(byRules.length > 1 ? [formatTotals('All games', statistics)] : []),
    ...byRules.map(formatRules),
    ...(daily.played > 0 ? [formatTotals('Daily puzzles', daily)] : []),
  ].join('\n');
}

function formatRules(statistics: RulesStatistics): string {
  const { rules, average, distribution } = statistics;
  const chart =
    average === null
      ? ''
      : `  Guesses to win, ${average.toFixed(2)} on average:\n${lengthsChart(distribution)}`;
  return formatTotals(describeRules(rules), statistics) + chart;
}

function formatTotals(title: string, { played, won, currentStreak, bestStreak }: Totals): string {
  const wins = `won ${formatCount(won)} (${Math.round((100 * won) / played)}%)`;
  return `${title}\n  Played ${formatCount(played)}, ${wins}, streak ${currentStreak}, best streak ${bestStreak}\n`;
}
