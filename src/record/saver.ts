import type { Game } from '../game/create-game.js';
import type { GameRecord } from '../game/record.js';
import { continues, isUntouched, playOf } from './lineage.js';
import { labelOf, nameFor, type Shelf, timeSaved } from './shelf.js';

/** A record, and the name of its entry if it is on the shelf. */
export interface Kept {
  readonly record: GameRecord;
  readonly name?: string | undefined;
}

export interface Saver {
  /** Saves the game if it has changed. Throws what the shelf throws, and tries again the next time. */
  save(): void;
  /** Saves it even before its first move, for a game that could not be drawn again. */
  saveUntouched(): void;
  /** Goes on from a record, which is not saved again until it changes. */
  resume(kept: Kept): void;
}

/** Reads nothing from the shelf, so the number of games on it makes no difference. */
export function createSaver(game: Game, shelf: Shelf): Saver {
  let last: Kept | undefined;

  function save(evenUntouched: boolean): void {
    const record = game.toRecord();
    if (!record || (isUntouched(record) && !evenUntouched)) return;
    if (last && playOf(last.record) === playOf(record)) return;
    const outdated = last && continues(record, last.record) ? last.name : undefined;
    // Later than the entry before it, even within one millisecond or after the clock was set back.
    const time = Math.max(Date.now(), timeSaved(last?.name ?? '') + 1);
    const name = nameFor(record, game.getView().status !== 'playing', time);
    shelf.write(name, record);
    last = { record, name };
    // Only now: a crash between the two steps leaves both entries, and readers skip the older.
    if (outdated && labelOf(outdated)?.isFinished === false) shelf.remove(outdated);
  }

  return {
    save: () => save(false),
    saveUntouched: () => save(true),
    resume(kept) {
      last = kept;
      game.restore(kept.record);
    },
  };
}
