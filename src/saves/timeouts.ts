// Makes every operation of a store answer, with an error if need be, so that nothing waits forever on a store that hangs.
import type { WorkOptions } from '../jobs/job.js';
import { createWatchdog, type Watchdog } from '../saving/watchdog.js';
import type { SaveStore } from './store.js';

export function withTimeouts(store: SaveStore, watchEntries: Watchdog = createWatchdog()): SaveStore {
  // Notes have their own watchdog, because they may well go on working while the entries hang.
  const watchNotes = createWatchdog();

  function watch<T>(
    options: WorkOptions | undefined,
    operation: (options: WorkOptions) => Promise<T>,
  ): Promise<T> {
    return watchEntries((noteLife) =>
      operation({
        signal: options?.signal,
        onProgress(share) {
          noteLife();
          options?.onProgress?.(share);
        },
      }),
    );
  }

  return {
    ...store,
    list: (query, options) => watch(options, (watched) => store.list(query, watched)),
    write: (entries, options) => watch(options, (watched) => store.write(entries, watched)),
    remove: (names, options) => watch(options, (watched) => store.remove(names, watched)),
    readNote: (key) => watchNotes(() => store.readNote(key)),
    readNotes: (prefix) => watchNotes(() => store.readNotes(prefix)),
    writeNote: (key, text) => watchNotes(() => store.writeNote(key, text)),
  };
}
