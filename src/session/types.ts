// A session's input, the events that a front end sends it, and the reports that it shows.
import type { KeyPress } from '../board/keys.js';
import type { BoardGame } from '../board/types.js';
import type { CountEvent, HelpEvent } from '../coach/events.js';
import type { Review } from '../coach/review.js';
import type { Result } from '../core/errors.js';
import type { Rules } from '../core/rules.js';
import type { View } from '../core/view.js';
import type { StartOptions } from '../game/start.js';
import type { AppWording } from '../messages/wording.js';
import type { GameRecord, ReplayedGame } from '../record/record.js';
import type { Deletion, GameHistory, HistoryRequest } from '../saves/requests.js';
import type { Notice, Opening } from './opening.js';

/** What a session needs of the store that `createGame` gives. */
export interface SessionGame extends BoardGame {
  readonly start: (options: StartOptions) => Result<View>;
  readonly restore: (record: GameRecord) => Result<View>;
  readonly toRecord: () => GameRecord | undefined;
  readonly noteHint: () => unknown;
}

export interface SessionInput {
  readonly game: SessionGame;
  /** The first game to open. Without one, the session collects typed keys until it gets an `open` event. */
  readonly opening?: Opening | undefined;
  /** When false, the session neither reads nor writes saved games. */
  readonly saves: boolean;
  /** Saves a game as soon as its first peg is placed, so that the half-typed row can be found again. */
  readonly keepsRows?: boolean;
  /** Rules for the next game. Defaults to the current rules, except after a daily puzzle or a challenge. */
  readonly rules?: Rules | undefined;
  readonly wording: AppWording;
  /** Whether to begin with the count of remaining codes turned on. */
  readonly counts: boolean;
}

/** The reports that have a key or a button beside the board. */
export type GameReport = 'review' | 'share' | 'statistics';

/** A report to show: on the game on the board, or on the saved games. */
export type ReportRequest = { readonly kind: 'review' } | { readonly kind: 'share' } | HistoryRequest;

/** A screen in front of the board. It is still loading until its `review`, its `history` or an `error` is there. */
export interface SessionReport {
  readonly request: ReportRequest;
  /** The game that was on the board when the report was opened. */
  readonly game: ReplayedGame;
  readonly review?: Review | undefined;
  readonly history?: GameHistory | undefined;
  readonly error?: string | undefined;
}

/** The events that choose or change the game on the board. */
export type CurrentGameEvent =
  | { readonly type: 'open'; readonly opening: Opening }
  /** The player's answer when offered an unfinished game. */
  | { readonly type: 'offer.accept' }
  | { readonly type: 'offer.decline' }
  /** Starts a practice game from the first `moves` moves of the finished game. */
  | { readonly type: 'practice.start'; readonly moves: number }
  /** Leaves the practice game, and returns to the finished game. */
  | { readonly type: 'practice.end' }
  /** A key that was pressed while a game is opening, and is meant for that game. */
  | { readonly type: 'typeAhead'; readonly press: KeyPress }
  /** Sets the rules for the next game. */
  | { readonly type: 'rules.set'; readonly rules: Rules | undefined }
  /** Shows a notice until the next move, or clears it. */
  | { readonly type: 'notice.set'; readonly notice: Notice | undefined }
  | { readonly type: 'relabel'; readonly wording: AppWording }
  | StoredEvent;

/** Another tab or process has changed the saved games. `isOtherGame` means that the game on the board is unaffected. */
export interface StoredEvent {
  readonly type: 'stored';
  readonly isOtherGame?: boolean;
}

export type SessionEvent =
  | CurrentGameEvent
  | HelpEvent
  | CountEvent
  | ({ readonly type: 'report.show' } & ReportRequest)
  | { readonly type: 'report.close' }
  | { readonly type: 'dismissWarning' }
  /** Writes again whatever could not be saved. */
  | { readonly type: 'saving.retry' }
  /** Saved games have been deleted. */
  | { readonly type: 'deletion.done'; readonly deletion: Deletion }
  | { readonly type: 'deletion.failed'; readonly cause: string }
  /** Asks to end the program. If guesses would be lost, it takes a second `leave`, and `stay` cancels. */
  | { readonly type: 'leave' }
  | { readonly type: 'stay' };
