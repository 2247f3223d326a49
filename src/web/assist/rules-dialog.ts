import { html, nothing } from 'lit';
import { readCode } from '../../core/code.js';
import { parseRules } from '../../core/rules.js';
import { openDialog } from '../shell/dialog.js';
import { checkbox, rulesFields } from '../shell/rules-fields.js';
import type { Sheet } from './sheet.js';

/** The rows stay, as long as their guesses are legal under the new rules. */
export function openRules(sheet: Sheet, apply: (sheet: Sheet) => void): void {
  const dialog = openDialog('Your board');

  function draw(chosen: Sheet): void {
    const { rules, digits, turns } = chosen;
    const checked = parseRules(rules);
    const keepsRows = turns.every(({ guess }) => readCode(guess, rules).ok);
    const confirm = (): void => {
      dialog.close();
      apply({ ...chosen, turns: keepsRows ? turns : [] });
    };
    dialog.show(html`${rulesFields(rules, (changed) => draw({ ...chosen, rules: changed }))}
      ${checkbox('Digits', 'Label the pegs with digits, not letters', digits, (changed) => draw({ ...chosen, digits: changed }))}
      ${checkbox('Classic counts', 'Enter all right colors, then right positions', chosen.reading === 'classic', (isOn) => draw({ ...chosen, reading: isOn ? 'classic' : undefined }))}
      <div role="alert">${checked.ok ? nothing : html`<p class="error">${checked.error.message}</p>`}</div>
      <p class="buttons"><button type="button" class="primary" ?disabled=${!checked.ok} @click=${confirm}
        >${keepsRows ? 'Use these rules' : 'Start over with these rules'}</button></p>`);
  }
  draw(sheet);
}
