import * as Effect from 'effect/Effect';
import { formatResult, type ResultOptions } from '../../record/result.js';
import { orWrongUsage } from '../failures.js';
import { print, type Task } from '../io/host.js';
import { readFinishedGame } from '../saves/record-file.js';
import type { Subcommand } from '../subcommand.js';
import { appUrlFrom, URL_FLAG } from '../url-flag.js';

export const share: Subcommand = (command, run) =>
  command
    .name('share')
    .description("print a finished game's result, with no spoiler")
    .argument('[file]', 'a record, or - for the standard input (default: the last finished game)')
    .option('--words', 'use plain words instead of a grid')
    .option(...URL_FLAG)
    .action((file: string | undefined, flags: ResultOptions) => run(printResult(file, flags)));

function printResult(file: string | undefined, flags: ResultOptions): Task {
  return Effect.gen(function* () {
    const url = yield* appUrlFrom(flags.url);
    const { record } = yield* readFinishedGame(file);
    yield* print(`${yield* orWrongUsage(formatResult(record, { words: flags.words, url }))}\n`);
  });
}
