// Lays the whole screen out: the board with the lines around it, or a report in its place.
import type { Report } from '../../../machines/session-types.js';
import type { BoardState } from '../../board/index.js';
import { valueOrThrow } from '../../core/errors.js';
import { puzzleKey } from '../../core/record.js';
import { describeRules } from '../../core/rules.js';
import { escapeControls } from '../../core/text.js';
import type { AppWording } from '../../messages/wording.js';
import { formatResult } from '../../record/result.js';
import { describeKind } from '../../record/summary.js';
import type { SessionState } from '../../session/state.js';
import type { Size } from '../io/screen.js';
import { USUAL_COLUMNS } from '../output.js';
import { formatReview } from '../review-report.js';
import { formatStatistics } from '../statistics-report.js';
import {
  EXACT_MARK,
  FRAME_LINES,
  INEXACT_MARK,
  maxScroll,
  narrowestGrid,
  pegSpan,
  renderGrid,
} from './grid.js';
import { keyHints } from './key-bindings.js';
import { bold, dim, flow, type Line, plain, STYLE } from './spans.js';

const MESSAGE_LINES = 2;
const FEWEST_GUESS_LINES = 3;
const OFFER = 'Resume this unfinished game? Y resumes it; N starts a new one.';

export interface Viewport extends Size {
  /** How far the player has scrolled: on the board back from the current row, in a report on from its top. */
  readonly scroll: number;
  /** A line that stays under the title. */
  readonly banner?: string | undefined;
}

export interface Frame {
  /** One for each row of the screen. */
  readonly lines: readonly Line[];
  /** The scroll position in effect, which stops at either end. */
  readonly scroll: number;
  /** What each key adds to it. */
  readonly scrollSteps: Readonly<Record<string, number>>;
}

export function renderScreen(session: SessionState, board: BoardState, viewport: Viewport): Frame {
  const hints = keyHints(session, board).map(([key, purpose]) => [bold(key), dim(` ${purpose}`)]);
  const keys = indent(hints, '   ', viewport.columns);
  return session.report
    ? renderReport(reportText(session.report, session.wording, viewport.columns), keys, viewport)
    : renderBoard(session, board, keys, viewport);
}

function renderBoard(session: SessionState, board: BoardState, keys: Line[], viewport: Viewport): Frame {
  const [{ view }, { columns, rows, banner }] = [board, viewport];
  const indented = (parts: readonly Line[], gap: string): Line[] => indent(parts, gap, columns);
  const wrapped = (text: string | undefined, style: string): Line[] =>
    indented(text ? text.split(' ').map((word) => [{ text: word, style }]) : [], ' ');

  const { record, practiceOf } = session;
  const kind = practiceOf
    ? 'Practice: does not count'
    : record && puzzleKey(record) && describeKind(record, session.wording.say);
  const title = indented(
    [[bold('MASTERMIND')], [plain(describeRules(view.rules, board.piece))], ...(kind ? [[bold(kind)]] : [])],
    '  ',
  );
  const notice = wrapped(banner, STYLE.bold);
  const legend = indented(
    [
      [EXACT_MARK, dim(` right ${board.piece}, right place`)],
      [INEXACT_MARK, dim(` right ${board.piece}, wrong place`)],
    ],
    '   ',
  );
  const colors = indented(
    board.palette.map((peg) => [
      plain(peg.digit === peg.label || !peg.digit ? '' : `${peg.digit}:`),
      board.crossedOff.includes(peg.letter) ? dim(`-${peg.label}-`) : pegSpan(peg),
      // A label that was picked for a name says little by itself.
      dim(session.wording.notation.size && peg.name !== peg.label ? ` ${peg.name}` : ''),
    ]),
    '  ',
  );
  const status = wrapped(
    session.isOffer ? OFFER : `${board.status} ${session.codesLeft.replace(/\w$/, '$&.')}`.trim(),
    view.status === 'won' ? STYLE.good : STYLE.bold,
  );
  const { advice } = session;
  const adviceText = [advice?.text, advice?.verdict, advice?.guess && 'Press ? again to use it.']
    .join(' ')
    .trim();
  const message = [
    ...wrapped(warningIn(session, board), STYLE.warning),
    ...wrapped(adviceText.replace('  ', ' '), STYLE.advice),
  ];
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

  const scroll = Math.max(0, Math.min(viewport.scroll, maxScroll(view, room)));
  const needed = narrowestGrid(view.rules.pegs);
  const grid =
    columns < needed
      ? wrapped(`Widen the window to ${needed} columns to see the board.`, STYLE.warning)
      : renderGrid(board, { columns, room, scroll });
  const lines = padded([...above, ...grid, ...below].slice(-rows), rows);
  return { lines, scroll, scrollSteps: { arrowup: 1, arrowdown: -1, pageup: room, pagedown: -room } };
}

function warningIn(
  { leaving, warning, notice }: SessionState,
  { confirming, crossing, prompt, error }: BoardState,
): string | undefined {
  if (leaving === 'asking') return 'This game is not saved. Press Q again to quit.';
  if (confirming) return 'Press X again to resign.';
  if (crossing) return prompt;
  return warning?.text ?? error?.message ?? notice?.text;
}

function reportText(
  { request, game, review, history, error }: Report,
  wording: AppWording,
  columns: number,
): string {
  if (request.kind === 'share') return valueOrThrow(formatResult(game.record));
  if (review) return formatReview(review, game.record.hints, wording, Math.min(columns, USUAL_COLUMNS));
  if (!history?.statistics) return error ?? wording.say.thinking;
  const damage = history.damage.map(({ name, cause }) => escapeControls(`Skipped ${name}: ${cause}`));
  return [formatStatistics(history.statistics), ...damage].join('\n');
}

/** Not indented, so that a result can be copied as it stands. */
function renderReport(text: string, keys: Line[], { columns, rows, ...viewport }: Viewport): Frame {
  const all = text
    .trimEnd()
    .split('\n')
    .flatMap((line) => line.match(RegExp(`.{1,${columns}}`, 'gu')) ?? ['']);
  const room = Math.max(1, rows - keys.length - 1);
  const scroll = Math.max(0, Math.min(viewport.scroll, all.length - room));
  const below = all.length - scroll - room;
  const page = padded(
    all.slice(scroll, scroll + room).map((line) => [plain(line)]),
    room,
  );
  const lines = [...page, below > 0 ? [dim(` ↓ ${below} more`)] : [], ...keys].slice(0, rows);
  return { lines, scroll, scrollSteps: { arrowup: -1, arrowdown: 1, pageup: -room, pagedown: room } };
}

function indent(parts: readonly Line[], gap: string, columns: number): Line[] {
  return flow(parts, gap, columns - 1).map((line) => [plain(' '), ...line]);
}

function padded(lines: readonly Line[], count: number): Line[] {
  return Array.from({ length: Math.max(count, lines.length) }, (_, index) => lines[index] ?? []);
}
