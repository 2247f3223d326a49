import type { Color } from './colors.js';

/** Why something was refused. Positions and rows count from 1. Later releases may add codes. */
export type GameError = {
  readonly message: string;
  /** Present when it was a secret that was refused. The message and the details then give a part of it away. */
  readonly subject?: 'secret';
  /** Present when one of several typed rows was refused: its place among them, or among the lines of a log. */
  readonly line?: number;
} & (
  | {
      readonly code: 'invalid-rules';
      readonly rule?: 'pegs' | 'colors' | 'maxGuesses' | 'duplicates' | 'strict';
    }
  | {
      readonly code: 'invalid-option';
      /** Present when it was a player's doing. Later releases may add kinds. */
      readonly kind?: 'nothing-to-hold' | 'one-game' | 'no-marks' | 'no-guess' | 'not-a-date' | 'not-a-row';
    }
  | {
      readonly code: 'wrong-length';
      readonly expected: number;
      readonly actual: number;
      /** On a board: its row was submitted unfinished, or had no room for another peg. */
      readonly kind?: 'short-row' | 'full-row';
    }
  | {
      readonly code: 'invalid-peg-set';
      readonly kind: 'size' | 'name' | 'label' | 'look' | 'same-name' | 'same-label';
      /** Those of the pegs to blame. */
      readonly positions: readonly number[];
    }
  | { readonly code: 'invalid-feedback' }
  | {
      readonly code: 'ambiguous';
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
  | { readonly code: 'no-answer'; readonly kind?: 'overdue' | 'coach' }
  | { readonly code: 'not-finished' }
  | { readonly code: 'unknown-puzzle' }
  | {
      readonly code: 'invalid-record';
      /** Where the fault is, in words: `move 3`, `line 4, column 9`. */
      readonly place: string;
      /** The version of one that a later release wrote. */
      readonly newerVersion?: number;
    }
  | { readonly code: 'invalid-game-id'; readonly newerVersion?: number }
  | { readonly code: 'impossible-feedback'; readonly row: number }
  | { readonly code: 'no-candidates' }
  | { readonly code: 'no-sure-win' }
  | { readonly code: 'too-large'; readonly limit: number }
);

export type ErrorCode = GameError['code'];

export type Result<T, Refusal = GameError> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly error: Refusal };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(error: GameError): Result<never> {
  return { ok: false, error };
}

/** Thrown where a function has no room to return a result. */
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
