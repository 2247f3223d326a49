import * as Effect from 'effect/Effect';
import { formatRecord, formatRecords } from '../../record/format.js';
import { MAX_IMPORT_BYTES, MAX_IMPORT_GAMES } from '../../record/limits.js';
import { print, type Task, tell } from '../io/host.js';
import { latestGame, withArchive } from '../saves/saved-games.js';
import { examples, type Subcommand } from '../subcommand.js';

const TOO_MANY =
  'This is more than one import takes. To move these games, split the list or copy their folder.\n';

const exportLast: Task = Effect.flatMap(latestGame(), ({ record }) => print(formatRecord(record)));

const exportAll: Task = Effect.gen(function* () {
  const games = yield* withArchive((archive) => [...archive.games()].reverse());
  const text = formatRecords(games.map(({ record }) => record));
  yield* print(text);
  if (games.length > MAX_IMPORT_GAMES || text.length > MAX_IMPORT_BYTES) yield* tell(TOO_MANY);
});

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
    .action(({ all }: { all?: boolean }) => run(all ? exportAll : exportLast));
