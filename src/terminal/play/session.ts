import * as Effect from 'effect/Effect';
import type { Game } from '../../game/create-game.js';
import { createSaver, type Kept } from '../../record/saver.js';
import { causeOf, showPath } from '../io/files.js';
import { Host } from '../io/host.js';
import { folderShelf, gamesFolder } from '../saves/folder.js';

/** A game, and the saving of it and of those that follow. */
export interface Session {
  readonly game: Game;
  /** Run it before showing a move's outcome. It never fails: the first trouble gives a warning to show. */
  readonly save: Effect.Effect<string | undefined>;
  /** Whether the game could be resumed if the program ended now. */
  readonly isSafe: () => boolean;
  readonly resume: (kept: Kept) => void;
}

export function openSession(game: Game, isSaving: boolean): Effect.Effect<Session, never, Host> {
  return Effect.map(Host, ({ env }) => {
    const folder = gamesFolder(env);
    const saver = createSaver(game, folderShelf(folder));
    let [isSafe, hasWarned] = [isSaving, false];

    function save(): string | undefined {
      try {
        saver.save();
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
      isSafe: () => isSafe,
      resume: saver.resume,
    };
  });
}
