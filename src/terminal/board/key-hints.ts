import { digitRange } from '../../core/colors.js';
import type { View } from '../../core/view.js';
import type { BoardState } from './controls.js';
import { bold, dim, type Line } from './spans.js';

type KeyHint = readonly [key: string, purpose: string];

/** The keys that do something now. */
export function keyHints(view: View, state: BoardState): Line[] {
  return [...keysFor(view, state), ['Q', 'quit']].map(([key, purpose]) => [bold(key), dim(` ${purpose}`)]);
}

function keysFor({ status, rules }: View, { isOffer }: BoardState): KeyHint[] {
  if (isOffer)
    return [
      ['Y or Enter', 'resume'],
      ['N', 'new game'],
    ];
  if (status !== 'playing')
    return [
      ['N', 'play again'],
      ['↑ ↓', 'scroll'],
    ];
  return [
    [`${digitRange(rules.colors)} or letter`, 'place'],
    ['Backspace', 'take back'],
    ['Enter', 'submit'],
    ['← →', 'move'],
    ['Esc', 'clear'],
    ['↑ ↓', 'scroll'],
    ['?', 'hint'],
    ['!', 'clues'],
    ['#', 'count'],
    ['X', 'resign'],
  ];
}
