import { type CSSResultGroup, html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { InspectionEvent } from 'xstate';
import { renderActors } from './actor-tree.js';
import { drawChart } from './draw-chart.js';
import { actorsAt, recent, withStep } from './history.js';
import { layOutChart } from './layout.js';
import { maskStep } from './mask.js';
import { renderDetails, renderSteps } from './step-list.js';
import { viewerStyles } from './styles.js';
import { type Step, traceSteps } from './trace.js';

/** Takes steps that were traced elsewhere. A symbol, since their format is not public. */
export const showSteps: unique symbol = Symbol('showSteps');

/** Says whether there is a secret to reveal: steps that came masked have none once their source has gone. */
export const allowReveal: unique symbol = Symbol('allowReveal');

/** What the user has chosen to look at. */
interface Choices {
  /** The key of the actor that was picked in the tree. */
  readonly actor?: number;
  /** The number of the step that was stepped back to. Without one, the viewer follows the events. */
  readonly step?: number | undefined;
  /** Whether the chart is that of the step's receiver, rather than that of the picked actor. */
  readonly drawsReceiver?: boolean;
  readonly isFiltered?: boolean;
  readonly isFolded?: boolean;
  readonly isFitted?: boolean;
  readonly showsRoutine?: boolean;
}

/** `<mastermind-inspector>`: the actors of any XState system, their live statecharts, and the events between them. */
export class MastermindInspector extends LitElement {
  static override styles: CSSResultGroup = viewerStyles;
  static override properties: PropertyDeclarations = { reveal: { type: Boolean, reflect: true } };

  /** Shows the secret of a game under way. */
  declare reveal: boolean;

  /** The observer to pass as `inspect`, to as many games and root actors as it is to show. */
  readonly inspect: (event: InspectionEvent) => void = traceSteps((step) =>
    this[showSteps](withStep(this.#steps, step)),
  );

  #steps: readonly Step[] = [];
  #choices: Choices = {};
  #canReveal = true;
  /** What the panes were last scrolled to, so that they are left alone until it changes. */
  #inView = { list: '', chart: '' };
  #wanted = this.#inView;
  #resizes: ResizeObserver | undefined;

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
    const { actor, step: picked = Infinity, drawsReceiver, isFolded = false, isFitted } = this.#choices;
    const steps = this.reveal ? this.#steps : this.#steps.map(maskStep);
    const own = steps.some((step) => step.actor.key === actor) ? actor : firstActor(steps);
    const listed = recent(steps).filter((step) => isListed(step, own, this.#choices));
    const shown = listed.find(({ number }) => number >= picked) ?? listed.at(-1);
    const index = shown ? listed.indexOf(shown) : 0;
    const key = drawsReceiver ? shown?.actor.key : own;
    const actors = actorsAt(steps, shown && picked < Infinity ? shown.number : Infinity, key);
    const drawn = actors.find(({ actor }) => actor.key === key);
    this.#wanted = {
      list: [shown?.number, listed.length, this.reveal].join(),
      chart: [key, drawn?.active, drawn?.transitions, isFolded, isFitted].join(),
    };

    const follow = (): void => this.#choose({ step: undefined, drawsReceiver: false });
    const pick = (step: Step): void => this.#choose({ step: step.number, drawsReceiver: true });
    const [before, after] = [listed[index - 1], listed[index + 1]];
    // Forward to the newest event goes on following.
    const forward = after && (after === listed.at(-1) ? follow : () => pick(after));
    const option = (
      label: string,
      name: 'isFiltered' | 'isFolded' | 'isFitted' | 'showsRoutine',
    ): TemplateResult =>
      checkbox(label, this.#choices[name], () => this.#choose({ [name]: !this.#choices[name] }));

    return html`<div class="viewer" @mousedown=${keepFocus}>
      <div class="chart ${isFitted ? 'fitted' : ''}" tabindex="0" role="group" aria-label="Statechart">${renderChart(drawn, isFolded)}</div>
      <div class="tools">
        <div>
          ${button('Back', before && (() => pick(before)))}${button('Forward', forward)}
          ${button('Latest', picked < Infinity ? follow : undefined)}
        </div>
        ${option('Only this actor', 'isFiltered')}${option('Housekeeping', 'showsRoutine')}
        ${option('Fold refusals', 'isFolded')}${option('Fit', 'isFitted')}
        ${checkbox('Reveal the secret', this.reveal, () => this.#toggleReveal(), !this.#canReveal)}
      </div>
      ${renderActors(actors, drawn, (actor) => this.#choose({ actor, drawsReceiver: false }))}
      ${renderSteps(listed, shown, pick)}${renderDetails(drawn)}
    </div>`;
  }

  protected override updated(): void {
    const [before, now] = [this.#inView, this.#wanted];
    this.#inView = now;
    if (now.list !== before.list) this.#scrollList();
    if (now.chart !== before.chart) this.#scrollChart();
    if (this.#resizes || typeof ResizeObserver === 'undefined') return;
    // Rows wrap anew when the size changes, and a viewer that was hidden could not scroll at all.
    this.#resizes = new ResizeObserver(() => {
      this.#scrollList();
      this.#scrollChart();
    });
    this.#resizes.observe(this);
  }

  #scrollList(): void {
    this.#bringIntoView('ol', '[aria-current]', 0);
  }

  #scrollChart(): void {
    this.#bringIntoView('.chart', '.leaf.current', 24);
    // Of several parallel states, the one that matters is near the transition just taken.
    this.#bringIntoView('.chart', '.decisive', 64);
    if (this.renderRoot.querySelectorAll('.leaf.current').length === 1)
      this.#bringIntoView('.chart', '.leaf.current', 24);
  }

  /** Not `scrollIntoView`, which would move the page under the player too. */
  #bringIntoView(paneSelector: string, selector: string, margin: number): void {
    const pane = this.renderRoot.querySelector(paneSelector);
    const target = pane?.querySelector(selector)?.getBoundingClientRect();
    if (!pane || !target) return;
    const { left, top } = pane.getBoundingClientRect();
    const overhang = (start: number, end: number, room: number): number =>
      Math.min(start - margin, Math.max(0, Math.ceil(end + margin - room)));
    pane.scrollLeft += overhang(target.left - left, target.right - left, pane.clientWidth);
    pane.scrollTop += overhang(target.top - top, target.bottom - top, pane.clientHeight);
  }

  #choose(changes: Choices): void {
    this.#choices = { ...this.#choices, ...changes };
    this.requestUpdate();
  }

  #toggleReveal(): void {
    this.reveal = !this.reveal;
  }
}

function isListed(
  { actor, sender, error, isRoutine }: Step,
  own: number | undefined,
  choices: Choices,
): boolean {
  if ((error && choices.isFolded) || (isRoutine && !choices.showsRoutine)) return false;
  return !choices.isFiltered || actor.key === own || sender?.key === own;
}

function firstActor(steps: readonly Step[]): number {
  const running = actorsAt(steps, Infinity, undefined).find(({ status }) => status === 'active');
  return running?.actor.key ?? Math.min(...steps.map(({ actor }) => actor.key));
}

function renderChart(step: Step | undefined, isFolded: boolean): TemplateResult {
  if (step?.actor.chart) return drawChart(layOutChart(step.actor.chart, isFolded), step);
  return html`<p>${step ? `${step.actor.name} is not a machine, so it has no chart.` : 'This actor has not started.'}</p>`;
}

function button(label: string, act: (() => void) | undefined): TemplateResult {
  return html`<button aria-disabled=${!act} @click=${act}>${label}</button>`;
}

function checkbox(
  label: string,
  isOn: boolean | undefined,
  toggle: () => void,
  isOff = false,
): TemplateResult {
  // Left to the browser, a click on the words would focus the box.
  const onWords = (event: Event): void => {
    event.preventDefault();
    if (!isOff) toggle();
  };
  return html`<label><input type="checkbox" .checked=${Boolean(isOn)} ?disabled=${isOff} @change=${toggle}><span @click=${onWords}>${label}</span></label>`;
}

/** A click leaves the keys with the board, or whatever else has them. Only the details take focus, to be selected. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('pre')) event.preventDefault();
}
