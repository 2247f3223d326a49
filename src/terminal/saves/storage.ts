// The Storage service: where the command saves. A test can replace it with one that is slow or that fails.
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import type { SaveStore } from '../../saves/store.js';

export interface Storage {
  /** The folder under which the command saves everything: games, matches and hosted games. */
  readonly homeFolder: string;
  readonly gamesFolder: string;
  /** Opens the saved games. The store's code is loaded only then, because many commands save nothing. */
  readonly openGames: Effect.Effect<SaveStore>;
}

export const Storage: Context.Tag<Storage, Storage> = Context.GenericTag<Storage>('Storage');

/** The storage in the folder that the environment names, or else in the platform's folder for data. */
export function storageFor(env: NodeJS.ProcessEnv): Storage {
  const homeFolder = resolve(env.MASTERMIND_HOME || join(platformDataFolder(env), 'mastermind-machine'));
  const gamesFolder = join(homeFolder, 'games');
  const openGames = Effect.promise(async () => {
    const { folderStorage } = await import('../../saves/folder.js');
    return folderStorage(gamesFolder);
  });
  return { homeFolder, gamesFolder, openGames };
}

function platformDataFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32') return env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  // The XDG specification says to ignore a relative path.
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return env.XDG_DATA_HOME;
  return join(homedir(), '.local', 'share');
}
