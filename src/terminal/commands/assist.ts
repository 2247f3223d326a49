import * as Effect from 'effect/Effect';
import { readTurns } from '../../core/typed-rows.js';
import { converse } from '../assist/converse.js';
import { printAdvice } from '../assist/report.js';
import { askCoach } from '../coach.js';
import { orWrongUsage } from '../failures.js';
import { addSolverFlags, type SolverFlags, solverRulesFrom } from '../flags.js';
import { DIGITS_FLAG, type OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

type AssistFlags = SolverFlags & OutputFlags;

export const assist: Subcommand = (command, run) =>
  addSolverFlags(command)
    .name('assist')
    .description('get help at a real board, or let the computer break your code')
    .argument('[rows...]', 'each as GUESS=EXACT,INEXACT; without any, it asks as you go')
    .option(...DIGITS_FLAG)
    .option('--json', 'print the advice as JSON')
    .addHelpText(
      'after',
      examples(
        ['mastermind assist', 'think of a code, and answer each guess'],
        ['mastermind assist RRBB=1,0 RGWW=0,1', 'what is left, and what to play next'],
      ),
    )
    .action((rows: string[], flags: AssistFlags) => run(help(rows, flags)));

function help(rows: readonly string[], flags: AssistFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* solverRulesFrom(flags);
    const [{ strategy }, digits] = [flags, flags.digits === true];
    if (rows.length === 0) return yield* converse({ sheet: { rules, digits, turns: [] }, strategy }, flags);
    const turns = yield* orWrongUsage(readTurns(rows, rules));
    return yield* printAdvice(
      turns,
      yield* askCoach('assist', { position: { rules, turns }, digits, strategy }),
      flags,
    );
  });
}
