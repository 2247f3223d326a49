import type { Status, View } from '../src/core/view.js';
import { EMPTY_BOARD } from './moves.js';
import type { Context, MastermindSnapshot } from './types.js';

const IDLE_VIEW = Object.freeze(project('idle', EMPTY_BOARD));

// A refused event leaves the snapshot as it was, so selectors see no change either.
const views = new WeakMap<MastermindSnapshot, View>();

/** What a player may know of a snapshot: frozen, and the same object for the same snapshot. */
export function selectView(snapshot: MastermindSnapshot): View {
  const view = views.get(snapshot) ?? buildView(snapshot);
  views.set(snapshot, view);
  return view;
}

/** For a caller that keeps the view itself: the weak map would cost it a tenth of a game's time. */
export function buildView({ value, context }: MastermindSnapshot): View {
  return value === 'idle' ? IDLE_VIEW : Object.freeze(project(value, context));
}

function project(status: Status, { rules, turns, secret }: Context): View {
  const guessesLeft = rules.maxGuesses - turns.length;
  if (status === 'won') return { status, rules, turns, guessesLeft, secret };
  if (status !== 'lost') return { status, rules, turns, guessesLeft };
  return {
    status,
    rules,
    turns,
    guessesLeft,
    secret,
    reason: guessesLeft === 0 ? 'out-of-guesses' : 'resigned',
  };
}
