import { html, type TemplateResult } from 'lit';
import { type Color, describeColor, pegsOf } from '../core/colors.js';
import { type Feedback, formatFeedback } from '../core/score.js';
import { speakCode } from './speech.js';

// The app draws these too. Their looks are in styles/pieces.ts.

export function peg(color: Color, digits: boolean): TemplateResult {
  const { name, digit } = describeColor(color);
  return html`<span class="peg ${name}" part="peg ${name}">${digits ? digit : color}</span>`;
}

export function pegCells(code: string, digits: boolean): TemplateResult[] {
  return pegsOf(code).map((color) => html`<span class="cell">${peg(color, digits)}</span>`);
}

export function codePegs(code: string, digits: boolean): TemplateResult {
  return html`<span class="pegs" role="img" aria-label=${speakCode(code, digits)}>${pegCells(code, digits)}</span>`;
}

export function mark(kind: 'exact' | 'inexact' | 'none'): TemplateResult {
  return html`<span class="mark ${kind}" part="mark ${kind}"></span>`;
}

export function markColumns(pegs: number): number {
  return Math.ceil(pegs / 2);
}

/** Always exact, then inexact, then empty: the order says nothing about which peg earned which. */
export function marks(pegs: number, feedback?: Feedback): TemplateResult {
  const { exact = 0, inexact = 0 } = feedback ?? {};
  const all = Array.from({ length: pegs }, (_, index) =>
    mark(index < exact ? 'exact' : index < exact + inexact ? 'inexact' : 'none'),
  );
  const columns = `--_mark-columns:${markColumns(pegs)}`;
  if (!feedback) return html`<span class="marks" .style=${columns}>${all}</span>`;
  const words = formatFeedback(feedback);
  return html`<span class="marks" .style=${columns} role="img" aria-label=${words} title=${words}>${all}</span>`;
}

/** A line icon, from path data on a 24 by 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
