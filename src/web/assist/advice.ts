import { html, nothing, type TemplateResult } from 'lit';
import { applyFix } from '../../coach/corrections.js';
import type { Advice, Conflict, Misreading } from '../../coach/index.js';
import { describeFix, describeRemaining } from '../../coach/remarks.js';
import type { Turn } from '../../core/score.js';
import { codePegs } from '../../element/pieces.js';
import type { Sheet } from './sheet.js';

const FIXES_SHOWN = 4;
const CODES_SHOWN = 8;
const REREAD = { swapped: 'Swap the numbers in every row', classic: 'Read them as classic counts' };

export interface AdviceActions {
  readonly setTurns: (turns: readonly Turn[]) => void;
  readonly reread: (misreading: Misreading) => void;
  readonly use: (guess: string) => void;
}

export function advicePanel(advice: Advice, sheet: Sheet, actions: AdviceActions): TemplateResult {
  if (advice.conflict) return conflictPanel(advice, advice.conflict, sheet, actions);
  const { remaining, remainingEstimated, suggestion, codes, solved, message } = advice;
  if (solved) return html`<h2>${message}</h2>`;
  const choice = (code: string): TemplateResult =>
    html`<button type="button" title="Enter this guess" @click=${() => actions.use(code)}>${codePegs(code, sheet.digits)}</button>`;
  const list = html`<div class="codes" role="group" aria-label="Codes left">${codes.map(choice)}</div>`;
  return html`<h2>${describeRemaining(remaining, remainingEstimated)}</h2>
    ${codes.length > CODES_SHOWN ? html`<details><summary>List them</summary>${list}</details>` : codes.length > 1 ? list : nothing}
    <div class="suggestion"><b>Try</b>${choice(suggestion ?? '')}</div>
    <p>${message}</p>`;
}

function conflictPanel(
  advice: Advice,
  { fixes }: Conflict,
  { turns }: Sheet,
  { setTurns, reread }: AdviceActions,
): TemplateResult {
  const offers = fixes.map(
    (fix) =>
      html`<button type="button" @click=${() => setTurns(applyFix(turns, fix))}>${describeFix(fix)}</button>`,
  );
  const misreadings = advice.misreadings.map(
    (misreading) => html`<p>${misreading.message}</p>${rereadButton(misreading, reread)}`,
  );
  return html`<h2 class="error">${advice.message}</h2>
    ${misreadings}
    ${offers.length > 0 ? html`<p>Any one of these would mend it, the smallest change first:</p>` : nothing}
    <div class="fixes">${offers.slice(0, FIXES_SHOWN)}</div>
    ${offers.length > FIXES_SHOWN ? html`<details><summary>Larger changes</summary><div class="fixes">${offers.slice(FIXES_SHOWN)}</div></details>` : nothing}`;
}

export function rereadButton(misreading: Misreading, reread: AdviceActions['reread']): TemplateResult {
  return html`<p class="buttons"><button type="button" class="primary" @click=${() => reread(misreading)}>${REREAD[misreading.kind]}</button></p>`;
}
