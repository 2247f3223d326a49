import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { formatDigits, readPegs } from '../../core/code.js';
import { type Color, palette } from '../../core/colors.js';
import type { Rules } from '../../core/rules.js';
import { peg } from '../../element/pieces.js';
import { iconButton } from './icon-button.js';

const BACK = 'M9 5h12v14H9l-6-7zm3 4 6 6m0-6-6 6';

export interface CodeField {
  readonly label: string;
  readonly text: string;
  readonly rules: Rules;
  readonly digits: boolean;
  readonly change: (text: string) => void;
}

/** A code to type in any spelling, or to tap in from a palette. */
export function codeField({ label, text, rules, digits, change }: CodeField): TemplateResult {
  const read = readPegs(text, rules.colors);
  const pegs = read.ok ? read.value : '';
  const set = (code: string): void => change(digits ? formatDigits(code) : code);
  // A full code gives way to a new one.
  const add = (color: Color): void => set((pegs.length < rules.pegs ? pegs : '') + color);
  const colors = palette(rules.colors).map(
    ({ letter, name }) =>
      html`<button type="button" class="icon-button" aria-label=${name} @click=${() => add(letter)}>${peg(letter, digits)}</button>`,
  );
  return html`<div class="code-field">
    <label>${label}<input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" .value=${live(text)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}></label>
    ${iconButton('Take a peg back', BACK, () => set(pegs.slice(0, -1)))}
    <div class="colors" role="group" aria-label="Colors">${colors}</div>
  </div>`;
}
