import type { Color } from './colors.js';

/** Why something was refused. Positions and rows count from 1. Later releases may add codes. */
export type GameError = {
  readonly message: string;
  /** Present when it was a secret that was refused. The message and the details then give a part of it away. */
  readonly subject?: 'secret';
} & (
  | {
      readonly code: 'invalid-rules';
      readonly rule?: 'pegs' | 'colors' | 'maxGuesses' | 'duplicates' | 'strict';
    }
  | { readonly code: 'invalid-option' }
  | { readonly code: 'wrong-length'; readonly expected: number; readonly actual: number }
  | { readonly code: 'unknown-color'; readonly position: number }
  | { readonly code: 'duplicate-color'; readonly position: number; readonly color: Color }
  | { readonly code: 'breaks-clue'; readonly row: number }
  | { readonly code: 'not-playing' }
  | { readonly code: 'no-answer' }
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
