import { describeColor, pegsOf } from '../core/colors.js';
import type { Row } from '../core/row.js';
import { formatFeedback, type Turn } from '../core/score.js';
import { statusLine, type View } from '../core/view.js';

/** A code as a screen reader should say it: "RGBW" would be read as a word. */
export function speakCode(code: string, digits: boolean): string {
  return pegsOf(code)
    .map((color) => describeColor(color)[digits ? 'digit' : 'name'])
    .join(', ');
}

export function speakTurn(turn: Turn, index: number, digits: boolean): string {
  return `Guess ${index + 1}: ${speakCode(turn.guess, digits)}. ${formatFeedback(turn)}.`;
}

export function speakSlot({ slots }: Row, index: number, digits: boolean): string {
  return `Peg ${index + 1}: ${speakCode(slots[index] ?? '', digits) || 'empty'}`;
}

export function speakRow({ slots }: Row, digits: boolean): string {
  return `Row: ${slots.map((slot) => speakCode(slot ?? '', digits) || 'empty').join(', ')}.`;
}

/** The result of a move: the new turn if there is one, and the ending if that has come. */
export function speakProgress(view: View, turn: Turn | undefined, digits: boolean): string {
  const ending = 'secret' in view ? statusLine(view, undefined, (code) => speakCode(code, digits)) : '';
  return `${turn ? speakTurn(turn, view.turns.length - 1, digits) : ''} ${ending}`.trim();
}
