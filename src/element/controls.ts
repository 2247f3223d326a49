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
  return html`<p class="status" part="status" role="status">${statusLine(view, draft.row, digits ? formatDigits : String)}</p>
    <p class="legend" part="legend">
      <span>${mark('exact')} right color and place</span> <span>${mark('inexact')} right color, wrong place</span>
    </p>`;
}

export function renderPalette({ view, digits, act }: Scene): TemplateResult {
  const { colors } = view.rules;
  if (view.status !== 'playing') {
    return html`<div class="ending" part="ending">
      <button class="button primary" part="button restart" aria-keyshortcuts="N" @click=${() => act({ type: 'restart' })}
      >${view.status === 'idle' ? 'Start a game' : 'Play again'}</button><slot name="ending"></slot>
    </div>`;
  }
  const buttons = palette(colors).map(
    ({ letter, digit, name }) =>
      html`<button class="color" part="color" aria-label=${digits ? `${digit}, ${name}` : name} aria-keyshortcuts="${digit} ${letter}"
        @click=${() => act({ type: 'place', color: letter })}
      >${peg(letter, digits)}${digits ? nothing : html`<span class="key">${digit}</span>`}</button>`,
  );
  const columns = colors > 6 ? Math.ceil(colors / 2) : colors;
  return html`<div class="palette" part="palette" role="group" aria-label="Colors" .style=${`--columns:${columns}`}>${buttons}</div>`;
}

export function renderActions({ view, draft, confirmingResign, act }: Scene): TemplateResult {
  const isOver = view.status !== 'playing';
  const { slots } = draft.row;
  const isFull = slots.every(Boolean);
  // aria-disabled, because a button that became disabled under the keyboard would drop the focus.
  const tool = (
    type: 'resign' | 'fill' | 'remove',
    picture: TemplateResult,
    label: string,
    title: string,
    isIdle: boolean,
  ): TemplateResult =>
    html`<button class="button tool ${type}" part="button ${type}" title=${title} aria-disabled=${isOver || isIdle}
      @click=${() => act({ type })}>${picture}${label}</button>`;
  return html`<div class="actions ${confirmingResign ? 'confirming' : ''}" part="actions">
    ${tool('resign', FLAG, confirmingResign ? 'Confirm' : 'Resign', 'Give up and see the code (X)', false)}
    ${tool('fill', FILL, 'Fill', 'Fill the blanks with the last color placed (F)', isFull || !fillColor(draft))}
    ${tool('remove', BACK, 'Delete', 'Take a peg back (Backspace)', !slots.some(Boolean))}
    <button class="button submit ${isFull ? 'primary' : ''}" part="button submit" aria-disabled=${isOver}
      @click=${() => act({ type: 'submit' })}>Submit</button>
  </div>`;
}
