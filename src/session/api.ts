// What a session can do. create-session.ts implements it.
import type { Board } from '../board/create-board.js';
import type { KeyPress } from '../board/keys.js';
import type { Result } from '../core/errors.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import type { Coaching } from './coaching.js';
import type { OpenOptions } from './open-options.js';
import type { SessionSettings } from './options.js';
import type { SavedGames } from './saved-games.js';
import type { SessionState } from './state.js';
import type { ReportRequest } from './types.js';

/**
 * A game and a board, with saving and the coach. The functions need no `this`, and never throw or reject. One that
 * returns nothing does nothing where it does not apply.
 */
export interface Session extends Coaching, SavedGames {
  /** Resolves once the last unfinished game is back on the board, or a new one has begun. */
  readonly ready: Promise<void>;
  readonly game: Game;
  /** The board to draw and to type on. It shows a move only once that move is saved. */
  readonly board: Board;
  /** The same frozen object until something changes. */
  readonly getState: () => SessionState;
  /** Calls the listener after each change, until the returned function is called. */
  readonly subscribe: (listener: (state: SessionState) => void) => () => void;
  /** Puts another game on the board. A daily puzzle, a challenge or a record comes back as far as it has been played. */
  readonly open: (options?: OpenOptions) => Promise<Result<View>>;
  /** Changes the settings that are given. To bring back a default, give `undefined`. */
  readonly configure: (settings: SessionSettings) => Result<void>;
  /** The milliseconds for which this game has been played, up to now. Undefined for a game that is not being timed. */
  readonly playingTime: () => number | undefined;
  /** Ends the session, once everything is written. The result is an error if a game could not be saved. */
  readonly stop: () => Promise<Result<void>>;

  /** Acts on a key of the coach or of a finished game. Returns whether it used the key. The board has its own `press`. */
  readonly press: (key: KeyPress) => boolean;
  /** Plays the finished game again from after this number of moves. Practice is not saved, and does not count. */
  readonly practice: (moves: number) => void;
  /** Goes back from practice to the finished game. */
  readonly endPractice: () => void;
  /** Puts a report in the state's `report`, and keeps it up to date until it is dismissed. */
  readonly showReport: (request: ReportRequest) => void;
  /** Removes one of these from the state. */
  readonly dismiss: (field: 'notice' | 'warning' | 'advice' | 'report') => void;
  /** Sets the state's `leaving` to `left`, or to `asking` if guesses would be lost. Asking again confirms. */
  readonly askToLeave: () => void;
  /** Answers yes to the open question: whether to leave, or to resume an offered game. */
  readonly confirm: () => void;
  /** Answers no to the open question. */
  readonly cancel: () => void;
}
