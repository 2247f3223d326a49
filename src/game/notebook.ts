import { cryptoWord, toHex } from '../core/random.js';
import type { View } from '../core/view.js';
import { progressBetween } from './progress.js';
import type { Notes } from './record.js';

/** Keeps what a record says of a game and the machine has no use for. */
export interface Notebook {
  /** Follows a change of view. If a game begins with it, `daily` is that game's date. */
  follow(before: View, after: View, daily: string | undefined): void;
  /** Takes over the notes of a restored game. */
  replace(notes: Notes): void;
  /** Returns whether this is news. */
  noteHint(turn: number): boolean;
  read(): Notes;
}

export function createNotebook(): Notebook {
  let notes: Notes = {};
  // Numbers until someone reads them: most games are never recorded, and formatting costs as much as a guess.
  let [started, ended] = [0, 0];

  return {
    follow(before, after, daily) {
      if (progressBetween(before, after)) {
        if (after.status !== 'playing') ended = Date.now();
        return;
      }
      notes = { daily };
      [started, ended] = [Date.now(), 0];
    },
    replace(restored) {
      [notes, started, ended] = [restored, 0, 0];
    },
    noteHint(turn) {
      if (notes.hints?.includes(turn)) return false;
      notes = { ...notes, hints: [...(notes.hints ?? []), turn] };
      return true;
    },
    read() {
      if (started) notes = { ...notes, startedAt: new Date(started).toJSON(), uid: randomUid() };
      if (ended) notes = { ...notes, endedAt: new Date(ended).toJSON() };
      [started, ended] = [0, 0];
      return notes;
    },
  };
}

function randomUid(): string {
  return toHex(cryptoWord()) + toHex(cryptoWord());
}
