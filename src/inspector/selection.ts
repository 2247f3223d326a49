// Works out what the viewer shows, from a history of steps and the user's choices.

import { formatEvent } from './chart.js';
import { actorsAt } from './history.js';
import type { Step } from './step.js';

/** What the user has chosen to look at. */
export interface Choices {
  /** The key of the actor that was picked in the tree. */
  readonly actorKey?: number | undefined;
  /** The number of the step that was picked. If it is undefined, the viewer follows the newest step. */
  readonly stepNumber?: number | undefined;
  /** True to draw the chart of the actor that took the picked step, and false to draw the picked actor's. */
  readonly drawsReceiver?: boolean;
  /** The text of the filter: parts of the event types to list, or with a minus sign to leave out. */
  readonly filter?: string;
  // The four checkboxes.
  readonly showsOnlyActor?: boolean;
  readonly showsHousekeeping?: boolean;
  readonly foldsRefusals?: boolean;
  readonly fitsChart?: boolean;
}

export interface ViewerContent {
  readonly listedSteps: readonly Step[];
  /** The step that is highlighted in the list. */
  readonly shownStep: Step | undefined;
  /** The tree: the last step of each actor, as of `shownStep`. */
  readonly actors: readonly Step[];
  /** The entry of `actors` whose chart and details are drawn. */
  readonly drawnStep: Step | undefined;
}

export function selectContent(steps: readonly Step[], choices: Choices): ViewerContent {
  const { actorKey, stepNumber, drawsReceiver } = choices;
  const pickedKey = steps.some(({ actor }) => actor.key === actorKey) ? actorKey : defaultActorKey(steps);
  const listedSteps = steps.filter(listingTest(choices, pickedKey));
  // The picked step may have been filtered out, in which case the next listed step is shown.
  const shownStep =
    listedSteps.find(({ number }) => number >= (stepNumber ?? Infinity)) ?? listedSteps.at(-1);
  const drawnKey = drawsReceiver ? shownStep?.actor.key : pickedKey;
  const asOfStep = shownStep && stepNumber !== undefined ? shownStep.number : Infinity;
  const actors = actorsAt(steps, asOfStep, drawnKey);
  return { listedSteps, shownStep, actors, drawnStep: actors.find(({ actor }) => actor.key === drawnKey) };
}

function listingTest(choices: Choices, pickedKey: number | undefined): (step: Step) => boolean {
  const { filter = '', showsOnlyActor, showsHousekeeping, foldsRefusals } = choices;
  // Any part of a type matches, so `row.*` needs no star.
  const terms = filter
    .toLowerCase()
    .replaceAll('*', '')
    .split(/[\s,]+/);
  const wanted = terms.filter((term) => term !== '' && !term.startsWith('-'));
  const unwanted = terms.filter((term) => /^-./.test(term)).map((term) => term.slice(1));

  return (step) => {
    if (step.error && foldsRefusals) return false;
    if (showsOnlyActor && step.actor.key !== pickedKey && step.sender?.key !== pickedKey) return false;
    if (unwanted.some((term) => hasEventType(step, term))) return false;
    // Someone who asks for a type or for one actor wants to see it, even if it is housekeeping.
    if (wanted.length > 0) return wanted.some((term) => hasEventType(step, term));
    if (showsHousekeeping) return true;
    return !step.isRoutine && (showsOnlyActor === true || !isInternalRouting(step));
  };
}

/** Searches the event and those that it raised, both as XState names them and as the list shows them. */
function hasEventType({ event, raised, sender }: Step, term: string): boolean {
  return [event.type, ...raised].some((type) =>
    `${type} ${formatEvent(type, sender?.name)}`.toLowerCase().includes(term),
  );
}

/** True for an event between two internal actors, unless it went wrong. */
function isInternalRouting({ actor, sender, error, status }: Step): boolean {
  return actor.isInternal && sender?.isInternal === true && !error && status !== 'error';
}

/**
 * The oldest actor that is not internal, and a running one if there is any. So a match opens on its own chart, and not
 * on that of the session around it. If a namesake has taken that actor's place, as after a reload, it is the namesake.
 */
function defaultActorKey(steps: readonly Step[]): number | undefined {
  const all = actorsAt(steps, Infinity, undefined);
  const notInternal = all.filter(({ actor }) => !actor.isInternal);
  const running = notInternal.filter(({ status }) => status === 'active');
  const candidates = [running, notInternal, all].find((list) => list.length > 0) ?? [];
  const oldest = candidates[0]?.actor;
  return candidates.findLast(({ actor }) => actor.name === oldest?.name && actor.parent === oldest.parent)
    ?.actor.key;
}
