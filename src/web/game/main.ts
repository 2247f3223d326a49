import { html, render } from 'lit';
import { valueOrThrow } from '../../core/errors.js';
import { readRow } from '../../element/draft.js';
import { MastermindBoard } from '../../element/index.js';

import { LOAD_FAILED } from '../saves/load-reader.js';
import { recallSettings, rememberSettings } from '../saves/stored-settings.js';
import { sendKeysTo } from '../shell/keys-to-board.js';
import { type Notice, noticeBar } from '../shell/notice.js';
import { pageLinks, topBar } from '../shell/top-bar.js';
import type { App } from './app.js';
import { endingButtons, headerButtons, toolbar } from './buttons.js';
import { createCoaching } from './coaching.js';
import { CONTROLS_HELP, MARKS_HELP } from './how-to-play.js';
import { openLink, type Reopened, reopen } from './opening.js';
import { openSession } from './session.js';
import { DEFAULT_SETTINGS } from './settings.js';

let settings = DEFAULT_SETTINGS;
/** A notice goes with the next move. The warning that saving fails stays until it is dismissed. */
let notice: Notice | undefined;
let warning: Notice | undefined;
let linked: { readonly uid: string | undefined; readonly id: string } | undefined;

const board = new MastermindBoard();
const session = openSession((text) => {
  warning = { text, isError: true };
  draw();
});
const app: App = {
  session,
  board,
  settings: () => settings,
  change(changes) {
    settings = { ...settings, ...changes };
    rememberSettings(settings);
    draw();
  },
  tell(told) {
    notice = told;
    draw();
  },
};

const coaching = createCoaching(app, draw);

function dismiss(dismissed: Notice): void {
  if (dismissed === warning) warning = undefined;
  app.tell(dismissed === notice ? undefined : notice);
  board.focus();
}

function caption(): string {
  const record = session.game.toRecord();
  if (session.practiceOf()) return 'Practice: this game does not count';
  if (record?.daily) return `Daily puzzle, ${record.daily}`;
  return linked && record?.uid === linked.uid ? `Game ${linked.id}` : '';
}

/** The rules that the board's looks do not give away. */
function specialRules(): string {
  const { duplicates, strict } = session.game.getView().rules;
  return [...(duplicates ? [] : ['No duplicates']), ...(strict ? ['Strict: fit every clue'] : [])].join(
    ' · ',
  );
}

function draw(): void {
  coaching.refresh();
  board.digits = settings.digits;
  render(endingButtons(app), board);
  render(
    html`${topBar('Mastermind', 'index.html', headerButtons(app))}
      <main>
        <section class="beside" aria-label="Rules"><h2>How to play</h2>${MARKS_HELP}</section>
        <div class="table" .style=${`--pegs:${session.game.getView().rules.pegs}`}>
          ${noticeBar(
            [warning, notice].filter((shown) => shown !== undefined),
            dismiss,
          )}
          <p class="caption"><span>${caption()}</span><span>${specialRules()}</span><span aria-live="polite">${coaching.count()}</span></p>
          ${coaching.panel()}
          ${board}${toolbar(app, coaching)}
        </div>
        <section class="beside" aria-label="Controls"><h2>Controls</h2>${CONTROLS_HELP}${pageLinks('index.html')}</section>
      </main>`,
    document.body,
  );
}

/** Once its game is saved the fragment is taken off, so that a reload stays with whatever is played next. */
async function followLink(): Promise<void> {
  const { hash } = location;
  if (hash.length <= 1) return;
  notice = await openLink(session, hash);
  if (notice?.isError) return;
  const { formatGameId } = await import('../../record/game-id.js');
  const record = session.game.toRecord();
  linked = record && { uid: record.uid, id: valueOrThrow(formatGameId(record)) };
  if (session.isSaving()) history.replaceState(null, '', location.pathname + location.search);
}

async function begin(): Promise<void> {
  // Vite fires this for any part that fails to load on demand.
  addEventListener('vite:preloadError', () => {
    warning = { text: LOAD_FAILED, isError: true };
    if (board.isConnected) draw();
  });
  settings = await recallSettings().catch(() => settings);
  const reopened: Reopened = await reopen(session, settings.rules).catch(() => {
    session.start({ rules: settings.rules });
    return {};
  });
  notice = reopened.notice;
  board.game = session.game;
  board.addEventListener('mastermind-edit', ({ detail }) => session.noteRow(detail.row));
  if (reopened.row && readRow(reopened.row, session.game.getView().rules).ok) board.row = reopened.row;
  await followLink().catch(() => {});

  session.game.subscribe(() => app.tell(undefined));
  board.addEventListener('keydown', ({ key, repeat }) => {
    if (key === '?' && !repeat) coaching.hint();
    if (key === '!' && !repeat) coaching.toggleClues();
  });
  addEventListener('hashchange', () => followLink().then(draw));
  draw();
  sendKeysTo(board);
}

void begin();
