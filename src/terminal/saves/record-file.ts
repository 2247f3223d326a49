import { createReadStream } from 'node:fs';
import * as Effect from 'effect/Effect';
import type { Result } from '../../core/errors.js';
import type { Replayed } from '../../game/replay.js';
import { MAX_IMPORT_BYTES, MAX_RECORD_BYTES } from '../../record/limits.js';
import type { RecordList } from '../../record/parse.js';
import { Failure } from '../failures.js';
import { causeOf, showPath } from '../io/files.js';
import { Host, type Task } from '../io/host.js';
import { latestGame } from './saved-games.js';

export const STANDARD_INPUT = '-';

export function readRecordFile(path: string): Task<Replayed> {
  return readAndParse(path, MAX_RECORD_BYTES, ({ loadRecord }) => loadRecord);
}

export function readRecordList(path: string): Task<RecordList> {
  return readAndParse(path, MAX_IMPORT_BYTES, ({ parseRecords }) => parseRecords);
}

/** The game in a file, or without one the last that ended. */
export function readFinishedGame(path: string | undefined): Task<Replayed> {
  if (path === undefined) return latestGame('finished');
  return Effect.filterOrFail(
    readRecordFile(path),
    ({ view }) => view.status !== 'playing',
    () =>
      Failure.CouldNotFinish({
        message: `The game in ${nameOf(path)} has not ended. "mastermind play --resume FILE" continues it.`,
      }),
  );
}

function readAndParse<T>(
  path: string,
  limit: number,
  pick: (parsers: typeof import('../../record/parse.js')) => (bytes: Uint8Array) => Result<T>,
): Task<T> {
  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const bytes = yield* Effect.tryPromise({
      try: () => collect(path === STANDARD_INPUT ? stdin : createReadStream(path), limit),
      catch: (error) =>
        Failure.CouldNotFinish({ message: `Could not read ${nameOf(path)}: ${causeOf(error)}.` }),
    });
    const parsed = pick(yield* Effect.promise(() => import('../../record/parse.js')))(bytes);
    if (parsed.ok) return parsed.value;
    return yield* Effect.fail(
      Failure.CouldNotFinish({ message: `Could not open ${nameOf(path)}. ${parsed.error.message}` }),
    );
  });
}

/** Stops just past the limit, which is enough for the parser to refuse it. */
async function collect(chunks: AsyncIterable<Uint8Array>, limit: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(parts);
}

function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'the standard input' : showPath(path);
}
