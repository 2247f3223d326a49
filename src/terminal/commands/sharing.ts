// `mastermind share` and `mastermind challenge`, which print the two things that a player sends to a friend.
import * as Effect from 'effect/Effect';
import { readSecret } from '../../core/code.js';
import { drawSecret } from '../../core/secret.js';
import { formatGameId } from '../../record/game-id.js';
import { formatLink } from '../../record/link.js';
import { formatResult, type ResultOptions } from '../../record/result.js';
import { orWrongUsage } from '../failures.js';
import {
  addTimedRulesFlags,
  appUrlFrom,
  inputNotation,
  type RulesFlags,
  rulesFrom,
  URL_FLAG,
} from '../flags.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { GAME_ARGUMENT, readFinishedGame } from '../saves/record-file.js';
import { examples, type Subcommand, type Task } from '../subcommand.js';

export const shareCommand: Subcommand = (command, run) =>
  command
    .name('share')
    .description("print a finished game's result, with no spoiler")
    .argument(...GAME_ARGUMENT)
    .option('--words', 'use plain words instead of a grid')
    .option(...URL_FLAG)
    .action((file: string | undefined, flags: ResultOptions) => run(printResult(file, flags)));

function printResult(file: string | undefined, flags: ResultOptions): Task {
  return Effect.gen(function* () {
    const url = yield* appUrlFrom(flags.url);
    const { record } = yield* readFinishedGame(file);
    const result = yield* orWrongUsage(formatResult(record, { words: flags.words, url }));
    yield* print(`${result}\n`);
  });
}

interface ChallengeFlags extends RulesFlags {
  readonly url?: string;
}

export const challengeCommand: Subcommand = (command, run) =>
  addTimedRulesFlags(command)
    .name('challenge')
    .description('set a secret for a friend, and print its game id')
    .argument('[secret]', 'the code to break (default: a random one, so that you can play it too)')
    .option(...URL_FLAG)
    .addHelpText(
      'after',
      examples(['mastermind challenge RGBR --max-guesses 6', 'an id for "mastermind play --game"']),
    )
    .action((secret: string | undefined, flags: ChallengeFlags) => run(printChallenge(secret, flags)));

function printChallenge(secretText: string | undefined, flags: ChallengeFlags): Task {
  return Effect.gen(function* () {
    const rules = yield* rulesFrom(flags);
    const url = yield* appUrlFrom(flags.url);
    const secret = yield* orWrongUsage(
      secretText === undefined ? drawSecret(rules, {}) : readSecret(secretText, rules, inputNotation(flags)),
    );
    const id = yield* orWrongUsage(formatGameId({ rules, secret }));
    const linkOrId = url ? yield* orWrongUsage(formatLink({ rules, secret }, url)) : id;
    yield* print(`${linkOrId}\n`);
    const { isOutputTerminal, commandName } = yield* Terminal;
    if (isOutputTerminal) yield* tell(`"${commandName} play --game ${id}" plays it.\n`);
  });
}
