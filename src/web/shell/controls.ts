// The buttons and fields that the pages share.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { pegsFor } from '../../board/pegs.js';
import { formatDigits, readPegs } from '../../core/code.js';
import { type Color, LETTERS, pieceNoun } from '../../core/colors.js';
import { type NumericRule, RULE_LIMITS, type Rules } from '../../core/rules.js';
import { capitalize } from '../../core/text.js';
import { BACKSPACE_ICON, icon, peg } from '../../element/pieces.js';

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
export function rulesFields(rules: Rules, digits: boolean, change: (rules: Rules) => void): TemplateResult {
  const piece = pieceNoun(digits);
  const number = (rule: NumericRule, label: string): TemplateResult => {
    const { min, max } = RULE_LIMITS[rule];
    const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
    const pick = ({ target }: Event): void =>
      change({ ...rules, [rule]: Number((target as HTMLSelectElement).value) });
    return html`<label>${label}<select aria-label=${label} @change=${pick}>
      ${values.map((value) => html`<option .selected=${live(value === rules[rule])}>${value}</option>`)}
    </select></label>`;
  };
  return html`<div class="numbers">${number('pegs', 'Pegs')}${number('colors', `${capitalize(piece)}s`)}${number('maxGuesses', 'Guesses')}</div>
    ${checkbox('Allow duplicates', `A ${piece} may appear more than once`, rules.duplicates, (duplicates) => change({ ...rules, duplicates }))}
    ${checkbox('Strict', 'Each guess must fit every earlier clue', rules.strict, (strict) => change({ ...rules, strict }))}`;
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
  const colors = pegsFor(LETTERS.slice(0, rules.colors), digits).map(
    (color) =>
      html`<button type="button" class="icon-button" aria-label=${digits ? color.digit : color.name} @click=${() => add(color.letter)}>${peg(color)}</button>`,
  );
  return html`<div class="code-field">
    <label>${label}<input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" .value=${live(text)}
      @input=${({ target }: Event) => change((target as HTMLInputElement).value)}></label>
    ${iconButton('Take a peg back', BACKSPACE_ICON, () => set(pegs.slice(0, -1)))}
    <div class="colors" role="group" aria-label="${capitalize(pieceNoun(digits))}s">${colors}</div>
  </div>`;
}
