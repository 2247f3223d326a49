// The history of steps. Each actor has a history of its own, so a busy actor never evicts the steps of a quiet one.

import type { Step, TracedActor } from './step.js';

export interface StepHistory {
  readonly add: (step: Step) => void;
  /** The steps of all actors, sorted by number. A later `add` does not change the returned array. */
  readonly steps: () => readonly Step[];
}

const MAX_STEPS_PER_ACTOR = 250;
/**
 * How many actors of each group have a history. Promises and callbacks come and go far more often than machines, so
 * they are counted apart: otherwise a timer made of promises would evict a finished round.
 */
const MAX_ACTORS = { running: 200, endedMachines: 100, endedOthers: 100 };
const MAX_ENDED_ACTORS_SHOWN = 20;

export function createHistory(): StepHistory {
  const stepsByActor = new Map<number, Step[]>();
  /** The keys of the actors in each group, from the least recently active to the most. */
  const groups = {
    running: new Set<number>(),
    endedMachines: new Set<number>(),
    endedOthers: new Set<number>(),
  };
  let merged: readonly Step[] | undefined;

  function add(step: Step): void {
    const { key } = step.actor;
    const ownSteps = stepsByActor.get(key) ?? [];
    ownSteps.push(step);
    if (ownSteps.length > MAX_STEPS_PER_ACTOR) ownSteps.shift();
    stepsByActor.set(key, ownSteps);
    merged = undefined;

    const groupName = groupOf(step);
    const group = groups[groupName];
    groups.running.delete(key);
    group.add(key);
    const [leastRecent = key] = group;
    if (group.size > MAX_ACTORS[groupName]) {
      group.delete(leastRecent);
      stepsByActor.delete(leastRecent);
    }
  }

  function steps(): readonly Step[] {
    merged ??= [...stepsByActor.values()].flat().sort((a, b) => a.number - b.number);
    return merged;
  }

  return { add, steps };
}

function groupOf({ actor, status }: Step): keyof typeof MAX_ACTORS {
  if (status === 'active') return 'running';
  return actor.chart ? 'endedMachines' : 'endedOthers';
}

/**
 * The actors to show as of step `stepNumber`, each as its last step up to then. An actor that has ended is hidden once
 * another takes its name or its parent is hidden, unless it took that step or is the actor `alwaysShown`.
 */
export function actorsAt(
  steps: readonly Step[],
  stepNumber: number,
  alwaysShown: number | undefined,
): Step[] {
  const lastSteps = lastStepOfEachActor(steps.filter(({ number }) => number <= stepNumber));
  const roleOf = ({ parent, name }: TracedActor): string => `${parent} ${name}`;
  const newestByRole = new Map(lastSteps.toSorted(byActor).map(({ actor }) => [roleOf(actor), actor.key]));
  const endedAndNotReplaced = lastSteps.filter(
    ({ actor, status }) => status !== 'active' && newestByRole.get(roleOf(actor)) === actor.key,
  );
  const recentlyEnded = new Set(endedAndNotReplaced.slice(-MAX_ENDED_ACTORS_SHOWN));
  const hiddenKeys = new Set<number | undefined>();
  const shown: Step[] = [];
  // In this order, a parent comes before its children.
  for (const step of lastSteps.toSorted(byActor)) {
    const { actor, status, number } = step;
    const isNeeded = status === 'active' || actor.key === alwaysShown || number === stepNumber;
    if (isNeeded || (recentlyEnded.has(step) && !hiddenKeys.has(actor.parent))) shown.push(step);
    else hiddenKeys.add(actor.key);
  }
  return shown;
}

function byActor(a: Step, b: Step): number {
  return a.actor.key - b.actor.key;
}

function lastStepOfEachActor(steps: readonly Step[]): Step[] {
  const lastByActor = new Map(steps.map((step) => [step.actor.key, step]));
  return steps.filter((step) => lastByActor.get(step.actor.key) === step);
}
