import * as Effect from 'effect/Effect';
import { plural } from '../../core/text.js';
import { addRulesFlags, type RulesFlags, rulesFrom, secretFrom } from '../flags.js';
import { print, printJson } from '../io/terminal.js';
import type { OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

interface PathsFlags extends RulesFlags, OutputFlags {
  readonly secret?: string;
  readonly board?: boolean;
  readonly buttonsOnly?: boolean;
}

export const paths: Subcommand = (command, run) =>
  addRulesFlags(command)
    .name('paths')
    .description("list the model's paths, for testing an interface")
    .option('--secret <code>', 'the secret of every game in the paths')
    .option('--board', "only a board's paths, tap by tap")
    .option('--buttons-only', "leave out input that buttons cannot give, as a board's paths always do")
    .option('--json', "print each step and its outcome, for the game's paths or with --board for a board's")
    .addHelpText('after', examples(['mastermind paths --strict --json', 'the paths of a strict game']))
    .action((flags: PathsFlags) => run(printPaths(flags)));

function printPaths(flags: PathsFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const secret = flags.secret === undefined ? undefined : yield* secretFrom(flags.secret, rules, flags);
    const testing = yield* Effect.promise(() => import('../../testing/index.js'));
    const { buttonsOnly, board, json } = flags;
    // A driver works either a game or a board, so the JSON that feeds it holds one kind.
    const all = [
      ...(board ? [] : testing.generatePaths({ rules, secret, buttonsOnly })),
      ...(board || !json ? testing.generateBoardPaths({ rules, secret }) : []),
    ];
    yield* flags.json
      ? printJson(all, flags)
      : print(all.map(({ name, steps }) => `${name} (${plural(steps.length, 'step')})\n`).join(''));
  });
}
