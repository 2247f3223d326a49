// Renders the viewer's tree of actors.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Step } from './step.js';

const STATUS_WORDS = { active: 'running', done: 'done', error: 'failed', stopped: 'stopped' };

/** `actors` has the last step of each actor, and `selected` is the one whose chart is shown. */
export function renderActors(
  actors: readonly Step[],
  selected: Step | undefined,
  onSelect: (key: number) => void,
): TemplateResult {
  function renderItem(step: Step): TemplateResult {
    const { key, name } = step.actor;
    const children = actors.filter(({ actor }) => actor.parent === key);
    return html`<li>
      <button class=${step.status} aria-pressed=${step === selected} @click=${() => onSelect(key)}>
        <b>${name}</b> <span title=${describeState(step)}>${describeState(step)}</span>
      </button>
      ${renderList(children)}
    </li>`;
  }

  function renderList(steps: readonly Step[]): TemplateResult | typeof nothing {
    if (steps.length === 0) return nothing;
    return html`<ul>${repeat(steps, ({ actor }) => actor.key, renderItem)}</ul>`;
  }

  const shownKeys = new Set<number | undefined>(actors.map(({ actor }) => actor.key));
  const roots = actors.filter(({ actor }) => !shownKeys.has(actor.parent));
  return html`<div class="actors" role="group" aria-label="Actors">${renderList(roots)}</div>`;
}

/** An actor's state after a step, and how the actor ended if it is no longer running. */
export function describeState({ state, status }: Step): string {
  if (!state) return STATUS_WORDS[status];
  return status === 'active' ? state : `${STATUS_WORDS[status]} in ${state}`;
}
