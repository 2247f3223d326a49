import type { Turn } from '../core/score.js';
import type { View } from '../core/view.js';

export interface Progress {
  readonly turn: Turn | undefined;
}

/** The move that led from one view to the next, or undefined when the next belongs to another game. */
export function progressBetween(before: View, after: View): Progress | undefined {
  // Each start makes a rules object of its own, so the same one means the same game.
  const wentOn = before.status === 'playing' && before.rules === after.rules;
  return wentOn ? { turn: after.turns[before.turns.length] } : undefined;
}
