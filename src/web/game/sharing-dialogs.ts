// The two things that a player sends to a friend: a result, and a secret to break.
import { html, nothing, type TemplateResult } from 'lit';
import { inDigits, readCode } from '../../core/code.js';
import { valueOrThrow } from '../../core/errors.js';
import { parseRules, type Rules } from '../../core/rules.js';
import { type Challenge, formatGameId } from '../../record/game-id.js';
import { formatLink } from '../../record/link.js';
import { formatResult } from '../../record/result.js';
import type { Settings } from '../saves/remembered.js';
import { codeField, problemLine, rulesFields } from '../shell/controls.js';
import { openDialog } from '../shell/dialog.js';
import { isOnThisMachine } from '../shell/dom.js';
import type { ReportView } from './app.js';

export const shareView: ReportView =
  (_, dialog) =>
  ({ game: { record } }) => {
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
  };

interface Form {
  readonly rules: Rules;
  readonly text: string;
  readonly problem?: string;
  readonly made?: Challenge;
  readonly outcome?: string;
}

export function openChallenge({ rules, digits }: Settings): void {
  const dialog = openDialog('Set a secret for a friend');

  function make({ rules, text }: Form): Form {
    const checked = parseRules(rules);
    const secret = checked.ok ? readCode(text, rules) : checked;
    return secret.ok
      ? { rules, text, made: { rules, secret: secret.value } }
      : { rules, text, problem: (digits ? inDigits(secret.error, rules) : secret.error).message };
  }

  function linkPanel(form: Form, made: Challenge): TemplateResult {
    const link = valueOrThrow(formatLink(made, appUrl()));
    return html`<pre class="copyable">${link}</pre>
      <p class="buttons"><button type="button" class="primary" @click=${async () => draw({ ...form, outcome: await copy(link) })}>Copy the link</button></p>
      <p class="quiet">${linkCaveat()} In a terminal:<br><code>mastermind play --game ${valueOrThrow(formatGameId(made))}</code></p>`;
  }

  function draw(form: Form): void {
    const { rules, text, problem, made, outcome } = form;
    const submit = (event: Event): void => {
      event.preventDefault();
      draw(make(form));
      dialog.reveal('.copyable + .buttons button');
    };
    dialog.show(html`<form @submit=${submit}>
        ${rulesFields(rules, digits, (chosen) => draw({ rules: chosen, text }))}
        ${codeField({ label: 'Secret', text, rules, digits, change: (typed) => draw({ rules, text: typed }) })}
        ${problemLine(problem)}
        <p class="buttons" ?hidden=${made}><button type="submit">Make a link</button></p>
      </form>
      ${made ? linkPanel(form, made) : nothing}
      <p class="quiet" role="status">${outcome}</p>`);
  }
  draw({ rules, text: '' });
  dialog.reveal('.code-field input');
}

/** Puts text on the clipboard, and returns what to tell the player. Browsers may refuse, as on plain HTTP. */
async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return 'The browser would not copy it. Select the text and copy it yourself.';
  }
}

/** The game page's address, for links. */
function appUrl(): string {
  return location.origin + location.pathname;
}

/** What to say beside a link, if a friend could not open it. */
function linkCaveat(): string {
  return isOnThisMachine()
    ? 'The link opens only on this machine. A friend can paste it under Games, in their own copy.'
    : '';
}
