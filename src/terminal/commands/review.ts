import { Option } from 'commander';
import * as Effect from 'effect/Effect';

import { parseWholeNumber, quote } from '../../core/text.js';
import { askCoach } from '../coach.js';
import { Failure } from '../failures.js';
import { print, printJson, Terminal } from '../io/terminal.js';
import { DIGITS_FLAG, formatOutcome, type OutputFlags, paletteFlag, wordingOf } from '../output.js';
import { formatExplanation, formatReview } from '../review-report.js';
import { GAME_ARGUMENT, readFinishedGame } from '../saves/record-file.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

interface ReviewFlags extends OutputFlags {
  readonly explain?: boolean;
  readonly row?: string;
}

export const review: Subcommand = (command, run) =>
  command
    .name('review')
    .description('grade each guess of a finished game for skill and luck')
    .argument(...GAME_ARGUMENT)
    .option('--explain', "go through each row's feedback and skill")
    .option('--row <n>', 'explain only this row')
    .option(...DIGITS_FLAG)
    .addOption(paletteFlag())
    .addOption(new Option('--json', 'print the whole review as JSON').conflicts('row'))
    .addHelpText('after', examples(['mastermind review --row 2', 'why the second guess scored as it did']))
    .action((file: string | undefined, flags: ReviewFlags) => run(printReview(file, flags)));

function printReview(file: string | undefined, flags: ReviewFlags): Task {
  return Effect.gen(function* () {
    const { view, record } = yield* readFinishedGame(file);
    const rows = yield* rowsToExplain(flags, view.turns.length);
    const result = yield* askCoach('review', { position: view, wording: wordingOf(flags).options });
    if (!flags.json) {
      const { columns } = yield* Terminal;
      return yield* print(
        `${formatOutcome(view, flags)}\n${rows ? formatExplanation(result, rows, flags, columns) : formatReview(result, record.hints, wordingOf(flags), columns)}`,
      );
    }
    return yield* printJson(result, flags);
  });
}

function rowsToExplain(
  { explain, row }: ReviewFlags,
  count: number,
): Effect.Effect<number[] | undefined, Failure> {
  const all = Array.from({ length: count }, (_, index) => index + 1);
  if (row === undefined) return Effect.succeed(explain ? all : undefined);
  const chosen = all.filter((number) => number === parseWholeNumber(row));
  return chosen.length > 0
    ? Effect.succeed(chosen)
    : Effect.fail(Failure.WrongUsage({ message: `There is no row ${quote(row)}: this game has ${count}.` }));
}
