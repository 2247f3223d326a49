// Writes a file whole or not at all, and clears away what an interrupted write left behind.
import {
  accessSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  readdirSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as atomically from 'atomically';

/** A virus scanner may lock a new file for a moment, so a denied step of a write is retried for this long. */
const WRITE_RETRY_MS = 2000;

/** Writes a temporary file and renames it, so that even after a power cut the path holds the old text or the new. */
export function writeAtomically(path: string, text: string): void {
  // Fail at once in a read-only folder. `atomically` would keep retrying until its timeout.
  accessSync(dirname(path), constants.W_OK);
  atomically.writeFileSync(path, undefined, {
    // We write the text ourselves, because `atomically` ignores a short write, which leaves half a file on a full disk.
    tmpCreated: (tempPath) => writeFileSync(tempPath, text),
    timeout: WRITE_RETRY_MS,
  });
}

/** Makes the names of a folder's new files outlast a power cut. `writeAtomically` does that only for their contents. */
export function syncFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some network file systems cannot sync a folder. The files have been written all the same.
  }
}

/** Removes the temporary files that interrupted writes of `path` left beside it. */
export function removeTempFilesOf(path: string): void {
  const folder = dirname(path);
  try {
    for (const name of readdirSync(folder)) {
      const nameOfTarget = /^(.*)\.tmp-[\da-f]{16}$/.exec(name)?.[1];
      if (nameOfTarget === basename(path)) unlinkSync(join(folder, name));
    }
  } catch {
    // A temporary file that stays only takes up room.
  }
}

/** The name of a saved game's temporary file. The second ending, `.PID.tmp`, is what earlier releases left on disk. */
const TEMP_FILE_NAME = /_(playing|finished)\.json\.(tmp-[\da-f]{16}|\d+\.tmp)$/;
const ONE_DAY_MS = 24 * 60 * 60 * 1000;

/** Removes the file if it is a temporary file that an interrupted `writeAtomically` left more than a day ago. */
export function removeStaleTempFile(path: string): void {
  if (!TEMP_FILE_NAME.test(path)) return;
  try {
    if (Date.now() - statSync(path).mtimeMs > ONE_DAY_MS) unlinkSync(path);
  } catch {
    // Another process may have removed the file first. Leaving it behind does no harm either.
  }
}
