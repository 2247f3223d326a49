import { html } from 'lit';
import { valueOrThrow } from '../../core/errors.js';
import type { GameRecord } from '../../game/record.js';
import { formatResult } from '../../record/result.js';
import { appUrl, copy, linkCaveat } from '../shell/copy.js';
import { openDialog } from '../shell/dialog.js';

export function openShare(record: GameRecord): void {
  const dialog = openDialog('Share your result');

  function draw(words: boolean, outcome = ''): void {
    const text = valueOrThrow(formatResult(record, { words, url: appUrl() }));
    dialog.show(html`
      <div class="choices" role="group" aria-label="Style">
        <button type="button" aria-pressed=${!words} @click=${() => draw(false)}>Grid</button>
        <button type="button" aria-pressed=${words} @click=${() => draw(true)}>Plain words</button>
      </div>
      <pre class="copyable">${text}</pre>
      <p class="buttons"><button type="button" class="primary" @click=${async () => draw(words, await copy(text))}>Copy</button></p>
      <p class="quiet" role="status">${outcome || 'It gives nothing away. The link plays the same secret.'} ${linkCaveat()}</p>
    `);
  }
  draw(false);
}
