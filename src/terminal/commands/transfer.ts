// `mastermind export` and `mastermind import`, which move games and riddles between the terminal, a backup and the browser.
import * as Effect from 'effect/Effect';
import { RIDDLES_IN_ENGLISH } from '../../messages/riddles/en.js';
import { appendRiddles, formatRecords } from '../../record/export-file.js';
import { formatRecord, type RecordList } from '../../record/text.js';
import {
  describeRefusedRiddles,
  formatRiddleEntries,
  type ImportedRiddles,
  importRiddles,
} from '../../riddle/transfer.js';
import { describeRefusals, importRecords } from '../../saves/import.js';
import { storageErrorCause } from '../../saving/status.js';
import { couldNotFinish, Failure } from '../failures.js';
import { print, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import { wordingOf } from '../output.js';
import { listSavedRiddles, savedRiddles } from '../riddle/choose.js';
import { readRecordList } from '../saves/record-file.js';
import { latestGame, savedGames, withStore } from '../saves/saved-games.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

const exportLast: Task = Effect.flatMap(latestGame(), ({ record }) => print(formatRecord(record)));

const exportAll: Task = Effect.gen(function* () {
  const newestFirst = yield* savedGames();
  const records = newestFirst.toReversed().map(({ record }) => record);
  const text = formatRecords(records);
  if (!text.ok) return yield* couldNotFinish(`${text.error.message} Copy their folder instead.`);
  const riddles = yield* listSavedRiddles;
  if (riddles.unreadable > 0) yield* tell(`${RIDDLES_IN_ENGLISH.unreadable(riddles.unreadable)}\n`);
  yield* print(appendRiddles(text.value, formatRiddleEntries(riddles.records)));
});

export const exportCommand: Subcommand = (command, run) =>
  command
    .name('export')
    .description("print the last game's record, secret included")
    .option('--all', 'print every saved game and riddle, as a list')
    .option('--json', 'makes no difference: a record is JSON')
    .addHelpText(
      'after',
      examples(['mastermind export --all > games.json', 'a backup, or a file for the browser game']),
    )
    .action(({ all }: { all?: boolean }) => run(all ? exportAll : exportLast));

export const importCommand: Subcommand = (command, run) =>
  command
    .name('import')
    .description('add exported games to the saved ones')
    .argument('<file>', 'a record or a list of them; - reads the standard input')
    .option('--json', 'print the counts as JSON')
    .action((file: string, { json }: { json?: boolean }) => run(importFile(file, json)));

function importFile(file: string, json = false): Task {
  return Effect.gen(function* () {
    const list = yield* readRecordList(file);
    const { records, refused } = list;
    const { added } = yield* withStore((store, options) => importRecords(store, records, options));
    const known = records.length - added;
    const wording = wordingOf();
    const { say } = wording;
    const riddles = yield* importRiddlesOf(list);
    const sentences = [say.imported(added, known)];
    const problems = describeRefusals(list, wording);
    if (riddles) {
      sentences.push(say.riddlesImported(riddles.added));
      problems.push(...describeRefusedRiddles(riddles, say));
    }
    yield* json ? printJson({ added, known, refused, riddles }) : print(`${sentences.join(' ')}\n`);
    if (problems.length > 0) yield* couldNotFinish(problems.join('\n'));
  });
}

function importRiddlesOf({ riddles }: RecordList): Task<ImportedRiddles | undefined> {
  return Effect.gen(function* () {
    if (!riddles) return undefined;
    const storage = yield* savedRiddles;
    return yield* Effect.tryPromise({
      try: () => importRiddles(storage, riddles),
      catch: (error) =>
        Failure.CouldNotFinish({ message: wordingOf().say.riddlesNotImported(storageErrorCause(error)) }),
    });
  });
}
