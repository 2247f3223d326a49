// Reads and changes the saved games for a command, with a progress bar and a report of any damaged files.
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { formatCount } from '../../core/text.js';
import { showPath } from '../../files/files.js';
import type { WorkOptions } from '../../jobs/job.js';
import { findGames, type SavedGame, type SearchResult } from '../../saves/archive.js';
import type { GameProgress, SaveQuery, SaveStore } from '../../saves/store.js';
import { couldNotFinish, type Failure } from '../failures.js';
import { onDisk } from '../io/disk.js';
import { showingProgress, type Terminal, tell } from '../io/terminal.js';
import { Storage } from './storage.js';

/** Work that reads or writes the saved games. Its result also lists the damaged files that it met. */
type StoreWork<T> = (
  store: SaveStore,
  options: WorkOptions,
  folder: string,
) => Promise<T & Pick<SearchResult, 'damage'>>;

const MAX_DAMAGED_FILES_SHOWN = 10;

/** Runs the work with a progress bar, and then tells the player about any damaged files. */
export function withStore<T>(work: StoreWork<T>): Effect.Effect<T, Failure, Storage | Terminal> {
  return Effect.gen(function* () {
    const { gamesFolder, openGames } = yield* Storage;
    const store = yield* openGames;
    const result = yield* showingProgress((onProgress) =>
      onDisk(
        (signal) => work(store, { signal, onProgress }, gamesFolder),
        (error) => `Could not use the saved games: ${store.explain(error)}.`,
      ),
    );
    yield* reportDamage(gamesFolder, result.damage);
    return result;
  });
}

function reportDamage(
  folder: string,
  damage: SearchResult['damage'],
): Effect.Effect<void, Failure, Terminal> {
  return Effect.gen(function* () {
    for (const { name, cause } of damage.slice(0, MAX_DAMAGED_FILES_SHOWN))
      yield* tell(`Skipped ${showPath(join(folder, name))}. ${cause}\n`);
    const notShown = damage.length - MAX_DAMAGED_FILES_SHOWN;
    if (notShown > 0) yield* tell(`Skipped ${formatCount(notShown)} more.\n`);
  });
}

/** The saved games that match the query, newest first. */
export function savedGames(
  query: SaveQuery = {},
): Effect.Effect<readonly SavedGame[], Failure, Storage | Terminal> {
  const search = withStore((store, options) => findGames(store, query, options));
  return Effect.map(search, ({ games }) => games);
}

const NO_GAME_MESSAGES = {
  any: 'No game has been saved yet.',
  finished: 'No finished game has been saved yet.',
  playing: 'There is no unfinished game to resume.',
};

/** The newest saved game, or the newest finished or unfinished one. Fails if there is none. */
export function latestGame(progress?: GameProgress): Effect.Effect<SavedGame, Failure, Storage | Terminal> {
  return Effect.gen(function* () {
    const [latest] = yield* savedGames({ progress, count: 1 });
    if (latest) return latest;
    return yield* couldNotFinish(NO_GAME_MESSAGES[progress ?? 'any']);
  });
}
