// A session's snapshot as plain values, ready to draw.
import type { CountResult } from '../../machines/coach/count.js';
import type { SessionSnapshot } from '../../machines/session/session.js';
import type { SessionContext } from '../../machines/session/setup.js';
import type { Draft } from '../board/draft.js';
import type { Help } from '../coach/events.js';
import { toCount } from '../coach/remarks.js';
import type { GameError } from '../core/errors.js';
import type { View } from '../core/view.js';
import { explainError } from '../messages/refusals.js';
import type { AppWording } from '../messages/wording.js';
import type { GameRecord, ReplayedGame } from '../record/record.js';
import { savingWarning } from '../saving/status.js';
import { hasUnsavedGuesses, isGameSaved, reportsFor, type SessionChildren } from './children.js';
import type { Notice } from './opening.js';
import type { GameReport, SessionReport } from './types.js';

/** All that a session shows, apart from its board. */
export interface SessionState {
  /** The language and the pegs. `wording.pegs(code)` gives a code's pegs, ready to draw. */
  readonly wording: AppWording;
  /** The game as the player may see it: a move shows here once it is saved. Idle until the first game has opened. */
  readonly view: View;
  /** The game on the board, with any move that is still being saved. Store it, but do not draw its moves. */
  readonly record: GameRecord | undefined;
  /** The finished game that the game on the board retries. */
  readonly practiceOf: GameRecord | undefined;
  /** The row that is being typed, with its held pegs and crossed-off colors. */
  readonly draft: Draft;
  /** A sentence for the player about the game that was opened, until the next move. */
  readonly notice: Notice | undefined;
  /** Another game is about to take the board. */
  readonly isOpening: boolean;
  /** The game on the board is a saved one, and the player has yet to say whether to continue it. */
  readonly isOffer: boolean;

  /** A game is being looked up or written. */
  readonly isStoring: boolean;
  /** The storage has every move of the game on the board. */
  readonly isSaved: boolean;
  /** Says that saving fails, until the player dismisses it or saving works again. */
  readonly warning: Notice | undefined;
  /** Saving has failed, and guesses would be lost if the program ended now. */
  readonly isAtRisk: boolean;
  /** Where `askToLeave` has led. */
  readonly leaving: 'staying' | 'asking' | 'left';

  /** The report that `showReport` or a key has opened. */
  readonly report: SessionReport | undefined;
  readonly reportsOnOffer: readonly GameReport[];

  /** The coach is working on a hint, the clues or the count. */
  readonly isThinking: boolean;
  /** The coach's hint or clues as data, and in words. */
  readonly help: Help;
  readonly advice: HelpText | undefined;
  /** Whether the count of remaining codes is turned on. */
  readonly counts: boolean;
  /** That count as data, and in words. The words are empty when there is no count. */
  readonly count: CountResult | undefined;
  readonly codesLeft: string;
}

export interface HelpText {
  readonly text: string;
  /** With the clues: whether the row that is being typed can still be the secret. */
  readonly verdict?: string;
  /** With a hint: its guess, which asking again puts in the row. */
  readonly guess?: string;
}

export function selectSession({ context, value }: SessionSnapshot): SessionState {
  const { wording } = context;
  const currentGame = context.currentGame.getSnapshot();
  const saving = context.saving.getSnapshot();
  const help = context.help.getSnapshot();
  const count = context.count.getSnapshot();
  const { current, practiceOf, notice } = currentGame.context;
  const view = visibleView(context);
  const warning = savingWarning<ReplayedGame>(saving, wording.say);
  const reportsOnOffer = reportsFor(current && view, practiceOf !== undefined);
  return freezeState({
    wording,
    view,
    record: current?.record,
    practiceOf,
    draft: context.board.getSnapshot().context.draft,
    notice,
    isOpening: currentGame.hasTag('betweenGames'),
    isOffer: currentGame.matches('offering'),
    isStoring: currentGame.hasTag('storage') || saving.hasTag('storage'),
    isSaved: isGameSaved(context),
    warning: warning === undefined ? undefined : { text: warning, isError: true },
    isAtRisk: saving.matches({ warning: 'failing' }) && hasUnsavedGuesses(context),
    leaving: value,
    report: visibleReport(context, reportsOnOffer),
    reportsOnOffer,
    isThinking: help.hasTag('thinking') || count.hasTag('thinking'),
    help: help.context.help,
    advice: describeHelp(context),
    counts: count.matches('on'),
    count: count.context.count,
    codesLeft: describeCount(context),
  });
}

/** The wording holds the caller's own objects, and a report may hold thousands of games, so those two are left alone. */
function freezeState(state: SessionState): SessionState {
  const { wording, report, ...data } = state;
  for (const value of Object.values(data)) deepFreeze(value);
  return Object.freeze(state);
}

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const field of Object.values(value)) deepFreeze(field);
}

function visibleView({ feedback }: SessionContext): View {
  return feedback.getSnapshot().context.visibleBoard.context.view;
}

/** A review and a result to share show the last move, so they appear only once that move is saved. */
function visibleReport(context: SessionContext, onOffer: readonly GameReport[]): SessionReport | undefined {
  const { report } = context.report.getSnapshot().context;
  const kind = report?.request.kind;
  const isWithheld = (kind === 'review' || kind === 'share') && !onOffer.includes(kind);
  return isWithheld ? undefined : report;
}

/** The state as it will be once the last move is saved. Keys act on this, because people type faster than a disk writes. */
export function stateForKeys(state: SessionState, { currentGame, report }: SessionChildren): SessionState {
  const { current, practiceOf } = currentGame.getSnapshot().context;
  return {
    ...state,
    report: report.getSnapshot().context.report,
    reportsOnOffer: reportsFor(current?.view, practiceOf !== undefined),
  };
}

/** The game to open on the next visit. Undefined when the player has just finished one, and should get a new game. */
export function gameToResume({ currentGame, autosave }: SessionContext): GameRecord | undefined {
  const { current, practiceOf } = currentGame.getSnapshot().context;
  if (practiceOf) return practiceOf;
  const isJustFinished = current?.view.status !== 'playing' && autosave.getSnapshot().matches('played');
  return isJustFinished ? undefined : current?.record;
}

function describeHelp(context: SessionContext): HelpText | undefined {
  const { say } = context.wording;
  const snapshot = context.help.getSnapshot();
  if (snapshot.matches('closed')) return undefined;
  // Like a move's feedback, help is shown only once the record that notes it has been saved.
  if (context.feedback.getSnapshot().matches('withheld')) return { text: say.thinking };

  const { hint, certainties, rowCheck, error } = snapshot.context.help;
  if (error) return { text: explain(error, context) };
  if (hint) return { text: hint.message, guess: hint.guess };
  if (!certainties) return { text: say.thinking };
  return { text: certainties.message, verdict: rowCheck?.message ?? say.placeToCheck };
}

function describeCount(context: SessionContext): string {
  const { say } = context.wording;
  const snapshot = context.count.getSnapshot();
  const { view, count } = snapshot.context;
  if (snapshot.matches('off')) return '';
  // The count after a move that is still being saved would give its feedback away.
  if (view !== visibleView(context)) return say.counting;
  if (snapshot.matches({ on: 'idle' })) return '';
  if (!count) return say.counting;
  return 'message' in count
    ? explain(count, context)
    : say.codesLeft(toCount(count.remaining, count.estimated));
}

function explain(error: GameError, { wording, game }: SessionContext): string {
  return explainError(error, wording, game.getView().rules);
}
