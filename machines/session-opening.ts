// Which game a session puts on the board, given what was asked for and what was found among the saved games.

import { localDate } from '../src/core/daily.js';
import type { Work } from '../src/core/draft.js';
import {
  continues,
  type GameRecord,
  gameKey,
  isUntouched,
  puzzleKey,
  type Replayed,
  recordKey,
} from '../src/core/record.js';
import { DEFAULT_RULES, type Rules } from '../src/core/rules.js';
import type { StartOptions } from '../src/core/start.js';
import type { AppWording } from '../src/messages/wording.js';
import type { Damage } from '../src/record/archive.js';

/** A request that begins with a look at the saved games. */
export type Lookup =
  /** The game that was left on the board, or the last one played if that is unfinished. Else a new one. */
  | { readonly type: 'last'; readonly rules: Rules }
  /** The latest unfinished game that has not been turned down, if the player wants it. Else a new one. */
  | { readonly type: 'offer' }
  /** A day's puzzle, as far as it has got. With `replays`, one that has ended begins again and does not count. */
  | { readonly type: 'daily'; readonly date: string; readonly replays?: boolean; readonly keep?: boolean }
  /** The game of an id, as far as it has got. */
  | { readonly type: 'challenge'; readonly rules: Rules; readonly secret: string; readonly keep?: boolean }
  /** This game, as far as it has got. If it `wasSaved` and is not there, the player has deleted it. */
  | {
      readonly type: 'record';
      readonly record: GameRecord;
      readonly work?: Work | undefined;
      readonly wasSaved?: boolean | undefined;
    }
  /** This game as the record has it, even if a saved copy has gone further. */
  | ({ readonly type: 'file' } & Replayed)
  /** The game on the board, which another tab or terminal may have played on. */
  | { readonly type: 'catchUp'; readonly record: GameRecord };

export type Opening = Lookup | ({ readonly type: 'plan' } & Plan);

export interface Found {
  readonly saved?: Replayed | undefined;
  /** The row and the notes that were left on it. */
  readonly work?: Work | undefined;
  readonly damage: readonly Damage[];
  /** The game that was asked for had been saved, and is certainly gone. */
  readonly isDeleted?: boolean;
}

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** The game on the board is a puzzle that has been played, and can be played again as practice. */
  readonly offersReplay?: boolean;
}

/** With neither `start` nor `restore`, the game on the board stays. */
export interface Plan {
  readonly start?: StartOptions;
  readonly restore?: GameRecord;
  readonly work?: Work | undefined;
  /** The finished game that this one retries. A retry is never saved. */
  readonly practiceOf?: GameRecord | undefined;
  /** Save it before its first move, since the link that gave it is about to go. */
  readonly keep?: boolean | undefined;
  readonly isOffer?: boolean;
  readonly notice?: Notice | undefined;
}

/** The game on the board. */
export interface Current {
  readonly wording: AppWording;
  /** The player's own rules, where a front end has settings. */
  readonly rules?: Rules | undefined;
  readonly shown?: Replayed | undefined;
  readonly practiceOf?: GameRecord | undefined;
  readonly notice?: Notice | undefined;
}

export function planOpening(request: Opening, found: Found, current: Current): Plan {
  const [plan, { notices }] = [choose(request, found, current), current.wording.say];
  const own = current.practiceOf ? undefined : current.shown;
  const isSameGame = own && plan.restore && !plan.practiceOf && gameKey(plan.restore) === gameKey(own.record);
  // The board may have moved on while the storage was slow.
  if (isSameGame && continues(own.record, plan.restore as GameRecord)) return { notice: plan.notice };

  const isLeft =
    (plan.start ?? plan.restore) && !isSameGame && own?.view.status === 'playing' && !isUntouched(own.record);
  const kept = isLeft ? { text: notices.kept } : undefined;
  const isSearch = found.damage.length > 0 && !('record' in request);
  const damaged = isSearch ? { text: notices.damaged, isError: true } : undefined;
  return { ...plan, notice: plan.notice ?? kept ?? damaged };
}

/** A daily puzzle or a friend's game does not set the rules of the next. */
export function rulesOfNextGame({ rules, shown, practiceOf }: Current): Rules {
  const record = practiceOf ?? shown?.record;
  return rules ?? (record && !puzzleKey(record) ? record.rules : DEFAULT_RULES);
}

export function afterDeletion(current: Current, isAll = false): Plan {
  const text = current.wording.say.notices[isAll ? 'allDeleted' : 'deleted'];
  return { start: { rules: rulesOfNextGame(current) }, notice: { text } };
}

/** Plays on from the first moves of a finished game. */
export function retryPlan({ format, version, rules, secret, uid, moves }: GameRecord, kept: number): Plan {
  return { restore: { format, version, rules, secret, uid, moves: moves.slice(0, kept) } };
}

function choose(request: Opening, { saved, work, isDeleted }: Found, current: Current): Plan {
  if (isDeleted) return afterDeletion(current);
  const [{ shown, notice }, { say }] = [current, current.wording];
  const unfinished = saved?.view.status === 'playing' ? { restore: saved.record, work } : undefined;
  switch (request.type) {
    case 'plan':
      return request;
    case 'last':
      return saved ? { restore: saved.record, work } : { start: { rules: request.rules } };
    case 'offer':
      return unfinished ? { ...unfinished, isOffer: true } : { start: {} };
    case 'challenge': {
      const { rules, secret, keep } = request;
      if (!saved) return { start: { rules, secret, challenge: true }, keep };
      return unfinished ? { restore: { ...saved.record, challenge: true }, work } : played(say, saved.record);
    }
    case 'daily':
      if (!saved) return { start: { daily: request.date }, keep: request.keep };
      return unfinished ?? played(say, saved.record, request.replays);
    case 'record': {
      const { record } = request;
      const isAsFar = (saved?.record ?? record).moves.length === record.moves.length;
      if (saved) return { restore: saved.record, work: (isAsFar ? request.work : undefined) ?? work };
      return { restore: record, work: request.work, keep: !isUntouched(record) };
    }
    case 'file': {
      if (request.view.status !== 'playing')
        return { restore: request.record, notice: { text: say.notices.ended } };
      const isBehind = saved && recordKey(saved.record) !== recordKey(request.record);
      return { restore: request.record, notice: isBehind ? { text: say.notices.behind } : undefined };
    }
    case 'catchUp':
      if (!saved || !shown) return { notice };
      if (continues(saved.record, shown.record)) return { restore: saved.record, work, notice };
      return isUntouched(shown.record) ? (unfinished ?? played(say, saved.record)) : { notice };
  }
}

function played(say: AppWording['say'], record: GameRecord, replays = false): Plan {
  const text = record.daily ? say.playedDaily(record.daily) : say.notices.playedChallenge;
  if (replays) {
    const notice = { text: `${text} ${say.willNotCount}` };
    return { ...retryPlan(record, 0), practiceOf: record, notice };
  }
  return {
    restore: record,
    notice: { text: record.daily === localDate() ? say.notices.playedToday : text, offersReplay: true },
  };
}
