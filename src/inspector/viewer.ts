// The `<mastermind-inspector>` element. It holds the history of steps and the user's choices, and renders its controls
// and four panes: the statechart, the tree of actors, the list of steps, and the details of the picked actor.

import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { AnyEventObject, InspectionEvent } from 'xstate';
import { accept, type Result } from '../core/errors.js';
import { downloadText } from '../files/download.js';
import { renderActors } from './actor-tree.js';
import { FOLLOW_NEWEST, keepFocus, type Mode, pickStep, renderSendForm, renderToolbar } from './controls.js';
import { renderChart } from './draw-chart.js';
import { createHistory } from './history.js';
import { maskHistory } from './mask-copies.js';
import { readTrace, readTraceFile } from './read-trace.js';
import { scrollChart, scrollList } from './scrolling.js';
import { type Choices, selectContent, type ViewerContent } from './selection.js';
import { parseEvent, sendToTraced } from './send-event.js';
import type { Step } from './step.js';
import { renderDetails, renderSteps } from './step-list.js';
import { viewerStyles } from './styles.js';
import { traceSteps } from './trace.js';
import { buildTrace, type Trace } from './trace-file.js';

/** The running actors that a viewer watches: those in its own page, or those of another process. */
export interface StepSource {
  readonly steps: () => readonly Step[];
  /** False if the steps arrived masked, and their program can no longer be asked for the secret. */
  readonly canReveal: boolean;
  readonly send: (actorKey: number, event: AnyEventObject) => Result<void> | Promise<Result<void>>;
}

/** The key of the method that sets the source, or says that it has changed. It is a symbol, as steps are not public. */
export const showSource: unique symbol = Symbol('showSource');

/** Steps that are shown in place of the source's, which goes on recording. */
interface Still {
  readonly mode: Exclude<Mode, 'live'>;
  readonly steps: readonly Step[];
}

/** `<mastermind-inspector>`: the actors of any XState system, their live statecharts, and the events between them. */
export class MastermindInspector extends LitElement {
  static override styles: CSSResultGroup = viewerStyles;
  static override properties: PropertyDeclarations = { reveal: { type: Boolean, reflect: true } };

  /** Shows the secret of a game under way. */
  declare reveal: boolean;

  /** The observer to pass as the `inspect` option of each game, board, session or root actor that is to be shown. */
  readonly inspect: (event: InspectionEvent) => void = traceSteps((step) => {
    this.#history.add(step);
    if (!this.#still) this.requestUpdate();
  });

  readonly #history = createHistory();
  #source: StepSource = {
    steps: this.#history.steps,
    canReveal: true,
    send: (actorKey, event) => sendToTraced(this.#history.steps(), actorKey, event),
  };
  #still: Still | undefined;
  #choices: Choices = {};
  /** Why the last event was not sent, or the last file not opened. */
  #problem: string | undefined;
  /** Keys that describe what each pane should have in view. A pane is scrolled only when its key changes. */
  #scrollTargets = { list: '', chart: '' };
  #previousScrollTargets = this.#scrollTargets;
  #resizeObserver: ResizeObserver | undefined;

  /** Shows a trace, or the text or bytes of its file, until the user closes it. A refused trace changes nothing. */
  open(trace: Trace | string | Uint8Array): Result<void> {
    return this.#showTrace(readTrace(trace));
  }

  /** The viewer's history as a trace. Every secret is masked, even while it is revealed on the screen. */
  toTrace(): Trace {
    return buildTrace(this.#steps());
  }

  [showSource](source: StepSource): void {
    this.#source = source;
    if (!source.canReveal) this.reveal = false;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const steps = this.reveal ? this.#steps() : maskHistory(this.#steps());
    const shown = selectContent(steps, this.#choices);
    const { listedSteps, shownStep, actors, drawnStep } = shown;
    const { foldsRefusals = false, fitsChart } = this.#choices;
    this.#scrollTargets = {
      list: [shownStep?.number, listedSteps.length, this.reveal].join(),
      chart: [
        drawnStep?.actor.key,
        drawnStep?.active,
        drawnStep?.transitions,
        foldsRefusals,
        fitsChart,
      ].join(),
    };

    return html`<div class="viewer" @mousedown=${keepFocus}>
      <div class="chart ${fitsChart ? 'fitted' : ''}" tabindex="0" role="group" aria-label="Statechart">${renderChart(drawnStep, foldsRefusals)}</div>
      ${this.#renderControls(shown)}
      ${renderActors(actors, drawnStep, (key) => this.#choose({ actorKey: key, drawsReceiver: false }))}
      ${renderSteps(listedSteps, shownStep, (step) => this.#choose(pickStep(step)))}${renderDetails(drawnStep)}
    </div>`;
  }

  #renderControls(shown: ViewerContent): TemplateResult {
    const mode = this.#still?.mode ?? 'live';
    const canReveal = this.#source.canReveal && mode !== 'trace';
    const toolbar = renderToolbar({
      mode,
      choices: this.#choices,
      shown,
      isRevealed: this.reveal && canReveal,
      choose: (changes) => this.#choose(changes),
      pause: () => this.#setStill({ mode: 'paused', steps: this.#steps() }),
      goLive: () => this.#setStill(undefined),
      save: () => downloadText('mastermind-trace.json', 'application/json', JSON.stringify(this.toTrace())),
      open: async (file) => this.#report(this.#showTrace(await readTraceFile(file))),
      toggleReveal: canReveal ? () => this.toggleAttribute('reveal') : undefined,
    });
    const recipient = mode === 'trace' ? undefined : shown.drawnStep;
    const form = renderSendForm(
      recipient,
      (type, fields) => recipient && this.#send(recipient, type, fields),
    );
    const problem = this.#problem ? html`<p class="reason" role="alert">${this.#problem}</p>` : nothing;
    return html`<div class="tools">${toolbar}${form}${problem}</div>`;
  }

  protected override updated(): void {
    const previous = this.#previousScrollTargets;
    const current = this.#scrollTargets;
    this.#previousScrollTargets = current;
    if (current.list !== previous.list) scrollList(this.renderRoot);
    if (current.chart !== previous.chart) scrollChart(this.renderRoot);

    if (this.#resizeObserver || typeof ResizeObserver === 'undefined') return;
    // Scroll again after a resize, because rows wrap differently, and a viewer that was hidden could not scroll at all.
    this.#resizeObserver = new ResizeObserver(() => {
      scrollList(this.renderRoot);
      scrollChart(this.renderRoot);
    });
    this.#resizeObserver.observe(this);
  }

  #steps(): readonly Step[] {
    return this.#still?.steps ?? this.#source.steps();
  }

  #showTrace(steps: Result<readonly Step[]>): Result<void> {
    if (!steps.ok) return steps;
    this.#setStill({ mode: 'trace', steps: steps.value });
    return accept(undefined);
  }

  #setStill(still: Still | undefined): void {
    // A trace numbers its actors and steps in its own way, so no pick carries into one or out of one.
    const isOtherHistory = still?.mode === 'trace' || this.#still?.mode === 'trace';
    this.#still = still;
    this.#choose(isOtherHistory ? { ...FOLLOW_NEWEST, actorKey: undefined, filter: '' } : {});
  }

  async #send({ actor }: Step, type: string, fields: string): Promise<void> {
    const event = parseEvent(type, fields);
    const result = event.ok ? await this.#source.send(actor.key, event.value) : event;
    if (result.ok) {
      // Show what came of the event, on the chart of the actor that got it.
      this.#setStill(undefined);
      this.#choose({ ...FOLLOW_NEWEST, actorKey: actor.key });
    }
    this.#report(result);
  }

  #report(result: Result<unknown>): void {
    this.#problem = result.ok ? undefined : result.error.message;
    this.requestUpdate();
  }

  #choose(changes: Choices): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#problem = undefined;
    this.requestUpdate();
  }
}
