// Writes the result of long work to a file that a flag names, such as `--tree FILE`.

import { accessSync, constants, fstatSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as Effect from 'effect/Effect';
import { writeAtomically } from '../../files/atomic-write.js';
import { causeOf, showPath } from '../../files/files.js';
import type { CouldNotFinish } from '../failures.js';
import { onDisk } from './disk.js';

/** Call this before the work starts, so that a bad path fails at once and not after several minutes. */
export function checkWritable(path: string): Effect.Effect<void, CouldNotFinish> {
  return onDisk(
    () => {
      const target = statSync(path, { throwIfNoEntry: false });
      if (target?.isDirectory() || /[/\\]$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
      if (target && isStandardOutput(target)) return;
      accessSync(target && !target.isFile() ? path : dirname(path), constants.W_OK);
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

/** True for /dev/stdout and its like. Opening that path again would overwrite what has been printed, or fail. */
function isStandardOutput(target: Stats): boolean {
  const output = fstatSync(1);
  return output.ino !== 0 && output.ino === target.ino && output.dev === target.dev;
}

function explainWriteError(path: string, error: NodeJS.ErrnoException): string {
  return `Could not write ${showPath(path)}: ${causeOf(error)}.`;
}
