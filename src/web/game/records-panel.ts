// The panel at the bottom of the Games and Statistics dialogs, for exporting, importing and deleting saved games
// and riddles.
import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import type { ReplayedGame } from '../../record/record.js';
import { describeKind, describeOutcome, displayTime } from '../../record/summary.js';
import type { Deletion } from '../../saves/requests.js';
import type { SessionReport } from '../../session/index.js';
import { openDeletion } from '../saves/deletion.js';
import { isPersistent } from '../saves/persistence.js';
import { hasSavedRiddles } from '../saves/riddles.js';
import { downloadGames, importFile, type TransferOutcome } from '../saves/transfer.js';
import { problemLine } from '../shell/controls.js';
import type { Dialog } from '../shell/dialog.js';
import { say } from '../shell/language.js';
import type { App } from './app.js';

const MAX_DAMAGED_SHOWN = 5;

export interface RecordsPanel {
  /** Shows the dialog's content with the panel below it. While a deletion is being confirmed, shows only that question. */
  readonly show: (report: SessionReport, content: unknown) => void;
  /** Asks the player whether to delete a game, or all games and riddles. */
  readonly askToDelete: (deletion: Deletion) => void;
}

export function recordsPanel({ session }: App, dialog: Dialog, redraw: () => void): RecordsPanel {
  const persistenceNote = isPersistent().then((isKept) => (isKept ? say.keptForGood : say.mayBeDeleted));
  const fileInput = createRef<HTMLInputElement>();
  /** The progress or the result of the latest export or import. */
  let transferStatus: TransferOutcome | undefined;
  let wasAsking = false;
  /** Goes back to where the player was before the question about deleting. */
  let returnToPlace: (() => void) | undefined;
  /** The list that was shown at the latest transfer. Show more asks for another, and the player has then moved on. */
  let requestAtTransfer: SessionReport['request'] | undefined;
  let previousReport: SessionReport | undefined;
  let hasRiddles = false;
  lookForRiddles();
  const question = openDeletion(session, (cause) => {
    transferStatus = { problems: [say.riddlesNotDeleted(cause)] };
  });
  question.subscribe(({ step }) => {
    redraw();
    if (step === 'idle') lookForRiddles();
  });

  function askToDelete(deletion: Deletion): void {
    question.send({ type: 'delete.ask', deletion });
  }

  async function lookForRiddles(): Promise<void> {
    const hadRiddles = hasRiddles;
    hasRiddles = await hasSavedRiddles();
    if (hasRiddles !== hadRiddles) redraw();
  }

  async function showTransfer(progressMessage: string, transfer: Promise<TransferOutcome>): Promise<void> {
    requestAtTransfer = previousReport?.request;
    transferStatus = { done: progressMessage, problems: [] };
    redraw();
    dialog.reveal('.transfer');
    transferStatus = await transfer;
    redraw();
    dialog.reveal('.transfer');
  }

  async function importChosenFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    await showTransfer(say.importing, importFile(session, file));
    // Clear the input, or choosing the same file again would fire no change event.
    input.value = '';
    await lookForRiddles();
  }

  function exportButton(): TemplateResult {
    const exportGames = (): Promise<void> => showTransfer(say.exporting, downloadGames(session));
    return html`<button type="button" @click=${exportGames}>${say.export}</button>`;
  }

  function transferLines(): TemplateResult {
    const summary = transferStatus?.done ? html`<p>${transferStatus.done}</p>` : nothing;
    const problems = transferStatus?.problems.map((problem) => html`<p class="error">${problem}</p>`);
    return html`<div class="transfer" role="status">${summary}${problems}</div>`;
  }

  function deleteQuestion(deletion: Deletion): TemplateResult {
    const cancel = (): void => question.send({ type: 'delete.cancel' });
    const confirm = (): void => question.send({ type: 'delete.confirm' });

    /** Escape cancels the question only, and leaves the dialog open. */
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      cancel();
    }

    const text =
      deletion === 'all'
        ? say.askDeleteAll
        : say.askDeleteGame(describeGame(deletion), describeOutcome(deletion.view, say));
    return html`<p role="alert"><b>${text}</b> ${say.cannotUndo}</p>
      <p class="buttons" @keydown=${onKeyDown}>
        <button type="button" class="primary keep" @click=${cancel}>${say.cancel}</button>
        ${exportButton()}
        <button type="button" class="error" @click=${confirm}>${say.delete}</button>
      </p>
      ${transferLines()}`;
  }

  function panel({ history, error }: SessionReport): TemplateResult {
    const damaged = history?.damage ?? [];
    const damagedLines = damaged
      .slice(0, MAX_DAMAGED_SHOWN)
      .map(({ name, cause }) => html`<p class="quiet breakable">${say.damagedEntry(name, cause)}</p>`);
    const hasNothingToDelete = history?.games.length === 0 && damaged.length === 0 && !hasRiddles;
    const askToDeleteAll = (): void => askToDelete('all');
    return html`<div class="records-problem">${problemLine(error)}</div>
      ${damaged.length > 0 ? html`<p class="error">${say.damagedGames(damaged.length)}</p>` : nothing}
      ${damagedLines}
      <h3>${say.records}</h3>
      <p class="quiet">${say.keptHere} ${until(persistenceNote, say.mayBeDeleted)} ${say.safariDeletes} ${say.exportHelp}</p>
      <p class="buttons">
        ${exportButton()}
        <button type="button" @click=${() => fileInput.value?.click()}>${say.import}</button>
        <input type="file" accept=".json,.txt,application/json" hidden @change=${importChosenFile} ${ref(fileInput)}>
        <button type="button" ?disabled=${hasNothingToDelete} @click=${askToDeleteAll}>${say.deleteAll}</button>
      </p>
      ${transferLines()}`;
  }

  function show(report: SessionReport, content: unknown): void {
    const { step, deletion } = question.getState();
    const isAsking = step === 'asking';
    // Clear the result of an earlier transfer, so that it is not mistaken for part of the question.
    if (deletion && !wasAsking) transferStatus = undefined;
    if (deletion) returnToPlace ??= dialog.markPlace();
    // The games of an import arrive after its result, and push the result down.
    const hasNewGames = report.history !== previousReport?.history;

    if (step === 'removing') dialog.show(html`<p role="status">${say.deleting}</p>`);
    else if (deletion) dialog.show(deleteQuestion(deletion));
    else dialog.show(html`${content}${panel(report)}`);

    // Opening or closing the question removes the focused button, so the focus needs a new place.
    if (isAsking && !wasAsking) dialog.focus('.keep');
    const isListBack = !deletion && Boolean(report.history ?? report.error);
    if (isListBack) {
      returnToPlace?.();
      returnToPlace = undefined;
    }
    if (hasNewGames && transferStatus && report.request === requestAtTransfer) dialog.reveal('.transfer');
    if (report.error && report.error !== previousReport?.error) dialog.reveal('.records-problem');
    wasAsking = isAsking;
    previousReport = report;
  }

  return { show, askToDelete };
}

/** The kind of a game and the time when it was saved, such as "Own game · Mar 12, 2023, 9:00 AM". */
export function describeGame(game: ReplayedGame & { readonly savedAt?: number }): string {
  const time = displayTime({ savedAt: 0, ...game })?.toLocaleString(say.locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return [describeKind(game.record, say), time].filter(Boolean).join(' · ');
}
