// `mastermind strategy`: plays a strategy against every secret, and reports how many guesses it needs.
import * as Effect from 'effect/Effect';
import { readCode } from '../../core/code.js';
import type { Rules } from '../../core/rules.js';
import { formatCount } from '../../core/text.js';
import type { WorkOptions } from '../../jobs/job.js';
import { type EvaluationOptions, evaluateWithCheckpoint } from '../../solver/api.js';
import type { Checkpoint } from '../../solver/checkpoint.js';
import type { MethodOptions, Strategy, StrategyReport } from '../../solver/index.js';
import {
  isSearchStrategy,
  MAX_CODES,
  MAX_SECRETS_FOR_OPTIMAL,
  readStrategy,
  STRATEGIES,
} from '../../solver/names-and-limits.js';
import { withProgress } from '../coach.js';
import { orWrongUsage, wrongUsage } from '../failures.js';
import {
  addMethodFlags,
  addRulesFlags,
  inputNotation,
  methodFrom,
  type RulesFlags,
  rulesFrom,
} from '../flags.js';
import { print } from '../io/terminal.js';
import { formatJson, printJson } from '../json.js';
import { DIGITS_FLAG, lengthsChart, type OutputFlags, wordingOf } from '../output.js';
import { notingLongProof } from '../strategy/long-proof.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

interface StrategyFlags extends RulesFlags, OutputFlags, MethodOptions {
  readonly opening?: string;
  readonly tree?: string;
  readonly checkpoint?: string;
}

// Most runs write no file, and start sooner without the code for that.
const loadResultFile = Effect.promise(() => import('../io/result-file.js'));
const loadCheckpointing = Effect.promise(() => import('../strategy/checkpointing.js'));

export const strategyCommand: Subcommand = (command, run) =>
  addMethodFlags(addRulesFlags(command, 'no limit'))
    .name('strategy')
    .description('play a strategy against every secret')
    .argument('<name>', STRATEGIES.join(', '))
    .option('--opening <code>', 'play this guess first')
    .option('--tree <file>', 'write the decision tree there, as JSON')
    .option('--checkpoint <file>', 'save a long search there, and continue from it')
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
        ['mastermind strategy deep --pegs 5 --colors 8', 'play a large board well'],
        ['mastermind strategy optimal --checkpoint run.json', 'stop, and continue later'],
      ),
    )
    .action((name: Strategy, flags: StrategyFlags) => run(evaluate(name, flags)));

function evaluate(strategy: Strategy, flags: StrategyFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const opening = yield* openingFrom(flags, rules);
    const treePath = flags.tree;
    if (treePath !== undefined) yield* (yield* loadResultFile).checkWritable(treePath);

    const request = {
      ...methodFrom(flags),
      strategy,
      rules,
      guessLimit: flags.maxGuesses === undefined ? undefined : rules.maxGuesses,
      opening,
      tree: treePath !== undefined,
    };
    const { tree, ...report } = yield* flags.checkpoint === undefined
      ? play(request, flags)
      : playWithCheckpoint(request, flags, flags.checkpoint);
    yield* flags.json ? printJson(report, flags) : print(formatReport(report, flags));
    if (treePath !== undefined && tree)
      yield* (yield* loadResultFile).writeResult(treePath, formatJson(tree, flags));
  });
}

type Request = EvaluationOptions & { readonly strategy: Strategy; readonly rules: Rules };

function playWithCheckpoint(request: Request, flags: StrategyFlags, path: string): Task<StrategyReport> {
  return Effect.gen(function* () {
    const strategy = yield* orWrongUsage(readStrategy(request.strategy));
    if (!isSearchStrategy(strategy))
      return yield* wrongUsage(`Only optimal and deep take a checkpoint, and the strategy is ${strategy}.`);
    const { isSameFile } = yield* loadResultFile;
    if (flags.tree !== undefined && isSameFile(flags.tree, path))
      return yield* wrongUsage('--tree and --checkpoint name the same file, so one would replace the other.');

    const { pegs, colors, duplicates, strict } = request.rules;
    const identity = { strategy, pegs, colors, duplicates, strict, maxGuesses: request.guessLimit ?? null };
    const { withCheckpoint } = yield* loadCheckpointing;
    return yield* withCheckpoint(path, identity, (checkpoint) => play(request, flags, checkpoint));
  });
}

/** What an unfinished `optimal` search knows about the smallest total. */
interface Bounds {
  readonly bestTotal: number | null;
  readonly lowerBound: number;
}

/** Plays every secret with a progress bar. If `optimal` is interrupted, prints what it has found so far. */
function play(request: Request, flags: StrategyFlags, checkpoint?: Checkpoint): Task<StrategyReport> {
  const { strategy } = request;
  let bounds: Bounds | undefined;
  const playing = withProgress((options) => {
    const onProgress: WorkOptions['onProgress'] = (share, found, lowerBound) => {
      if (lowerBound !== undefined) bounds = { bestTotal: found?.total ?? null, lowerBound };
      options.onProgress?.(share, found, lowerBound);
    };
    return evaluateWithCheckpoint({ ...request, ...options, onProgress }, checkpoint);
  });
  const advice = checkpoint ? [] : ['A run with --checkpoint FILE can be stopped and continued.'];
  return Effect.onInterrupt(notingLongProof(playing, strategy, advice), () =>
    Effect.ignore(bounds ? printUnfinished(bounds, flags) : Effect.void),
  );
}

function printUnfinished(bounds: Bounds, flags: StrategyFlags): Task {
  if (flags.json) return printJson(bounds);
  const scope = flags.opening === undefined ? '' : ' These figures are for the given opening only.';
  const lines = [
    `Stopped before the end.${scope}`,
    `Best total   ${bounds.bestTotal ?? 'none yet'}`,
    `Lower bound  ${bounds.lowerBound}`,
  ];
  return print(`${lines.join('\n')}\n`);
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
