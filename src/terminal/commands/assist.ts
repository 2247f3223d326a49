// `mastermind assist`: advice for a game on a real board, from rows that are given at once or typed one at a time.
import { existsSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as Effect from 'effect/Effect';
import { asRows, notesOnLog } from '../../assist/typing.js';
import { MAX_LOG_LENGTH, readLog } from '../../notation/log/read-log.js';
import { converse } from '../assist/converse.js';
import { printEveryCode } from '../assist/every-code.js';
import { type ExplainFlags, withExplanation } from '../assist/explain.js';
import { printAdvice } from '../assist/report.js';
import { askCoach } from '../coach.js';
import { orWrongUsage } from '../failures.js';
import { addSolverFlags, methodFrom, type SolverFlags, solverRulesFrom } from '../flags.js';
import { Terminal } from '../io/terminal.js';
import { DIGITS_FLAG, wordingOf } from '../output.js';
import { readBytes, STANDARD_INPUT } from '../saves/record-file.js';
import { notingLongProof } from '../strategy/long-proof.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

type AssistFlags = SolverFlags & ExplainFlags & { readonly all?: boolean };

export const assistCommand: Subcommand = (command, run) =>
  addSolverFlags(command)
    .name('assist')
    .description('get help at a real board, or let the computer break your code')
    .argument('[rows...]', 'each as GUESS=EXACT,INEXACT, or a file of them; without any, it asks as you go')
    .option('--all', 'list every code that fits, one a line')
    .option('--explain', 'show step by step what the rows prove')
    .option(...DIGITS_FLAG)
    .option('--json', 'print the advice as JSON')
    .addHelpText(
      'after',
      examples(
        ['mastermind assist', 'let it break your code'],
        ['mastermind assist RRBB=1,0 RGWW=0,1', 'what to play next'],
        ['mastermind assist game.txt --palette red,pink,gray', 'a log with other pegs'],
      ),
    )
    .action((rows: string[], flags: AssistFlags) =>
      run(rows.length === 0 && !flags.all ? assistInteractively(flags) : assistWithRows(rows, flags)),
    );

/** UTF-8 takes up to four bytes for a character, and one character past the limit is enough to refuse a log. */
const MAX_LOG_BYTES = 4 * (MAX_LOG_LENGTH + 1);

function assistInteractively(flags: AssistFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* solverRulesFrom(flags);
    const { isInputTerminal } = yield* Terminal;
    // One row of another length is probably a typing mistake, unless it comes from a piped log.
    const isConversation = isInputTerminal || flags.json;
    const input = {
      sheet: { rules, digits: flags.digits === true, turns: [] },
      method: methodFrom(flags),
      wordingOf: () => wordingOf(flags),
      rowsToResize: rowsNeededToInferPegs(flags, isConversation ? 2 : 1),
    };
    yield* converse(input, flags);
  });
}

/** `args` are rows, or the name of one file of rows. */
function assistWithRows(args: readonly string[], flags: AssistFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* solverRulesFrom(flags);
    const wording = wordingOf(flags);
    const input = yield* logFrom(args);
    const options = { rules, notation: wording.notation, rowsToResize: rowsNeededToInferPegs(flags, 1) };
    // With `--all` and no rows at all, every code fits.
    const isUnfinished = args.length === 0 && input === '';
    const log = yield* orWrongUsage(readLog(input, { ...options, isUnfinished }));

    const { turns } = asRows(log.turns, {});
    const position = { rules: { ...rules, pegs: log.pegs ?? rules.pegs }, turns };
    const asking = askCoach('assist', { position, wording: wording.options, ...methodFrom(flags) });
    const advice = yield* notingLongProof(asking, flags.strategy);
    const entered = { turns, waiting: log.waiting, notes: notesOnLog(log, wording) };
    const rows = yield* withExplanation(position.rules, entered, advice, flags);
    yield* flags.all ? printEveryCode(position.rules, rows, advice, flags) : printAdvice(rows, advice, flags);
  });
}

/** The arguments themselves, or the text of the one file that they name. With none, the text that is piped in. */
function logFrom(args: readonly string[]): Task<string | readonly string[]> {
  return Effect.gen(function* () {
    const { isInputTerminal } = yield* Terminal;
    if (args.length === 0 && isInputTerminal) return '';
    const [path = STANDARD_INPUT] = args;
    if (args.length > 1 || !isFile(path)) return args;
    // The decoder follows a byte-order mark, and otherwise assumes UTF-8.
    return legacyHookDecode(yield* readBytes(path, MAX_LOG_BYTES));
  });
}

/** With `--pegs`, the number of pegs is never inferred from the rows. */
function rowsNeededToInferPegs(flags: AssistFlags, byDefault: number): number {
  return flags.pegs === undefined ? byDefault : Infinity;
}

/** An argument that ends in an extension is meant as a file even if there is none, because no row ends like that. */
function isFile(argument: string): boolean {
  return argument === STANDARD_INPUT || /\.[a-z]{2,4}$/i.test(argument) || existsSync(argument);
}
