// `mastermind review`: grades each guess of a finished game.
import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { parseWholeNumber, quote } from '../../core/text.js';
import { askCoach } from '../coach.js';
import { wrongUsage } from '../failures.js';
import { print, Terminal } from '../io/terminal.js';
import { printJson } from '../json.js';
import { DIGITS_FLAG, formatOutcome, type OutputFlags, wordingOf, wrap } from '../output.js';
import { paletteFlag } from '../palette.js';
import { formatExplanation, formatReview } from '../review-report.js';
import { GAME_ARGUMENT, readFinishedGame } from '../saves/record-file.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

interface ReviewFlags extends OutputFlags {
  readonly explain?: boolean;
  readonly row?: string;
}

export const reviewCommand: Subcommand = (command, run) =>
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
    const wording = wordingOf(flags);
    const review = yield* askCoach('review', { position: view, wording: wording.options });
    if (flags.json) return yield* printJson(review, flags);

    const { columns, commandName } = yield* Terminal;
    const tip = `"${commandName} review --explain" goes through the feedback peg by peg.`;
    const report = rows
      ? formatExplanation(review, rows, flags, columns)
      : formatReview(review, record.hints, wording, columns) + wrap(tip, { columns });
    return yield* print(`${formatOutcome(view, flags)}\n${report}`);
  });
}

/** The rows that `--explain` or `--row` asks for, counted from 1. Undefined if neither flag is given. */
function rowsToExplain({ explain, row }: ReviewFlags, rowCount: number): Task<number[] | undefined> {
  const allRows = Array.from({ length: rowCount }, (_, index) => index + 1);
  if (row === undefined) return Effect.succeed(explain ? allRows : undefined);
  const number = parseWholeNumber(row);
  if (number !== undefined && allRows.includes(number)) return Effect.succeed([number]);
  return wrongUsage(`There is no row ${quote(row)}: this game has ${rowCount}.`);
}
