// The game page: it draws the session, and sends it the player's input.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Notice } from '../../../machines/session-opening.js';
import type { Report, SessionEvent } from '../../../machines/session-types.js';
import { valueOrThrow } from '../../core/errors.js';
import { shareBoard } from '../../element/binding.js';
import { MastermindBoard } from '../../element/index.js';
import { codePegs } from '../../element/pieces.js';
import { createGame } from '../../game/create-game.js';
import { formatGameId } from '../../record/game-id.js';
import { sessionEventForKey } from '../../session/keys.js';
import { openSession } from '../../session/open-session.js';
import type { SessionState } from '../../session/state.js';
import { storageOver } from '../../session/storage.js';
import { askCoach } from '../coach/client.js';
import { recallSettings, recallTab, rememberSettings, rememberTab } from '../saves/remembered.js';
import { browserStore } from '../saves/store.js';
import { closeButton } from '../shell/controls.js';
import { type Dialog, openDialog } from '../shell/dialog.js';
import { sendKeysTo } from '../shell/dom.js';
import { pageLinks, topBar } from '../shell/page.js';
import { type App, openingFor } from './app.js';
import { endingButtons, headerButtons, sendFromButton, toolbar } from './buttons.js';
import { controlsHelp, marksHelp } from './how-to-play.js';
import { reviewView } from './review-dialog.js';
import { shareView } from './sharing-dialogs.js';
import { statisticsView } from './stats-dialog.js';

const REPORTS = {
  review: ['Review', reviewView],
  share: ['Share your result', shareView],
  statistics: ['Statistics', statisticsView],
} as const;

let settings = recallSettings();
/** The uid of the game that a link opened. */
let linked: string | undefined;
let front: { readonly dialog: Dialog; readonly draw: (report: Report) => void; report: Report } | undefined;

const [game, board] = [createGame(), new MastermindBoard()];
const opening = recallTab() ?? { type: 'last', rules: settings.rules };
const session = openSession(
  { game, opening, saves: true, digits: settings.digits, counts: settings.count },
  storageOver(browserStore),
  askCoach,
);
const app: App = {
  session,
  board,
  settings: () => settings,
  change(changes) {
    settings = { ...settings, ...changes };
    rememberSettings(settings);
    session.send({ type: 'relabel', digits: settings.digits });
    session.send({ type: 'coach.count', counts: settings.count });
  },
};

function caption({ record, practiceOf }: SessionState): string {
  if (practiceOf) return 'Practice: this game does not count';
  if (record?.daily) return `Daily puzzle, ${record.daily}`;
  return linked && record?.uid === linked ? `Game ${valueOrThrow(formatGameId(record))}` : '';
}

/** The rules that the board's looks do not give away. */
function specialRules(): string {
  const { duplicates, strict } = game.getView().rules;
  return [...(duplicates ? [] : ['No duplicates']), ...(strict ? ['Strict: fit every clue'] : [])].join(
    ' · ',
  );
}

function noticeBar(notice: Notice | undefined, dismissal: SessionEvent, advice = ''): unknown {
  if (!notice) return nothing;
  return html`<p class="notice ${notice.isError ? 'error' : ''}"><span>${notice.text}${advice}</span>
    ${closeButton('Dismiss', () => sendFromButton(app, dismissal))}</p>`;
}

function coachPanel({ advice, digits }: SessionState): TemplateResult | undefined {
  if (!advice) return undefined;
  const use = (): void => sendFromButton(app, { type: 'coach.hint' });
  return html`<p class="notice coach"><span>${advice.guess ? codePegs(advice.guess, digits) : nothing}<b>${advice.verdict}</b> ${advice.text}</span>
    ${advice.guess ? html`<button type="button" class="primary" aria-keyshortcuts="?" @click=${use}>Use</button>` : nothing}
    ${closeButton('Close', () => sendFromButton(app, { type: 'coach.close' }))}</p>`;
}

function drawReport(report: Report | undefined): void {
  if (report === front?.report) return;
  if (report?.kind !== front?.report.kind) {
    front?.dialog.close();
    front = report && openReport(report);
  }
  if (!front || !report) return;
  front.report = report;
  front.draw(report);
}

function openReport(report: Report): typeof front {
  const [title, view] = REPORTS[report.kind];
  const dialog = openDialog(title, report.kind);
  void dialog.closed.then(() => front?.dialog === dialog && session.send({ type: 'report.close' }));
  return { dialog, draw: view(app, dialog), report };
}

/** The live regions are always there, or a screen reader would miss their first message. */
function draw(state: SessionState): void {
  rememberTab(state.record, state.practiceOf, session.board.getWork());
  render(endingButtons(app, state), board);
  render(
    html`${topBar('Mastermind', 'index.html', headerButtons(app))}
      <main>
        <section class="beside" aria-label="Rules"><h2>How to play</h2>${marksHelp(app)}</section>
        <div class="table" .style=${`--pegs:${game.getView().rules.pegs}`}>
          <div aria-live="polite">
            ${noticeBar(state.warning, { type: 'dismissWarning' }, ' Export, under Statistics, keeps a copy.')}
            ${noticeBar(state.notice, { type: 'tell', notice: undefined })}
          </div>
          <p class="caption"><span>${caption(state)}</span><span>${specialRules()}</span><span aria-live="polite">${state.codesLeft}</span></p>
          <div aria-live="polite">${coachPanel(state)}</div>
          ${board}${toolbar(app)}
        </div>
        <section class="beside" aria-label="Controls"><h2>Controls</h2>${controlsHelp(app)}${pageLinks('index.html')}</section>
      </main>`,
    document.body,
  );
  drawReport(state.report);
}

/** Once its game is saved the fragment is taken off, so that a reload stays with whatever is played next. */
async function followLink(): Promise<void> {
  await session.until(({ isStoring }) => !isStoring);
  const opening = location.hash.length > 1 ? openingFor(location.hash) : undefined;
  if (opening?.ok) {
    session.send({ type: 'open', opening: opening.value });
    const { record, isSaved } = await session.until(({ isStoring }) => !isStoring);
    linked = record?.uid;
    if (isSaved) history.replaceState(null, '', location.pathname + location.search);
  } else if (opening) {
    session.send({ type: 'tell', notice: { text: opening.error.message, isError: true } });
  }
  draw(session.getState());
}

shareBoard(game, session.board);
board.game = game;
board.addEventListener('keydown', (press) => {
  const isUnused = !press.defaultPrevented;
  const event = isUnused ? sessionEventForKey(press, session.getState()) : undefined;
  if (event?.type === 'coach.count') app.change({ count: event.counts });
  else if (event) session.send(event);
  else if (isUnused && press.key === 'Escape') session.send({ type: 'coach.close' });
});
addEventListener('beforeunload', (event) => {
  // A retry outlasts a reload, in this tab's own storage.
  const { wouldLoseWork, practiceOf } = session.getState();
  if (wouldLoseWork && !practiceOf) event.preventDefault();
});
addEventListener('hashchange', followLink);
void followLink().then(() => {
  session.subscribe(draw);
  sendKeysTo(board);
});
