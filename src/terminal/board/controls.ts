import { createRow, rowCode } from '../../core/row.js';
import { foldText } from '../../core/text.js';
import type { View } from '../../core/view.js';
import type { Game } from '../../game/create-game.js';
import type { Session } from '../play/session.js';
import type { KeyInput } from './keys.js';
import { editRow, type Typing } from './typing.js';

/** What the board keeps beside the game. */
export interface BoardState extends Typing {
  /** The key that must be pressed again to take effect. */
  readonly confirming?: 'q' | 'x' | undefined;
  /** How many rows the player has scrolled back from the current one. */
  readonly scroll: number;
  readonly quit?: boolean;
  /** What the coach said. */
  readonly advice?: string;
  /** The turn for which the player has asked to see the clues. */
  readonly cluesFor?: View | undefined;
  /** The guess of the hint on show. */
  readonly hinted?: string;
  /** The game is a saved one, and the player has yet to say whether to go on with it. */
  readonly isOffer?: boolean | undefined;
}

const SCROLL_STEPS: Readonly<Record<string, number>> = { up: 1, down: -1, pageup: 10, pagedown: -10 };

export function freshBoard(game: Game): BoardState {
  return { row: createRow(game.getView().rules.pegs), scroll: 0 };
}

/** Acts on one key or paste. A message or a question lasts until the next one. */
export function handleInput(
  { game, isSafe, decline }: Session,
  state: BoardState,
  input: KeyInput,
): BoardState {
  const calm = { row: state.row, scroll: state.scroll };
  const key = keyName(input);
  const { status, turns, rules } = game.getView();

  const step = SCROLL_STEPS[key];
  if (step) return { ...calm, isOffer: state.isOffer, scroll: state.scroll + step };
  if (key === 'ctrl-d') return { ...calm, quit: true };
  if (key === 'q') {
    const wouldLoseWork = status === 'playing' && turns.length > 0 && !isSafe() && state.confirming !== 'q';
    return wouldLoseWork
      ? { ...calm, confirming: 'q', message: 'This game is not saved. Press Q again to quit.' }
      : { ...calm, quit: true };
  }

  if (state.isOffer) {
    if (key === 'n') decline();
    if (['n', 'y', 'return', 'enter'].includes(key)) return freshBoard(game);
  }
  if (status !== 'playing') {
    if (key !== 'n') return calm;
    game.start({ rules });
    return freshBoard(game);
  }
  if (key === 'x') {
    if (state.confirming !== 'x') return { ...calm, confirming: 'x', message: 'Press X again to resign.' };
    game.resign();
    return freshBoard(game);
  }
  if (key === 'return' || key === 'enter') {
    const turn = game.guess(rowCode(state.row));
    return turn.ok ? freshBoard(game) : { row: state.row, scroll: 0, message: turn.error.message };
  }
  return { scroll: 0, ...editRow(state, input, rules.colors) };
}

export function keyName(input: KeyInput): string {
  if (input.type === 'paste') return '';
  return input.type === 'key' ? input.name : foldText(input.character).toLowerCase();
}
