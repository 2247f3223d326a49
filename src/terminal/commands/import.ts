import * as Effect from 'effect/Effect';
import { describeImport, describeRefusals, importRecords } from '../../record/import.js';
import { Failure } from '../failures.js';
import { print, printJson, type Task } from '../io/host.js';
import { readRecordList } from '../saves/record-file.js';
import { withArchive } from '../saves/saved-games.js';
import type { Subcommand } from '../subcommand.js';

export const importGames: Subcommand = (command, run) =>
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
    const added = yield* withArchive((archive, shelf) => importRecords(records, shelf, archive));
    yield* json
      ? printJson({ added, known: records.length - added, refused })
      : print(`${describeImport(added, list)}\n`);
    if (refused.length > 0)
      yield* Effect.fail(Failure.CouldNotFinish({ message: describeRefusals(list).join('\n') }));
  });
}
