// Errors are data: a function that can refuse its input returns a `Result`, and callers branch on the error's `code`.
import type { Color } from './colors.js';

/** Why something was refused. Positions and rows count from 1. Where a code has several causes, `kind` tells them apart. */
export type GameError = {
  /** The cause and what would be accepted, in English. The wording may change. */
  readonly message: string;
  /** Present when a secret was refused. The message and the details then reveal a part of that secret. */
  readonly subject?: 'secret';
  /** Present when one of several typed rows was refused: the number of that row, or of its line in a log. */
  readonly line?: number;
} & (
  | {
      readonly code: 'invalid-rules';
      readonly rule?: 'pegs' | 'colors' | 'maxGuesses' | 'duplicates' | 'strict' | 'timeLimit';
    }
  | {
      readonly code: 'invalid-option';
      /** Present when a player's input caused the error, not a program's. Later releases may add kinds. */
      readonly kind?:
        | 'nothing-to-hold'
        | 'all-held'
        | 'one-game'
        | 'no-marks'
        | 'no-guess'
        | 'not-a-date'
        | 'not-a-row'
        | 'second-game'
        | 'fact'
        | 'stray-feedback';
    }
  | {
      readonly code: 'wrong-length';
      readonly expected: number;
      readonly actual: number;
      /** Only on a board: the row was submitted unfinished, or had no room for another peg. */
      readonly kind?: 'short-row' | 'full-row';
    }
  | {
      readonly code: 'invalid-peg-set';
      readonly kind: 'size' | 'name' | 'label' | 'look' | 'same-name' | 'same-label';
      /** The positions in the peg set of the pegs at fault. */
      readonly positions: readonly number[];
    }
  | { readonly code: 'invalid-feedback' }
  | {
      readonly code: 'ambiguous';
      /** Present when a log leaves open how many pegs there are, or which of its columns is which count. */
      readonly kind?: 'pegs' | 'columns';
      readonly readings: readonly {
        readonly guess?: string;
        readonly exact: number;
        readonly inexact: number;
      }[];
    }
  | { readonly code: 'unknown-color'; readonly position: number }
  | { readonly code: 'duplicate-color'; readonly position: number; readonly color: Color }
  | { readonly code: 'breaks-clue'; readonly row: number }
  | { readonly code: 'not-playing' }
  | { readonly code: 'no-answer'; readonly kind?: 'overdue' | 'coach' | 'retrying' | 'away' | 'foreign' }
  | { readonly code: 'no-such-game'; readonly kind?: 'replaced' }
  | {
      readonly code: 'storage-failed';
      /** What went wrong, in the session's language, in words that can follow a colon. */
      readonly cause: string;
      /** Set if the games were imported or deleted, but not all riddles. */
      readonly kind?: 'riddles';
    }
  | { readonly code: 'wrong-turn'; readonly expected: number }
  | { readonly code: 'busy'; readonly kind: 'requests' | 'games' }
  | {
      readonly code: 'contest-refused';
      readonly kind:
        | 'no-such-contest'
        | 'no-such-player'
        | 'bad-name'
        | 'name-taken'
        | 'wrong-key'
        | 'wrong-token'
        | 'full'
        | 'not-started'
        | 'closed'
        | 'no-more-rounds';
    }
  | { readonly code: 'not-finished' }
  | { readonly code: 'unknown-puzzle' }
  | {
      readonly code: 'invalid-record';
      /** Where the fault is, in words: `move 3`, `line 4, column 9`. */
      readonly place: string;
      /** Present when a later release wrote the record: its format version. */
      readonly newerVersion?: number;
    }
  | { readonly code: 'invalid-game-id'; readonly newerVersion?: number }
  | { readonly code: 'impossible-feedback'; readonly row: number }
  | { readonly code: 'no-candidates' }
  | { readonly code: 'no-sure-win' }
  | { readonly code: 'no-such-riddle' }
  | { readonly code: 'too-large'; readonly limit: number }
);

/**
 * Later releases may add codes.
 *
 * - `invalid-rules`: a rule is unknown or cannot hold.
 * - `invalid-option`: a bad or unknown option or field.
 * - `wrong-length`: too few or too many pegs, or no code at all.
 * - `invalid-peg-set`: a bad peg, or two that clash.
 * - `invalid-feedback`: text that is not feedback.
 * - `ambiguous`: text that could mean two things.
 * - `unknown-color`: not a color in play, or more than one.
 * - `duplicate-color`: a repeat under `duplicates: false`.
 * - `breaks-clue`: the guess contradicts a clue under `strict`.
 * - `not-playing`: no game is under way.
 * - `no-answer`: a board's game, a host or the coach failed to answer.
 * - `no-such-game`: a host has no game of that id.
 * - `storage-failed`: a session's games could not be read or written.
 * - `wrong-turn`: a hosted game has been played on elsewhere.
 * - `busy`: a host is at one of its limits.
 * - `contest-refused`: a contest does not allow the request, for the reason in `kind`.
 * - `not-finished`: the game has not ended.
 * - `unknown-puzzle`: there is no such classic puzzle.
 * - `invalid-record`: a damaged, impossible or newer record.
 * - `invalid-game-id`: a mistyped or newer game id.
 * - `impossible-feedback`: no secret gives that feedback.
 * - `no-candidates`: the turns contradict each other.
 * - `no-sure-win`: a strategy cannot win within the limit.
 * - `no-such-riddle`: the board is too small for a riddle of that level.
 * - `too-large`: input past a limit.
 */
export type ErrorCode = GameError['code'];

/** A value, or the reason for a refusal. */
export type Result<T, Refusal = GameError> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Refusal };

/** A successful result. */
export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A failed result. */
export function refuse(error: GameError): Result<never> {
  return { ok: false, error };
}

/** Thrown by the functions that return a plain value instead of a `Result`. */
export class MastermindError extends Error {
  override readonly name: string = 'MastermindError';
  readonly code: ErrorCode;
  /** The same refusal as data, with its position, row or limit. */
  readonly details: GameError;

  constructor(details: GameError) {
    super(details.message);
    this.code = details.code;
    this.details = details;
  }
}

export function valueOrThrow<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new MastermindError(result.error);
}
