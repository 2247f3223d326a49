import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Step } from './trace.js';

const STATUS_WORDS = { active: 'running', done: 'done', error: 'failed', stopped: 'stopped' };

/** Each actor under its parent, as its last step left it. */
export function renderActors(
  actors: readonly Step[],
  drawn: Step | undefined,
  pick: (key: number) => void,
): TemplateResult {
  const keys = new Set<number | undefined>(actors.map(({ actor }) => actor.key));
  const item = (step: Step): TemplateResult => {
    const { key, name } = step.actor;
    return html`<li>
      <button class=${step.status} aria-pressed=${step === drawn} @click=${() => pick(key)}>
        <b>${name}</b> <span title=${standingOf(step)}>${standingOf(step)}</span>
      </button>
      ${list(actors.filter(({ actor }) => actor.parent === key))}
    </li>`;
  };
  const list = (steps: readonly Step[]): unknown =>
    steps.length > 0 ? html`<ul>${repeat(steps, ({ actor }) => actor.key, item)}</ul>` : nothing;
  return html`<div class="actors" role="group" aria-label="Actors">${list(actors.filter(({ actor }) => !keys.has(actor.parent)))}</div>`;
}

/** Its state, and how it ended if it has. */
export function standingOf({ state, status }: Step): string {
  if (!state) return STATUS_WORDS[status];
  return status === 'active' ? state : `${STATUS_WORDS[status]} in ${state}`;
}
