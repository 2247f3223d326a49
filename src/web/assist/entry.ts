import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readCode } from '../../core/code.js';
import { codePegs, mark } from '../../element/pieces.js';
import { codeField } from '../shell/code-field.js';
import type { Sheet } from './sheet.js';

/** The row being entered. */
export interface Entry {
  /** The row that it will replace, counted from 0. Without one it is added. */
  readonly editing?: number | undefined;
  readonly text: string;
  /** Whether the player has typed a guess, which a late suggestion must not overwrite. */
  readonly isOwn?: boolean;
  readonly exact: number;
  readonly inexact: number;
  readonly problem?: string | undefined;
}

export interface EntryActions {
  readonly change: (entry: Entry) => void;
  readonly submit: () => void;
  readonly cancel: () => void;
}

export function entryForm(
  entry: Entry,
  { rules, digits, turns }: Sheet,
  { change, submit, cancel }: EntryActions,
): TemplateResult {
  const edit = (changes: Partial<Entry>): void => change({ ...entry, ...changes, problem: undefined });
  const code = readCode(entry.text, rules);
  const counter = (name: 'exact' | 'inexact', label: string, meaning: string): TemplateResult =>
    html`<fieldset class="counter"><legend>${mark(name)} ${label} <span class="quiet">${meaning}</span></legend>
      ${Array.from(
        { length: rules.pegs + 1 },
        (_, count) => html`<label><input type="radio" name=${name} .checked=${live(entry[name] === count)}
          @change=${() => edit({ [name]: count })} @keydown=${(event: KeyboardEvent) => pickByDigit(event, rules.pegs)}><span>${count}</span></label>`,
      )}
    </fieldset>`;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    submit();
  };

  return html`<form class="card" @submit=${onSubmit}>
    <div class="heading">
      <h2>${entry.editing === undefined ? `Guess ${turns.length + 1}` : `Change row ${entry.editing + 1}`}</h2>
      ${code.ok ? html`<div class="scored">${codePegs(code.value, digits)}</div>` : nothing}
    </div>
    ${codeField({ label: 'The guess you played', text: entry.text, rules, digits, change: (text) => edit({ text, isOwn: true }) })}
    ${counter('exact', 'Exact', 'right color and place')}${counter('inexact', 'Inexact', 'right color, wrong place')}
    <div role="alert">${entry.problem ? html`<p class="error">${entry.problem}</p>` : nothing}</div>
    <p class="buttons">
      <button type="submit">${entry.editing === undefined ? 'Add the row' : 'Save the row'}</button>
      ${entry.editing === undefined ? nothing : html`<button type="button" @click=${cancel}>Cancel</button>`}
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
