// Reads the games that a command line names: from a file, from the standard input, or by a number from `history`.

import { createReadStream, existsSync } from 'node:fs';
import * as Effect from 'effect/Effect';
import type { GameError } from '../../core/errors.js';
import { countOf, parseWholeNumber } from '../../core/text.js';
import { causeOf, showPath } from '../../files/files.js';
import { runJob } from '../../jobs/job.js';
import { FILE_START_BYTES } from '../../record/export-file.js';
import type { ReplayedGame } from '../../record/record.js';
import {
  importLimitFor,
  loadRecord,
  MAX_RECORD_BYTES,
  type RecordList,
  readRecords,
} from '../../record/text.js';
import { describeBadFile } from '../../saves/import.js';
import { couldNotFinish } from '../failures.js';
import { onDisk } from '../io/disk.js';
import { Terminal, withProgressBar } from '../io/terminal.js';
import { wordingOf } from '../output.js';
import type { Task } from '../subcommand.js';
import { latestGame, savedGames } from './saved-games.js';

export const STANDARD_INPUT = '-';

export const GAME_ARGUMENT = [
  '[file]',
  'a record, a number from "history", or - for the standard input (default: the last finished game)',
] as const;

export function readGame(source: string): Task<ReplayedGame> {
  return Effect.suspend(() => {
    const number = historyNumberIn(source);
    return number === undefined ? readGameFile(source) : readSavedGame(number);
  });
}

/** Like `readGame`, but refuses a game that is still under way. Defaults to the last game that ended. */
export function readFinishedGame(source: string | undefined): Task<ReplayedGame> {
  if (source === undefined) return latestGame('finished');
  return Effect.gen(function* () {
    const game = yield* readGame(source);
    if (game.view.status !== 'playing') return game;
    const name = nameOfSource(source);
    const isFile = historyNumberIn(source) === undefined;
    const subject = isFile ? `The game in ${name}` : `Game ${name}`;
    const argument = isFile ? 'FILE' : name;
    const { commandName } = yield* Terminal;
    return yield* couldNotFinish(
      `${subject} has not ended. "${commandName} play --resume ${argument}" continues it.`,
    );
  });
}

/** The number in "3" or "#3". Undefined for any other text, and if there is a file with that name. */
function historyNumberIn(source: string): number | undefined {
  return existsSync(source) ? undefined : parseWholeNumber(source.replace(/^#/, ''));
}

function readGameFile(path: string): Task<ReplayedGame> {
  return Effect.gen(function* () {
    const bytes = yield* readBytes(path, MAX_RECORD_BYTES);
    const game = loadRecord(bytes);
    if (game.ok) return game.value;
    return yield* couldNotOpen(path, describeBadRecord(game.error));
  });
}

function readSavedGame(number: number): Task<ReplayedGame> {
  return Effect.gen(function* () {
    // A number below 1 matches no game. Read all of them then, so that the message can say how many there are.
    const games = yield* savedGames(number > 0 ? { count: number } : {});
    const game = games[number - 1];
    if (game) return game;
    const count = countOf(games.length, false, 'game');
    const { commandName } = yield* Terminal;
    return yield* couldNotFinish(
      `There is no game ${number}: "${commandName} history --all" lists ${count}.`,
    );
  });
}

/** Reads a file that holds one record or a list of them. */
export function readRecordList(path: string): Task<RecordList> {
  return Effect.gen(function* () {
    const bytes = yield* readBytes(path, importLimitFor);
    const list = yield* withProgressBar((options) => runJob(readRecords(bytes), options));
    if (list.ok) return list.value;
    return yield* couldNotOpen(path, describeBadFile(list.error, wordingOf()));
  });
}

/** A number of bytes, or a function that chooses one from the start of the input. */
type SizeLimit = number | ((start: Uint8Array) => number);

/** Reads a file or the standard input. Stops just past `limit`, which is enough for a parser to refuse the input. */
export function readBytes(path: string, limit: SizeLimit): Task<Uint8Array> {
  return Effect.flatMap(Terminal, (terminal) =>
    onDisk(
      () => readPastLimit(path === STANDARD_INPUT ? terminal.input : createReadStream(path), limit),
      (error) => `Could not read ${nameOfSource(path)}: ${causeOf(error)}.`,
    ),
  );
}

async function readPastLimit(stream: AsyncIterable<Uint8Array>, limit: SizeLimit): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  let maxSize = typeof limit === 'number' ? limit : undefined;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (typeof limit === 'function' && size >= FILE_START_BYTES) maxSize ??= limit(Buffer.concat(chunks));
    if (maxSize !== undefined && size > maxSize) break;
  }
  return Buffer.concat(chunks);
}

function describeBadRecord(error: GameError): string {
  const isOtherProgramsFile = error.code === 'invalid-record' && error.place === 'format';
  return isOtherProgramsFile ? wordingOf().say.foreignFile : error.message;
}

function couldNotOpen(path: string, reason: string): Task<never> {
  return couldNotFinish(`Could not open ${nameOfSource(path)}. ${reason}`);
}

function nameOfSource(path: string): string {
  return path === STANDARD_INPUT ? 'the standard input' : showPath(path);
}
