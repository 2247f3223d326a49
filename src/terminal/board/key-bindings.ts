// The terminal's keys beyond the board's own, and the line that lists them all.
import { nameOfKey } from '../../../machines/board-keys.js';
import type { BoardState } from '../../board/index.js';
import { colorOfKey, keysInPlay } from '../../core/notation.js';
import { REPORT_KEYS, sessionEventForKey } from '../../session/keys.js';
import type { Session } from '../../session/open-session.js';
import type { SessionState } from '../../session/state.js';
import type { KeyInput } from '../io/keys.js';

export type KeyHint = readonly [key: string, purpose: string];

/** Returns false for a key that is left to scroll. */
export function obeyKey({ board, send, getState }: Session, input: KeyInput): boolean {
  const state = getState();
  const press = input.type === 'press' ? input : undefined;
  const key = press ? nameOfKey(press) : '';
  // A peg that is labeled Q has the key while it is in play. Ctrl-D always quits.
  const isPeg =
    state.view?.status === 'playing' && colorOfKey(key, state.wording.notation, state.view.rules.colors);
  if (key === 'q' && !isPeg) {
    if (!press?.repeat) send({ type: 'leave' });
    return true;
  }
  send({ type: 'stay' });
  send({ type: 'dismissWarning' });
  if (/^page/.test(key) || (/^arrow(up|down)/.test(key) && (state.report || state.isOffer))) return false;

  if (state.isOffer) send({ type: key === 'n' ? 'offer.decline' : 'offer.accept' });
  if (state.isOffer && ['n', 'y', 'enter'].includes(key)) return true;
  if (state.report) send({ type: 'report.close' });

  const event = sessionEventForKey(press, state);
  if (event) send(event);
  else if (input.type === 'paste') board.paste(input.text);
  else if (input.ctrlKey && input.key === 'u') board.clear();
  else if (board.press(input)) return true;
  else if (key === 'escape') send({ type: 'coach.close' });
  // The board explains a character that is no color, and passes over spaces and commas.
  else if (key.length === 1) board.paste(input.key);
  else return false;
  return true;
}

/** The keys that do something now. */
export function keyHints(state: SessionState, { view, confirming }: BoardState): KeyHint[] {
  const hints = (text: string): KeyHint[] =>
    text.split(', ').map((hint) => hint.split(': ') as [string, string]);
  if (state.isOffer) return hints('Y or Enter: resume, N: new game, Q: quit');
  if (confirming) return hints('X: resign, Esc: play on, Q: quit');
  if (view.status === 'playing') {
    const { notation } = state.wording;
    const keys = keysInPlay(notation, view.rules.colors);
    const others = hints(
      'Backspace: take back, Enter: submit, ← →: move, ↑ ↓: copy, ' +
        'F: fill, Esc: clear, S: hold, Z: cross off, ?: hint, !: clues, #: count, X: resign, Q: quit',
    );
    const place: KeyHint = [keys.length > 1 ? `${keys[1]} or letter` : String(keys), 'place'];
    return [place, ...others.filter(([key]) => !colorOfKey(key, notation))];
  }
  const moves = Math.min(9, state.record?.moves.length ?? 0);
  return [
    ...hints(state.report ? 'Esc: back, N: play again' : 'N: play again'),
    ...(state.report?.request.kind === 'review'
      ? hints(`${moves > 1 ? `1-${moves}` : 1}: retry from that guess`)
      : []),
    ...state.reportsOnOffer.map((kind): KeyHint => [REPORT_KEYS[kind].toUpperCase(), kind]),
    ...(state.notice?.offersReplay ? hints('P: replay') : []),
    ...(state.practiceOf ? hints('O: original game') : []),
    ...hints('↑ ↓: scroll, Q: quit'),
  ];
}
