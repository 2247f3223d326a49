import * as Effect from 'effect/Effect';
import { readSecret } from '../../core/code.js';
import { plural } from '../../core/text.js';
import { orWrongUsage } from '../failures.js';
import { addRulesFlags, type RulesFlags, rulesFrom } from '../flags.js';
import { print, printJson } from '../io/terminal.js';
import type { OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { examples, type Subcommand } from '../subcommand.js';

interface PathsFlags extends RulesFlags, OutputFlags {
  readonly secret?: string;
}

export const paths: Subcommand = (command, run) =>
  addRulesFlags(command)
    .name('paths')
    .description("list the model's paths, for testing an interface")
    .option('--secret <code>', 'the secret of every game in the paths')
    .option('--json', 'print each step, and the view expected after it')
    .addHelpText('after', examples(['mastermind paths --strict --json', 'the paths of a strict game']))
    .action((flags: PathsFlags) => run(printPaths(flags)));

function printPaths(flags: PathsFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    if (flags.secret !== undefined) yield* orWrongUsage(readSecret(flags.secret, rules));
    const { generatePaths } = yield* Effect.promise(() => import('../../testing/paths.js'));
    const all = generatePaths({ rules, secret: flags.secret });
    yield* flags.json
      ? printJson(all)
      : print(all.map(({ name, steps }) => `${name} (${plural(steps.length, 'step')})\n`).join(''));
  });
}
