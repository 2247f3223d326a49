// The storage for Node, which the command uses too: a folder with one file for each saved game, and a hidden file for each note.
import {
  existsSync,
  type FSWatcher,
  mkdirSync,
  readdirSync,
  readFileSync,
  unlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { valueOrThrow } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { removeStaleTempFile, syncFolder, writeAtomically } from '../files/atomic-write.js';
import { causeOf, readUpTo, showPath } from '../files/files.js';
import { type Job, runJob } from '../jobs/job.js';
import { formatRecord, MAX_RECORD_BYTES } from '../record/text.js';
import { parseEntryName } from './entry-names.js';
import type { NewStoreEntry, SaveStore, StoreEntry } from './store.js';

/** Keeps each game as a file in a folder, which is created when needed. Throws `MastermindError` for a bad path. */
export function folderStorage(folder: string): SaveStore {
  if (typeof folder !== 'string' || folder === '')
    valueOrThrow(invalidOption('The folder', 'a path', folder));
  /**
   * True for each file that this store wrote, and false for each that it removed. The watcher reports those changes
   * too, but only other programs' changes matter.
   */
  const shouldExist = new Map<string, boolean>();
  let listener: ((name?: string) => void) | undefined;
  let watcher: FSWatcher | undefined;

  function notePath(key: string): string {
    return join(folder, `.${encodeURIComponent(key)}`);
  }

  function reportChange(name: string | null): void {
    if (name === null) listener?.();
    else if (parseEntryName(name) && !isOwnChange(name)) listener?.(name);
  }

  function isOwnChange(name: string): boolean {
    return shouldExist.get(name) === existsSync(join(folder, name));
  }

  /** Called again after each write, because the folder may not exist until the first one. */
  function startWatching(): void {
    if (!listener || watcher) return;
    try {
      watcher = watch(folder, (_event, name) => reportChange(name));
      watcher.on('error', () => {});
    } catch {
      // Nothing is lost without a watcher: if two terminals then play one game differently, both versions are kept.
    }
  }

  function entryNamed(name: string): StoreEntry {
    // One byte over the limit is enough for the parser to refuse the file.
    return { name, read: () => ignoreMissing(() => readUpTo(folder + sep + name, MAX_RECORD_BYTES + 1)) };
  }

  function removeEntry(name: string): void {
    removeFile(join(folder, name));
    shouldExist.set(name, false);
  }

  function* writeAllOrNone(entries: readonly NewStoreEntry[]): Job<void> {
    mkdirSync(folder, { recursive: true });
    for (const [index, { name, record }] of entries.entries()) {
      if (index > 0) yield index / entries.length;
      shouldExist.set(name, true);
      try {
        writeAtomically(join(folder, name), formatRecord(record));
      } catch (error) {
        for (const written of entries.slice(0, index)) removeEntry(written.name);
        throw error;
      }
    }
    syncFolder(folder);
    startWatching();
  }

  return {
    async list() {
      const names = ignoreMissing(() => readdirSync(folder)) ?? [];
      for (const name of names) {
        if (name.includes('.tmp')) removeStaleTempFile(join(folder, name));
      }
      return names.filter((name) => name.endsWith('.json') && !name.startsWith('.')).map(entryNamed);
    },
    write(entries, options = {}) {
      return runJob(writeAllOrNone(entries), options);
    },
    async remove(names) {
      for (const name of names) removeEntry(name);
    },
    async readNote(key) {
      return ignoreMissing(() => readFileSync(notePath(key), 'utf8'));
    },
    async readNotes(prefix) {
      const notes = new Map<string, string>();
      const names = ignoreMissing(() => readdirSync(folder)) ?? [];
      for (const name of names.filter((each) => each.startsWith(`.${encodeURIComponent(prefix)}`))) {
        const text = ignoreMissing(() => readFileSync(join(folder, name), 'utf8'));
        if (text !== undefined) notes.set(decodeURIComponent(name.slice(1)), text);
      }
      return notes;
    },
    async writeNote(key, text) {
      if (text === undefined) return removeFile(notePath(key));
      mkdirSync(folder, { recursive: true });
      return writeFileSync(notePath(key), text);
    },
    watch(onChange) {
      listener = onChange;
      startWatching();
      return () => {
        watcher?.close();
        watcher = undefined;
        listener = undefined;
      };
    },
    explain: (error) => explainFolderError(error, folder),
  };
}

/** The cause of a failed file operation, in words that can follow a colon. */
export function explainFolderError(error: unknown, folder: string): string {
  return `${causeOf(error)} (${showPath(folder)})`;
}

/** Removes a file if it exists. `rmSync` is avoided because it fails on non-ASCII Windows paths in Node 23 to 24.13. */
export function removeFile(path: string): void {
  ignoreMissing(() => unlinkSync(path));
}

/** Runs a file operation, and returns undefined if the file or folder does not exist. */
export function ignoreMissing<T>(operation: () => T): T | undefined {
  try {
    return operation();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
