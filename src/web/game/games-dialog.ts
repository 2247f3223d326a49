// The Games dialog: ways to start a game, and the lists of unfinished and finished games.
import { html, nothing, type TemplateResult } from 'lit';
import { capitalize } from '../../core/text.js';
import { localDate } from '../../record/daily.js';
import { parseLink } from '../../record/link.js';
import { describeOutcome } from '../../record/summary.js';
import type { SavedGame } from '../../saves/archive.js';
import { type GameProgress, progressOf } from '../../saves/store.js';
import type { OpenOptions, SessionReport } from '../../session/index.js';
import { iconButton, problemLine } from '../shell/controls.js';
import { say } from '../shell/language.js';
import type { App, ReportView } from './app.js';
import { openChallenge } from './challenge-dialog.js';
import { describeGame, recordsPanel } from './records-panel.js';

const INITIAL_LIST_LENGTH = 5;
/** Show more makes a list this many times as long. */
const LIST_GROWTH = 4;
const TRASH_ICON = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

/** Opens the Games dialog, or loads longer lists into it. */
export function showGames({ session }: App, listLength = INITIAL_LIST_LENGTH): void {
  // Loading one extra game tells whether a list needs a Show more button.
  session.showReport({ kind: 'games', count: listLength + 1 });
}

/** Puts a game on the board, and closes the dialog that it was picked from. */
export function pickGame({ session }: App, game: OpenOptions): void {
  session.open(game);
  session.dismiss('report');
}

/** The month of today's local date, such as "2023-03". */
export function currentMonth(): string {
  return localDate().slice(0, 'YYYY-MM'.length);
}

export const gamesView: ReportView = (app, dialog) => {
  const { session } = app;
  const records = recordsPanel(app, dialog, draw);
  const listLengths = { playing: INITIAL_LIST_LENGTH, finished: INITIAL_LIST_LENGTH };
  let report: SessionReport;
  let linkError: string | undefined;
  /** A selector for the first game that Show more adds. That game gets the focus once it has loaded. */
  let pendingFocus: string | undefined;

  function startNewGame(): void {
    pickGame(app, { rules: app.settings().rules });
  }

  function showCalendar(): void {
    session.showReport({ kind: 'calendar', month: currentMonth() });
  }

  function setSecret(): void {
    dialog.close();
    openChallenge(app);
  }

  async function openTypedLink(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const link = String(fields.get('id'));
    if (parseLink(link).ok) return pickGame(app, { link });
    // The session words the refusal, but it belongs beside the field, and not above the board.
    await session.open({ link });
    linkError = session.getState().notice?.text;
    session.dismiss('notice');
    draw();
    return dialog.reveal('form + [role=alert]');
  }

  function showMore(progress: GameProgress): void {
    pendingFocus = `.saved.${progress} > div:nth-child(${listLengths[progress] + 1}) button`;
    listLengths[progress] *= LIST_GROWTH;
    showGames(app, Math.max(listLengths.playing, listLengths.finished));
  }

  function gameList(progress: GameProgress, title: string): unknown {
    const games = report.history?.games.filter(({ view }) => progressOf(view) === progress) ?? [];
    if (games.length === 0) return nothing;
    const length = listLengths[progress];
    const moreButton = html`<button type="button" @click=${() => showMore(progress)}>${say.showMore}</button>`;
    return html`<h3>${title}</h3>
      <div class="menu saved ${progress}" role="group" aria-label=${title}>
        ${games.slice(0, length).map((game) => gameItem(app, game, () => records.askToDelete(game)))}
        ${games.length > length ? moreButton : nothing}
      </div>`;
  }

  function draw(): void {
    const content = html`<p class="buttons">
        <button type="button" class="primary" @click=${startNewGame}>${say.newGame}</button>
        <button type="button" @click=${showCalendar}>${say.pastDailies}</button>
        <button type="button" @click=${setSecret}>${say.setSecret}</button>
      </p>
      <form class="code-field" @submit=${openTypedLink}>
        <label>${say.idOrLink}<input type="text" name="id" required autocomplete="off" spellcheck="false"></label>
        <button>${say.open}</button>
      </form>
      ${problemLine(linkError)}
      ${gameList('playing', say.unfinished)}
      ${gameList('finished', say.finished)}`;
    records.show(report, content);
    if (pendingFocus) {
      const hasLoaded = dialog.focus(pendingFocus);
      if (hasLoaded) pendingFocus = undefined;
    }
  }

  return (latestReport) => {
    report = latestReport;
    draw();
  };
};

function gameItem(
  app: App,
  game: SavedGame & { readonly counts?: boolean },
  askToDelete: () => void,
): TemplateResult {
  const { record, view } = game;
  const outcome = capitalize(describeOutcome(view, say));
  const details = [describeGame(game)];
  // Every daily puzzle has the same rules, so they are left out.
  if (!record.daily) details.push(say.rulesInShort(view.rules, app.wording().piece));
  if (game.counts === false) details.push(say.notCounted);
  const open = (): void => pickGame(app, { record, isSaved: true });
  return html`<div>
    <button type="button" @click=${open}>${outcome} <span class="quiet">${details.filter(Boolean).join(' · ')}</span></button>
    ${iconButton(say.deleteGame, TRASH_ICON, askToDelete)}
  </div>`;
}
