import { html, type TemplateResult } from 'lit';
import { type Mark, marksFor, type Peg, pegsFor } from '../board/pegs.js';
import { speakCode } from '../board/speech.js';
import { type Feedback, formatFeedback } from '../core/score.js';

// The app draws these too. Their looks are in styles/pieces.ts.

export function peg({ letter, name, label }: Peg): TemplateResult {
  return html`<span class="peg ${name}" part="peg ${name}" data-letter=${letter}>${label}</span>`;
}

export function pegCells(pegs: readonly Peg[]): TemplateResult[] {
  return pegs.map((each) => html`<span class="cell">${peg(each)}</span>`);
}

export function codePegs(code: string, digits: boolean): TemplateResult {
  return html`<span class="pegs" role="img" aria-label=${speakCode(code, digits)}>${pegCells(pegsFor(code, digits))}</span>`;
}

export function mark(kind: Mark): TemplateResult {
  return html`<span class="mark ${kind}" part="mark ${kind}"></span>`;
}

export function markColumns(pegs: number): number {
  return Math.ceil(pegs / 2);
}

export function marks(pegs: number, feedback?: Feedback): TemplateResult {
  const all = marksFor(pegs, feedback ?? { exact: 0, inexact: 0 }).map(mark);
  const columns = `--_mark-columns:${markColumns(pegs)}`;
  if (!feedback) return html`<span class="marks" .style=${columns}>${all}</span>`;
  const words = formatFeedback(feedback);
  return html`<span class="marks" .style=${columns} role="img" aria-label=${words} title=${words}>${all}</span>`;
}

export const BACKSPACE_ICON = 'M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6';

/** A line icon, from path data on a 24 by 24 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
