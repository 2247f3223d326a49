import { rulesKey } from '../core/rules.js';
import type { GameRecord } from '../game/record.js';
import type { Replayed } from '../game/replay.js';

/** The same for every record of one game, however far it had got. */
export function lineageOf({ uid, startedAt, rules, secret }: GameRecord): string {
  return `${uid ?? timeOf(startedAt)} ${secret} ${rulesKey(rules)}`;
}

/** The same for copies of a record. A game that was played on differently in two places has two plays. */
export function playOf(record: GameRecord): string {
  return `${lineageOf(record)} ${record.moves} ${record.hints} ${record.uid ? '' : timeOf(record.endedAt)}`;
}

/** Whether `later` holds all that `earlier` does. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return (
    lineageOf(later) === lineageOf(earlier) &&
    earlier.moves.every((move, index) => move === later.moves[index]) &&
    (earlier.hints ?? []).every((turn) => later.hints?.includes(turn))
  );
}

/** Whether `earlier` is a copy of `later`, or a stage on its way. */
export function replaces(later: Replayed | undefined, earlier: Replayed): boolean {
  if (!later) return false;
  return earlier.view.status === 'playing'
    ? continues(later.record, earlier.record)
    : playOf(later.record) === playOf(earlier.record);
}

export function isUntouched({ moves, hints }: GameRecord): boolean {
  return moves.length === 0 && !hints;
}

/** The latest time that a record tells of, in milliseconds; 0 if it has none. */
export function lastPlayed({ startedAt, endedAt }: GameRecord): number {
  return timeOf(endedAt ?? startedAt);
}

function timeOf(time: string | undefined): number {
  return time ? Date.parse(time) : 0;
}
