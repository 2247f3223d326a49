// What a session shows on the full screen: the board with the text around it, or a report in its place.

import type { BoardState } from '../../board/index.js';
import { valueOrThrow } from '../../core/errors.js';
import { describeRules } from '../../core/rules.js';
import { escapeControls } from '../../core/text.js';
import type { AppWording } from '../../messages/wording.js';
import { puzzleKey } from '../../record/record.js';
import { formatResult } from '../../record/result.js';
import { describeKind } from '../../record/summary.js';
import type { SessionReport, SessionState } from '../../session/index.js';
import { DEFAULT_COLUMNS } from '../io/terminal.js';
import { formatReview } from '../review-report.js';
import { formatStatistics } from '../statistics-report.js';
import { ASK_TO_QUIT, ASK_TO_RESIGN, ASK_TO_USE_HINT, sessionHints } from './key-hints.js';
import {
  type Frame,
  flowWithMargin,
  hintLines,
  layOutBoard,
  layOutText,
  paragraphLines,
  type Viewport,
} from './layout.js';
import { bold, type Line, plain, STYLE } from './spans.js';

interface Extras {
  /** A line that stays under the title, such as the inspector's address. */
  readonly banner?: string | undefined;
  /** The countdown or the playing time. */
  readonly clock?: string | undefined;
}

export function renderScreen(
  session: SessionState,
  board: BoardState,
  { banner, clock }: Extras,
  viewport: Viewport,
): Frame {
  const { report, wording } = session;
  const { columns } = viewport;
  const keys = hintLines(sessionHints(session, board), columns);
  if (report) return layOutText(reportText(report, wording, columns), keys, viewport);

  const title = titleLines(session, board, columns);
  const notice = paragraphLines(banner, STYLE.bold, columns);
  const statusStyle = board.view.status === 'won' ? STYLE.good : STYLE.bold;
  const status = paragraphLines(
    [statusText(session, board), clock].filter(Boolean).join(' '),
    statusStyle,
    columns,
  );
  const message = [
    ...paragraphLines(warningText(session, board), STYLE.warning, columns),
    ...paragraphLines(adviceText(session), STYLE.advice, columns),
  ];
  return layOutBoard(board, { title, notice, status, message, keys, wording }, viewport);
}

function titleLines(
  { record, practiceOf, wording }: SessionState,
  board: BoardState,
  columns: number,
): Line[] {
  const parts = [[bold('MASTERMIND')], [plain(describeRules(board.view.rules, board.piece))]];
  if (practiceOf) parts.push([bold('Practice: does not count')]);
  else if (record && puzzleKey(record)) parts.push([bold(describeKind(record, wording.say))]);
  return flowWithMargin(parts, '  ', columns);
}

function statusText({ isOffer, codesLeft }: SessionState, board: BoardState): string {
  if (isOffer) return 'Resume this unfinished game? Y resumes it; N starts a new one.';
  // "32 codes left" needs a period, but "Counting…" and an error's sentence do not.
  const period = /\w$/.test(codesLeft) ? '.' : '';
  return `${board.status} ${codesLeft}${period}`.trim();
}

/** There is room for one warning. A question that waits for an answer comes first. */
function warningText(session: SessionState, board: BoardState): string | undefined {
  if (session.leaving === 'asking') return `This game is not saved. ${ASK_TO_QUIT}`;
  if (board.confirming) return ASK_TO_RESIGN;
  if (board.crossing) return board.prompt;
  return session.warning?.text ?? board.error?.message ?? session.notice?.text;
}

function adviceText({ advice }: SessionState): string {
  const sentences = [advice?.text, advice?.verdict, advice?.guess && ASK_TO_USE_HINT];
  return sentences.filter(Boolean).join(' ');
}

function reportText(report: SessionReport, wording: AppWording, columns: number): string {
  const { request, game, review, history, error } = report;
  if (request.kind === 'share') return valueOrThrow(formatResult(game.record));
  if (review) return formatReview(review, game.record.hints, wording, Math.min(columns, DEFAULT_COLUMNS));
  if (!history?.statistics) return error ?? wording.say.thinking;
  const skipped = history.damage.map(({ name, cause }) => escapeControls(`Skipped ${name}: ${cause}`));
  return [formatStatistics(history.statistics), ...skipped].join('\n');
}
