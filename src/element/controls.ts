import { html, nothing, type TemplateResult } from 'lit';
import { formatDigits } from '../core/code.js';
import { palette } from '../core/colors.js';
import { statusLine } from '../core/view.js';
import { fillColor } from './draft.js';
import { icon, mark, peg } from './pieces.js';
import type { Scene } from './scene.js';

const FLAG = icon('M6 21V4h12l-3 4.5 3 4.5H6');
const FILL = icon('M4 12h13m-4-5 5 5-5 5m8-11v12');
const BACK = icon('M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6');

export function renderStatus({ view, draft, digits }: Scene): TemplateResult {
  const piece = digits ? 'digit' : 'color';
  return html`<p class="status" part="status" role="status">${statusLine(view, draft.row, digits ? formatDigits : String)}</p>
    <p class="legend"><span>${mark('exact')} right ${piece} and place</span> <span>${mark('inexact')} right ${piece}, wrong place</span></p>`;
}

export function renderPalette({ view, digits, act }: Scene): TemplateResult {
  if (view.status !== 'playing') return html`<slot name="ending"></slot>`;
  const { colors } = view.rules;
  const buttons = palette(colors).map(
    ({ letter, digit, name }) =>
      html`<button class="color" part="color" aria-label=${digits ? `${digit}, ${name}` : name} aria-keyshortcuts="${digit} ${letter}"
        @click=${() => act({ type: 'place', color: letter })}
      >${peg(letter, digits)}${digits ? nothing : html`<span class="key">${digit}</span>`}</button>`,
  );
  const columns = `--_columns:${colors > 6 ? Math.ceil(colors / 2) : colors}`;
  return html`<div class="palette" part="palette" role="group" aria-label="Colors" .style=${columns}>${buttons}</div>`;
}

export function renderActions(scene: Scene): TemplateResult {
  const { view, draft, confirmingResign, act } = scene;
  const isPlaying = view.status === 'playing';
  const restart = html`<button class="button primary restart" part="button restart" aria-keyshortcuts="N"
    @click=${() => act({ type: 'restart' })}>${view.status === 'idle' ? 'Start a game' : 'Play again'}</button>`;
  return html`<div class="actions ${confirmingResign ? 'confirming' : ''}">
    ${isPlaying ? renderTools(scene) : restart}
    <button class="button submit ${draft.row.slots.every(Boolean) ? 'primary' : ''}" part="button submit" aria-disabled=${!isPlaying}
      @click=${() => act({ type: 'submit' })}>Submit</button>
  </div>`;
}

/** They use aria-disabled, because a button that became disabled under the keyboard would drop the focus. */
function renderTools({ view, draft, confirmingResign, act }: Scene): TemplateResult {
  const { slots } = draft.row;
  // The second click of a double-click must not confirm the first.
  const resign = ({ detail }: MouseEvent): unknown => detail > 1 || act({ type: 'resign' });
  return html`<button class="button tool resign" part="button resign" title="Give up and see the code (X)"
      @click=${resign}>${FLAG}${confirmingResign ? 'Confirm' : 'Resign'}</button>
    <button class="button tool" part="button fill" title="Fill the blanks with the last color placed (F)"
      aria-disabled=${slots.every(Boolean) || !fillColor(draft, view)} @click=${() => act({ type: 'fill' })}>${FILL}Fill</button>
    <button class="button tool" part="button delete" title="Take a peg back (Backspace)"
      aria-disabled=${!slots.some(Boolean)} @click=${() => act({ type: 'remove' })}>${BACK}Delete</button>`;
}
