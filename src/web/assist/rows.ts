import { html, type TemplateResult } from 'lit';
import { codePegs, marks } from '../../element/pieces.js';
import { closeButton, iconButton } from '../shell/icon-button.js';
import type { Sheet } from './sheet.js';

const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';

export function rowList(
  { rules, turns, digits }: Sheet,
  inConflict: readonly number[],
  act: { readonly edit: (index: number) => void; readonly remove: (index: number) => void },
  isBusy: boolean,
): TemplateResult {
  if (turns.length === 0) {
    return html`<p class="intro">Play each guess on your own board, and enter the marks that it earns.
      Or think of a code, and let the computer break it.</p>`;
  }
  const rows = turns.map((turn, index) => {
    const isFaulty = inConflict.includes(index + 1);
    return html`<li class=${isFaulty ? 'faulty' : ''}>
      <div class="scored"><b>${index + 1}</b>${codePegs(turn.guess, digits)}${marks(rules.pegs, turn)}</div>
      <span class="unseen">${isFaulty ? 'In conflict' : ''}</span>
      <span class="tools">${iconButton(`Change row ${index + 1}`, PENCIL, () => act.edit(index))}${closeButton(`Remove row ${index + 1}`, () => act.remove(index))}</span>
    </li>`;
  });
  return html`<ol class="sheet" aria-label="Rows" ?inert=${isBusy}>${rows}</ol>`;
}
