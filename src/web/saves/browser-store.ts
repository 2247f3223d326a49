// The storage that all pages of the app use: the browser's, in the page's language, and with a request to keep it.

import type { SaveStore } from '../../saves/store.js';
import { browserStorage } from '../../session/index.js';
import { say } from '../shell/language.js';
import { askToPersist } from './persistence.js';

const storage = browserStorage();

export const browserStore: SaveStore = {
  ...storage,
  async write(entries) {
    await storage.write(entries);
    if (entries.some(({ record }) => record.endedAt)) askToPersist();
  },
  explain: (error) => storage.explain(error, say),
};
