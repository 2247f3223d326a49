import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { AssistError, Misreading } from '../../coach/index.js';
import { readCode } from '../../core/code.js';
import { codePegs, mark } from '../../element/pieces.js';
import { codeField } from '../shell/code-field.js';
import { rereadButton } from './advice.js';
import type { Sheet } from './sheet.js';

/** The row being entered. */
export interface Entry {
  /** The row that it will replace, counted from 0. Without one it is added. */
  readonly editing?: number | undefined;
  readonly text: string;
  /** What the form held before a row was opened for changing. */
  readonly draft?: Entry;
  /** Whether the player has typed a guess, which a late suggestion must not overwrite. */
  readonly isOwn?: boolean;
  /** The first number and the second, which mean something else under a sheet's reading. One is enough. */
  readonly exact?: number;
  readonly inexact?: number;
  readonly problem?: Pick<AssistError, 'message' | 'misreadings'> | undefined;
}

export interface EntryActions {
  readonly change: (entry: Entry) => void;
  readonly submit: () => void;
  readonly cancel: () => void;
  readonly reread: (misreading: Misreading) => void;
}

const EXACT = html`${mark('exact')} Exact <span class="quiet">right color and place</span>`;
const INEXACT = html`${mark('inexact')} Inexact <span class="quiet">right color, wrong place</span>`;
const LEGENDS = {
  plain: [EXACT, INEXACT],
  swapped: [INEXACT, EXACT],
  classic: [
    html`Colors <span class="quiet">right color, in any place</span>`,
    html`Positions <span class="quiet">right color and place</span>`,
  ],
} as const;

export function entryForm(
  entry: Entry,
  { rules, digits, turns, reading }: Sheet,
  { change, submit, cancel, reread }: EntryActions,
): TemplateResult {
  const edit = (changes: Partial<Entry>): void => change({ ...entry, ...changes, problem: undefined });
  const [first, second] = LEGENDS[reading ?? 'plain'];
  const code = readCode(entry.text, rules);
  const counter = (name: 'exact' | 'inexact', legend: TemplateResult): TemplateResult =>
    html`<fieldset class="counter"><legend>${legend}</legend>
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
    ${counter('exact', first)}${counter('inexact', second)}
    <div role="alert">${entry.problem ? html`<p class="error">${entry.problem.message}</p>` : nothing}</div>
    ${entry.problem?.misreadings?.map((misreading) => rereadButton(misreading, reread))}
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
