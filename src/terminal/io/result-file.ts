// Writes the result of long work to a file that a flag names, such as `--tree FILE`.

import { accessSync, constants, fstatSync, realpathSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type * as Effect from 'effect/Effect';
import { writeAtomically } from '../../files/atomic-write.js';
import { causeOf, showPath } from '../../files/files.js';
import { type CouldNotFinish, couldNotFinish } from '../failures.js';
import { onDisk } from './disk.js';

/** Call this before the work starts, so that a bad path fails at once and not after several minutes. */
export function checkWritable(path: string): Effect.Effect<void, CouldNotFinish> {
  if (path === '') return couldNotFinish('The name of the file to write is empty.');
  // In `--tree --json` the name was forgotten, and the next flag was taken for it.
  if (path.startsWith('-')) {
    const name = showPath(path);
    return couldNotFinish(
      `Expected the name of a file to write, but got ${name}. If that is its name, give ./${name}.`,
    );
  }
  return onDisk(
    () => {
      const target = statSync(path, { throwIfNoEntry: false });
      if (target?.isDirectory() || /[/\\]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
      if (target && isStandardOutput(target)) return;
      if (target) accessSync(path, constants.W_OK);
      // An atomic write makes a temporary file beside the real one, which a link may put in another folder.
      if (!target || target.isFile()) accessSync(dirname(followLinks(path)), constants.W_OK);
    },
    (error) => explainWriteError(path, error),
  );
}

export function writeResult(path: string, text: string): Effect.Effect<void, CouldNotFinish> {
  return onDisk(
    () => {
      const target = statSync(path, { throwIfNoEntry: false });
      if (target && isStandardOutput(target)) process.stdout.write(text);
      // An atomic write would replace a device or a named pipe with a file.
      else if (target && !target.isFile()) writeFileSync(path, text);
      else writeAtomically(path, text);
    },
    (error) => explainWriteError(path, error),
  );
}

/** True if writing to one path would replace what was written to the other. Neither file has to exist yet. */
export function isSameFile(path: string, otherPath: string): boolean {
  return followLinks(path) === followLinks(otherPath);
}

/** The absolute path at which a write to `path` ends up. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    // The file does not exist yet, but a folder above it may still be a link.
    const folder = dirname(path);
    return folder === path ? resolve(path) : join(followLinks(folder), basename(path));
  }
}

/** True for /dev/stdout and its like. Opening that path again would overwrite what has been printed, or fail. */
function isStandardOutput(target: Stats): boolean {
  const output = fstatSync(1);
  return output.ino !== 0 && output.ino === target.ino && output.dev === target.dev;
}

function explainWriteError(path: string, error: NodeJS.ErrnoException): string {
  return `Could not write ${showPath(path)}: ${causeOf(error)}.`;
}
