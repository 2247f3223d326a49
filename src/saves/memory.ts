// A store that keeps everything in memory. Any number of sessions can share one, as tabs share a browser's database.
import type { SaveStore } from './store.js';

/** The contents are exposed so that a test can look at them or change them. */
interface MemorySaveStore extends SaveStore {
  /** Each entry's JSON text, by name. */
  readonly entries: Map<string, string>;
  readonly notes: Map<string, string>;
  readonly watchers: ReadonlySet<(name?: string) => void>;
}

/** Keeps games in memory, for tests and servers. Sessions that share the storage share their games. */
export function memoryStorage(): MemorySaveStore {
  const entries = new Map<string, string>();
  const notes = new Map<string, string>();
  const watchers = new Set<(name?: string) => void>();

  /** This store cannot tell its users apart, so the writer is notified too. That only causes one needless lookup. */
  function notifyWatchers(name: string): void {
    for (const watcher of watchers) queueMicrotask(() => watcher(name));
  }

  return {
    entries,
    notes,
    watchers,
    async list() {
      return [...entries].map(([name, text]) => ({ name, read: () => text }));
    },
    async write(newEntries) {
      for (const { name, record } of newEntries) {
        entries.set(name, JSON.stringify(record));
        notifyWatchers(name);
      }
    },
    async remove(names) {
      for (const name of names) {
        const wasPresent = entries.delete(name);
        if (wasPresent) notifyWatchers(name);
      }
    },
    async readNote(key) {
      return notes.get(key);
    },
    async readNotes(prefix) {
      return new Map([...notes].filter(([key]) => key.startsWith(prefix)));
    },
    async writeNote(key, text) {
      if (text === undefined) notes.delete(key);
      else notes.set(key, text);
    },
    watch(onChange) {
      watchers.add(onChange);
      return () => {
        watchers.delete(onChange);
      };
    },
    explain: (error) => (error as Error).message,
  };
}
