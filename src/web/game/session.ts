import type { Row } from '../../core/row.js';
import { createGame, type Game } from '../../game/create-game.js';
import type { GameRecord } from '../../game/record.js';
import type { StartOptions } from '../../game/start-event.js';
import { continues, playOf } from '../../record/lineage.js';
import { createSaver, type Kept } from '../../record/saver.js';
import { labelOf, tagOf } from '../../record/shelf.js';
import { loadArchive } from '../saves/load-reader.js';
import { browserShelf, causeOf, nameOf } from '../saves/shelf.js';
import { rememberTab } from '../saves/tab.js';

/** The game on the board. Each change is saved, so any game can be left for another. */
export interface Session {
  readonly game: Game;
  readonly start: (options: StartOptions) => void;
  /** Starts the game of a link or a date, and saves it at once: a closed tab or a second one then finds it. */
  readonly startShared: (options: StartOptions) => void;
  readonly resume: (kept: Kept) => void;
  /** Plays on from `record` without saving, as a retry of the finished game `original`. */
  readonly practice: (record: GameRecord, original: GameRecord) => void;
  readonly practiceOf: () => GameRecord | undefined;
  /** Moves on to a later stage of this game, if one has been saved. */
  readonly catchUp: () => Promise<void>;
  readonly isSaving: () => boolean;

  readonly noteRow: (row: Row) => void;
}

export function openSession(warn: (message: string) => void): Session {
  const game = createGame();
  const saver = createSaver(game, browserShelf);
  let practice: { readonly original: GameRecord; readonly from: GameRecord } | undefined;
  let row: Row | undefined;
  let hasWarned = false;

  function keep(save = saver.save): void {
    const record = game.toRecord();
    if (!record) return;
    // Play again, on the board, starts a real game without passing through here.
    if (practice && !continues(record, practice.from)) practice = undefined;
    rememberTab({ record, row, practiceOf: practice?.original });
    if (practice) return;
    try {
      save();
    } catch (error) {
      if (!hasWarned)
        warn(`This game is not being saved: ${causeOf(error)}. Export, under Statistics, keeps a copy.`);
      hasWarned = true;
    }
  }

  async function catchUp(): Promise<void> {
    const archive = await loadArchive();
    const record = practice ? undefined : game.toRecord();
    const later = record && game.getView().status === 'playing' ? archive.continuationOf(record) : undefined;
    if (record && later && playOf(later.record) !== playOf(record)) saver.resume(later);
  }

  let rowsView = game.getView();
  game.subscribe((view) => {
    if (view !== rowsView) [row, rowsView] = [undefined, view];
    keep();
  });
  // Two tabs that show one game keep in step, so that it does not become two.
  addEventListener('storage', ({ key, newValue }) => {
    const shown = game.toRecord();
    if (shown && newValue && labelOf(nameOf(key) ?? '')?.tag === tagOf(shown)) void catchUp();
  });

  return {
    game,
    start: (options) => void game.start(options),
    startShared(options) {
      game.start(options);
      keep(saver.saveUntouched);
    },
    resume(kept) {
      practice = undefined;
      saver.resume(kept);
    },
    practice(from, original) {
      practice = { original, from };
      game.restore(from);
    },
    practiceOf: () => practice?.original,
    catchUp,
    isSaving: () => !hasWarned,

    noteRow(edited) {
      row = edited;
      keep();
    },
  };
}
