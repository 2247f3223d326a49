import * as Effect from 'effect/Effect';
import { RULE_LIMITS } from '../../core/rules.js';
import { STRATEGIES, type Strategy } from '../../solver/names.js';
import { type Advise, converse } from '../assist/converse.js';
import { printAdvice } from '../assist/report.js';
import { readRows } from '../assist/rows.js';
import { askCoach } from '../coach.js';
import { orWrongUsage } from '../failures.js';
import type { Task } from '../io/host.js';
import { DIGITS_FLAG, type OutputFlags } from '../output.js';
import { addRulesFlags, type RulesFlags, rulesFrom } from '../rules-flags.js';
import { examples, type Subcommand } from '../subcommand.js';

interface AssistFlags extends RulesFlags, OutputFlags {
  readonly strategy: Strategy;
}

export const assist: Subcommand = (command, run) =>
  addRulesFlags(command, 'no limit')
    .name('assist')
    .description('get help at a real board, or let the computer break your code')
    .argument('[rows...]', 'each as GUESS=EXACT,INEXACT; without any, it asks as you go')
    .option('--strategy <name>', STRATEGIES.join(', '), 'knuth')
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
    const rules = yield* rulesFrom({ maxGuesses: RULE_LIMITS.maxGuesses.max, ...flags });
    const { strategy, digits } = flags;
    const advise: Advise = (turns) =>
      askCoach((coach, options) => coach.assist({ rules, turns }, { ...options, strategy, digits }));
    if (rows.length === 0) return yield* converse(rules, advise, flags);
    const turns = yield* orWrongUsage(readRows(rows, rules));
    return yield* printAdvice(turns, yield* orWrongUsage(yield* advise(turns)), flags);
  });
}
