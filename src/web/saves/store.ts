import { continues, type GameRecord } from '../../core/record.js';
import type { Store } from '../../record/store.js';
import { PREFIX, recall } from '../shell/storage.js';

const GAMES = 'games/';

/** What could not be stored. It lasts as long as the page, so that opening another game loses nothing. */
const inMemory = new Map<string, GameRecord>();

/**
 * A key for each game. Unlike IndexedDB, localStorage takes a write before the page goes on, so a tab that is
 * closed right after a guess keeps it.
 */
export const browserStore: Store = {
  names: () => [...storedKeys().flatMap((key) => nameOf(key) ?? []), ...inMemory.keys()],
  read: (name) =>
    inMemory.has(name) ? JSON.stringify(inMemory.get(name)) : recall('localStorage', GAMES + name),
  write(name, record) {
    try {
      localStorage.setItem(PREFIX + GAMES + name, JSON.stringify(record));
    } catch (error) {
      for (const [other, held] of inMemory) if (continues(record, held)) inMemory.delete(other);
      inMemory.set(name, record);
      throw error;
    }
  },
  remove(name) {
    if (!inMemory.delete(name)) localStorage.removeItem(PREFIX + GAMES + name);
  },
  watch(onAdded) {
    const listener = ({ key, newValue }: StorageEvent): unknown => newValue && onAdded(nameOf(key) ?? '');
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  },
  explain(error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return isFull ? "the browser's storage is full" : 'the browser blocks storage for this site';
  },
};

/** The name of the entry under a storage key, if it is one. */
function nameOf(key: string | null): string | undefined {
  return key?.startsWith(PREFIX + GAMES) ? key.slice((PREFIX + GAMES).length) : undefined;
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
