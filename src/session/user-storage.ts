// Adapts the storage that a session is given, which may be the user's own, to what the rest of the package expects.
import { STORAGE_TIMEOUT_MS } from '../../machines/saving.js';
import type { StorageMessages } from '../saves/browser-errors.js';
import type { GameStorage, SaveStore } from '../saves/store.js';
import { storageErrorCause } from '../saving/status.js';

export interface AdaptedStorage extends SaveStore {
  /** False for a storage without `readNotes`, in which a riddle could be written but never found again. */
  readonly keepsRiddles: boolean;
  /** Waits for the changes that a session makes in the background, but not for a storage that hangs. */
  readonly flush: () => Promise<void>;
}

/** Each method is called on the storage itself, which may be an instance of a class, and may answer at once or throw. */
export function adaptStorage(storage: GameStorage, getMessages: () => StorageMessages): AdaptedStorage {
  const pending = new Set<Promise<void>>();

  async function track(change: Promise<void>): Promise<void> {
    pending.add(change);
    try {
      await change;
    } finally {
      pending.delete(change);
    }
  }

  return {
    async list(query, options) {
      const entries = await storage.list(query, options);
      if (!Array.isArray(entries)) throw new Error("the storage's list method did not return an array");
      return entries;
    },
    write: async (entries, options) => storage.write(entries, options),
    remove: async (names, options) => track(storage.remove(names, options)),
    readNote: async (key) => (await storage.readNote(key)) ?? undefined,
    readNotes: async (prefix) => (await storage.readNotes?.(prefix)) ?? new Map(),
    keepsRiddles: storage.readNotes !== undefined,
    writeNote: async (key, text) => track(storage.writeNote(key, text)),
    watch: (onChange) => storage.watch?.(onChange) ?? (() => {}),
    explain: (error) => storage.explain?.(error, getMessages()) ?? storageErrorCause(error),
    flush: () =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, STORAGE_TIMEOUT_MS);
        Promise.allSettled(pending).then(() => {
          clearTimeout(timer);
          resolve();
        });
      }),
  };
}
