import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { renderActions, renderPalette, renderStatus } from './controls.js';
import { KEY_HELP } from './keyboard.js';
import { markColumns } from './pieces.js';
import type { Scene } from './scene.js';
import { renderRows, renderSecret } from './tray.js';

export function renderBoard(scene: Scene, width: number): TemplateResult {
  const { view, refusal, confirmingResign, announcement } = scene;
  const { pegs, maxGuesses } = view.rules;
  const message = confirmingResign
    ? 'Confirm to give up and see the code, or just play on.'
    : refusal?.message;
  const classes = classMap({
    [view.status]: true,
    stacked: pegs > 7 && width < 440,
    roomy: width >= 380 + 26 * pegs + 80,
  });
  const sizes = `--_width:${width}px;--_pegs:${pegs};--_guesses:${maxGuesses};--_mark-columns:${markColumns(pegs)}`;
  return html`<div class="board ${classes}" part="board" role="group" aria-label="Mastermind" .style=${sizes}>
    <div class="field">${renderSecret(scene)}${renderRows(scene)}</div>
    <div class="controls">
      <div class="notes">
        ${renderStatus(scene)}
        <div role="alert">${message ? keyed(refusal, html`<p class="message" part="message">${message}</p>`) : nothing}</div>
      </div>
      ${renderPalette(scene)}${renderActions(scene)}
    </div>
    <p class="unseen" aria-live="polite" aria-atomic="true">${announcement}</p>
    <p id="keys" hidden>${KEY_HELP}</p>
  </div>`;
}

export function renderProblem(problem: string): TemplateResult {
  return html`<p class="problem" part="message" role="alert">This board's attributes are wrong: ${problem}</p>`;
}
