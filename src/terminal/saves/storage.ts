// The saved games as a service, so that a test can put slow or failing ones in their place.
import { join } from 'node:path';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { formatCount } from '../../core/text.js';
import { type Archive, openArchive, type Saved } from '../../record/archive.js';
import { type SessionStorage, storageOver } from '../../session/storage.js';
import { Failure } from '../failures.js';
import { showPath } from '../io/files.js';
import { type Terminal, tell } from '../io/terminal.js';
import { folderStore } from './folder.js';

export interface Storage extends SessionStorage {
  /** Works on the saved games, and then names the files that had to be passed over. */
  readonly withArchive: <T>(use: (archive: Archive) => T) => Effect.Effect<T, Failure, Terminal>;
}

export const Storage: Context.Tag<Storage, Storage> = Context.GenericTag<Storage>('Storage');

const MOST_DAMAGE_SHOWN = 10;

export function storageIn(folder: string): Storage {
  const store = folderStore(folder);
  return {
    ...storageOver(store),
    withArchive: (use) =>
      Effect.gen(function* () {
        const archive = openArchive(store);
        const result = yield* Effect.try({
          try: () => use(archive),
          catch: (error) =>
            Failure.CouldNotFinish({ message: `Could not use the saved games: ${store.explain(error)}.` }),
        });
        for (const [name, cause] of [...archive.damage].slice(0, MOST_DAMAGE_SHOWN))
          yield* tell(`Skipped ${showPath(join(folder, name))}. ${cause}\n`);
        const more = archive.damage.size - MOST_DAMAGE_SHOWN;
        if (more > 0) yield* tell(`Skipped ${formatCount(more)} more.\n`);
        return result;
      }),
  };
}

export function withArchive<T>(use: (archive: Archive) => T): Effect.Effect<T, Failure, Storage | Terminal> {
  return Effect.flatMap(Storage, (storage) => storage.withArchive(use));
}

const NONE_YET = {
  any: 'No game has been saved yet.',
  finished: 'No finished game has been saved yet.',
  playing: 'There is no unfinished game to resume.',
};

export function latestGame(kind?: 'finished' | 'playing'): Effect.Effect<Saved, Failure, Storage | Terminal> {
  return Effect.filterOrFail(
    withArchive((archive) => archive.games(kind).next().value),
    (saved) => saved !== undefined,
    () => Failure.CouldNotFinish({ message: NONE_YET[kind ?? 'any'] }),
  );
}
