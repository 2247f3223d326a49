import type { BoardSlot, BoardState, Peg } from '../../board/index.js';
import { formatFeedback } from '../../core/score.js';
import type { View } from '../../core/view.js';
import {
  bold,
  cellsIn,
  dim,
  joinSpans,
  type Line,
  pegStyle,
  plain,
  type Span,
  STYLE,
  widthOf,
} from './spans.js';

export const EXACT_MARK: Span = { text: '◆', style: STYLE.good };
export const INEXACT_MARK: Span = bold('○');

const MARKS = { exact: EXACT_MARK, inexact: INEXACT_MARK, none: dim('·') };

/** The top edge, the secret, the edge below it, and the bottom edge. */
export const FRAME_LINES = 4;

const GUTTER = 5;
const LONGEST_FEEDBACK = ' 10 exact, 0 inexact'.length;

export interface GridOptions {
  readonly columns: number;
  /** The lines there are for guesses. */
  readonly room: number;
  readonly scroll: number;
}

/** The furthest one can scroll back before the first row is in sight. */
export function maxScroll(view: View, room: number): number {
  const rowsInUse = view.turns.length + (view.status === 'playing' ? 1 : 0);
  return Math.max(0, rowsInUse - room);
}

/** In fewer columns some marks would be cut off, and read as a lower score. */
export function narrowestGrid(pegs: number): number {
  return GUTTER + 4 * pegs + 6;
}

export function pegSpan(peg: Peg, [left, right] = '  '): Span {
  // A wide label leaves room for one side only.
  const sides = cellsIn(peg.label) === 1 ? [left, right] : left === ' ' ? ['', right] : [left, ''];
  return { text: sides.join(peg.label), style: pegStyle(peg) };
}

/** The framed board: the secret, then as many guesses as there is room for. */
export function renderGrid(board: BoardState, { columns, room, scroll }: GridOptions): Line[] {
  const { view, turns, slots: row, secret } = board;
  const { pegs, maxGuesses } = view.rules;
  const gap = GUTTER + 6 * pegs + 5 <= columns ? ' ' : '';
  const pegsWidth = 3 * pegs + gap.length * (pegs - 1);
  const marksWidth = pegs + gap.length * (pegs - 1);

  const framed = (label: Span, slots: readonly Span[], marks: readonly Span[]): Line => {
    const [left = [], right = []] = [slots, marks].map((spans) =>
      joinSpans(
        spans.map((span) => [span]),
        gap,
      ),
    );
    return [
      { ...label, text: label.text.padStart(GUTTER) },
      dim(' │ '),
      ...left,
      dim(' │ '),
      ...right,
      dim(' │'),
    ];
  };
  const edge = ([left, middle, right]: string, note = ''): Line => [
    dim(
      `${note.padStart(GUTTER)} ${left}${'─'.repeat(pegsWidth + 2)}${middle}${'─'.repeat(marksWidth + 2)}${right}`,
    ),
  ];
  const times = (span: Span): Span[] => Array(pegs).fill(span);
  const pegsIn = (code: readonly Peg[]): Span[] => code.map((peg) => pegSpan(peg));
  const blank = times(plain(' '));
  const withNote = (line: Line, note: Span): Line =>
    widthOf(line) + LONGEST_FEEDBACK <= columns ? [...line, note] : line;

  function guessLine(index: number): Line {
    const [turn, feedback] = [turns[index], view.turns[index]];
    if (turn && feedback) {
      const line = framed(
        plain(`${index + 1}`),
        pegsIn(turn.pegs),
        turn.marks.map((mark) => MARKS[mark]),
      );
      return withNote(line, dim(` ${formatFeedback(feedback)}`));
    }
    if (view.status !== 'playing' || index > turns.length)
      return framed(dim(`${index + 1}`), times(dim(' · ')), blank);
    const line = framed(bold(`> ${index + 1}`), row.map(slotSpan), blank);
    return view.guessesLeft === 1 ? withNote(line, { text: ' last guess', style: STYLE.warning }) : line;
  }

  const shown = Math.min(room, maxGuesses);
  const first = maxScroll(view, room) - scroll;
  const below = maxGuesses - first - shown;
  // Air between the rows keeps pegs of one color from merging into a bar.
  const spacer = 2 * maxGuesses - 1 <= room ? [framed(plain(''), times(plain('   ')), blank)] : [];
  const guesses = Array.from({ length: shown }, (_, index) => [
    ...(index > 0 ? spacer : []),
    guessLine(first + index),
  ]);
  return [
    edge('╭┬╮'),
    framed(plain(''), secret ? pegsIn(secret) : times(bold(' ? ')), blank),
    edge('├┼┤', first > 0 ? `↑ ${first}` : ''),
    ...guesses.flat(),
    edge('╰┴╯', below > 0 ? `↓ ${below}` : ''),
  ];
}

export function slotSpan({ peg, selected, held }: BoardSlot): Span {
  const sides = `${selected ? '[' : ' '}${held ? '*' : selected ? ']' : ' '}`;
  return peg ? pegSpan(peg, sides) : bold(`${sides[0]}_${sides[1]}`);
}
