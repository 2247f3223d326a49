// Renders two panes of the viewer: the list of steps, and the details of one actor's event and context.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { AnyEventObject } from 'xstate';
import { describeState } from './actor-tree.js';
import { formatEvent } from './chart.js';
import type { Step } from './step.js';

const MAX_LINE_LENGTH = 50;
/** The page has rows for only this many steps around the shown one. A button at each end leads to the rest. */
const MAX_ROWS = 400;

export function renderSteps(
  steps: readonly Step[],
  shown: Step | undefined,
  pick: (step: Step) => void,
): TemplateResult {
  // `guard` skips rendering the hundreds of items that have not changed.
  const item = (step: Step): unknown =>
    guard([step, step === shown], () => renderStep(step, step === shown, pick));
  const shownIndex = shown ? steps.indexOf(shown) : 0;
  const end = Math.min(steps.length, Math.max(MAX_ROWS, shownIndex + MAX_ROWS / 2));
  const start = Math.max(0, end - MAX_ROWS);
  const link = (step: Step | undefined, label: string): unknown =>
    step ? html`<li><button class="more" @click=${() => pick(step)}>${label}</button></li>` : nothing;
  return html`<ol aria-label="Events">
    ${link(steps[start - 1], `${start} earlier`)}
    ${repeat(steps.slice(start, end), ({ number }) => number, item)}
    ${link(steps[end], `${steps.length - end} later`)}
  </ol>`;
}

/** Only the shown step is a tab stop, so that a long list does not trap the keyboard. Back and Forward move through it. */
function renderStep(step: Step, isShown: boolean, pick: (step: Step) => void): TemplateResult {
  const { number, sender, actor, event, raised, emitted, error } = step;
  const outcomes = error
    ? html`<span class="reason">refused, ${error.code}: ${error.message}</span>`
    : emitted.map((each) => html`<span class="emitted">emits ${each.type}${summarizeEvent(each)}</span>`);
  return html`<li>
    <button class=${step.isRoutine ? 'routine' : ''} tabindex=${isShown ? 0 : -1} aria-current=${isShown ? 'step' : nothing} @click=${() => pick(step)}>
      <span class="number">${number}</span>
      <span><span class="route">${sender?.name ?? 'outside'} → ${actor.name}:</span>
        <b>${formatEvent(event.type, sender?.name)}</b>${summarizeEvent(event)}${raised.map((type) => `, then ${formatEvent(type)}`)}</span>
      ${outcomes}
    </button>
  </li>`;
}

/** An event's first field, with a leading space. Empty for XState's internal events, and for a long object. */
function summarizeEvent({ type, ...fields }: AnyEventObject): string {
  if (type.startsWith('xstate.')) return '';
  const field = 'secret' in fields ? fields.secret : Object.values(fields)[0];
  const text = toOneLine(field);
  const isTooLong = typeof field === 'object' && text.length > MAX_LINE_LENGTH;
  return text === '' || isTooLong ? '' : ` ${text}`;
}

/** An actor's last event, and its state and context after that event. */
export function renderDetails(step: Step | undefined): TemplateResult {
  const text = step ? describeStep(step) : 'No events yet.';
  return html`<pre tabindex="0" role="group" aria-label="The event, and the context after it">${text}</pre>`;
}

function describeStep(step: Step): string {
  const lines = [`actor: ${step.actor.name}`, toOutline('event', step.event)];
  for (const event of step.emitted) lines.push(toOutline('emitted', event));
  lines.push(`state: ${describeState(step)}`);
  for (const [name, value] of Object.entries(step.context)) {
    if (value !== undefined) lines.push(toOutline(name, value));
  }
  return lines.join('\n');
}

/** Formats a value like YAML. A list of objects, or an object too long for one line, gets a line for each entry. */
function toOutline(name: string | undefined, value: unknown, indent = ''): string {
  const label = name === undefined ? '-' : `${name}:`;
  const text = toOneLine(value);
  const oneLine = `${indent}${label} ${text}`;
  if (typeof value !== 'object' || value === null) return oneLine;
  const isListOfObjects = Array.isArray(value) && typeof value[0] === 'object' && value[0] !== null;
  if (!isListOfObjects && oneLine.length <= MAX_LINE_LENGTH) return oneLine;

  const lines = [indent + label];
  for (const [key, entry] of Object.entries(value)) {
    if (entry !== undefined)
      lines.push(toOutline(Array.isArray(value) ? undefined : key, entry, `${indent}  `));
  }
  return lines.join('\n');
}

/** JSON on one line, with spaces after the punctuation and no quotes around simple keys. */
function toOneLine(value: unknown): string {
  return (JSON.stringify(value, null, 1) ?? '').replace(/^( *)"(\w+)":/gm, '$1$2:').replace(/\n */g, ' ');
}
