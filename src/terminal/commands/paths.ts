// `mastermind paths`: lists the model's test paths, for testing an interface that is written in any language.

import { Option } from 'commander';
import * as Effect from 'effect/Effect';
import { plural } from '../../core/text.js';
import { generateBoardPaths, generatePaths, generateSessionPaths } from '../../testing/index.js';
import { wrongUsage } from '../failures.js';
import { addTimedRulesFlags, type RulesFlags, rulesFrom, secretFrom } from '../flags.js';
import { print } from '../io/terminal.js';
import { printJson } from '../json.js';
import type { OutputFlags } from '../output.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

interface PathsFlags extends RulesFlags, OutputFlags {
  readonly secret?: string;
  readonly board?: boolean;
  readonly session?: boolean;
  readonly buttonsOnly?: boolean;
}

export const pathsCommand: Subcommand = (command, run) =>
  addTimedRulesFlags(command)
    .name('paths')
    .description("list the model's paths, for testing an interface")
    .option('--secret <code>', 'the secret of every game in the paths')
    .option('--board', "only a board's paths, tap by tap")
    .addOption(
      new Option('--session', 'only the paths that reload, for an interface that saves').conflicts('board'),
    )
    .option('--buttons-only', "leave out input that buttons cannot give, as a board's paths always do")
    .option('--json', "print each step and its outcome, for the game's paths or with --board for a board's")
    .addHelpText('after', examples(['mastermind paths --strict --json', 'the paths of a strict game']))
    .action((flags: PathsFlags) => run(printPaths(flags)));

function printPaths(flags: PathsFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const secret = flags.secret === undefined ? undefined : yield* secretFrom(flags.secret, rules, flags);
    // A test driver plays either a game or a board, so the JSON holds only one kind of path. The plain list has both.
    const wantsGamePaths = !flags.board && !flags.session;
    const wantsBoardPaths = flags.board || (!flags.json && !flags.session && !rules.timeLimit);
    if (rules.timeLimit && !wantsGamePaths)
      yield* wrongUsage(
        'Only the paths of a game let time pass, so --time-limit does not go with --board or --session.',
      );
    const paths = [
      ...(wantsGamePaths ? generatePaths({ rules, secret, buttonsOnly: flags.buttonsOnly }) : []),
      ...(wantsBoardPaths ? generateBoardPaths({ rules, secret }) : []),
      ...(flags.session ? generateSessionPaths({ rules, secret }) : []),
    ];
    if (flags.json) {
      yield* printJson(paths, flags);
    } else {
      const lines = paths.map(({ name, steps }) => `${name} (${plural(steps.length, 'step')})\n`);
      yield* print(lines.join(''));
    }
  });
}
