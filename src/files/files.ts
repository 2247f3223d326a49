// Helpers for files on disk: reads with a size limit, and errors and paths in a player's words.
import { closeSync, openSync, readSync } from 'node:fs';
import { escapeControls } from '../core/text.js';

/** Shared by all reads, because listing the statistics reads thousands of small files. */
const readBuffer = Buffer.allocUnsafe(65_536);

/** Reads at most `limit` bytes. Checking the size first would not do, because a device such as /dev/zero has none. */
export function readUpTo(path: string, limit: number): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    while (size < limit) {
      const bytesWanted = Math.min(limit - size, readBuffer.length);
      const bytesRead = readSync(descriptor, readBuffer, 0, bytesWanted, null);
      chunks.push(Buffer.from(readBuffer.subarray(0, bytesRead)));
      size += bytesRead;
      // A file gives fewer bytes than were asked for only at its end.
      if (bytesRead < bytesWanted) break;
    }
    return chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
  } finally {
    closeSync(descriptor);
  }
}

/** True for an error that Node raised with a code, such as ENOSPC, and false for a bug such as a plain TypeError. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return typeof (error as NodeJS.ErrnoException | undefined)?.code === 'string';
}

const CAUSE_BY_ERROR_CODE: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
};

/** Why a file operation failed, in words that can follow a colon. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSE_BY_ERROR_CODE[code] ?? escapeControls(message);
}

const MAX_PATH_LENGTH_SHOWN = 120;

/** A path that is safe to print. A long path loses its start, because the end is what tells files apart. */
export function showPath(path: string): string {
  const shortened = path.length > MAX_PATH_LENGTH_SHOWN ? `...${path.slice(-MAX_PATH_LENGTH_SHOWN)}` : path;
  return escapeControls(shortened);
}
