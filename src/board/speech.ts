// The board in words, for a screen reader.
import { describeColor, pegsOf } from '../core/colors.js';
import { isHeld, type Work } from '../core/draft.js';
import { formatFeedback, type Turn } from '../core/score.js';
import { statusLine, type View } from '../core/view.js';

/** "RGBW" would be read as a word. */
export function speakCode(code: string, digits: boolean): string {
  return pegsOf(code)
    .map((color) => describeColor(color)[digits ? 'digit' : 'name'])
    .join(', ');
}

export function speakTurn(turn: Turn, index: number, digits: boolean): string {
  return `Guess ${index + 1}: ${speakCode(turn.guess, digits)}. ${formatFeedback(turn)}.`;
}

export function speakSlot(work: Work, index: number, digits: boolean): string {
  return `Peg ${index + 1}: ${speakPeg(work, index, digits)}`;
}

export function speakRow(work: Work, digits: boolean): string {
  return `Row: ${work.row.slots.map((_, index) => speakPeg(work, index, digits)).join(', ')}.`;
}

function speakPeg(work: Work, index: number, digits: boolean): string {
  const name = speakCode(work.row.slots[index] ?? '', digits) || 'empty';
  return isHeld(work, index) ? `${name} held` : name;
}

export function speakCrossedOff({ crossedOff = [] }: Work, digits: boolean): string {
  return `Crossed off: ${speakCode(crossedOff.join(''), digits) || 'nothing'}.`;
}

/** What the last move came to: its turn, unless it was a resignation, and the ending if that has come. */
export function speakProgress(view: View, digits: boolean): string {
  const turn = view.status === 'lost' && view.reason === 'resigned' ? undefined : view.turns.at(-1);
  const ending = 'secret' in view ? statusLine(view, undefined, (code) => speakCode(code, digits)) : '';
  return `${turn ? speakTurn(turn, view.turns.length - 1, digits) : ''} ${ending}`.trim();
}
