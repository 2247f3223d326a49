// The form for one row, and the dialog for the rules.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { keepsRows, type Sheet } from '../../../machines/assist-sheet.js';
import { readCode } from '../../core/code.js';
import { pieceNoun } from '../../core/colors.js';
import { parseRules } from '../../core/rules.js';
import { codePegs, mark } from '../../element/pieces.js';
import type { Assist, AssistState } from '../../session/open-assist.js';
import { checkbox, codeField, problemLine, rulesFields } from '../shell/controls.js';
import { openDialog } from '../shell/dialog.js';
import { readingOffers } from './advice.js';

function legendsFor({ reading, digits }: Sheet): [TemplateResult, TemplateResult] {
  const piece = pieceNoun(digits);
  const exact = html`${mark('exact')} Exact <span class="quiet">right ${piece} and place</span>`;
  const inexact = html`${mark('inexact')} Inexact <span class="quiet">right ${piece}, wrong place</span>`;
  if (reading !== 'classic') return reading ? [inexact, exact] : [exact, inexact];
  return [
    html`Right in all <span class="quiet">right ${piece}, in any place</span>`,
    html`In place <span class="quiet">right ${piece} and place</span>`,
  ];
}

export function entryForm(
  { sheet, entry, guess, problem }: AssistState,
  send: Assist['send'],
  submit: () => void,
): TemplateResult {
  const { rules, digits, turns } = sheet;
  const [first, second] = legendsFor(sheet);
  const code = readCode(guess, rules);
  const counter = (name: 'exact' | 'inexact', legend: TemplateResult): TemplateResult =>
    html`<fieldset class="counter"><legend>${legend}</legend>
      ${Array.from(
        { length: rules.pegs + 1 },
        (_, count) => html`<label><input type="radio" name=${name} .checked=${live(entry[name] === count)}
          @change=${() => send({ type: 'entry.change', [name]: count })} @keydown=${(event: KeyboardEvent) => pickByDigit(event, rules.pegs)}><span>${count}</span></label>`,
      )}
    </fieldset>`;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };

  return html`<form class="card" @submit=${onSubmit}>
    <div class="heading">
      <h2>${entry.replacing ? `Change row ${entry.replacing.row}` : `Guess ${turns.length + 1}`}</h2>
      ${code.ok ? html`<div class="scored">${codePegs(code.value, digits)}</div>` : nothing}
    </div>
    ${codeField({ label: 'The guess you played', text: guess, rules, digits, change: (text) => send({ type: 'entry.change', text }) })}
    ${counter('exact', first)}${counter('inexact', second)}
    ${problemLine(problem?.message)}
    ${readingOffers(problem?.misreadings, send)}
    <p class="buttons">
      <button type="submit">${entry.replacing ? 'Save the row' : 'Add the row'}</button>
      ${entry.replacing ? html`<button type="button" @click=${() => send({ type: 'entry.cancel' })}>Cancel</button>` : nothing}
    </p>
  </form>`;
}

/** Radio buttons answer only to arrow keys by themselves. */
function pickByDigit({ key, target }: KeyboardEvent, most: number): void {
  if (!/^\d$/.test(key) || Number(key) > most) return;
  const choice = (target as Element).closest('fieldset')?.querySelectorAll('input')[Number(key)];
  choice?.focus();
  choice?.click();
}

export function openRules(sheet: Sheet, send: Assist['send']): void {
  const dialog = openDialog('Your board');

  function draw(chosen: Sheet): void {
    const { rules, digits, reading } = chosen;
    const checked = parseRules(rules);
    const confirm = (): void => {
      dialog.close();
      send({ type: 'amend.setUp', rules, digits, reading });
    };
    dialog.show(html`${rulesFields(rules, digits, (changed) => draw({ ...chosen, rules: changed }))}
      ${checkbox('Digits', 'Label the pegs with digits, not letters', digits, (changed) => draw({ ...chosen, digits: changed }))}
      ${checkbox('Total first', `Enter all right ${pieceNoun(digits)}s, then those in place`, reading === 'classic', (isOn) => draw({ ...chosen, reading: isOn ? 'classic' : undefined }))}
      ${checkbox('Inexact first', 'Enter the two numbers the other way round', reading === 'swapped', (isOn) => draw({ ...chosen, reading: isOn ? 'swapped' : undefined }))}
      ${problemLine(!checked.ok && checked.error.message)}
      <p class="buttons"><button type="button" class="primary" ?disabled=${!checked.ok} @click=${confirm}
        >${keepsRows(sheet, rules) ? 'Use these rules' : 'Start over with these rules'}</button></p>`);
  }
  draw(sheet);
}
