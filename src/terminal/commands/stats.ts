// `mastermind stats`: the statistics of all saved games.
import * as Effect from 'effect/Effect';
import manifest from '../../../package.json' with { type: 'json' };
import { folderStatistics } from '../../saves/folder-statistics.js';
import { print } from '../io/terminal.js';
import { printJson } from '../json.js';
import { withStore } from '../saves/saved-games.js';
import { formatStatistics } from '../statistics-report.js';
import type { Subcommand, Task } from '../subcommand.js';

interface StatsFlags {
  readonly json?: boolean;
}

export const statsCommand: Subcommand = (command, run) =>
  command
    .name('stats')
    .description('show games, wins, streaks and guesses, for each set of rules')
    .option('--json', 'print the statistics as JSON')
    .action((flags: StatsFlags) => run(showStatistics(flags)));

function showStatistics({ json }: StatsFlags): Task {
  return Effect.gen(function* () {
    const { statistics } = yield* withStore((store, options, folder) =>
      folderStatistics(store, { folder, release: manifest.version }, options),
    );
    yield* json ? printJson(statistics) : print(formatStatistics(statistics));
  });
}
