// The rows so far, and what the coach makes of them.
import { html, nothing, type TemplateResult } from 'lit';
import { type Sheet, spell } from '../../../machines/assist-sheet.js';
import type { Advice, Conflict, Fix, Misreading } from '../../coach/index.js';
import { CHECK_FIXES, describeFix, describeRemaining, splitFixes } from '../../coach/remarks.js';
import { READING_MEANINGS } from '../../core/readings.js';
import { codePegs, marks } from '../../element/pieces.js';
import type { Assist, AssistState } from '../../session/open-assist.js';
import { THINKING } from '../../session/state.js';
import { closeButton, iconButton } from '../shell/controls.js';

type Send = Assist['send'];

const CODES_SHOWN = 8;
const REREAD = { swapped: 'Swap the numbers in every row', classic: 'Read every row with the total first' };
const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';

export function rowList(
  { sheet: { rules, turns, digits }, advice, isChecking }: AssistState,
  send: Send,
  toForm: Send,
): TemplateResult {
  if (turns.length === 0) {
    return html`<p class="intro">Play each guess on your own board, and enter the marks that it earns.
      Or think of a code, and let the computer break it.</p>`;
  }
  const rows = turns.map((turn, index) => {
    const row = index + 1;
    const isFaulty = advice?.conflict?.rows.includes(row);
    return html`<li class=${isFaulty ? 'faulty' : ''}>
      <div class="scored"><b>${row}</b>${codePegs(turn.guess, digits)}${marks(rules.pegs, turn)}</div>
      <span class="unseen">${isFaulty ? 'In conflict' : ''}</span>
      <span class="tools">${iconButton(`Change row ${row}`, PENCIL, () => toForm({ type: 'entry.open', row }))}${closeButton(`Remove row ${row}`, () => send({ type: 'amend.remove', row }))}</span>
    </li>`;
  });
  return html`<ol class="sheet" aria-label="Rows" ?inert=${isChecking}>${rows}</ol>`;
}

export function advicePanel(
  { advice, failure, sheet }: AssistState,
  send: Send,
  toForm: Send,
): TemplateResult {
  if (failure) {
    return html`<h2>${failure.message}</h2>
      <p class="buttons"><button type="button" @click=${() => send({ type: 'retry' })}>Try again</button></p>`;
  }
  if (!advice) return html`<h2>${THINKING}</h2>`;
  if (advice.conflict) return conflictPanel(sheet, advice, advice.conflict, send);
  const { remaining, remainingEstimated, suggestion, codes, solved, message } = advice;
  if (solved) return html`<h2>${message}</h2>`;
  const choice = (code: string): TemplateResult =>
    html`<button type="button" title="Enter this guess" @click=${() => toForm({ type: 'entry.change', text: spell(code, sheet) })}>${codePegs(code, sheet.digits)}</button>`;
  const list = html`<div class="codes" role="group" aria-label="Codes left">${codes.map(choice)}</div>`;
  return html`<h2>${describeRemaining(remaining, remainingEstimated)}</h2>
    ${codes.length > CODES_SHOWN ? html`<details><summary>List them</summary>${list}</details>` : codes.length > 1 ? list : nothing}
    <div class="suggestion"><b>Try</b>${choice(suggestion ?? '')}</div>
    <p>${message}</p>`;
}

function conflictPanel(
  { turns, reading }: Sheet,
  { message, misreadings }: Advice,
  { fixes }: Conflict,
  send: Send,
): TemplateResult {
  const offer = (fix: Fix): TemplateResult =>
    html`<button type="button" @click=${() => send({ type: 'amend.fix', ...fix })}>${describeFix(fix, reading)}</button>`;
  const [small, larger] = splitFixes(fixes, turns);
  return html`<h2 class="error">${message}</h2>
    ${small.length > 0 ? html`<p>${CHECK_FIXES}</p>` : nothing}
    <div class="fixes">${small.map(offer)}</div>
    ${larger.length > 0 ? html`<details><summary>Larger changes</summary><div class="fixes">${larger.map(offer)}</div></details>` : nothing}
    ${readingOffers(misreadings, send)}`;
}

/** Folded away, since a reading changes every row and is far less likely than one slip. */
export function readingOffers(misreadings: readonly Misreading[] | undefined, send: Send): unknown {
  if (!misreadings?.length) return nothing;
  const offers = misreadings.map(
    ({ kind, message }) => html`<p>${message}</p>
      <p><button type="button" @click=${() => send({ type: 'propose.reading', reading: kind })}>${REREAD[kind]}</button></p>`,
  );
  return html`<details class="readings"><summary>Does your game count another way?</summary>${offers}</details>`;
}

export function readingNotice({ reading }: Sheet, send: Send): unknown {
  if (!reading) return nothing;
  return html`<p class="notice"><span>Until you start over, ${READING_MEANINGS[reading]}.</span>
    <button type="button" @click=${() => send({ type: 'propose.reading', reading })}>Turn off</button></p>`;
}
