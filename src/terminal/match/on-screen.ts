// A match on the full screen. There are three kinds of page: setting a code, the breaker's board, and a review.
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import stringWidth from 'string-width';
import type { BoardSlot, BoardState } from '../../board/index.js';
import { describeRules } from '../../core/rules.js';
import type { MatchSession } from '../../match/open-match.js';
import { type MatchState, reviewWording, type ShownMatch, setterProblem } from '../../match/state.js';
import { explainError } from '../../messages/refusals.js';
import { slotSpan } from '../board/grid.js';
import { ASK_TO_RESIGN } from '../board/key-hints.js';
import {
  colorLines,
  type Frame,
  flowWithMargin,
  hintLines,
  layOutBoard,
  layOutText,
  padLines,
  paragraphLines,
  type Viewport,
} from '../board/layout.js';
import { showFrames } from '../board/show-frames.js';
import { bold, joinSpans, type Line, plain, STYLE } from '../board/spans.js';
import type { Screen } from '../io/screen.js';
import { DEFAULT_COLUMNS } from '../io/terminal.js';
import { formatReview } from '../review-report.js';
import type { Task } from '../subcommand.js';
import { handleMatchKey, matchHints } from './keys.js';
import { formatSheet } from './sheet.js';

/** Lines to show under the score sheet. */
interface MatchNotices {
  /** Shown throughout, as the inspector's address is. */
  readonly banner: string | undefined;
  /** Shown until the first guess. */
  readonly reminder: string | undefined;
}

/** Everything that one frame is drawn from. */
interface Scene {
  readonly state: MatchState;
  readonly match: ShownMatch;
  readonly board: BoardState;
  readonly setter: BoardState;
  readonly notices: MatchNotices;
}

const HIDDEN_PEG = { label: '*', color: '#767676', ink: '#ffffff' };

export function matchOnScreen(
  session: MatchSession,
  openScreen: Effect.Effect<Screen, never, Scope.Scope>,
  notices: MatchNotices,
): Task {
  const board = session.openBoard();
  const nextFrame = Effect.gen(function* () {
    const state = yield* Effect.promise(() =>
      session.until(({ match, isStoring }) => match !== undefined && !isStoring),
    );
    const match = state.match as ShownMatch;
    const scene = { state, match, board: board.getState(), setter: session.setter.getState(), notices };
    return (viewport: Viewport) => render(scene, viewport);
  });
  return showFrames(openScreen, {
    subscribe: session.subscribe,
    nextFrame,
    obey: (input) => handleMatchKey(session, board, input),
  });
}

function render(scene: Scene, viewport: Viewport): Frame {
  const { state, match, board, setter } = scene;
  const hints = matchHints(state, match, match.phase === 'setting' ? setter : board);
  const keys = hintLines(hints, viewport.columns);
  if (state.report) return layOutText(reviewPage(scene, state.report, viewport.columns), keys, viewport);
  const isBeforeBreaking = match.phase === 'setting' || match.phase === 'handing' || !match.view;
  return isBeforeBreaking ? settingPage(scene, keys, viewport) : boardPage(scene, keys, viewport);
}

function reviewPage(
  { state, match }: Scene,
  report: NonNullable<MatchState['report']>,
  columns: number,
): string {
  const { wording } = state;
  const heading = `${sheetThatFits(match, columns)}\n${wording.say.reviewRound(report.round)}\n`;
  if (report.review) {
    const width = Math.min(columns, DEFAULT_COLUMNS);
    return (
      heading + formatReview(report.review, undefined, reviewWording(match, report.round, wording), width)
    );
  }
  return heading + (report.error ? explainError(report.error, wording) : wording.say.thinking);
}

/** The page while a code is being set, and while the keyboard is handed to the other player. */
function settingPage(scene: Scene, keys: Line[], { columns, rows }: Viewport): Frame {
  const { state, match } = scene;
  const lines = [
    ...titleLines(scene, columns),
    ...sheetLines(match, columns),
    ...noticeLines(scene, columns),
    [],
    ...paragraphLines(match.headline, STYLE.bold, columns),
    ...(match.phase === 'setting' ? codeEntryLines(scene, columns) : []),
    ...paragraphLines(state.warning, STYLE.warning, columns),
    [],
    ...keys,
  ];
  return { lines: padLines(lines.slice(-rows), rows), scroll: 0, scrollSteps: {} };
}

function codeEntryLines({ state, setter }: Scene, columns: number): Line[] {
  const slots = state.isCodeShown ? setter.slots : setter.slots.map(hidePeg);
  const row = joinSpans(
    slots.map((slot) => [slotSpan(slot)]),
    ' ',
  );
  const problem = paragraphLines(setterProblem(setter, state.wording), STYLE.warning, columns);
  return [
    [],
    [plain('   '), ...row],
    [],
    ...colorLines(setter, state.wording, columns),
    ...padLines(problem, 1),
  ];
}

function hidePeg(slot: BoardSlot): BoardSlot {
  return slot.peg ? { ...slot, peg: { ...slot.peg, ...HIDDEN_PEG } } : slot;
}

function boardPage(scene: Scene, keys: Line[], viewport: Viewport): Frame {
  const { state, match, board } = scene;
  const { columns } = viewport;
  const sentences =
    match.phase === 'breaking' ? [match.headline, board.status] : [match.outcome, match.headline];
  const surroundings = {
    title: titleLines(scene, columns),
    pinned: sheetLines(match, columns),
    notice: noticeLines(scene, columns),
    status: paragraphLines(
      sentences.join(' ').trim(),
      match.phase === 'over' ? STYLE.good : STYLE.bold,
      columns,
    ),
    message: paragraphLines(warningText(scene), STYLE.warning, columns),
    keys,
    wording: state.wording,
  };
  return layOutBoard(board, surroundings, viewport);
}

function warningText({ state, board }: Scene): string | undefined {
  if (board.confirming) return ASK_TO_RESIGN;
  if (board.crossing) return board.prompt;
  return board.problem ?? state.warning;
}

function titleLines({ state, match, board }: Scene, columns: number): Line[] {
  const round = state.wording.say.roundOf(match.round, match.rounds);
  const rules = describeRules(match.rules, board.piece);
  return flowWithMargin([[bold('MATCH')], [plain(round)], [plain(rules)]], '  ', columns);
}

function noticeLines({ match, notices }: Scene, columns: number): Line[] {
  const isAtStart = match.round === 1 && !match.view?.turns.length && match.phase !== 'handing';
  const reminder = isAtStart ? notices.reminder : undefined;
  return paragraphLines(notices.banner ?? reminder, STYLE.bold, columns);
}

function sheetLines(match: ShownMatch, columns: number): Line[] {
  const lines = sheetThatFits(match, columns).trimEnd().split('\n');
  return lines.map((line) => [plain(` ${line}`)]);
}

/** The score sheet, with as many of the latest rounds as fit between the names and the totals. */
function sheetThatFits(match: ShownMatch, columns: number): string {
  const namesWidth = Math.max(...['Round', ...match.names].map((name) => stringWidth(name)));
  const totalsAndMarginsWidth = 9;
  const roundWidth = 4;
  const roundsThatFit = Math.floor((columns - namesWidth - totalsAndMarginsWidth) / roundWidth);
  return formatSheet(match, Math.max(1, roundsThatFit));
}
