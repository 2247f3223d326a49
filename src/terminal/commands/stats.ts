// `mastermind stats`: the statistics of all saved games.
import * as Effect from 'effect/Effect';
import manifest from '../../../package.json' with { type: 'json' };
import { checkMode } from '../../record/mode.js';
import { folderStatistics } from '../../saves/folder-statistics.js';
import { orWrongUsage } from '../failures.js';
import { print } from '../io/terminal.js';
import { printJson } from '../json.js';
import { withStore } from '../saves/saved-games.js';
import { formatStatistics } from '../statistics-report.js';
import type { Subcommand, Task } from '../subcommand.js';

interface StatsFlags {
  readonly mode?: string;
  readonly json?: boolean;
}

export const statsCommand: Subcommand = (command, run) =>
  command
    .name('stats')
    .description('show games, wins, streaks and guesses, for each set of rules')
    .option('--mode <name>', 'count the games that another program saved under this mode')
    .option('--json', 'print the statistics as JSON')
    .action((flags: StatsFlags) => run(showStatistics(flags)));

function showStatistics({ mode, json }: StatsFlags): Task {
  return Effect.gen(function* () {
    yield* orWrongUsage(checkMode(mode));
    const { statistics } = yield* withStore((store, options, folder) =>
      folderStatistics(store, { folder, mode, release: manifest.version }, options),
    );
    yield* json ? printJson(statistics) : print(formatStatistics(statistics));
  });
}
