// Ends timed games that nobody asked about after their deadline. Such a game is lost, although it is still stored as
// unfinished. Its ending must be stored before the game is removed, or the host's owner would never be told of it.

import { expiryOfFinishedGame, type LiveGame, readLiveGame } from './expiry.js';
import { endIfOutOfTime } from './moves.js';
import type { HostSettings } from './options.js';

/** Stores the ending of a game that is past its deadline, for a sweep to report. Resolves to false for any other game. */
export async function storeEndingIfOverdue(
  { store, onEnd }: HostSettings,
  id: string,
  { stored, game }: LiveGame,
): Promise<boolean> {
  const ended = endIfOutOfTime(game);
  if (!ended) return false;
  // If this write fails, another request has just stored the ending.
  await store.write(id, {
    record: ended.record,
    expiresAt: expiryOfFinishedGame(store),
    isSecretChosen: stored.isSecretChosen,
    isUnreported: onEnd !== undefined,
  });
  return true;
}

/**
 * Stores the endings of up to `maxCount` games that are past their deadlines, if there is an `onEnd` to tell. Resolves to
 * the earliest deadline of the other games, or to Infinity if there is none.
 */
export async function endOverdueGames(settings: HostSettings, maxCount: number): Promise<number> {
  const { store, onEnd } = settings;
  if (!onEnd || !store.listPlaying) return Infinity;

  const openGames = await store.listPlaying();
  // A game that expires before its deadline was abandoned, and has no ending.
  const timedGames = openGames.flatMap(({ id, deadline, expiresAt }) =>
    deadline !== undefined && deadline <= expiresAt ? { id, deadline } : [],
  );
  timedGames.sort((a, b) => a.deadline - b.deadline);
  for (const [index, { id, deadline }] of timedGames.entries()) {
    if (index === maxCount || deadline > Date.now()) return deadline;
    const found = await readLiveGame(store, id);
    if (found) await storeEndingIfOverdue(settings, id, found);
  }
  return Infinity;
}
