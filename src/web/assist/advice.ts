import { html, nothing, type TemplateResult } from 'lit';
import type { Advice, Conflict } from '../../coach/index.js';
import { applyFix, describeFix, describeRemaining } from '../../coach/remarks.js';
import type { Turn } from '../../core/score.js';
import { codePegs } from '../../element/pieces.js';
import type { Sheet } from './sheet.js';

const FIXES_SHOWN = 4;
const REREAD = { swapped: 'Swap the numbers in every row', classic: 'Read them as classic counts' };

export interface AdviceActions {
  readonly setTurns: (turns: readonly Turn[]) => void;
  readonly use: (guess: string) => void;
}

export function advicePanel(advice: Advice, sheet: Sheet, actions: AdviceActions): TemplateResult {
  if (advice.conflict) return conflictPanel(advice, advice.conflict, sheet, actions);
  const { remaining, remainingEstimated, suggestion, codes, solved, message } = advice;
  if (solved) return html`<h2>${message}</h2>`;
  const choice = (code: string): TemplateResult =>
    html`<button type="button" title="Enter this guess" @click=${() => actions.use(code)}>${codePegs(code, sheet.digits)}</button>`;
  return html`<h2>${describeRemaining(remaining, remainingEstimated)}</h2>
    ${codes.length > 1 ? html`<div class="codes" role="group" aria-label="Codes left">${codes.map(choice)}</div>` : nothing}
    <div class="suggestion"><b>Try</b>${choice(suggestion ?? '')}</div>
    <p>${message}</p>`;
}

function conflictPanel(
  advice: Advice,
  { fixes }: Conflict,
  { turns }: Sheet,
  { setTurns }: AdviceActions,
): TemplateResult {
  const offers = fixes.map(
    (fix) =>
      html`<button type="button" @click=${() => setTurns(applyFix(turns, fix))}>${describeFix(fix, advice)}</button>`,
  );
  const misreadings = advice.misreadings.map(
    ({ kind, message, turns: reread }) => html`<p>${message}</p>
      <p class="buttons"><button type="button" class="primary" @click=${() => setTurns(reread)}>${REREAD[kind]}</button></p>`,
  );
  return html`<h2 class="error">${advice.message}</h2>
    ${misreadings}
    ${offers.length > 0 ? html`<p>Any one of these would mend it, the smallest change first:</p>` : nothing}
    <div class="fixes">${offers.slice(0, FIXES_SHOWN)}</div>
    ${offers.length > FIXES_SHOWN ? html`<details><summary>Larger changes</summary><div class="fixes">${offers.slice(FIXES_SHOWN)}</div></details>` : nothing}`;
}
