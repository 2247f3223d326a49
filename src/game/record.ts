import type { Rules } from '../core/rules.js';
import type { View } from '../core/view.js';

export const RECORD_FORMAT = 'mastermind-machine';
export const RECORD_VERSION = 1;
export const RESIGN = 'resign';

/** A game as plain data, secret included. It holds no feedback and no outcome: replaying the moves gives those. */
export interface GameRecord extends Notes {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly rules: Rules;
  readonly secret: string;
  /** The guesses in order, then `"resign"` if the player gave up. */
  readonly moves: readonly string[];
}

/** What a record holds beyond the game itself. */
export interface Notes {
  /** The turns, counted from 1, on which a hint was taken. */
  readonly hints?: readonly number[] | undefined;
  /** The date of the daily puzzle that this game plays. */
  readonly daily?: string | undefined;
  readonly startedAt?: string | undefined;
  readonly endedAt?: string | undefined;
  /** Tells this game from others with the same secret, and stays the same as it goes on. */
  readonly uid?: string | undefined;
}

export function buildRecord(view: View, secret: string, notes: Notes): GameRecord {
  const moves = view.turns.map(({ guess }) => guess);
  if (view.status === 'lost' && view.reason === 'resigned') moves.push(RESIGN);
  const { hints, daily, startedAt, endedAt, uid } = notes;
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    rules: { ...view.rules },
    secret,
    moves,
    ...(hints?.length ? { hints: [...new Set(hints)].sort((a, b) => a - b) } : undefined),
    ...(daily && { daily }),
    ...(startedAt && { startedAt }),
    ...(endedAt && { endedAt }),
    ...(uid && { uid }),
  };
}
