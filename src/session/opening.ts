// Decides which game a session puts on the board, from what was asked for and what was found among the saved games.

import type { SavedDraft } from '../board/draft.js';
import { DEFAULT_RULES, type Rules } from '../core/rules.js';
import { deadlineOf } from '../core/view.js';
import type { StartOptions } from '../game/start.js';
import type { AppMessages } from '../messages/en.js';
import type { AppWording } from '../messages/wording.js';
import { DAY_MS, localDate } from '../record/daily.js';
import {
  continues,
  type GameRecord,
  gameKey,
  isExpiredUnplayed,
  isUntouched,
  lastPlayed,
  puzzleKey,
  type ReplayedGame,
  recordKey,
} from '../record/record.js';
import type { Lookup, LookupResult } from '../saves/requests.js';

/** A request for a game: either something to look up among the saved games, or a plan that needs no lookup. */
export type Opening = Lookup | ({ readonly type: 'plan' } & OpeningPlan);

/** A message above the board, which the next move clears. */
export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  /** Says that a game was set aside, or is unreadable, so that a front end can add where to look for it. */
  readonly kind?: 'kept' | 'damaged';
  /** The game on the board is a finished puzzle, which can be played again as practice. */
  readonly offersReplay?: boolean;
}

/** How to put a game on the board. With neither `start` nor `restore`, the current game stays. */
export interface OpeningPlan {
  readonly start?: StartOptions;
  readonly restore?: GameRecord;
  /** The half-typed row to put back. */
  readonly draft?: SavedDraft | undefined;
  /** Makes this a practice game, which retries that finished game. Practice is never saved. */
  readonly practiceOf?: GameRecord | undefined;
  /** Save the game before its first move, because the link that named it is about to leave the address bar. */
  readonly savesAtOnce?: boolean | undefined;
  /** Ask the player whether to continue this game. */
  readonly isOffer?: boolean;
  readonly notice?: Notice | undefined;
}

/** What is on the board now. */
export interface OnBoard {
  readonly wording: AppWording;
  /** The player's preferred rules, where a front end has settings. */
  readonly rules?: Rules | undefined;
  /** Undefined until the first game has opened. */
  readonly current?: ReplayedGame | undefined;
  /** The finished game that the current one retries. */
  readonly practiceOf?: GameRecord | undefined;
  readonly notice?: Notice | undefined;
}

export const NOTHING_FOUND: LookupResult = { damage: [] };

export function planOpening(request: Opening, found: LookupResult, onBoard: OnBoard): OpeningPlan {
  const chosen = found.isDeleted ? planAfterDeletion(onBoard) : choosePlan(request, found, onBoard);
  const plan = found.hasEndedElsewhere ? withEndedNotice(chosen, onBoard.wording.say) : chosen;
  const realGame = onBoard.practiceOf ? undefined : onBoard.current;
  const restored = plan.practiceOf ? undefined : plan.restore;
  const isSameGame = realGame && restored && gameKey(restored) === gameKey(realGame.record);
  // The board is already as far as the saved game, or further if the player moved while the storage was slow.
  if (isSameGame && continues(realGame.record, restored)) return { notice: plan.notice };
  if (plan.notice) return plan;

  const { notices } = onBoard.wording.say;
  const isUnderWay = realGame?.view.status === 'playing' && !isUntouched(realGame.record);
  const setsGameAside = isUnderWay && changesGame(plan) && !isSameGame;
  if (setsGameAside) return { ...plan, notice: { text: notices.kept, kind: 'kept' } };
  // A damaged entry matters when it could be the game that a search was for.
  const isSearch = !('record' in request);
  if (isSearch && found.damage.length > 0)
    return { ...plan, notice: { text: notices.damaged, kind: 'damaged', isError: true } };
  return plan;
}

function withEndedNotice(plan: OpeningPlan, { notices }: AppMessages): OpeningPlan {
  const isBehind = plan.notice?.text === notices.behind;
  const text = isBehind ? `${notices.behind} ${notices.endedElsewhere}` : notices.endedElsewhere;
  return { ...plan, notice: { text } };
}

export function changesGame(plan: OpeningPlan): boolean {
  return plan.start !== undefined || plan.restore !== undefined;
}

/** The preferred rules, or else those of the current game, unless that is a daily puzzle or a challenge. */
export function rulesOfNextGame({ rules, current, practiceOf }: OnBoard): Rules {
  if (rules) return rules;
  const record = practiceOf ?? current?.record;
  return record && !puzzleKey(record) ? record.rules : DEFAULT_RULES;
}

/** Starts a new game in place of one that has been deleted. */
export function planAfterDeletion(onBoard: OnBoard, areAllDeleted = false): OpeningPlan {
  const { notices } = onBoard.wording.say;
  const text = areAllDeleted ? notices.allDeleted : notices.deleted;
  return { start: { rules: rulesOfNextGame(onBoard) }, notice: { text } };
}

/** Starts a practice game from the first `moveCount` moves of a record. */
export function planPractice(
  record: GameRecord,
  moveCount: number,
  practiceOf: GameRecord = record,
): OpeningPlan {
  const { format, version, rules, secret, uid, moves } = record;
  return { restore: { format, version, rules, secret, uid, moves: moves.slice(0, moveCount) }, practiceOf };
}

function choosePlan(request: Opening, { saved, draft }: LookupResult, onBoard: OnBoard): OpeningPlan {
  const { current, notice } = onBoard;
  const { say } = onBoard.wording;
  const resume = saved?.view.status === 'playing' ? { restore: saved.record, draft } : undefined;

  switch (request.type) {
    case 'plan':
      return request;
    case 'last':
      if (saved && isExpiredUnplayed(saved.record)) return startAfresh(saved.record);
      return saved ? { restore: saved.record, draft } : { start: { rules: request.rules } };
    case 'offer':
      // A game whose time has run out cannot be continued, so the player is shown how it ended.
      if (resume && saved && (deadlineOf(saved.view) ?? Infinity) <= Date.now()) return resume;
      return resume ? { ...resume, isOffer: true } : { start: { rules: onBoard.rules } };
    case 'challenge': {
      const { rules, secret, serial, savesAtOnce } = request;
      if (!saved || isExpiredUnplayed(saved.record))
        return { start: { rules, secret, serial, challenge: true }, savesAtOnce };
      // A serial names one game, so the saved game is certainly the one that was asked for.
      if (serial) return resume ?? showFinishedPuzzle(saved.record, say);
      // The oldest records do not say that they are challenges, so the mark is added.
      if (resume) return { restore: { ...saved.record, challenge: true }, draft };
      // An older game of the player's own may share a friend's code by chance, and its result would give that code away.
      const isOldOwnGame = !saved.record.challenge && Date.now() - lastPlayed(saved.record) > DAY_MS;
      return isOldOwnGame ? replayFinishedPuzzle(saved.record, say) : showFinishedPuzzle(saved.record, say);
    }
    case 'daily':
      if (!saved) return { start: { daily: request.date }, savesAtOnce: request.savesAtOnce };
      if (resume) return resume;
      return request.replays
        ? replayFinishedPuzzle(saved.record, say)
        : showFinishedPuzzle(saved.record, say);
    case 'record': {
      const { record } = request;
      if (isExpiredUnplayed(saved?.record ?? record)) return startAfresh(record);
      if (!saved) return { restore: record, draft: request.draft, savesAtOnce: !isUntouched(record) };
      // The request's row belongs to an earlier turn if the saved game has more moves.
      const isSameTurn = saved.record.moves.length === record.moves.length;
      return { restore: saved.record, draft: isSameTurn ? (request.draft ?? draft) : draft };
    }
    case 'practice':
      return { restore: request.practice, practiceOf: request.record, draft: request.draft };
    case 'file': {
      const restore = request.record;
      if (request.view.status !== 'playing') return { restore, notice: { text: say.notices.ended } };
      const isBehind = saved && recordKey(saved.record) !== recordKey(restore);
      return isBehind ? { restore, notice: { text: say.notices.behind } } : { restore };
    }
    case 'catchUp':
      // A finished game is looked up only to learn whether it has been deleted.
      if (!saved || onBoard.practiceOf || current?.view.status !== 'playing') return { notice };
      if (continues(saved.record, current.record)) return { restore: saved.record, draft, notice };
      // The saved game is another attempt at the same puzzle. It replaces this one only before the first move.
      if (!isUntouched(current.record)) return { notice };
      return resume ?? showFinishedPuzzle(saved.record, say);
  }
}

/** Replaces a timed game that the player never played. Its code has not been shown, so a challenge keeps it. */
function startAfresh({ rules, secret, serial, challenge }: GameRecord): OpeningPlan {
  return { start: challenge ? { rules, secret, serial, challenge } : { rules } };
}

export function showFinishedPuzzle(record: GameRecord, say: AppMessages): OpeningPlan {
  const text = record.daily === localDate() ? say.notices.playedToday : alreadyPlayed(record, say);
  return { restore: record, notice: { text, offersReplay: true } };
}

function replayFinishedPuzzle(record: GameRecord, say: AppMessages): OpeningPlan {
  return {
    ...planPractice(record, 0),
    notice: { text: `${alreadyPlayed(record, say)} ${say.willNotCount}` },
  };
}

function alreadyPlayed({ daily }: GameRecord, say: AppMessages): string {
  return daily ? say.playedDaily(daily) : say.notices.playedChallenge;
}
