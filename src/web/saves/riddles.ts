// What Delete all needs to know of the saved riddles, and the news of their deletion for the Riddles page.
import { riddleStorage } from '../../riddle/storage.js';
import { onPageResumed } from '../../saves/page-resumed.js';
import { readItem, tryWriteItem } from '../../saves/web-storage.js';
import { browserStore } from './browser-store.js';

/** The item with the time of the last deletion. Unlike a message, it also reaches a tab that was frozen at the time. */
const DELETED_AT = 'riddles-deleted';

export async function hasSavedRiddles(): Promise<boolean> {
  const saved = await riddleStorage(browserStore)
    .list()
    .catch(() => undefined);
  return saved !== undefined && saved.records.length + saved.unreadable > 0;
}

export function announceRiddlesDeleted(): void {
  tryWriteItem('localStorage', DELETED_AT, String(Date.now()));
}

/** Calls the listener when another page has deleted the riddles. */
export function onRiddlesDeleted(listener: () => void): void {
  const deletedAtStart = readItem('localStorage', DELETED_AT);
  function check(): void {
    if (readItem('localStorage', DELETED_AT) !== deletedAtStart) listener();
  }
  addEventListener('storage', check);
  onPageResumed(check);
}
