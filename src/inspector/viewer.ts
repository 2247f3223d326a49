import { type CSSResultGroup, html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { InspectionEvent } from 'xstate';
import { readChart } from './chart.js';
import { drawChart } from './draw-chart.js';
import { layOutChart } from './layout.js';
import { renderSteps } from './step-list.js';
import { viewerStyles } from './styles.js';
import { maskStep, type Step, traceSteps, withStep } from './trace.js';

/** Takes steps that were traced elsewhere. A symbol, since their format is not public. */
export const showSteps: unique symbol = Symbol('showSteps');

/** Says whether there is a secret to reveal: steps that came masked have none once their source has gone. */
export const allowReveal: unique symbol = Symbol('allowReveal');

/** `<mastermind-inspector>`: the live statechart of one game, and the events that led there. */
export class MastermindInspector extends LitElement {
  static override styles: CSSResultGroup = viewerStyles;
  static override properties: PropertyDeclarations = { reveal: { type: Boolean, reflect: true } };

  /** Shows the secret of a game under way. */
  declare reveal: boolean;

  /** The observer to pass as `inspect`. */
  readonly inspect: (event: InspectionEvent) => void = traceSteps((step) =>
    this[showSteps](withStep(this.#steps, step)),
  );

  readonly #layout = layOutChart(readChart());
  #steps: readonly Step[] = [];
  /** The number of the step that was stepped back to. Without one, the viewer follows the game. */
  #picked: number | undefined;
  #canReveal = true;
  #scrolledTo: Element | null = null;

  [showSteps](steps: readonly Step[]): void {
    this.#steps = steps;
    this.requestUpdate();
  }

  [allowReveal](isAllowed: boolean): void {
    this.#canReveal = isAllowed;
    if (!isAllowed) this.reveal = false;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const steps = this.reveal ? this.#steps : this.#steps.map(maskStep);
    const picked = this.#picked ?? Number.POSITIVE_INFINITY;
    const shown = steps.find(({ number }) => number >= picked) ?? steps.at(-1);
    const index = shown ? steps.indexOf(shown) : 0;
    const pick = (step: Step): void => {
      this.#picked = step === steps.at(-1) ? undefined : step.number;
      this.requestUpdate();
    };
    const goTo = (label: string, step: Step | undefined): TemplateResult =>
      html`<button aria-disabled=${!step || step === shown} @click=${() => step && pick(step)}>${label}</button>`;

    return html`<div class="chart" tabindex="0" role="group" aria-label="Statechart">${drawChart(this.#layout, shown)}</div>
      <div class="log">
        <div class="tools">
          ${goTo('Back', steps[index - 1])}${goTo('Forward', steps[index + 1])}${goTo('Latest', steps.at(-1))}
          <label><input type="checkbox" .checked=${Boolean(this.reveal)} ?disabled=${!this.#canReveal} @change=${this.#toggleReveal}>Reveal the secret</label>
        </div>
        <div class="panes">${renderSteps(steps, shown, pick)}</div>
      </div>`;
  }

  protected override updated(): void {
    const item = this.renderRoot.querySelector<HTMLElement>('[aria-current]');
    const list = item?.closest('ol');
    if (!item || !list || item === this.#scrolledTo) return;
    this.#scrolledTo = item;
    list.scrollTop = Math.min(
      Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight),
      item.offsetTop,
    );
    this.#centerLitState();
  }

  /** Not `scrollIntoView`, which would move the page under the player too. */
  #centerLitState(): void {
    const state = this.renderRoot.querySelector('.current');
    const chart = state?.closest('.chart');
    if (state && chart) chart.scrollLeft += middleOf(state) - middleOf(chart);
  }

  #toggleReveal(): void {
    this.reveal = !this.reveal;
  }
}

function middleOf(element: Element): number {
  const { left, width } = element.getBoundingClientRect();
  return left + width / 2;
}
