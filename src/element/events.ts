import type { GameError } from '../core/errors.js';
import type { Row } from '../core/row.js';
import type { Turn } from '../core/score.js';
import type { View } from '../core/view.js';

/** The `detail` of each event. They all bubble, out of shadow roots too. */
interface BoardEventDetails {
  'mastermind-edit': { readonly row: Row };
  'mastermind-guess': { readonly turn: Turn };
  'mastermind-reject': { readonly error: GameError };
  'mastermind-end': { readonly view: Extract<View, { status: 'won' | 'lost' }> };
  /** The player asked for a new game. Cancel it to start one your own way. */
  'mastermind-restart': null;
}

/** Each of the board's events, by its name. */
export type MastermindEventMap = { [Name in keyof BoardEventDetails]: CustomEvent<BoardEventDetails[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends MastermindEventMap {}
}

/** Returns false when a listener canceled the event. */
export function fire<Name extends keyof BoardEventDetails>(
  target: EventTarget,
  name: Name,
  detail: BoardEventDetails[Name],
): boolean {
  const cancelable = name === 'mastermind-restart';
  return target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable }));
}
