import * as Effect from 'effect/Effect';
import { readCode } from '../../core/code.js';
import { formatCount } from '../../core/text.js';
import type { MethodOptions, Strategy, StrategyReport } from '../../solver/index.js';
import { MOST_CODES, MOST_SECRETS_FOR_OPTIMAL, STRATEGIES } from '../../solver/names-and-limits.js';
import { withProgress } from '../coach.js';
import { orWrongUsage } from '../failures.js';
import { addMethodFlags, addRulesFlags, methodFrom, type RulesFlags, rulesFrom, typedIn } from '../flags.js';
import { checkWritable, writeResult } from '../io/result-file.js';
import { print, printJson } from '../io/terminal.js';
import { DIGITS_FLAG, formatJson, lengthsChart, type OutputFlags, wordingOf } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

interface StrategyFlags extends RulesFlags, OutputFlags, MethodOptions {
  readonly opening?: string;
  readonly tree?: string;
}

export const strategy: Subcommand = (command, run) =>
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
      `\nA board may have ${formatCount(MOST_CODES)} codes, or ${formatCount(MOST_SECRETS_FOR_OPTIMAL)} for optimal.`,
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

function evaluate(name: Strategy, flags: StrategyFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const guessLimit = flags.maxGuesses === undefined ? undefined : rules.maxGuesses;
    const { tree: path, opening: typed } = flags;
    const opening =
      typed !== undefined && flags.palette
        ? yield* orWrongUsage(readCode(typed, rules, typedIn(flags)), 'Bad opening: ')
        : typed;
    if (path !== undefined) yield* checkWritable(path);

    const { evaluateStrategy } = yield* Effect.promise(() => import('../../solver/index.js'));
    const { tree, ...figures } = yield* withProgress((options) =>
      evaluateStrategy({
        ...methodFrom(flags),
        strategy: name,
        rules,
        guessLimit,
        opening,
        tree: path !== undefined,
        ...options,
      }),
    );
    yield* flags.json ? printJson(figures, flags) : print(formatReport(figures, flags));
    if (path !== undefined && tree) yield* writeResult(path, formatJson(tree, flags));
  });
}

function formatReport(
  { total, average, worst, opening, distribution }: StrategyReport,
  flags: OutputFlags,
): string {
  const figures = `Total    ${total}\nAverage  ${average.toFixed(4)}\nWorst    ${worst}\nOpening  ${wordingOf(flags).spell(opening)}\n`;
  return `${figures}\nGames by number of guesses\n${lengthsChart(distribution)}`;
}
