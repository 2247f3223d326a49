import { Command, CommanderError } from 'commander';
import * as Effect from 'effect/Effect';
import manifest from '../../package.json' with { type: 'json' };
import { capitalize, escapeControls, MAX_TEXT_LENGTH, quote, tooLong } from '../core/text.js';
import { assist } from './commands/assist.js';
import { check } from './commands/check.js';
import { classic } from './commands/classic.js';
import { history } from './commands/history.js';
import { host } from './commands/host.js';
import { match } from './commands/match.js';
import { paths } from './commands/paths.js';
import { play } from './commands/play.js';
import { review } from './commands/review.js';
import { score } from './commands/score.js';
import { challenge, share } from './commands/sharing.js';
import { solve } from './commands/solve.js';
import { stats } from './commands/stats.js';
import { strategy } from './commands/strategy.js';
import { exportGames, importGames } from './commands/transfer.js';
import { web } from './commands/web.js';
import { Failure } from './failures.js';
import { print } from './io/terminal.js';
import type { Task } from './subcommand.js';
import { examples } from './subcommand.js';

const SUBCOMMANDS = [
  play,
  web,
  match,
  host,
  classic,
  assist,
  review,
  stats,
  history,
  share,
  challenge,
  exportGames,
  importGames,
  score,
  solve,
  strategy,
  paths,
  check,
];
const TOP_LEVEL_FLAGS = ['-h', '--help', '-V', '--version'];

const EXAMPLES = examples(
  ['mastermind', 'play 4 pegs, 6 colors, 10 guesses'],
  ['mastermind --pegs 5 --colors 8', 'play a larger board'],
  ['mastermind --daily', "play today's puzzle"],
  ['mastermind --resume', 'continue the last unfinished game'],
  ['mastermind --json', 'let a bot play over pipes'],
  ['mastermind web', 'play in a browser'],
  ['mastermind match Ada Grace', 'a match of two players'],
  ['mastermind review', 'see how well you played the last game'],
  ['mastermind assist RRBB=1,0', 'get help at a real board'],
  ['mastermind play --help', 'list every rule and flag'],
);

/** Turns command-line arguments into the work that they ask for. */
export function taskFor(args: readonly string[]): Task {
  if (args.some((arg) => arg.length > MAX_TEXT_LENGTH)) return wrongUsage(tooLong('argument').message);

  let task: Task = Effect.void;
  let help = '';
  const program = new Command('mastermind')
    .description('Break the secret code of colored pegs.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({ writeOut: (text) => (help += text), writeErr: () => {} });
  for (const define of SUBCOMMANDS) {
    const command = new Command().copyInheritedSettings(program);
    program.addCommand(define(command, (chosen) => (task = chosen)));
  }

  try {
    program.parse(withCommand(args), { from: 'user' });
    return task;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? print(help) : wrongUsage(`${reword(error, args)} See "mastermind --help".`);
  }
}

/** Commander's own default command would report "mastermind scroe" as too many arguments for play. */
function withCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const isPlay = first === undefined || (first.startsWith('-') && !TOP_LEVEL_FLAGS.includes(first));
  return isPlay ? ['play', ...args] : args;
}

/** Commander repeats arguments whole and raw, and signals an unknown help topic with a placeholder. */
function reword(error: CommanderError, args: readonly string[]): string {
  if (error.code === 'commander.help') return `Unknown command ${quote(args[1])}.`;
  const longestFirst = [...args].sort((a, b) => b.length - a.length);
  const tamed = longestFirst.reduce(
    (text, arg) => text.replaceAll(`'${arg}'`, () => quote(arg)),
    error.message,
  );
  const sentence = escapeControls(tamed.replace(/^error: /, '').replaceAll('\n', ' '));
  return capitalize(sentence) + (/[.)]$/.test(sentence) ? '' : '.');
}

function wrongUsage(message: string): Task {
  return Effect.fail(Failure.WrongUsage({ message }));
}
