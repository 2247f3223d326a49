import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import type { Saved } from '../../record/archive.js';
import { mayHoldUnfinishedGame, timeSaved } from '../../record/shelf.js';
import { Host, type Task } from '../io/host.js';
import { folderShelf, gamesFolder } from './folder.js';
import { withArchive } from './saved-games.js';

// A plain `play` offers the latest unfinished game until the player turns it down. `--resume` still finds it then.

/** A folder that cannot be read has no game to offer: the first save will say why. */
export const gameToOffer: Task<Saved | undefined> = Effect.gen(function* () {
  const folder = gamesFolder((yield* Host).env);
  const declined = yield* Effect.orElseSucceed(
    Effect.try(() => Number(readFileSync(markerIn(folder), 'utf8'))),
    () => -1,
  );
  const isNew = (name: string): boolean => !(timeSaved(name) <= declined);
  if (!(yield* Effect.try(() => mayHoldUnfinishedGame(folderShelf(folder), isNew)))) return undefined;
  const latest = yield* withArchive((archive) => archive.games('playing').next().value);
  return latest && isNew(latest.name) ? latest : undefined;
}).pipe(Effect.orElseSucceed(() => undefined));

/** If this cannot be noted, the game is only offered again. */
export function declineOffer(folder: string, name: string): void {
  try {
    writeFileSync(markerIn(folder), `${timeSaved(name)}\n`);
  } catch {}
}

function markerIn(folder: string): string {
  return join(folder, '.declined');
}
