import * as Effect from 'effect/Effect';
import { formatRecord, formatRecords } from '../../record/format.js';
import { print, type Task } from '../io/host.js';
import { latestGame, withArchive } from '../saves/saved-games.js';
import { examples, type Subcommand } from '../subcommand.js';

const lastRecord: Task<string> = Effect.map(latestGame(), ({ record }) => formatRecord(record));

const allRecords: Task<string> = withArchive((archive) =>
  formatRecords([...archive.games()].reverse().map(({ record }) => record)),
);

export const exportGames: Subcommand = (command, run) =>
  command
    .name('export')
    .description("print the last game's record, secret included")
    .option('--all', 'print every saved game, as a list')
    .option('--json', 'makes no difference: a record is JSON')
    .addHelpText(
      'after',
      examples(['mastermind export --all > games.json', 'a backup, or a file for the browser game']),
    )
    .action(({ all }: { all?: boolean }) => run(Effect.flatMap(all ? allRecords : lastRecord, print)));
