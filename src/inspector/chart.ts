// A machine's definition as plain data, which can be drawn anywhere and can cross a network.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface ChartTransition {
  readonly id: string;
  /** Empty for a transition that needs none, and is taken as soon as its guard holds. */
  readonly event: string;
  readonly guard: string | undefined;
  readonly actions: readonly string[];
  /** Ids of states. Without any, the transition changes no state. */
  readonly targets: readonly string[];
}

/** A state with all that is inside it. The chart of a machine is its root state. */
export interface Chart {
  readonly id: string;
  readonly name: string;
  readonly kind: AnyStateNode['type'];
  readonly isInitial: boolean;
  /** What it invokes, and what it does on entry and exit. */
  readonly notes: readonly string[];
  readonly transitions: readonly ChartTransition[];
  readonly states: readonly Chart[];
}

const charts = new WeakMap<object, Chart>();

/** The same object for a machine and for all that `provide` makes of it. */
export function readChart({ config, root }: AnyStateMachine): Chart {
  const chart = charts.get(config) ?? readState(root);
  charts.set(config, chart);
  return chart;
}

export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const siblings = eventType ? source.transitions.get(eventType) : source.always;
  return `${source.id}/${eventType}/${siblings?.indexOf(transition)}`;
}

/** An inline guard has no name that outlasts minifying, so its transition's description stands in. */
export function guardOf({ guard, description }: AnyTransitionDefinition): string | undefined {
  if (typeof guard === 'function') return description;
  if (typeof guard !== 'object') return guard;
  return ['string', 'number'].includes(typeof guard.params) ? `${guard.type} ${guard.params}` : guard.type;
}

/** XState's own event types, in words. */
export function formatEvent(type: string): string {
  return type
    .replace(/^xstate\.(done|error|snapshot)\.(?:actor\.)?\d+\..*/, 'xstate.$1.actor.actor')
    .replace(/^xstate\.done\.state\..*/, 'done')
    .replace(/^xstate\.done\.actor\.(.*)/, '$1 done')
    .replace(/^xstate\.error\.actor\.(.*)/, '$1 failed')
    .replace(/^xstate\.snapshot\.(?:actor\.)?(.*)/, '$1 snapshot')
    .replace(/^xstate\.after\.(\d+)\..*/, 'after $1 ms')
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1');
}

/** An actor that was given no id has one made up by XState, which says less than the name of its source. */
export function actorName(id: string, source: unknown): string | undefined {
  if (!/^(x:\d+$|\d+\.)/.test(id)) return id;
  return typeof source === 'string' && !source.startsWith('xstate.') ? source : undefined;
}

function readState(node: AnyStateNode): Chart {
  const { id, key, type, parent } = node;
  return {
    id,
    name: key,
    kind: type,
    isInitial: parent?.type === 'compound' && parent.initial.target.includes(node),
    notes: notesOn(node),
    // `toDirectedGraph` would leave out `always`.
    transitions: [...node.transitions.values(), node.always ?? []].flat().map((transition) => ({
      id: transitionId(transition),
      event: withActorName(transition.eventType, node),
      guard: transition.guard && (guardOf(transition) ?? 'inline'),
      actions: transition.actions.map(
        (action) => nameOf(action) ?? String(Object(action).type ?? 'inline').replace('xstate.', ''),
      ),
      targets: transition.target?.map((target) => target.id) ?? [],
    })),
    states: Object.values<AnyStateNode>(node.states).map(readState),
  };
}

function withActorName(event: string, { invoke }: AnyStateNode): string {
  const source = invoke.find(({ id }) => event.startsWith('xstate.') && event.endsWith(`.${id}`));
  const name = source && actorName(source.id, source.src);
  return name ? event.slice(0, -source.id.length) + name : event;
}

function notesOn({ type, history, config, invoke, entry, exit }: AnyStateNode): string[] {
  const list = (label: string, names: readonly (string | undefined)[]): string[] =>
    names.some(Boolean) ? [`${label} ${names.filter(Boolean).join(', ')}`] : [];
  if (type === 'history')
    return [`${history || 'shallow'} history`, ...list('default:', [config.target].flat())];
  const invoked = invoke.map(({ id, src }) => actorName(id, src) ?? 'actor');
  return [
    ...list('invoke', invoked),
    ...list('entry /', entry.map(nameOf)),
    ...list('exit /', exit.map(nameOf)),
  ];
}

function nameOf(action: AnyStateNode['entry'][number]): string | undefined {
  return typeof action === 'function' ? undefined : typeof action === 'string' ? action : action.type;
}
