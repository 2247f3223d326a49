// The interface to the place where games are saved. memory.ts, folder.ts and indexeddb.ts implement it, and
// session-storage.ts builds what a session needs on top of it.
import type { View } from '../core/view.js';
import type { WorkOptions } from '../jobs/job.js';
import type { GameRecord } from '../record/record.js';
import type { StorageMessages } from './browser-errors.js';

/**
 * Where a session keeps its games. A storage holds entries and notes. An entry is one save of a game: it is written
 * once, under a new name, and never changed. So programs can share a storage without locks, and none can overwrite
 * what another has saved. A note is a small text that can be overwritten, such as the half-typed row.
 *
 * A call that stays silent for ten seconds counts as failed. One that needs longer calls `options.onProgress` as it goes.
 */
export interface GameStorage {
  /**
   * Lists the entries, in any order. The query can be ignored. A storage that does use it must list the entries that
   * match, all others with the same tags, and those whose names are not in the standard form.
   */
  list(query: SaveQuery, options?: WorkOptions): Promise<readonly StoreEntry[]>;
  /** Resolves once the entries would survive a crash. If one cannot be written, none is. */
  write(entries: readonly NewStoreEntry[], options?: WorkOptions): Promise<void>;
  /** Removes entries. A name that is not there is no error. */
  remove(names: readonly string[], options?: WorkOptions): Promise<void>;
  /** Resolves to undefined if there is no such note. */
  readNote(key: string): Promise<string | undefined>;
  /** Writing `undefined` removes the note. Writes that overlap take effect in the order of the calls. */
  writeNote(key: string, text: string | undefined): Promise<void>;
  /** The texts of the notes whose keys begin with the prefix, by key. Riddles are notes, so without this none are kept. */
  readNotes?(prefix: string): Promise<ReadonlyMap<string, string>>;
  /**
   * Reports each entry that another program adds or removes, until the returned function is called.
   * A call without a name means that anything may have changed.
   */
  watch?(onChange: (name?: string) => void): () => void;
  /** Describes an error from one of the other methods, in words that can follow a colon. Defaults to its message. */
  explain?(error: unknown, messages?: StorageMessages): string;
}

/** A storage that has the optional methods too. */
export type SaveStore = Required<GameStorage>;

/** The note in which folder-statistics.ts caches finished games. A deletion removes it. */
export const OUTCOMES_NOTE = 'outcomes';

export type GameProgress = 'finished' | 'playing';

/** Which entries a session is looking for. */
export interface SaveQuery {
  readonly progress?: GameProgress | undefined;
  /** A tag, or a prefix of one. entry-names.ts explains tags. */
  readonly tag?: string | undefined;
  /** The maximum number of results, counted from the newest. */
  readonly count?: number | undefined;
}

/** An entry that a storage has listed. */
export interface StoreEntry {
  readonly name: string;
  /** The record, as JSON. Returns undefined if the entry has been removed since it was listed. Throws if it cannot be read. */
  read(): string | Uint8Array | undefined;
}

/** An entry to write. Keep the record as JSON, under this name. */
export interface NewStoreEntry {
  readonly name: string;
  readonly record: GameRecord;
}

export function progressOf({ status }: View): GameProgress {
  return status === 'playing' ? 'playing' : 'finished';
}

/** Runs an operation on a store. If it fails, rejects with an `Error` whose message names the cause for a player. */
export async function withExplainedErrors<T>(store: SaveStore, operation: () => Promise<T>): Promise<T> {
  try {
    return await operation();
  } catch (cause) {
    throw new Error(store.explain(cause), { cause });
  }
}

/** Stands for entries that could not be listed, so that a search reports them as damage and finds the rest. */
export function unreadableEntry(name: string, error: unknown): StoreEntry {
  return {
    name,
    read() {
      throw error;
    },
  };
}
