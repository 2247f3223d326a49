// `mastermind strategy`: plays a strategy against every secret, and reports how many guesses it needs.
import * as Effect from 'effect/Effect';
import { readCode } from '../../core/code.js';
import type { Rules } from '../../core/rules.js';
import { formatCount } from '../../core/text.js';
import {
  evaluateStrategy,
  type MethodOptions,
  type Strategy,
  type StrategyReport,
} from '../../solver/index.js';
import { MAX_CODES, MAX_SECRETS_FOR_OPTIMAL, STRATEGIES } from '../../solver/names-and-limits.js';
import { withProgress } from '../coach.js';
import { orWrongUsage } from '../failures.js';
import {
  addMethodFlags,
  addRulesFlags,
  inputNotation,
  methodFrom,
  type RulesFlags,
  rulesFrom,
} from '../flags.js';
import { checkWritable, writeResult } from '../io/result-file.js';
import { print } from '../io/terminal.js';
import { formatJson, printJson } from '../json.js';
import { DIGITS_FLAG, lengthsChart, type OutputFlags, wordingOf } from '../output.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

interface StrategyFlags extends RulesFlags, OutputFlags, MethodOptions {
  readonly opening?: string;
  readonly tree?: string;
}

export const strategyCommand: Subcommand = (command, run) =>
  addMethodFlags(addRulesFlags(command, 'no limit'))
    .name('strategy')
    .description('play a strategy against every secret')
    .argument('<name>', STRATEGIES.join(', '))
    .option('--opening <code>', 'play this guess first')
    .option('--tree <file>', 'write the decision tree there, as JSON')
    .option(...DIGITS_FLAG)
    .option('--json', 'print the figures as JSON')
    .addHelpText(
      'after',
      `\nA board may have ${formatCount(MAX_CODES)} codes, or ${formatCount(MAX_SECRETS_FOR_OPTIMAL)} for optimal.`,
    )
    .addHelpText(
      'after',
      examples(
        ['mastermind strategy knuth', 'five guesses at most'],
        ['mastermind strategy optimal --max-guesses 5', 'the best total within five'],
        ['mastermind strategy deep --pegs 5 --colors 8', 'strong play on a large board'],
      ),
    )
    .action((name: Strategy, flags: StrategyFlags) => run(evaluate(name, flags)));

function evaluate(strategy: Strategy, flags: StrategyFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const opening = yield* openingFrom(flags, rules);
    const treePath = flags.tree;
    if (treePath !== undefined) yield* checkWritable(treePath);

    const request = {
      ...methodFrom(flags),
      strategy,
      rules,
      guessLimit: flags.maxGuesses === undefined ? undefined : rules.maxGuesses,
      opening,
      tree: treePath !== undefined,
    };
    const { tree, ...report } = yield* withProgress((options) =>
      evaluateStrategy({ ...request, ...options }),
    );
    yield* flags.json ? printJson(report, flags) : print(formatReport(report, flags));
    if (treePath !== undefined && tree) yield* writeResult(treePath, formatJson(tree, flags));
  });
}

/** The solver reads the default letters itself, so only an opening in a custom palette is translated here. */
function openingFrom(flags: StrategyFlags, rules: Rules): Task<string | undefined> {
  if (flags.opening === undefined || !flags.palette) return Effect.succeed(flags.opening);
  return orWrongUsage(readCode(flags.opening, rules, inputNotation(flags)), 'Bad opening: ');
}

function formatReport(
  { total, average, worst, opening, distribution }: StrategyReport,
  flags: OutputFlags,
): string {
  return [
    `Total    ${total}`,
    `Average  ${average.toFixed(4)}`,
    `Worst    ${worst}`,
    `Opening  ${wordingOf(flags).spell(opening)}`,
    '',
    'Games by number of guesses',
    lengthsChart(distribution),
  ].join('\n');
}
