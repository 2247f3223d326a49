import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { AnyEventObject } from 'xstate';
import { standingOf } from './actor-tree.js';
import { formatEvent } from './chart.js';
import type { Step } from './trace.js';

const LONGEST_LINE = 50;

export function renderSteps(
  steps: readonly Step[],
  shown: Step | undefined,
  pick: (step: Step) => void,
): TemplateResult {
  const item = (step: Step): unknown =>
    guard([step, step === shown], () => renderStep(step, step === shown, pick));
  return html`<ol aria-label="Events">${repeat(steps, ({ number }) => number, item)}</ol>`;
}

/** The list is one tab stop, however long: the buttons above it and the pointer move through it. */
function renderStep(step: Step, isShown: boolean, pick: (step: Step) => void): TemplateResult {
  const { number, sender, actor, event, raised, emitted, error } = step;
  const outcomes = error
    ? html`<span class="reason">refused, ${error.code}: ${error.message}</span>`
    : emitted.map((each) => html`<span class="emitted">emits ${each.type}${gistOf(each)}</span>`);
  return html`<li>
    <button class=${step.isRoutine ? 'routine' : ''} tabindex=${isShown ? 0 : -1} aria-current=${isShown ? 'step' : nothing} @click=${() => pick(step)}>
      <span class="number">${number}</span>
      <span><span class="route">${sender?.name ?? 'outside'} → ${actor.name}:</span>
        <b>${formatEvent(event.type)}</b>${gistOf(event)}${raised.map((type) => `, then ${formatEvent(type)}`)}</span>
      ${outcomes}
    </button>
  </li>`;
}

/** An event's first field, if that is short enough for the list. */
function gistOf({ type, ...fields }: AnyEventObject): string {
  const [first] = 'secret' in fields ? [fields.secret] : Object.values(fields);
  const text = type.startsWith('xstate.') ? '' : inline(first);
  return !text || (typeof first === 'object' && text.length > LONGEST_LINE) ? '' : ` ${text}`;
}

/** An actor's last event, and its data after it. */
export function renderDetails(step: Step | undefined): TemplateResult {
  const fields = step && [
    `actor: ${step.actor.name}`,
    outline('event', step.event),
    ...step.emitted.map((event) => outline('emitted', event)),
    `state: ${standingOf(step)}`,
    ...Object.entries(step.context).flatMap(([name, value]) =>
      value === undefined ? [] : outline(name, value),
    ),
  ];
  return html`<pre tabindex="0" role="group" aria-label="The event, and the context after it">${fields?.join('\n') ?? 'No events yet.'}</pre>`;
}

/** A line for each entry of a list, and for each field of an object that is too long for one. */
function outline(name: string | undefined, value: unknown, indent = ''): string {
  const [label, text] = [name === undefined ? '-' : `${name}:`, inline(value)];
  const isList = Array.isArray(value) && typeof value[0] === 'object' && value[0] !== null;
  if (
    typeof value !== 'object' ||
    value === null ||
    (!isList && indent.length + label.length + text.length < LONGEST_LINE)
  )
    return `${indent}${label} ${text}`;
  const lines = Object.entries(value).flatMap(([key, entry]) =>
    entry === undefined ? [] : outline(Array.isArray(value) ? undefined : key, entry, `${indent}  `),
  );
  return [indent + label, ...lines].join('\n');
}

function inline(value: unknown): string {
  return (JSON.stringify(value, null, 1) ?? '').replace(/^( *)"(\w+)":/gm, '$1$2:').replace(/\n */g, ' ');
}
