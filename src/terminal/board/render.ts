import { palette } from '../../core/colors.js';
import { describeRules } from '../../core/rules.js';
import { statusLine, type View } from '../../core/view.js';
import { codeFormatter, type PlayOutputFlags } from '../output.js';
import type { BoardState } from './controls.js';
import {
  EXACT_MARK,
  FRAME_LINES,
  INEXACT_MARK,
  maxScroll,
  narrowestGrid,
  pegSpan,
  renderGrid,
} from './grid.js';
import { keyHints } from './key-hints.js';
import type { Size } from './screen.js';
import { bold, dim, flow, type Line, plain, STYLE } from './spans.js';

const MESSAGE_LINES = 2;
const FEWEST_GUESS_LINES = 3;
const OFFER = 'Resume this unfinished game? Y resumes it; N starts a new one.';

export interface BoardOptions extends PlayOutputFlags {
  /** A line that stays under the title. */
  readonly notice?: string | undefined;
  /** The date of the daily puzzle in play. */
  readonly daily?: string | undefined;
  /** How many codes are left, in words. */
  readonly left?: string | undefined;
}

export interface Frame {
  /** One for each row of the screen. */
  readonly lines: readonly Line[];
  /** The scroll position in effect, which stops at either end of the board. */
  readonly scroll: number;
}

export function renderBoard(
  view: View,
  state: BoardState,
  { columns, rows }: Size,
  flags: BoardOptions,
): Frame {
  const showCode = codeFormatter(flags);
  const indented = (parts: readonly Line[], gap: string): Line[] =>
    flow(parts, gap, columns - 1).map((line) => [plain(' '), ...line]);
  const wrapped = (text: string, style: string): Line[] =>
    indented(
      text.split(' ').map((word) => [{ text: word, style }]),
      ' ',
    );

  const title = indented(
    [
      [bold('MASTERMIND')],
      [plain(describeRules(view.rules))],
      ...(flags.daily ? [[bold(`Daily ${flags.daily}`)]] : []),
    ],
    '  ',
  );
  const notice = flags.notice ? wrapped(flags.notice, STYLE.bold) : [];
  const legend = indented(
    [
      [EXACT_MARK, dim(' right color, right place')],
      [INEXACT_MARK, dim(' right color, wrong place')],
    ],
    '   ',
  );
  const colors = indented(
    palette(view.rules.colors).map(({ letter, digit }) =>
      flags.digits ? [pegSpan(letter, showCode)] : [plain(`${digit}:`), pegSpan(letter, showCode)],
    ),
    '  ',
  );
  const status = wrapped(
    state.isOffer ? OFFER : [statusLine(view, state.row, showCode), flags.left].join(' ').trim(),
    view.status === 'won' ? STYLE.good : STYLE.bold,
  );
  const message = [
    ...(state.message ? wrapped(state.message, STYLE.warning) : []),
    ...(state.advice ? wrapped(state.advice, STYLE.advice) : []),
  ];
  const keys = indented(keyHints(view, state), '   ');
  // Lines kept for a message stop the board from jumping when one appears.
  const steadyMessage = padded(message, MESSAGE_LINES);

  // From the roomiest down: a small terminal gives up what matters least.
  const layouts: [above: Line[], below: Line[]][] = [
    [
      [...title, ...legend, ...padded(notice, 1)],
      [...colors, [], ...status, ...steadyMessage, ...padded(keys, 2)],
    ],
    [
      [...title, ...notice],
      [...colors, ...status, ...steadyMessage, ...keys],
    ],
    [[], [...colors, ...status, ...message]],
  ];
  const roomIn = (layout: readonly Line[][]): number => rows - FRAME_LINES - layout.flat().length;
  const [above, below] = layouts.find((layout) => roomIn(layout) >= FEWEST_GUESS_LINES) ?? [
    [],
    [...status, ...message],
  ];
  const room = Math.max(1, roomIn([above, below]));

  const scroll = Math.max(0, Math.min(state.scroll, maxScroll(view, room)));
  const needed = narrowestGrid(view.rules.pegs);
  const grid =
    columns < needed
      ? wrapped(`Widen the window to ${needed} columns to see the board.`, STYLE.warning)
      : renderGrid(view, state.row, { columns, room, scroll, showCode });
  return { lines: padded([...above, ...grid, ...below].slice(-rows), rows), scroll };
}

function padded(lines: readonly Line[], count: number): Line[] {
  return Array.from({ length: Math.max(count, lines.length) }, (_, index) => lines[index] ?? []);
}
