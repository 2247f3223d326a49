// Renders the viewer's controls: the toolbar, and the form that sends an event.

import { html, nothing, type TemplateResult } from 'lit';
import type { Chart } from './chart.js';
import { PLAYER_MOVES } from './player-moves.js';
import type { Choices, ViewerContent } from './selection.js';
import type { Step } from './step.js';

/** Where the steps on the screen come from. */
export type Mode = 'live' | 'paused' | 'trace';

export interface Toolbar {
  readonly mode: Mode;
  readonly choices: Choices;
  readonly shown: ViewerContent;
  readonly isRevealed: boolean;
  readonly choose: (changes: Choices) => void;
  readonly pause: () => void;
  readonly goLive: () => void;
  readonly save: () => void;
  readonly open: (file: File) => void;
  /** Undefined if there is no secret to reveal. */
  readonly toggleReveal: (() => void) | undefined;
}

type CheckboxChoice = 'showsOnlyActor' | 'showsHousekeeping' | 'foldsRefusals' | 'fitsChart';

export const FOLLOW_NEWEST: Choices = { stepNumber: undefined, drawsReceiver: false };

const MODE_BUTTON_LABELS: Record<Mode, string> = { live: 'Pause', paused: 'Resume', trace: 'Close trace' };

export function pickStep(step: Step): Choices {
  return { stepNumber: step.number, drawsReceiver: true };
}

export function renderToolbar(toolbar: Toolbar): TemplateResult {
  const { mode, choices, choose } = toolbar;
  const option = (label: string, name: CheckboxChoice): TemplateResult =>
    checkbox(label, choices[name], () => choose({ [name]: !choices[name] }));
  const onFilterInput = ({ target }: Event): void => choose({ filter: (target as HTMLInputElement).value });

  return html`<div class="row">
      ${renderStepButtons(toolbar)}
      ${button(MODE_BUTTON_LABELS[mode], mode === 'live' ? toolbar.pause : toolbar.goLive)}
      <input type="search" aria-label="Filter by event type" placeholder="Filter by type" autocapitalize="off" spellcheck="false" .value=${choices.filter ?? ''} @input=${onFilterInput}>
      <div class="files">${button('Save trace', toolbar.save)}${renderOpenButton(toolbar.open)}</div>
    </div>
    <div class="row options">
      ${option('Only this actor', 'showsOnlyActor')}${option('Housekeeping', 'showsHousekeeping')}
      ${option('Fold refusals', 'foldsRefusals')}${option('Fit', 'fitsChart')}
      ${checkbox('Reveal the secret', toolbar.isRevealed, toolbar.toggleReveal)}
    </div>`;
}

function renderStepButtons({ shown, choices, choose }: Toolbar): TemplateResult {
  const { listedSteps, shownStep } = shown;
  const index = shownStep ? listedSteps.indexOf(shownStep) : 0;
  const previous = listedSteps[index - 1];
  const next = listedSteps[index + 1];
  const followNewest = (): void => choose(FOLLOW_NEWEST);
  const goBack = previous && (() => choose(pickStep(previous)));
  let goForward = next && (() => choose(pickStep(next)));
  // Stepping forward to the newest step resumes following.
  if (next && next === listedSteps.at(-1)) goForward = followNewest;
  const isFollowing = choices.stepNumber === undefined;
  return html`${button('Back', goBack)}${button('Forward', goForward)}${button('Latest', isFollowing ? undefined : followNewest)}`;
}

function renderOpenButton(open: (file: File) => void): TemplateResult {
  const showPicker = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) open(file);
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }
  return html`<button @click=${showPicker}>Open trace</button><input type="file" accept=".json,application/json" hidden @change=${onChange}>`;
}

/** The form for the actor of `step`. `send` gets the text of its two fields. */
export function renderSendForm(
  step: Step | undefined,
  send: (type: string, fields: string) => void,
): TemplateResult | typeof nothing {
  if (!step) return nothing;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    send(String(form.get('type')), String(form.get('fields')));
  }
  const { name, chart, isInternal } = step.actor;
  const types = new Set(
    chart && (isInternal ? PLAYER_MOVES.get(chart.id) : eventTypesIn(chart, step.active)),
  );
  return html`<form class="row" @submit=${onSubmit}>
    <input name="type" list="types" aria-label="Event to send" placeholder="Event" autocomplete="off" autocapitalize="off" spellcheck="false">
    <datalist id="types">${[...types].map((type) => html`<option value=${type}></option>`)}</datalist>
    <input name="fields" aria-label="Fields of the event, as JSON" placeholder="Fields, as JSON" autocomplete="off" autocapitalize="off" spellcheck="false">
    <button>Send to ${name}</button>
  </form>`;
}

/** The events that the active states have transitions for. Guards are not asked, since one may test the secret. */
function eventTypesIn(state: Chart, active: readonly string[]): string[] {
  const own = state.transitions
    .map(({ event }) => event)
    .filter((type) => type && !type.startsWith('xstate.'));
  const activeChildren = state.states.filter(({ id }) => active.includes(id));
  return [...activeChildren.flatMap((child) => eventTypesIn(child, active)), ...own];
}

/** Without `onClick`, the button is shown as disabled, but it can still hold the keyboard focus. */
function button(label: string, onClick: (() => void) | undefined): TemplateResult {
  return html`<button aria-disabled=${!onClick} @click=${onClick}>${label}</button>`;
}

/** Without `toggle`, the checkbox is disabled. */
function checkbox(
  label: string,
  isChecked: boolean | undefined,
  toggle: (() => void) | undefined,
): TemplateResult {
  // By default, a click on the label would move the focus to the checkbox, and so take the keys away from the board.
  const onLabelClick = (event: Event): void => {
    event.preventDefault();
    toggle?.();
  };
  return html`<label><input type="checkbox" .checked=${Boolean(isChecked)} ?disabled=${!toggle} @change=${toggle}><span @click=${onLabelClick}>${label}</span></label>`;
}

/** Stops a click from taking the focus away from the board, except where there is text to select or to type. */
export function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('pre, input:not([type=checkbox])')) event.preventDefault();
}
