import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Step } from './trace.js';

export function renderSteps(
  steps: readonly Step[],
  shown: Step | undefined,
  pick: (step: Step) => void,
): TemplateResult {
  // The list is one tab stop, however long: the buttons above it and the pointer move through it.
  const item = (step: Step): TemplateResult => html`<li>
    <button tabindex=${step === shown ? 0 : -1} aria-current=${step === shown ? 'step' : nothing} @click=${() => pick(step)}>
      <span class="number">${step.number}</span>
      <span><b>${step.event.type}</b> ${inline(step.event.guess ?? step.event.secret)}</span>
      <span>${step.error ? 'refused' : `→ ${step.state}`}</span>
      ${step.error ? html`<span class="reason">${step.error.code}: ${step.error.message}</span>` : nothing}
    </button>
  </li>`;
  return html`<ol aria-label="Events">${repeat(steps, ({ number }) => number, item)}</ol>
    <pre tabindex="0" role="group" aria-label="The event, and the context after it">${shown ? describe(shown) : 'No events yet.'}</pre>`;
}

/** A line for each field, and for each turn. */
function describe({ event, state, context }: Step): string {
  const fields = Object.entries(context).map(([name, value]) =>
    Array.isArray(value) && value.length > 0
      ? `${name}:${value.map((entry) => `\n  ${inline(entry)}`).join('')}`
      : `${name}: ${inline(value)}`,
  );
  return [`event: ${inline(event)}`, `state: ${state}`, ...fields].join('\n');
}

function inline(value: unknown): string {
  return (JSON.stringify(value, null, 1) ?? '').replace(/^( *)"(\w+)":/gm, '$1$2:').replace(/\n */g, ' ');
}
