import { html, nothing, type TemplateResult } from 'lit';
import { describeRemaining } from '../../coach/remarks.js';
import { createRow, rowCode } from '../../core/row.js';
import type { View } from '../../core/view.js';
import { codePegs } from '../../element/pieces.js';
import { openLine } from '../coach/client.js';
import { closeButton } from '../shell/icon-button.js';
import type { App } from './app.js';

/** The coach's help in a game under way. */
export interface Coaching {
  /** Shows a hint, or puts the one on show in the row. */
  readonly hint: () => void;
  readonly toggleClues: () => void;
  /** Call it before each drawing: it drops what the game has outdated, and asks for what is now needed. */
  readonly refresh: () => void;
  readonly count: () => string;
  readonly panel: () => TemplateResult;
}

interface Panel {
  readonly kind: 'hint' | 'clues';
  readonly text: string;
  readonly guess?: string | undefined;
}

const THINKING = 'Thinking…';

export function createCoaching({ session, board, settings }: App, draw: () => void): Coaching {
  const [panelLine, rowLine, countLine] = [openLine(), openLine(), openLine()];
  const about = (): { position: View; digits: boolean } => ({
    position: session.game.getView(),
    digits: settings().digits,
  });
  let panel: Panel | undefined;
  let [count, verdict] = ['', ''];
  let known: { readonly view: View; readonly isCounting: boolean } | undefined;

  function show(shown: Panel | undefined): void {
    panel = shown;
    draw();
  }

  function close(): void {
    panelLine.hangUp();
    rowLine.hangUp();
    [panel, verdict] = [undefined, ''];
  }

  function checkRow(): void {
    if (panel?.kind !== 'clues') return;
    const receive = (text: string): void => {
      verdict = text;
      draw();
    };
    rowLine.hangUp();
    if (!rowCode(board.row)) receive('Place pegs to check them.');
    else
      rowLine.ask({ kind: 'row', row: board.row, ...about() }, (check) =>
        receive((check.ok ? check.value : check.error).message),
      );
  }
  board.addEventListener('mastermind-edit', checkRow);

  function open(kind: Panel['kind']): boolean {
    const wasOpen = panel?.kind === kind;
    close();
    const opens = !wasOpen && session.game.getView().status === 'playing';
    show(opens ? { kind, text: THINKING } : undefined);
    board.focus({ preventScroll: true });
    return opens;
  }

  function hint(): void {
    if (panel?.guess) board.row = createRow(panel.guess.length, panel.guess);
    if (panel?.kind === 'hint' && panel.text === THINKING) return;
    if (!open('hint')) return;
    panelLine.ask({ kind: 'hint', ...about() }, (answer) => {
      if (answer.ok) session.game.noteHint();
      show(
        answer.ok
          ? { kind: 'hint', text: answer.value.message, guess: answer.value.guess }
          : { kind: 'hint', text: answer.error.message },
      );
    });
  }

  return {
    hint,
    toggleClues() {
      if (!open('clues')) return;
      panelLine.ask({ kind: 'certainties', ...about() }, (answer) => {
        // Clues can give the secret away, so they count as a hint.
        if (answer.ok) session.game.noteHint();
        show({ kind: 'clues', text: (answer.ok ? answer.value : answer.error).message });
      });
      checkRow();
    },
    refresh() {
      const view = session.game.getView();
      const isCounting = settings().count && view.status === 'playing';
      if (known?.view === view && known.isCounting === isCounting) return;
      if (known?.view !== view) close();
      known = { view, isCounting };
      count = isCounting ? 'Counting…' : '';
      countLine.hangUp();
      if (!isCounting) return;
      countLine.ask({ kind: 'count', ...about() }, (answer) => {
        count = answer.ok
          ? describeRemaining(answer.value.remaining, answer.value.estimated)
          : answer.error.message;
        draw();
      });
    },
    count: () => count,
    panel: () =>
      html`<div aria-live="polite">${
        panel
          ? html`<p class="notice coach"><span>${panel.guess ? codePegs(panel.guess, settings().digits) : nothing}<b>${verdict}</b> ${panel.text}</span>
              ${panel.guess ? html`<button type="button" class="primary" aria-keyshortcuts="?" @click=${hint}>Use</button>` : nothing}
              ${closeButton('Close', () => panel && open(panel.kind))}</p>`
          : nothing
      }</div>`,
  };
}
