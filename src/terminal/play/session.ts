import * as Effect from 'effect/Effect';
import type { Game } from '../../game/create-game.js';
import type { StartOptions } from '../../game/start-event.js';
import { createSaver, type Kept } from '../../record/saver.js';
import { causeOf, showPath } from '../io/files.js';
import { Host } from '../io/host.js';
import { folderShelf, gamesFolder } from '../saves/folder.js';
import { declineOffer } from '../saves/offer.js';

/** A game, and the saving of it and of those that follow. */
export interface Session {
  readonly game: Game;
  /** Run it before showing a move's outcome. It never fails: the first trouble gives a warning to show. */
  readonly save: Effect.Effect<string | undefined>;
  /** Whether the game could be resumed if the program ended now. */
  readonly isSafe: () => boolean;
  readonly resume: (kept: Kept) => void;
  /** Starts a new game in place of the resumed one, which is not offered again. */
  readonly decline: () => void;
  /** Starts a game that is not saved. Those after it are. */
  readonly startUnsaved: (options: StartOptions) => void;
}

export function openSession(game: Game, isSaving: boolean): Effect.Effect<Session, never, Host> {
  return Effect.map(Host, ({ env }) => {
    const folder = gamesFolder(env);
    const saver = createSaver(game, folderShelf(folder));
    let [isSafe, hasWarned] = [isSaving, false];

    let resumed: Kept | undefined;
    let unsavedUid: string | undefined;
    const isUnsaved = (): boolean => unsavedUid !== undefined && game.toRecord()?.uid === unsavedUid;

    function save(): string | undefined {
      try {
        if (!isUnsaved()) saver.save();
        isSafe = true;
        return undefined;
      } catch (error) {
        isSafe = false;
        if (hasWarned) return undefined;
        hasWarned = true;
        return `This game is not being saved: ${causeOf(error)} (${showPath(folder)}).`;
      }
    }
    return {
      game,
      save: isSaving ? Effect.sync(save) : Effect.succeed(undefined),
      isSafe: () => isSafe && !isUnsaved(),
      startUnsaved(options) {
        game.start(options);
        unsavedUid = game.toRecord()?.uid;
      },
      resume(kept) {
        resumed = kept;
        saver.resume(kept);
      },
      decline() {
        declineOffer(folder, resumed?.name ?? '');
        game.start();
      },
    };
  });
}
