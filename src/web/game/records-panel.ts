// What ends both Games and Statistics: where the records are kept, and exporting, importing and deleting them.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Deletion, Report } from '../../../machines/session-types.js';
import { countOf } from '../../core/text.js';
import type { Saved } from '../../record/archive.js';
import { describeKind, describeOutcome, timeOf } from '../../record/summary.js';
import { isPersistent } from '../saves/persistence.js';
import { exportGames, importFile, type TransferOutcome } from '../saves/transfer.js';
import { problemLine } from '../shell/controls.js';
import type { Dialog } from '../shell/dialog.js';
import type { App } from './app.js';

const MOST_DAMAGE_SHOWN = 5;

const KEPT = 'This browser has agreed to keep them until you clear its data for this site.';
const AT_RISK = 'The browser may delete them when it needs room, or at the end of a private session.';
const SAFARI = 'Safari deletes them after seven days without a visit, unless the app is on your Home Screen.';

export interface RecordsPanel {
  /** Shows the panel after the dialog's own content, or in place of both the question whether to delete. */
  readonly show: (report: Report, content: unknown) => void;
}

export function recordsPanel({ session, storage }: App, dialog: Dialog, redraw: () => void): RecordsPanel {
  const risk = isPersistent().then((isKept) => (isKept ? KEPT : AT_RISK));
  let outcome: TransferOutcome | undefined;
  let wasAsking = false;

  async function transfer(doing: string, work: Promise<TransferOutcome>): Promise<void> {
    outcome = { done: doing, problems: [] };
    redraw();
    outcome = await work;
    redraw();
  }

  async function pickFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    await transfer('Importing…', importFile(file));
    session.send({ type: 'stored' });
    // Or picking the same file again would go unnoticed.
    input.value = '';
  }

  const exportButton = html`<button type="button" @click=${() => transfer('Exporting…', exportGames(storage))}>Export</button>`;
  const outcomeLines = (): TemplateResult =>
    html`<div role="status">${outcome?.done ? html`<p>${outcome.done}</p>` : nothing}${outcome?.problems.map((problem) => html`<p class="error">${problem}</p>`)}</div>`;

  /** In place of closing the dialog. */
  function cancelOnEscape(press: KeyboardEvent): void {
    if (press.key !== 'Escape') return;
    press.preventDefault();
    session.send({ type: 'delete.cancel' });
  }

  function question(deletion: Deletion): TemplateResult {
    const subject =
      deletion === 'all'
        ? 'Delete all your games, and with them your statistics and streaks?'
        : `Delete this game? ${describeGame(deletion)}, ${describeOutcome(deletion.view)}.`;
    return html`<p role="alert"><b>${subject}</b> This cannot be undone. To keep a copy, export first.</p>
      <p class="buttons" @keydown=${cancelOnEscape}>
        <button type="button" class="primary keep" @click=${() => session.send({ type: 'delete.cancel' })}>Cancel</button>
        ${exportButton}
        <button type="button" class="error" @click=${() => session.send({ type: 'delete.confirm' })}>Delete</button>
      </p>${outcomeLines()}`;
  }

  function panel({ history, error }: Report): TemplateResult {
    const damage = history?.damage ?? [];
    const isEmpty = history?.games.length === 0;
    return html`${problemLine(error)}
      ${damage.length > 0 ? html`<p class="error">${countOf(damage.length, false, 'saved game')} could not be read. Nothing was deleted.</p>` : nothing}
      ${damage.slice(0, MOST_DAMAGE_SHOWN).map((cause) => html`<p class="quiet breakable">${cause}</p>`)}
      <h3>Your records</h3>
      <p class="quiet">They are kept only in this browser. ${until(risk, AT_RISK)} ${SAFARI}
        Export makes a backup, which Import or the terminal game can open.</p>
      <p class="buttons">
        ${exportButton}
        <button type="button" @click=${({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click()}>Import</button>
        <input type="file" accept=".json,.txt,application/json" hidden @change=${pickFile}>
        <button type="button" ?disabled=${isEmpty && damage.length === 0} @click=${() => session.send({ type: 'delete.ask', deletion: 'all' })}>Delete all</button>
      </p>${outcomeLines()}`;
  }

  return {
    show(report, content) {
      const { deleting, deletion } = session.getState();
      if (deletion && !wasAsking) outcome = undefined;
      if (deleting === 'removing') dialog.show(html`<p role="status">Deleting…</p>`);
      else if (deletion) dialog.show(question(deletion));
      else dialog.show(html`${content}${panel(report)}`);
      // The button that had the focus has just gone.
      if (wasAsking !== (deleting === 'asking')) dialog.reveal(deleting === 'asking' ? '.keep' : 'button');
      wasAsking = deleting === 'asking';
      if (outcome && !deletion) dialog.scrollToEnd();
    },
  };
}

export function describeGame(game: Saved): string {
  const when = timeOf(game)?.toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
  return [describeKind(game.record), when].filter(Boolean).join(' · ');
}
