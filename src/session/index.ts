// The entry point `mastermind-machine/session`: a game and a board, with saving and the coach.
//
// api.ts lists what a session can do, and create-session.ts puts one together. Node gets node.ts in place of this file.
import { MastermindError } from '../core/errors.js';
import type { SaveStore } from '../saves/store.js';

export type { ImportedRiddles } from '../riddle/transfer.js';
export { browserStorage } from '../saves/indexeddb.js';
export { memoryStorage } from '../saves/memory.js';
export type { GameStorage, NewStoreEntry, SaveQuery, StoreEntry } from '../saves/store.js';
export type { Session } from './api.js';
export { createSession } from './create-session.js';
export { endKeysFor, PLAYING_KEYS, REPORT_KEYS } from './keys.js';
export type { OpenOptions } from './open-options.js';
export type { Notice } from './opening.js';
export type { SessionOptions, SessionSettings } from './options.js';
export type { ExportResult, ImportedGames } from './saved-games.js';
export type { SessionState } from './state.js';
export type { ReportRequest, SessionReport } from './types.js';

/** Keeps each game as a file in a folder, which is created when needed. Throws `MastermindError` outside Node. */
export function folderStorage(folder: string): SaveStore {
  const message = `Only Node can save games in the folder ${folder}. In a browser, use browserStorage.`;
  throw new MastermindError({ code: 'invalid-option', message });
}
