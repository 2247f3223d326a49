import { type Color, pegsOf } from '../../core/colors.js';
import type { Row } from '../../core/row.js';
import { type Feedback, formatFeedback } from '../../core/score.js';
import type { View } from '../../core/view.js';
import { bold, dim, joinSpans, type Line, pegStyle, plain, type Span, STYLE, widthOf } from './spans.js';

export const EXACT_MARK: Span = { text: '◆', style: STYLE.good };
export const INEXACT_MARK: Span = bold('○');

/** The top edge, the secret, the edge below it, and the bottom edge. */
export const FRAME_LINES = 4;

const GUTTER = 5;
const LONGEST_FEEDBACK = ' 10 exact, 0 inexact'.length;

export interface GridOptions {
  readonly columns: number;
  /** The lines there are for guesses. */
  readonly room: number;
  readonly scroll: number;
  readonly showCode: (code: string) => string;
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

export function pegSpan(color: Color, showCode: (code: string) => string, [left, right] = '  '): Span {
  return { text: `${left}${showCode(color)}${right}`, style: pegStyle(color) };
}

/** The framed board: the secret, then as many guesses as there is room for. */
export function renderGrid(view: View, row: Row, { columns, room, scroll, showCode }: GridOptions): Line[] {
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
  const times = (span: Span, count = pegs): Span[] => Array.from({ length: count }, () => span);
  const pegsIn = (code: string): Span[] => pegsOf(code).map((color) => pegSpan(color, showCode));
  const blank = times(plain(' '));
  const marksFor = ({ exact, inexact }: Feedback): Span[] => [
    ...times(EXACT_MARK, exact),
    ...times(INEXACT_MARK, inexact),
    ...times(dim('·'), pegs - exact - inexact),
  ];

  function guessLine(index: number): Line {
    const turn = view.turns[index];
    if (turn) {
      const line = framed(plain(`${index + 1}`), pegsIn(turn.guess), marksFor(turn));
      return widthOf(line) + LONGEST_FEEDBACK <= columns ? [...line, dim(` ${formatFeedback(turn)}`)] : line;
    }
    const isCurrent = view.status === 'playing' && index === view.turns.length;
    return isCurrent
      ? framed(bold(`> ${index + 1}`), draftSlots(row, showCode), blank)
      : framed(dim(`${index + 1}`), times(dim(' · ')), blank);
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
    framed(plain(''), 'secret' in view ? pegsIn(view.secret) : times(bold(' ? ')), blank),
    edge('├┼┤', first > 0 ? `↑ ${first}` : ''),
    ...guesses.flat(),
    edge('╰┴╯', below > 0 ? `↓ ${below}` : ''),
  ];
}

function draftSlots({ slots, cursor }: Row, showCode: (code: string) => string): Span[] {
  return slots.map((color, index) => {
    const sides = index === cursor ? '[]' : '  ';
    return color ? pegSpan(color, showCode, sides) : bold(`${sides[0]}_${sides[1]}`);
  });
}
