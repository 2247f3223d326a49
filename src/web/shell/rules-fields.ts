import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type NumericRule, RULE_LIMITS, type Rules } from '../../core/rules.js';

/** Controls for the rules. What they report may be impossible: check it with `parseRules`. */
export function rulesFields(rules: Rules, change: (rules: Rules) => void): TemplateResult {
  const number = (rule: NumericRule, label: string): TemplateResult => {
    const { min, max } = RULE_LIMITS[rule];
    const values = Array.from({ length: max - min + 1 }, (_, index) => min + index);
    const pick = ({ target }: Event): void =>
      change({ ...rules, [rule]: Number((target as HTMLSelectElement).value) });
    return html`<label>${label}<select aria-label=${label} @change=${pick}>
      ${values.map((value) => html`<option .selected=${live(value === rules[rule])}>${value}</option>`)}
    </select></label>`;
  };
  return html`<div class="numbers">${number('pegs', 'Pegs')}${number('colors', 'Colors')}${number('maxGuesses', 'Guesses')}</div>
    ${checkbox('Allow duplicates', 'A color may appear more than once', rules.duplicates, (duplicates) => change({ ...rules, duplicates }))}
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
