// A record is a game as plain data. This file defines the format, and the keys and checks that compare two records.
import { deadlineAfter } from '../core/play.js';
import { seededRandomSource, toHex } from '../core/random.js';
import { type Rules, rulesKey } from '../core/rules.js';
import { endedMidTurn, reasonOf, type View } from '../core/view.js';

export const RECORD_FORMAT = 'mastermind-machine';
/** Version 2 adds the time limit. Any other game is still written as version 1, which older releases can open. */
export const TIMED_RECORD_VERSION = 2;
/** The last move of a game that the player gave up. */
export const RESIGN = 'resign';
/** The last move of a game in which time ran out. */
export const OUT_OF_TIME = 'out-of-time';

/** A game as plain data, secret included. It holds no feedback and no outcome: replaying the moves gives those. */
export interface GameRecord extends RecordNotes {
  readonly format: typeof RECORD_FORMAT;
  readonly version: number;
  readonly rules: Rules;
  readonly secret: string;
  /** The guesses in order, then `"resign"` if the player gave up, or `"out-of-time"` if time ran out. */
  readonly moves: readonly string[];
}

/** The optional fields of a record, which do not affect play. */
export interface RecordNotes {
  /** The turns, counted from 1, on which a hint was taken. */
  readonly hints?: readonly number[] | undefined;
  /** The date of the daily puzzle that this game plays. */
  readonly daily?: string | undefined;
  /** True if the game came from an id or a link. */
  readonly challenge?: boolean | undefined;
  /** For a challenge: the serial in its link, which tells it from other games with the same code. */
  readonly serial?: string | undefined;
  /** The name of an embedder's own kind of game, such as `blitz`. Each mode has its own statistics. */
  readonly mode?: string | undefined;
  /** An ISO 8601 time with a zone, as is `endedAt`. */
  readonly startedAt?: string | undefined;
  readonly endedAt?: string | undefined;
  /** The playing time up to the last move, in milliseconds, without the time for which the game was hidden or closed. */
  readonly playedMs?: number | undefined;
  /** For a daily puzzle that has ended: how many minutes the player's clock was then ahead of UTC. */
  readonly utcOffset?: number | undefined;
  /** Tells this game from others with the same secret, and stays the same from move to move. */
  readonly uid?: string | undefined;
}

export function movesOf(view: View): string[] {
  const guesses = view.turns.map(({ guess }) => guess);
  if (!endedMidTurn(view)) return guesses;
  return [...guesses, reasonOf(view) === 'resigned' ? RESIGN : OUT_OF_TIME];
}

/** Builds a record in its normal form: fields in a fixed order, empty ones left out, and hints sorted. */
export function buildRecord(view: View, secret: string, notes: RecordNotes): GameRecord {
  const { daily, serial, mode, startedAt, endedAt, playedMs, utcOffset, uid } = notes;
  const hints = notes.hints && [...new Set(notes.hints)].sort((a, b) => a - b);
  // A daily puzzle is never also a challenge, even if it was opened from a link.
  const challenge = notes.challenge === true && !daily;
  return {
    format: RECORD_FORMAT,
    version: view.rules.timeLimit ? TIMED_RECORD_VERSION : 1,
    rules: { ...view.rules },
    secret,
    moves: movesOf(view),
    ...(hints?.length && { hints }),
    ...(daily && { daily }),
    ...(challenge && { challenge }),
    ...(challenge && serial && { serial }),
    ...(mode && { mode }),
    ...(startedAt && { startedAt }),
    ...(endedAt && { endedAt }),
    ...(playedMs !== undefined && { playedMs }),
    ...(daily && endedAt && utcOffset !== undefined && { utcOffset }),
    ...(uid && { uid }),
  };
}

/** A record that has passed `replay`, in its normal form, with the view that its moves lead to. */
export interface ReplayedGame {
  readonly record: GameRecord;
  readonly view: View;
}

/** Identifies a game: all its records have the same key. The names of saved games depend on it, so never change it. */
export function gameKey({ uid, startedAt, rules, secret }: GameRecord): string {
  return `${uid ?? toMilliseconds(startedAt)} ${secret} ${rulesKey(rules)}`;
}

/**
 * Identifies one state of a game: two records have the same key only if their moves, their hints and their times of
 * ending are the same too. A game that was finished alike on two devices has two endings, and the first counts.
 */
export function recordKey(record: GameRecord): string {
  return `${gameKey(record)} ${record.moves} ${record.hints} ${toMilliseconds(record.endedAt)}`;
}

/** True if `later` is the same game as `earlier` and has all its moves and hints. A record continues itself. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return (
    gameKey(later) === gameKey(earlier) &&
    earlier.moves.every((move, index) => move === later.moves[index]) &&
    (earlier.hints ?? []).every((turn) => later.hints?.includes(turn))
  );
}

/** True if one record is an earlier save of the other, and false if they have diverged. */
export function areSavesOfOneGame(a: GameRecord, b: GameRecord): boolean {
  return continues(a, b) || continues(b, a);
}

/** Identifies a daily puzzle or a challenge: all attempts at it have the same key. Undefined for any other game. */
export function puzzleKey({ daily, challenge, serial, rules, secret }: Puzzle): string | undefined {
  if (daily || !challenge) return daily;
  const code = `${secret} ${rulesKey(rules)}`;
  return serial ? `${code} ${serial}` : code;
}

/** Eight hexadecimal digits for a key. The names of saved games and shared ids depend on them, so never change this. */
export function hashKey(key: string): string {
  const nextWord = seededRandomSource(key);
  return toHex(nextWord());
}

/** The fields of a record that say which daily puzzle or challenge it plays. */
export type Puzzle = Pick<GameRecord, 'daily' | 'challenge' | 'serial' | 'rules' | 'secret'>;

/** True if the player has neither made a move nor taken a hint. */
export function isUntouched({ moves, hints }: GameRecord): boolean {
  return moves.length === 0 && !hints;
}

/** When a timed game's time runs out, in milliseconds since 1970. A store may pass a damaged record, with no rules. */
export function deadlineOfRecord({ startedAt, rules }: GameRecord): number | undefined {
  return startedAt && rules ? deadlineAfter(Date.parse(startedAt), rules) : undefined;
}

/** True for a timed game that was left before any move or hint, and whose deadline has passed since. */
export function isExpiredUnplayed(record: GameRecord): boolean {
  return isUntouched(record) && (deadlineOfRecord(record) ?? Infinity) <= Date.now();
}

/** When the game ended, or else when it began, in milliseconds since 1970. 0 if the record has no times. */
export function lastPlayed({ startedAt, endedAt }: GameRecord): number {
  return toMilliseconds(endedAt ?? startedAt);
}

function toMilliseconds(time: string | undefined): number {
  return time ? Date.parse(time) : 0;
}
