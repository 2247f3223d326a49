import * as Effect from 'effect/Effect';
import { readSecret } from '../../core/code.js';
import { drawSecret } from '../../core/secret.js';
import { formatGameId } from '../../record/game-id.js';
import { formatLink } from '../../record/link.js';
import { orWrongUsage } from '../failures.js';
import { Host, print, type Task, tell } from '../io/host.js';
import { addRulesFlags, type RulesFlags, rulesFrom } from '../rules-flags.js';
import { examples, type Subcommand } from '../subcommand.js';
import { appUrlFrom, URL_FLAG } from '../url-flag.js';

interface ChallengeFlags extends RulesFlags {
  readonly url?: string;
}

export const challenge: Subcommand = (command, run) =>
  addRulesFlags(command)
    .name('challenge')
    .description('set a secret for a friend, and print its game id')
    .argument('[secret]', 'the code to break (default: a random one, so that you can play it too)')
    .option(...URL_FLAG)
    .addHelpText(
      'after',
      examples(['mastermind challenge RGBR --max-guesses 6', 'an id for "mastermind play --game"']),
    )
    .action((secret: string | undefined, flags: ChallengeFlags) => run(printId(secret, flags)));

function printId(typed: string | undefined, flags: ChallengeFlags): Task {
  return Effect.gen(function* () {
    const [rules, url] = [yield* rulesFrom(flags), yield* appUrlFrom(flags.url)];
    const secret = yield* orWrongUsage(
      typed === undefined ? drawSecret(rules, {}) : readSecret(typed, rules),
    );
    const id = yield* orWrongUsage(formatGameId({ rules, secret }));
    yield* print(`${url ? yield* orWrongUsage(formatLink({ rules, secret }, url)) : id}\n`);
    if ((yield* Host).stdout.isTTY) yield* tell(`"mastermind play --game ${id}" plays it.\n`);
  });
}
