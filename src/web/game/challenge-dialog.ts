import { html, nothing, type TemplateResult } from 'lit';
import { readCode } from '../../core/code.js';
import { valueOrThrow } from '../../core/errors.js';
import { parseRules, type Rules } from '../../core/rules.js';
import { type Challenge, formatGameId } from '../../record/game-id.js';
import { formatLink } from '../../record/link.js';
import { codeField } from '../shell/code-field.js';
import { appUrl, copy, linkCaveat } from '../shell/copy.js';
import { openDialog } from '../shell/dialog.js';
import { rulesFields } from '../shell/rules-fields.js';
import type { Settings } from './settings.js';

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
      : { rules, text, problem: secret.error.message };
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
        ${rulesFields(rules, (chosen) => draw({ rules: chosen, text }))}
        ${codeField({ label: 'Secret', text, rules, digits, change: (typed) => draw({ rules, text: typed }) })}
        <div role="alert">${problem ? html`<p class="error">${problem}</p>` : nothing}</div>
        <p class="buttons" ?hidden=${made}><button type="submit">Make a link</button></p>
      </form>
      ${made ? linkPanel(form, made) : nothing}
      <p class="quiet" role="status">${outcome}</p>`);
  }
  draw({ rules, text: '' });
  dialog.reveal('.code-field input');
}
