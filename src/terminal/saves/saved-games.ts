import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { formatCount } from '../../core/text.js';
import type { Archive, Saved } from '../../record/archive.js';
import type { Shelf } from '../../record/shelf.js';
import { Failure } from '../failures.js';
import { causeOf, showPath } from '../io/files.js';
import { Host, type Task, tell } from '../io/host.js';
import { folderShelf, gamesFolder } from './folder.js';

const MOST_DAMAGE_SHOWN = 10;

/** Works on the saved games, and then names the files that had to be passed over. */
export function withArchive<T>(use: (archive: Archive, shelf: Shelf) => T): Task<T> {
  return Effect.gen(function* () {
    const folder = gamesFolder((yield* Host).env);
    // Loaded late, since Effect Schema would slow every start.
    const { openArchive } = yield* Effect.promise(() => import('../../record/archive.js'));
    const damage = new Map<string, string>();
    const shelf = folderShelf(folder, (name, error) =>
      damage.set(name, `It cannot be read: ${causeOf(error)}.`),
    );
    const result = yield* Effect.try({
      try: () =>
        use(
          openArchive(shelf, (name, { message }) => damage.set(name, message)),
          shelf,
        ),
      catch: (error) =>
        Failure.CouldNotFinish({
          message: `Could not use the saved games in ${showPath(folder)}: ${causeOf(error)}.`,
        }),
    });
    for (const [name, cause] of [...damage].slice(0, MOST_DAMAGE_SHOWN)) {
      yield* tell(`Skipped ${showPath(join(folder, name))}. ${cause}\n`);
    }
    if (damage.size > MOST_DAMAGE_SHOWN)
      yield* tell(`Skipped ${formatCount(damage.size - MOST_DAMAGE_SHOWN)} more.\n`);
    return result;
  });
}

const NONE_YET = {
  any: 'No game has been saved yet.',
  finished: 'No finished game has been saved yet.',
  playing: 'There is no unfinished game to resume.',
};

export function latestGame(kind?: 'finished' | 'playing'): Task<Saved> {
  return Effect.flatMap(
    withArchive((archive) => archive.games(kind).next().value),
    (saved) =>
      saved
        ? Effect.succeed(saved)
        : Effect.fail(Failure.CouldNotFinish({ message: NONE_YET[kind ?? 'any'] })),
  );
}
