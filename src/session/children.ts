// The child actors of a session, and the questions whose answers take more than one of them.
import type { ActorRefFrom } from 'xstate';
import type { boardMachine } from '../../machines/board/board.js';
import type { countMachine } from '../../machines/coach/count.js';
import type { helpMachine } from '../../machines/coach/help.js';
import type { autosaveMachine } from '../../machines/session/autosave.js';
import type { currentGameMachine } from '../../machines/session/current-game.js';
import type { feedbackMachine } from '../../machines/session/feedback.js';
import type { reportMachine } from '../../machines/session/report.js';
import type { View } from '../core/view.js';
import type { ReplayedGame } from '../record/record.js';
import { unsavedItems } from '../saving/status.js';
import type { GameSavingRef } from './actors.js';
import type { GameReport, ReportRequest } from './types.js';

export interface SessionChildren {
  readonly currentGame: ActorRefFrom<typeof currentGameMachine>;
  readonly board: ActorRefFrom<typeof boardMachine>;
  readonly autosave: ActorRefFrom<typeof autosaveMachine>;
  readonly saving: GameSavingRef;
  readonly feedback: ActorRefFrom<typeof feedbackMachine>;
  readonly help: ActorRefFrom<typeof helpMachine>;
  readonly count: ActorRefFrom<typeof countMachine>;
  readonly report: ActorRefFrom<typeof reportMachine>;
}

// These lists are constants, so that a session's state stays the same object while nothing has changed.
const NO_REPORTS: readonly GameReport[] = [];
const REPORTS_DURING_GAME: readonly GameReport[] = ['statistics'];
const REPORTS_AFTER_PRACTICE: readonly GameReport[] = ['review', 'statistics'];
const REPORTS_AFTER_GAME: readonly GameReport[] = ['review', 'share', 'statistics'];

/** The reports that have a key or a button, for a game in this view. Practice has no result of its own to share. */
export function reportsFor(view: View | undefined, isPractice: boolean): readonly GameReport[] {
  if (!view) return NO_REPORTS;
  if (!('secret' in view)) return REPORTS_DURING_GAME;
  return isPractice ? REPORTS_AFTER_PRACTICE : REPORTS_AFTER_GAME;
}

/** A review and a result to share would give the secret away, so they need a finished game. */
export function canShowReport({ currentGame }: SessionChildren, kind: ReportRequest['kind']): boolean {
  const { current, practiceOf } = currentGame.getSnapshot().context;
  if (!current) return false;
  if (kind === 'games' || kind === 'calendar') return true;
  return reportsFor(current.view, practiceOf !== undefined).includes(kind);
}

/** True if the game on the board is a kind that gets saved, and no write is outstanding. */
export function isGameSaved({ currentGame, saving }: SessionChildren): boolean {
  const { saves, practiceOf } = currentGame.getSnapshot().context;
  return saves && !practiceOf && unsavedItems<ReplayedGame>(saving.getSnapshot()).length === 0;
}

export function hasUnsavedGuesses({ saving }: SessionChildren): boolean {
  return unsavedItems<ReplayedGame>(saving.getSnapshot()).some(({ view }) => view.turns.length > 0);
}

/** True if guesses would be lost if the program ended now. */
export function wouldLoseGuesses(children: SessionChildren): boolean {
  const view = children.currentGame.getSnapshot().context.current?.view;
  const isUnderWay = view?.status === 'playing' && view.turns.length > 0;
  return (isUnderWay && !isGameSaved(children)) || hasUnsavedGuesses(children);
}
