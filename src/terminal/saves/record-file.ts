import { createReadStream } from 'node:fs';
import * as Effect from 'effect/Effect';
import type { Result } from '../../core/errors.js';
import type { Replayed } from '../../core/record.js';
import {
  loadRecord,
  MAX_IMPORT_BYTES,
  MAX_RECORD_BYTES,
  parseRecords,
  type RecordList,
} from '../../record/text.js';
import { Failure } from '../failures.js';
import { causeOf, showPath } from '../io/files.js';
import { Terminal } from '../io/terminal.js';
import type { Task } from '../subcommand.js';
import { latestGame } from './storage.js';

export const STANDARD_INPUT = '-';

export function readRecordFile(path: string): Task<Replayed> {
  return readAndParse(path, MAX_RECORD_BYTES, loadRecord);
}

export function readRecordList(path: string): Task<RecordList> {
  return readAndParse(path, MAX_IMPORT_BYTES, parseRecords);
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

function readAndParse<T>(path: string, limit: number, parse: (bytes: Uint8Array) => Result<T>): Task<T> {
  return Effect.gen(function* () {
    const terminal = yield* Terminal;
    const bytes = yield* Effect.tryPromise({
      try: () => collect(path === STANDARD_INPUT ? terminal.input : createReadStream(path), limit),
      catch: (error) =>
        Failure.CouldNotFinish({ message: `Could not read ${nameOf(path)}: ${causeOf(error)}.` }),
    });
    const parsed = parse(bytes);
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
