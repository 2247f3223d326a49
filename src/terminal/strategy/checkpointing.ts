// Runs a search with `--checkpoint`: reads the file first, writes it now and then, and writes it once more at the end.

import { existsSync, statSync } from 'node:fs';
import * as Effect from 'effect/Effect';
import * as Either from 'effect/Either';
import * as Exit from 'effect/Exit';
import { removeTempFilesOf } from '../../files/atomic-write.js';
import { causeOf, readUpTo, showPath } from '../../files/files.js';
import { Checkpoint } from '../../solver/checkpoint.js';
import { couldNotFinish, type Failure } from '../failures.js';
import { onDisk } from '../io/disk.js';
import { checkWritable, followLinks, writeResult } from '../io/result-file.js';
import { tell, tellAboveProgress } from '../io/terminal.js';
import type { Task } from '../subcommand.js';
import { formatCheckpoint, parseCheckpoint, type SearchIdentity } from './checkpoint-file.js';

/** A save takes up to a third of a second, so the wait between saves grows with the search. */
const SAVE_INTERVAL = { firstMs: 2000, growth: 1.25, maxMs: 30_000 };
/** No checkpoint comes near this size, so a larger file is something else. */
const MAX_FILE_BYTES = 400_000_000;

export function withCheckpoint<T>(
  path: string,
  identity: SearchIdentity,
  search: (checkpoint: Checkpoint) => Task<T>,
): Task<T> {
  return Effect.gen(function* () {
    yield* checkWritable(path);
    const checkpoint = yield* openCheckpoint(path, identity);
    // A kill during a save leaves a temporary file of several megabytes.
    removeTempFilesOf(followLinks(path));
    let lastFailure: string | undefined;

    /** Gives whether the file was written. A failure must not end hours of work, so it is only reported, once. */
    const save = Effect.gen(function* () {
      // A search that was refused, or that was stopped before it began, has nothing to save.
      if (!checkpoint.isInUse) return false;
      const written = yield* Effect.either(
        writeResult(path, formatCheckpoint(identity, checkpoint.snapshot())),
      );
      const failure = Either.isLeft(written) ? written.left.message : undefined;
      if (failure !== undefined && failure !== lastFailure) yield* tellAboveProgress(failure);
      lastFailure = failure;
      return failure === undefined;
    });

    const keepSaving = Effect.gen(function* () {
      let waitMs = SAVE_INTERVAL.firstMs;
      while (true) {
        yield* Effect.sleep(waitMs);
        yield* save;
        waitMs = Math.min(SAVE_INTERVAL.maxMs, waitMs * SAVE_INTERVAL.growth);
      }
    });

    const saveAtEnd = (exit: Exit.Exit<T, Failure>): Task =>
      Effect.gen(function* () {
        const isSaved = yield* save;
        if (!Exit.isInterrupted(exit)) return;
        if (isSaved) yield* tell(`Saved to ${showPath(path)}. Run the same command to continue.\n`);
      });
    const searching = Effect.scoped(Effect.zipRight(Effect.forkScoped(keepSaving), search(checkpoint)));
    return yield* Effect.onExit(searching, (exit) => Effect.ignore(saveAtEnd(exit)));
  });
}

function openCheckpoint(path: string, identity: SearchIdentity): Task<Checkpoint> {
  return Effect.gen(function* () {
    if (!existsSync(path)) return new Checkpoint();
    const saved = yield* onDisk(
      () => {
        const stats = statSync(path);
        if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return { refusal: 'it is not a checkpoint' };
        return parseCheckpoint(readUpTo(path, MAX_FILE_BYTES), identity);
      },
      (error) => `Could not read ${showPath(path)}: ${causeOf(error)}.`,
    );
    if ('refusal' in saved) {
      return yield* couldNotFinish(
        `Could not continue from ${showPath(path)}: ${saved.refusal}.\n` +
          'The file has not been changed. To start afresh, name a file that does not exist yet.',
      );
    }
    yield* tell(`Continuing from ${showPath(path)}.\n`);
    return new Checkpoint(saved);
  });
}
