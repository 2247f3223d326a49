// The buttons and fields that the pages share.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readPegs } from '../../core/code.js';
import { type Color, LETTERS } from '../../core/colors.js';
import { type NumericRule, RULE_LIMITS, type Rules } from '../../core/rules.js';
import { BACKSPACE_ICON, icon, peg } from '../../element/pieces.js';
import type { Piece } from '../../messages/types.js';
import type { Wording } from '../../messages/wording.js';
import { say } from './language.js';

export function iconButton(label: string, path: string, act: () => void): TemplateResult {
  return html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${act}>${icon(path)}</button>`;
}

export function closeButton(label: string, close: () => void): TemplateResult {
  return iconButton(label, 'M6 6l12 12M18 6 6 18', close);
}

/** The live region is always there, or a screen reader would miss the first message. */
export function problemLine(message: string | false | undefined): TemplateResult {
  return html`<div role="alert">${message ? html`<p class="error">${message}</p>` : nothing}</div>`;
}

/** Controls for the rules. What they report may be impossible: check it with `parseRules`. */
export function rulesFields(rules: Rules, piece: Piece, change: (rules: Rules) => void): TemplateResult {
  const number = (rule: NumericRule, label: string): TemplateResult => {
    const { min, max } = RULE_LIMITS[rule];
    const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
    const pick = ({ target }: Event): void =>
      change({ ...rules, [rule]: Number((target as HTMLSelectElement).value) });
    return html`<label>${label}<select aria-label=${label} @change=${pick}>
      ${values.map((value) => html`<option .selected=${live(value === rules[rule])}>${value}</option>`)}
    </select></label>`;
  };
  return html`<div class="numbers">${number('pegs', say.pegs)}${number('colors', say.pieces(piece))}${number('maxGuesses', say.guesses)}</div>
    ${checkbox(say.duplicates, say.duplicatesMeans(piece), rules.duplicates, (duplicates) => change({ ...rules, duplicates }))}
    ${checkbox(say.strict, say.strictMeans, rules.strict, (strict) => change({ ...rules, strict }))}`;
}

export function checkbox(
  label: string,
  meaning: string,
  checked: boolean,
  change: (checked: boolean) => void,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}>
    <span>${label} <span class="quiet">${meaning}</span></span>
  </label>`;
}

export interface CodeField {
  readonly label: string;
  readonly text: string;
  readonly rules: Rules;
  readonly wording: Wording;
  readonly change: (text: string) => void;
}

/** A code to type in any spelling, or to tap in from a palette. */
export function codeField({ label, text, rules, wording, change }: CodeField): TemplateResult {
  const read = readPegs(text, rules.colors, wording.notation);
  const pegs = read.ok ? read.value : '';
  const set = (code: string): void => change(wording.spell(code));
  // A full code gives way to a new one.
  const add = (color: Color): void => set((pegs.length < rules.pegs ? pegs : '') + color);
  const colors = wording
    .pegs(LETTERS.slice(0, rules.colors))
    .map(
      (color) =>
        html`<button type="button" class="icon-button" aria-label=${color.name} @click=${() => add(color.letter)}>${peg(color)}</button>`,
    );
  return html`<div class="code-field">
    <label>${label}<input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" .value=${live(text)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}></label>
    ${iconButton(say.takePegBack, BACKSPACE_ICON, () => set(pegs.slice(0, -1)))}
    <div class="colors" role="group" aria-label=${say.pieces(wording.piece)}>${colors}</div>
  </div>`;
}
