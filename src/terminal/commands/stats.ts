import * as Effect from 'effect/Effect';
import { describeRules } from '../../core/rules.js';
import { formatCount } from '../../core/text.js';
import { type RulesStatistics, type Statistics, type Totals, tally } from '../../record/statistics.js';
import { print, printJson } from '../io/terminal.js';
import { lengthsChart } from '../output.js';
import { withArchive } from '../saves/storage.js';
import type { Subcommand, Task } from '../subcommand.js';

export const stats: Subcommand = (command, run) =>
  command
    .name('stats')
    .description('show games, wins, streaks and guesses, for each set of rules')
    .option('--json', 'print the statistics as JSON')
    .action(({ json }: { json?: boolean }) => run(showStatistics(json)));

function showStatistics(json = false): Task {
  return Effect.gen(function* () {
    const statistics = yield* withArchive((archive) => tally([...archive.games()].reverse()));
    yield* json ? printJson(statistics) : print(formatStatistics(statistics));
  });
}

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
