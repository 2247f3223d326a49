// The storage for a browser. Games go to IndexedDB, not to localStorage, because Chromium delays writes to
// localStorage by seconds and a crash would lose them.
import { valueOrThrow } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import type { WorkOptions } from '../jobs/job.js';
import { app } from '../messages/en.js';
import { explainBrowserError, isStorageBlocked } from './browser-errors.js';
import {
  DEFAULT_DATABASE,
  deleteGames,
  getNote,
  getNotes,
  putGames,
  putNote,
  selectGames,
  type TextEntry,
} from './database.js';
import { migrateLegacyEntries, readLegacyEntries, removeLegacyEntries } from './legacy-entries.js';
import { onPageResumed } from './page-resumed.js';
import { type SaveQuery, type SaveStore, type StoreEntry, unreadableEntry } from './store.js';

/**
 * Keeps games in the browser's IndexedDB, and keeps tabs in step. Storages with different names share nothing. Without
 * a name, this is the storage of the package's own app. Throws `MastermindError` for a bad name.
 */
export function browserStorage(name?: string): SaveStore {
  const isValid = name === undefined || (typeof name === 'string' && name !== '');
  if (!isValid) valueOrThrow(invalidOption("A storage's name", 'a string that is not empty', name));
  const database = name === undefined ? DEFAULT_DATABASE : `${DEFAULT_DATABASE}/${name}`;
  // Only the app ever saved games in localStorage.
  const hasLegacyEntries = name === undefined;
  // A module that calls this may also be loaded on a server, where an open channel would keep the process alive.
  const otherTabs = typeof document === 'undefined' ? undefined : new BroadcastChannel(database);

  /** The message is the name of the one entry that changed, or undefined if there were several. */
  function notifyOtherTabs(names: readonly string[]): void {
    otherTabs?.postMessage(names.length === 1 ? names[0] : undefined);
  }

  return {
    async list(query, options) {
      // Read localStorage first. An entry that is being migrated reaches the database before it leaves localStorage,
      // so in this order it cannot be missed.
      const legacyEntries = hasLegacyEntries ? readLegacyEntries().map(toStoreEntry) : [];
      return [...legacyEntries, ...(await listDatabase(database, query, options))];
    },
    async write(entries, options) {
      const textEntries = entries.map((entry) => ({ name: entry.name, text: JSON.stringify(entry.record) }));
      await putGames(database, textEntries, options?.onProgress);
      notifyOtherTabs(entries.map((entry) => entry.name));
    },
    async remove(names, options) {
      if (hasLegacyEntries) removeLegacyEntries(names);
      await deleteGames(database, names, options?.onProgress);
      notifyOtherTabs(names);
    },
    readNote: (key) => getNote(database, key),
    readNotes: (prefix) => readNotes(database, prefix),
    writeNote: (key, text) => putNote(database, key, text),
    watch(onChange) {
      if (!otherTabs) return () => {};
      const controller = new AbortController();
      const { signal } = controller;
      otherTabs.addEventListener('message', (event) => onChange(event.data), { signal });
      onPageResumed(() => onChange(), { signal });
      // A session starts watching when it opens, so this runs once on each visit, in the background.
      if (hasLegacyEntries) migrateLegacyEntries();
      return () => controller.abort();
    },
    explain: (error, messages = app) => explainBrowserError(error, messages),
  };
}

async function listDatabase(
  database: string,
  query: SaveQuery,
  options: WorkOptions = {},
): Promise<StoreEntry[]> {
  try {
    const entries = await selectGames(database, query, options.onProgress);
    return entries.map(toStoreEntry);
  } catch (error) {
    // A browser that blocks the database has no games in it.
    if (isStorageBlocked(error)) return [];
    // Any other failure is reported as one damaged entry, so that the games in localStorage can still be listed.
    return [unreadableEntry('IndexedDB', error)];
  }
}

/** A browser that blocks the database has no notes in it. */
async function readNotes(database: string, prefix: string): Promise<ReadonlyMap<string, string>> {
  try {
    return await getNotes(database, prefix);
  } catch (error) {
    if (isStorageBlocked(error)) return new Map();
    throw error;
  }
}

function toStoreEntry({ name, text }: TextEntry): StoreEntry {
  return { name, read: () => text };
}
