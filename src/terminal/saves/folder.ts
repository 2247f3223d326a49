// The folder of saved games, with a file for each.
import { type FSWatcher, mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { Store } from '../../record/store.js';
import { formatRecord, MAX_RECORD_BYTES } from '../../record/text.js';
import { causeOf, readUpTo, showPath, sweepDraft, writeAtomically } from '../io/files.js';

export function gamesFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.MASTERMIND_HOME || join(dataFolder(env), 'mastermind-machine'), 'games');
}

function dataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

export function folderStore(folder: string): Store {
  const marker = join(folder, '.declined');
  let onAdded: ((name: string) => void) | undefined;
  let watcher: FSWatcher | undefined;

  /** The folder may not be there before the first write. Unwatched, a game that two terminals play becomes two. */
  function startWatching(): void {
    try {
      if (onAdded) watcher ??= watch(folder, (_, name) => onAdded?.(name ?? '')).on('error', () => {});
    } catch {}
  }

  return {
    names() {
      try {
        const names = readdirSync(folder);
        for (const name of names) if (name.includes('.tmp')) sweepDraft(join(folder, name));
        return names.filter((name) => name.endsWith('.json') && !name.startsWith('.'));
      } catch (error) {
        if (isMissing(error)) return [];
        throw error;
      }
    },
    read(name) {
      try {
        return readUpTo(folder + sep + name, MAX_RECORD_BYTES + 1);
      } catch (error) {
        if (isMissing(error)) return undefined;
        throw error;
      }
    },
    write(name, record) {
      // The write would make the folder too, but would not say why it could not.
      mkdirSync(folder, { recursive: true });
      writeAtomically(join(folder, name), formatRecord(record));
      startWatching();
    },
    remove: (name) => rmSync(join(folder, name), { force: true }),
    watch(listener) {
      onAdded = listener;
      startWatching();
      return () => watcher?.close();
    },
    explain: (error) => `${causeOf(error)} (${showPath(folder)})`,
    declined: {
      read() {
        try {
          return Number(readFileSync(marker, 'utf8'));
        } catch {
          return -1;
        }
      },
      write: (time) => writeFileSync(marker, `${time}\n`),
    },
  };
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}
