import * as Effect from 'effect/Effect';
import { addRulesFlags, portFlag, type RulesFlags } from '../flags.js';
import { examples, type Subcommand } from '../subcommand.js';

export interface HostFlags extends RulesFlags {
  readonly port: string;
  readonly listen?: string;
  readonly origin?: readonly string[];
  readonly secret?: string;
}

export const host: Subcommand = (command, run) =>
  addRulesFlags(command)
    .name('host')
    .description('serve games whose secrets stay here, and print the address')
    .option('--secret <code>', 'give every game this code instead of a random one')
    .addOption(portFlag('4647'))
    .option('--listen <address>', 'such as 0.0.0.0 for the network (default: this machine alone)')
    .option('--origin <url>', 'let pages there play too; may be repeated', (url, urls: string[] = []) => [
      ...urls,
      url,
    ])
    .addHelpText(
      'after',
      examples(
        ['mastermind host', 'any rules, for this machine'],
        ['mastermind host --listen 0.0.0.0 --pegs 5', 'only these rules, for a room'],
      ),
    )
    .action((flags: HostFlags) =>
      run(
        Effect.flatMap(
          Effect.promise(() => import('../server/hosting.js')),
          ({ serveHost }) => serveHost(flags),
        ),
      ),
    );
