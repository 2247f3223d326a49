import type { CallbackActorLogic, EventObject, PromiseActorLogic, SnapshotFrom } from 'xstate';
import type { Review } from '../src/coach/review.js';
import type { GameError, Result } from '../src/core/errors.js';
import type { GameRecord, Replayed } from '../src/core/record.js';
import type { Rules } from '../src/core/rules.js';
import type { StartOptions } from '../src/core/start.js';
import type { View } from '../src/core/view.js';
import type { AppWording } from '../src/messages/wording.js';
import type { Saved } from '../src/record/archive.js';
import type { Statistics } from '../src/record/statistics.js';
import type { KeyPress } from './board-keys.js';
import type { BoardGame } from './board-types.js';
import type { CoachActor } from './coach-actor.js';
import type { CoachingEvent, CoachingMachine } from './coaching.js';
import type { Current, Found, Lookup, Notice, Opening, Plan } from './session-opening.js';
import type { AnyChildren, Machine, None } from './types.js';

/** What a session needs of the store that `createGame` gives. */
export interface SessionGame extends BoardGame {
  readonly start: (options: StartOptions) => Result<View>;
  readonly restore: (record: GameRecord) => Result<View>;
  readonly toRecord: () => GameRecord | undefined;
  readonly noteHint: () => unknown;
}

export interface SessionInput {
  readonly game: SessionGame;
  readonly opening: Opening;
  /** Without it, the saved games are neither searched nor added to. */
  readonly saves: boolean;
  /** Saves a game from its first peg, so that the row can be found again. */
  readonly keepsRows?: boolean;
  /** Those of the next game. Without them, a game of the player's own hands its rules on. */
  readonly rules?: Rules | undefined;
  readonly wording: AppWording;
  /** Whether to count the codes that are left. */
  readonly counts: boolean;
}

/** A report on the saved games. */
export type HistoryRequest =
  | { readonly kind: 'statistics' }
  /** The latest `count` unfinished games, and as many finished ones. */
  | { readonly kind: 'games'; readonly count: number }
  /** The daily puzzles of a month, `YYYY-MM`. */
  | { readonly kind: 'calendar'; readonly month: string };

export type ReportRequest = { readonly kind: 'review' } | { readonly kind: 'share' } | HistoryRequest;

export interface History extends Pick<Found, 'damage'> {
  /** From the latest back. */
  readonly games: readonly Saved[];
  /** Only in the report of that kind. */
  readonly statistics?: Statistics;
}

/** One game, or all. */
export type Deletion = Saved | 'all';

/** What is shown in front of the board. Until its content or an error has come, it is being worked out. */
export interface Report {
  readonly request: ReportRequest;
  readonly game: Replayed;
  readonly review?: Review;
  readonly history?: History | undefined;
  readonly error?: string | undefined;
}

export interface SessionContext extends SessionInput, Current {
  readonly plan: Plan;
  /** No move has been made since the game was opened. */
  readonly isAsOpened?: boolean;
  /** Keys for a game that has yet to open. */
  readonly typedAhead: readonly KeyPress[];
  /** The game that was last saved for the sake of its row alone. */
  readonly keptForRow?: Replayed | undefined;
  /** The latest stage of each game that has changed since it was saved. */
  readonly unsaved: readonly Replayed[];
  /** Those that the last write was given. */
  readonly attempted: readonly Replayed[];
  /** That saving fails is said once, and stays until it is dismissed. A notice goes with the next move. */
  readonly warning?: Notice | 'dismissed' | undefined;
  readonly report?: Report | undefined;
  /** What the player is being asked about, or has just agreed to. */
  readonly deletion?: Deletion | undefined;
}

export type SessionEvent =
  | CoachingEvent
  | { readonly type: 'open'; readonly opening: Opening }
  | { readonly type: 'offer.accept' }
  | { readonly type: 'offer.decline' }
  /** Plays on from the first `moves` moves of the finished game, as practice. */
  | { readonly type: 'retry'; readonly moves: number }
  | { readonly type: 'retry.end' }
  | { readonly type: 'typeAhead'; readonly press: KeyPress }
  /** Something else has changed the saved games. */
  | { readonly type: 'stored'; readonly isOtherGame?: boolean }
  | ({ readonly type: 'report.show' } & ReportRequest)
  | { readonly type: 'report.close' }
  | { readonly type: 'delete.ask'; readonly deletion: Deletion }
  | { readonly type: 'delete.confirm' }
  | { readonly type: 'delete.cancel' }
  | { readonly type: 'prefer'; readonly rules: Rules }
  | { readonly type: 'tell'; readonly notice: Notice | undefined }
  | { readonly type: 'dismissWarning' }
  | { readonly type: 'relabel'; readonly wording: AppWording }
  | { readonly type: 'leave' }
  | { readonly type: 'stay' };

/** From the session's own actors. */
export type SessionNews =
  | { readonly type: 'game.changed'; readonly shown: Replayed | undefined }
  | {
      readonly type: 'game.opened';
      readonly shown: Replayed | undefined;
      readonly error?: GameError | undefined;
    }
  | { readonly type: 'hint.taken' }
  | { readonly type: 'hint.used'; readonly guess: string };

/** A failure of the storage is an `Error` whose message names the cause, in words that can follow a colon. */
export type SessionActors = {
  find: PromiseActorLogic<Found, Lookup>;
  save: PromiseActorLogic<void, readonly Replayed[]>;
  /** Notes that a game is not to be offered again. */
  decline: PromiseActorLogic<void, GameRecord>;
  history: PromiseActorLogic<History, HistoryRequest>;
  delete: PromiseActorLogic<void, Deletion>;
  /** Sends `stored`. */
  watchStorage: CallbackActorLogic<EventObject>;
  review: CoachActor<'review'>;
  coaching: CoachingMachine;
};

export interface SessionTypes {
  context: SessionContext;
  events: SessionEvent | SessionNews;
  emitted: EventObject;
  input: SessionInput;
  output: unknown;
  value: {
    game: 'waiting' | 'finding' | 'opening' | 'offering' | 'declining' | 'open';
    saving: 'saved' | 'writing' | 'failed';
    report: 'closed' | 'choosing' | 'reviewing' | 'reading' | 'shown';
    deleting: 'idle' | 'asking' | 'removing';
    leaving: 'staying' | 'asking' | 'left';
  };
  tags: 'storage';
  children: AnyChildren;
  actors: SessionActors;
  actions: None;
  guards: None;
}

export type SessionMachine = Machine<SessionTypes>;
export type SessionSnapshot = SnapshotFrom<SessionMachine>;
