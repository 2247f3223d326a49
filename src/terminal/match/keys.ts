// The keys of a match on the full screen: what each one does, and the hints that list them.
import type { Board, BoardState } from '../../board/index.js';
import type { MatchSession } from '../../match/open-match.js';
import type { MatchState, ShownMatch } from '../../match/state.js';
import type { MatchView } from '../../match/view.js';
import { isQuit, sendToBoard } from '../board/key-bindings.js';
import {
  BACK_HINT,
  BREAKER_HINTS,
  type KeyHint,
  QUIT_HINT,
  RESIGNING_HINTS,
  SCROLL_HINT,
  SETTER_HINTS,
  withColorKeys,
} from '../board/key-hints.js';
import { type KeyInput, nameOfInput } from '../io/keys.js';

/** Shows or hides the code that is being set. */
const PEEK_KEY = '?';

/** Acts on a key or a paste. `board` is the code breaker's. */
export function handleMatchKey(
  session: MatchSession,
  board: Board,
  input: KeyInput,
): 'quit' | 'taken' | 'scroll' {
  const { send } = session;
  const { latestMatch, report, wording } = session.getState();
  const { phase, sheet } = latestMatch as MatchView;
  const activeBoard = report ? undefined : boardInPhase(phase, session.setter, board);
  const key = nameOfInput(input);

  if (isQuit(input, activeBoard?.getState().view, wording)) return 'quit';
  if (key === 'pageup' || key === 'pagedown') return 'scroll';
  if ((key === 'arrowup' || key === 'arrowdown') && !activeBoard) return 'scroll';

  const roundsEnded = sheet.length;
  if (report) {
    if (key === 'tab') send({ type: 'review.show', round: (report.round % roundsEnded) + 1 });
    else if (key === 'arrowleft') send({ type: 'review.show', round: report.round - 1 });
    else if (key === 'arrowright') send({ type: 'review.show', round: report.round + 1 });
    else send({ type: 'review.close' });
  } else if (key === 'tab' || (key === 'r' && !activeBoard)) {
    // R is also a color, so it opens the review only between rounds. Tab always does.
    send({ type: 'review.show', round: roundsEnded });
  } else if (phase === 'setting' && key === PEEK_KEY) {
    send({ type: 'peek' });
  } else if (activeBoard) {
    sendToBoard(activeBoard, input);
  } else if (key === 'enter') {
    send({ type: 'continue' });
  }
  return 'taken';
}

function boardInPhase(phase: ShownMatch['phase'], setter: Board, breaker: Board): Board | undefined {
  if (phase === 'setting') return setter;
  return phase === 'breaking' ? breaker : undefined;
}

/** The hints for the keys that do something just now. `board` is the setter's while a code is being set. */
export function matchHints(state: MatchState, match: ShownMatch, board: BoardState): readonly KeyHint[] {
  if (state.report) return [BACK_HINT, ['← →', 'other rounds'], SCROLL_HINT, QUIT_HINT];
  if (board.confirming) return RESIGNING_HINTS;

  const inEveryPhase: KeyHint[] = match.sheet.length > 0 ? [['Tab', 'review'], QUIT_HINT] : [QUIT_HINT];
  if (match.phase === 'setting') {
    const peek: KeyHint = [PEEK_KEY, state.isCodeShown ? 'hide it' : 'show it'];
    return withColorKeys(board.view, state.wording, [...SETTER_HINTS, peek, ...inEveryPhase]);
  }
  if (match.phase === 'breaking')
    return withColorKeys(board.view, state.wording, [...BREAKER_HINTS, ...inEveryPhase]);
  return match.continueLabel ? [['Enter', match.continueLabel.toLowerCase()], ...inEveryPhase] : inEveryPhase;
}
