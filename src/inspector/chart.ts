// Reads a machine's definition into a "chart": plain data that can be sent over a network and drawn.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface ChartTransition {
  readonly id: string;
  /** The event's type. It is empty for an `always` transition. */
  readonly event: string;
  readonly guard: string | undefined;
  readonly actions: readonly string[];
  /** The ids of the target states. The list is empty if the transition only runs actions. */
  readonly targets: readonly string[];
  /** True if the transition does nothing but ignore or refuse its event. */
  readonly isRefusal: boolean;
}

/** A state and its child states. The chart of a machine is its root state. */
export interface Chart {
  readonly id: string;
  readonly name: string;
  readonly kind: AnyStateNode['type'];
  readonly isInitial: boolean;
  /** Lines of text that list the state's invoked actors, and its entry and exit actions. */
  readonly notes: readonly string[];
  readonly transitions: readonly ChartTransition[];
  readonly states: readonly Chart[];
}

const charts = new WeakMap<object, Chart>();

/** The result is cached by the machine's config, so a machine and its copies from `provide` share one chart. */
export function readChart({ config, root }: AnyStateMachine): Chart {
  const chart = charts.get(config) ?? readState(root);
  charts.set(config, chart);
  return chart;
}

/** A state and all the states inside it. */
export function statesOf(state: Chart): Chart[] {
  return [state, ...state.states.flatMap(statesOf)];
}

export function transitionId(transition: AnyTransitionDefinition): string {
  const { source, eventType } = transition;
  const siblings = eventType ? source.transitions.get(eventType) : source.always;
  return `${source.id}/${eventType}/${siblings?.indexOf(transition)}`;
}

/** The name of a transition's guard. Minifying destroys the name of an inline guard, so that uses the description. */
export function guardOf({ guard, description }: AnyTransitionDefinition): string | undefined {
  if (typeof guard === 'function') return description;
  if (typeof guard !== 'object') return guard;
  return ['string', 'number'].includes(typeof guard.params) ? `${guard.type} ${guard.params}` : guard.type;
}

/** Shortens the types of XState's internal events. For example, `xstate.done.actor.save` becomes "save done". */
export function formatEvent(type: string, senderName = 'actor'): string {
  return type
    .replace(
      /^xstate\.(done|error|snapshot)\.(?:actor\.)?\d+\..*/,
      (_, kind) => `xstate.${kind}.actor.${senderName}`,
    )
    .replace(/^xstate\.done\.state\..*/, 'done')
    .replace(/^xstate\.done\.actor\.(.*)/, '$1 done')
    .replace(/^xstate\.error\.actor\.(.*)/, '$1 failed')
    .replace(/^xstate\.snapshot\.(?:actor\.)?(.*)/, '$1 snapshot')
    .replace(/^xstate\.after\.(\d+)\..*/, 'after $1 ms')
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1');
}

/** An actor's id, or the name of its source if XState generated the id. Undefined if both were generated. */
export function actorName(id: string, source: unknown): string | undefined {
  const isGeneratedId = /^(x:\d+$|\d+\.)/.test(id);
  if (!isGeneratedId) return id;
  return typeof source === 'string' && !source.startsWith('xstate.') ? source : undefined;
}

function readState(node: AnyStateNode): Chart {
  const { id, key, type, parent } = node;
  // XState's own `toDirectedGraph` is not used, because it leaves out `always` transitions.
  const transitions = [...node.transitions.values(), node.always ?? []].flat();
  return {
    id,
    name: key,
    kind: type,
    isInitial: parent?.type === 'compound' && parent.initial.target.includes(node),
    notes: readNotes(node),
    transitions: transitions.map((transition) => readTransition(transition, node)),
    states: Object.values<AnyStateNode>(node.states).map(readState),
  };
}

function readTransition(transition: AnyTransitionDefinition, source: AnyStateNode): ChartTransition {
  return {
    id: transitionId(transition),
    event: withActorName(transition.eventType, source),
    guard: transition.guard && (guardOf(transition) ?? 'inline'),
    actions: transition.actions.map((action) => actionName(action) ?? describeUnnamedAction(action)),
    targets: transition.target?.map((target) => target.id) ?? [],
    isRefusal: isRefusal(transition),
  };
}

/** What an `enqueueActions` or a plain function will do cannot be read from it, so its transition says so in `meta`. */
function isRefusal({ source, eventType, target, actions, meta }: AnyTransitionDefinition): boolean {
  if (target?.length || eventType.startsWith('xstate.')) return false;
  if (meta?.isRefusal === true) return true;
  return actions.every((action) => {
    const name = actionName(action);
    const { type, event } = Object(name ? source.machine.implementations.actions[name] : action);
    return type === 'xstate.emit' && event?.type === 'rejected';
  });
}

/** Replaces a generated actor id at the end of an event's type with a readable name. */
function withActorName(event: string, { invoke }: AnyStateNode): string {
  const invoked = invoke.find(({ id }) => event.startsWith('xstate.') && event.endsWith(`.${id}`));
  const name = invoked && actorName(invoked.id, invoked.src);
  return name ? event.slice(0, -invoked.id.length) + name : event;
}

function readNotes({ type, history, config, invoke, entry, exit }: AnyStateNode): string[] {
  if (type === 'history')
    return [`${history || 'shallow'} history`, ...noteFor('default:', [config.target].flat())];
  const invoked = invoke.map(({ id, src }) => actorName(id, src) ?? 'actor');
  return [
    ...noteFor('invoke', invoked),
    ...noteFor('entry /', entry.map(actionName)),
    ...noteFor('exit /', exit.map(actionName)),
  ];
}

/** One note that lists the names, or no note if there are none. */
function noteFor(label: string, names: readonly (string | undefined)[]): string[] {
  const known = names.filter(Boolean);
  return known.length > 0 ? [`${label} ${known.join(', ')}`] : [];
}

/** Undefined for an action that is written inline as a function. */
function actionName(action: AnyStateNode['entry'][number]): string | undefined {
  if (typeof action === 'function') return undefined;
  return typeof action === 'string' ? action : action.type;
}

/** XState's built-in actions are functions with a `type`, such as `xstate.assign`. Any other function is "inline". */
function describeUnnamedAction(action: unknown): string {
  return String(Object(action).type ?? 'inline').replace('xstate.', '');
}
