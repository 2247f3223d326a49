// The games that the first release keeps in localStorage. A tab that still runs it may add more at any time.
import { PREFIX, recall } from '../shell/storage.js';

const GAMES = 'games/';

export function oldEntries(names: readonly string[] = oldNames()): { name: string; text: string }[] {
  return names.flatMap((name) => {
    const text = recall('localStorage', GAMES + name);
    return text === undefined ? [] : { name, text };
  });
}

export function forgetOldEntries(names: readonly string[]): void {
  const present = new Set(oldNames());
  for (const name of names) if (present.has(name)) localStorage.removeItem(PREFIX + GAMES + name);
}

export function watchOldEntries(signal: AbortSignal, onAdded: (name: string) => void): void {
  const listener = ({ key, newValue }: StorageEvent): void => {
    const name = nameUnder(key);
    if (name && newValue) onAdded(name);
  };
  addEventListener('storage', listener, { signal });
}

function oldNames(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => nameUnder(key) ?? []);
  } catch {
    return [];
  }
}

function nameUnder(key: string | null): string | undefined {
  return key?.startsWith(PREFIX + GAMES) ? key.slice((PREFIX + GAMES).length) : undefined;
}
