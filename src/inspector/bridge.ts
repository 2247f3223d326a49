// Connects games, and the machines around them, to tools built on `@xstate/inspect`. That package supports only XState 4, so this file translates
// XState 5's inspection events into its messages, and passes events from the tool back to the machines.

import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { isGameLogic } from '../game/select-view.js';
import { type Chart, readChart } from './chart.js';
import { isInternalActor } from './describe-actor.js';
import { plainCopy, plainEvent } from './plain-copy.js';
import { sendEvent } from './send-event.js';

/** A message of `@xstate/inspect` 0.8. Its machine, state and event are JSON text, in XState 4's shapes. */
export type BridgeMessage = { readonly sessionId: string } & (
  | {
      readonly type: 'service.register';
      readonly id: string;
      /** The `sessionId` of the machine that invoked or spawned this one. */
      readonly parent?: string;
      readonly machine: string;
      readonly state: string;
    }
  | { readonly type: 'service.event'; readonly event: string }
  | { readonly type: 'service.state'; readonly state: string }
);

/** An adapter between machines and a receiver of `@xstate/inspect`. */
export interface InspectBridge {
  /** The inspection observer, for any number of games and machines. */
  readonly inspect: (event: InspectionEvent) => void;
  /** Takes a message from the receiver: its greeting, or an event for the machine that it names. Ignores anything else. */
  readonly receive: (message: unknown) => void;
}

/** One running machine. "Service" is XState 4's word for a running actor. */
interface Service {
  readonly actor: AnyActorRef;
  readonly snapshot: AnyMachineSnapshot;
  readonly state: string;
}

/** There is no event for a machine being discarded, so the bridge remembers only the most recently active. */
const MAX_SERVICES = 100;

/** Lets the receivers of `@xstate/inspect`, which runs only on XState 4, watch XState 5 machines. */
export function createInspectBridge(send: (message: BridgeMessage) => void): InspectBridge {
  /** The machines by session id, from the least recently active to the most. */
  const services = new Map<unknown, Service>();

  function register({ actor: { sessionId, _parent }, snapshot, state }: Service): void {
    const machine = JSON.stringify({
      ...toVersion4(readChart(snapshot.machine)),
      predictableActionArguments: true,
    });
    const parent = _parent && services.has(_parent.sessionId) ? { parent: _parent.sessionId } : {};
    send({ type: 'service.register', sessionId, id: snapshot.machine.id, ...parent, machine, state });
  }

  /** Keeps a machine's latest state, and registers a new machine, after its parent. */
  function remember(actor: AnyActorRef, snapshot: AnyMachineSnapshot, event: AnyEventObject): Service {
    const { sessionId, _parent: parent } = actor;
    // A child reports its first snapshot before its parent does.
    if (parent && !services.has(parent.sessionId) && isReported(parent))
      remember(parent, parent.getSnapshot(), { type: 'xstate.init' });
    const state = JSON.stringify(toVersion4State(snapshot, toScxml(event), sessionId));
    const service = { actor, snapshot, state };
    const isNew = !services.has(sessionId);
    // Deleting the entry first moves the machine to the end of the map.
    services.delete(sessionId);
    services.set(sessionId, service);
    if (services.size > MAX_SERVICES) services.delete(services.keys().next().value);
    if (isNew) register(service);
    return service;
  }

  /** An event that names no machine goes to the game that moved last. */
  function findRecipient(name: unknown): Service | undefined {
    if (name !== undefined) return services.get(name);
    const games = [...services.values()].filter(({ snapshot }) => isGameLogic(snapshot.machine));
    return games.findLast(({ snapshot }) => snapshot.status === 'active');
  }

  return {
    inspect(inspection) {
      const actor = inspection.actorRef as AnyActorRef;
      if (inspection.type !== '@xstate.snapshot' || !isReported(actor)) return;
      const { sessionId } = actor;
      const event = plainEvent(inspection.event);
      const { state } = remember(actor, inspection.snapshot as AnyMachineSnapshot, event);
      send({ type: 'service.event', sessionId, event: JSON.stringify(toScxml(event)) });
      send({ type: 'service.state', sessionId, state });
    },
    receive(message) {
      const { type, event, service: name } = fieldsOf(message);
      // A receiver sends this greeting when it opens. Registering every machine lets it catch up after a reload.
      if (type === 'xstate.inspecting') {
        const parentsFirst = [...services.values()].sort((a, b) => depthOf(a.actor) - depthOf(b.actor));
        for (const service of parentsFirst) register(service);
      }
      if (type !== 'xstate.event') return;
      const sent = fieldsOf(event);
      const data = fieldsOf(sent.data ?? sent);
      // Some receivers name the machine in the message's `service`, and others in the event's `origin`.
      const service = findRecipient(name ?? sent.origin);
      if (typeof data.type === 'string') sendEvent(service?.actor, data as AnyEventObject);
    },
  };
}

/** XState 4's tools know only machines. A session's internal ones would bury the user's own. */
function isReported(actor: AnyActorRef): boolean {
  return 'root' in Object(Reflect.get(actor, 'logic')) && !isInternalActor(actor);
}

function depthOf({ _parent }: AnyActorRef): number {
  return _parent ? depthOf(_parent) + 1 : 0;
}

/** Reads a message, which is an object if it came from a window, and JSON text if it came from a WebSocket. */
function fieldsOf(message: unknown): Record<string, unknown> {
  try {
    return Object(typeof message === 'string' ? JSON.parse(message) : message);
  } catch {
    return {};
  }
}

/** Converts a chart to an XState 4 machine configuration. */
function toVersion4({ id, kind, states, transitions }: Chart): object {
  const on: Record<string, object[]> = {};
  for (const { event, guard, actions, targets } of transitions) {
    const target = targets.length > 0 ? targets.map((state) => `#${state}`) : undefined;
    on[event] = [...(on[event] ?? []), { target, cond: guard, actions }];
  }
  const { '': always, ...onEvents } = on;
  return {
    id,
    type: kind,
    initial: states.find(({ isInitial }) => isInitial)?.name,
    states: Object.fromEntries(states.map((state) => [state.name, toVersion4(state)])),
    on: onEvents,
    always,
  };
}

/** Wraps an event in the SCXML envelope that XState 4 uses. */
function toScxml(data: AnyEventObject): { readonly data: AnyEventObject; readonly [field: string]: unknown } {
  return { name: data.type, data, $$type: 'scxml', type: 'external' };
}

function toVersion4State(
  { value, context, machine }: AnyMachineSnapshot,
  event: { data: AnyEventObject },
  sessionId: string,
): object {
  return {
    value,
    // A game's context is small plain data. Another machine's may be circular, or hold actors.
    context: isGameLogic(machine) ? context : plainCopy(context),
    event: event.data,
    _event: event,
    _sessionid: sessionId,
    configuration: [],
    transitions: [],
    children: {},
  };
}
