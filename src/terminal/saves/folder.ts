import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { formatRecord } from '../../record/format.js';
import { MAX_RECORD_BYTES } from '../../record/limits.js';
import type { Shelf } from '../../record/shelf.js';
import { readUpTo, sweepDraft, writeAtomically } from '../io/files.js';

export function gamesFolder(env: NodeJS.ProcessEnv): string {
  return resolve(env.MASTERMIND_HOME || join(dataFolder(env), 'mastermind-machine'), 'games');
}

function dataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** A file for each game. One that cannot be read goes to `onUnreadable`, so that it does not stop the others. */
export function folderShelf(
  folder: string,
  onUnreadable: (name: string, error: unknown) => void = () => {},
): Shelf {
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
        if (!isMissing(error)) onUnreadable(name, error);
        return undefined;
      }
    },
    write(name, record) {
      // The write would make the folder too, but would not say why it could not.
      mkdirSync(folder, { recursive: true });
      writeAtomically(join(folder, name), formatRecord(record));
    },
    remove: (name) => rmSync(join(folder, name), { force: true }),
  };
}

function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}
