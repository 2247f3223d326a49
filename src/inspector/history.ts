// The steps that a viewer keeps: how many, and what they say of the actors.
import type { Step, TracedActor } from './trace.js';

const MOST_STEPS = 500;
const MOST_QUIET_ACTORS = 100;
const MOST_ENDED_ACTORS = 20;

/** In the order of their numbers. Of the older steps, only the last of each actor that still runs is kept. */
export function withStep(steps: readonly Step[], step: Step): Step[] {
  const all = steps.toSpliced(steps.findLastIndex(({ number }) => number < step.number) + 1, 0, step);
  const quiet = lastOfEachActor(all.slice(0, -MOST_STEPS)).filter(({ status }) => status === 'active');
  return [...quiet.slice(-MOST_QUIET_ACTORS), ...recent(all)];
}

/** Those with no gaps between them. */
export function recent(steps: readonly Step[]): Step[] {
  return steps.slice(-MOST_STEPS);
}

/** The last step of each actor up to a moment. One that has ended gives way to the next of its name. */
export function actorsAt(steps: readonly Step[], moment: number, keep: number | undefined): Step[] {
  const known = lastOfEachActor(steps.filter(({ number }) => number <= moment));
  const roleOf = ({ parent, name }: TracedActor): string => `${parent} ${name}`;
  const newest = new Map(known.toSorted(byActor).map(({ actor }) => [roleOf(actor), actor.key]));
  const ended = known.filter(
    ({ actor, status }) => status !== 'active' && newest.get(roleOf(actor)) === actor.key,
  );
  const shown = new Set(ended.slice(-MOST_ENDED_ACTORS));
  return known
    .filter(
      (step) =>
        step.status === 'active' || step.actor.key === keep || step.number === moment || shown.has(step),
    )
    .sort(byActor);
}

function byActor(a: Step, b: Step): number {
  return a.actor.key - b.actor.key;
}

function lastOfEachActor(steps: readonly Step[]): Step[] {
  const last = new Map(steps.map((step) => [step.actor.key, step]));
  return steps.filter((step) => last.get(step.actor.key) === step);
}
