import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { mastermindMachine } from '../../machines/mastermind.js';

/** A transition as it applies in one state. One that the machine defines for every state appears once for each. */
export interface ChartTransition {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  /** Empty for a transition that needs none, and is taken as soon as its guard holds. */
  readonly event: string;
  readonly guard: string | undefined;
  readonly actions: readonly string[];
}

export interface Chart {
  readonly id: string;
  readonly initial: string;
  readonly states: readonly string[];
  readonly transitions: readonly ChartTransition[];
}

/** Reads the statechart out of the machine's own definition. */
export function readChart(): Chart {
  const root: AnyStateNode = mastermindMachine.root;
  const states: AnyStateNode[] = Object.values(root.states);
  return {
    id: root.key,
    initial: root.initial.target[0]?.key ?? '',
    states: states.map(({ key }) => key),
    transitions: states.flatMap((state) =>
      transitionsIn(state, root).map((each) => describe(state.key, each)),
    ),
  };
}

export function transitionId(from: string, transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const siblings = eventType ? source.transitions.get(eventType) : source.always;
  return `${from}/${source.key}.${eventType}.${siblings?.indexOf(transition)}`;
}

/** An inline guard has no name that outlasts minifying, so its transition's description stands in. */
export function guardOf({ guard, description }: AnyTransitionDefinition): string | undefined {
  if (typeof guard === 'function') return description;
  return typeof guard === 'object' ? `${guard.type} ${guard.params}` : guard;
}

export function formatTrigger({ event, guard }: ChartTransition): string {
  return guard ? `${event} [${guard}]`.trim() : event;
}

/** A transition that stays in its state, in statechart notation. */
export function formatInternal(transition: ChartTransition): string {
  const trigger = formatTrigger(transition);
  return transition.actions.length > 0 ? `${trigger} / ${transition.actions.join(', ')}` : trigger;
}

/** XState tries a state's own transitions and then its parent's; nothing after one without a guard is reached. */
function transitionsIn(state: AnyStateNode, root: AnyStateNode): AnyTransitionDefinition[] {
  const all = [...state.transitions.values(), state.always ?? [], ...root.transitions.values()].flat();
  return all.filter(
    ({ eventType }, index) =>
      !all.slice(0, index).some((earlier) => earlier.eventType === eventType && !earlier.guard),
  );
}

function describe(from: string, transition: AnyTransitionDefinition): ChartTransition {
  return {
    id: transitionId(from, transition),
    from,
    to: transition.target?.[0]?.key ?? from,
    event: transition.eventType,
    guard: guardOf(transition),
    actions: transition.actions.map(String),
  };
}
