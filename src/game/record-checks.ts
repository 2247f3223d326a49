import { dailySecret, parseDate } from '../core/daily.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { DEFAULT_RULES, sameRules } from '../core/rules.js';
import { quote } from '../core/text.js';
import type { View } from '../core/view.js';
import { type GameRecord, type Notes, RECORD_FORMAT, RECORD_VERSION } from './record.js';

// The checks that replaying cannot make. They take any value, since `restore` has no schema in front of it.

const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(?:(Z)|([+-]\d\d):?(\d\d))$/;
const UID = /^[\w-]{1,64}$/;

export function badRecord(place: string, cause: string, details?: { newerVersion: number }): Result<never> {
  return refuse({ code: 'invalid-record', place, ...details, message: `Bad record, at ${place}: ${cause}` });
}

/** Comes first, because a later version may differ in anything else. */
export function checkHeader(input: unknown): Result<GameRecord> {
  if (typeof input !== 'object' || !input || Array.isArray(input)) {
    return badRecord('the top', `Expected one game as an object, but got ${quote(input)}.`);
  }
  const { format, version } = input as GameRecord;
  if (format !== RECORD_FORMAT)
    return badRecord('format', `Expected "${RECORD_FORMAT}", but got ${quote(format)}.`);
  if (version === RECORD_VERSION) return accept(input as GameRecord);
  if (!Number.isInteger(version) || version < RECORD_VERSION)
    return badRecord('version', `Expected ${RECORD_VERSION}, but got ${quote(version)}.`);
  const cause = `Version ${version} is newer than this release, which reads version ${RECORD_VERSION}. Update to open it.`;
  return badRecord('version', cause, { newerVersion: version });
}

export function checkNotes(notes: Notes, view: View, secret: string): Result<Notes> {
  const { hints, daily, uid } = notes;
  const [startedAt, endedAt] = [cleanTime(notes.startedAt), cleanTime(notes.endedAt)];
  for (const [place, time] of [
    ['startedAt', startedAt],
    ['endedAt', endedAt],
  ] as const) {
    if (isGiven(notes[place]) && !time)
      return badRecord(
        place,
        `Expected a time such as 2026-01-31T18:00:00Z, but got ${quote(notes[place])}.`,
      );
  }
  if (endedAt && view.status === 'playing') return badRecord('endedAt', 'The moves do not end the game.');
  if (isGiven(uid) && !(typeof uid === 'string' && UID.test(uid)))
    return badRecord('uid', 'Expected up to 64 letters, digits, dashes or underscores.');

  // A player who is still in a turn, or resigned in it, may have had a hint for it.
  const isMidTurn = view.status === 'playing' || (view.status === 'lost' && view.reason === 'resigned');
  const lastTurn = view.turns.length + (isMidTurn ? 1 : 0);
  const isTurn = (turn: number): boolean => Number.isInteger(turn) && turn >= 1 && turn <= lastTurn;
  if (isGiven(hints) && !(Array.isArray(hints) && [...hints].every(isTurn))) {
    return badRecord('hints', `Expected a list of turns from 1 to ${lastTurn}.`);
  }

  const clean = { hints, startedAt, endedAt, uid };
  if (!isGiven(daily)) return accept(clean);
  const date = parseDate(daily);
  if (!date.ok) return badRecord('daily', date.error.message);
  return secret === dailySecret(date.value) && sameRules(view.rules, DEFAULT_RULES)
    ? accept({ ...clean, daily: date.value })
    : badRecord('daily', `The rules and secret are not those of the daily puzzle of ${date.value}.`);
}

function isGiven<T>(value: T): value is NonNullable<T> {
  return value !== undefined && value !== null;
}

/** In the one form that every engine parses, or undefined if it is no time. */
function cleanTime(value: unknown): string | undefined {
  const [, date, clock, utc, hours, minutes] = (typeof value === 'string' && TIME.exec(value)) || [];
  const time = `${date}T${clock}${utc ?? `${hours}:${minutes}`}`;
  // Date rolls February 30 over into March. The full check is slow, and most days are in every month.
  const isRealDay = Number(date?.slice(8)) <= 28 || parseDate(date).ok;
  return isRealDay && Number.isFinite(Date.parse(time)) ? time : undefined;
}
