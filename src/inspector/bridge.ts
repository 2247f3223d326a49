import type { ActorRefLike, AnyEventObject, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { type Chart, readChart } from './chart.js';
import { isAboutGame, plainEvent } from './events.js';

/** A message of `@xstate/inspect` 0.8. Its machine, state and event are JSON text, in XState 4's shapes. */
export type BridgeMessage = { readonly sessionId: string } & (
  | {
      readonly type: 'service.register';
      readonly id: string;
      readonly machine: string;
      readonly state: string;
    }
  | { readonly type: 'service.event'; readonly event: string }
  | { readonly type: 'service.state'; readonly state: string }
);

export interface InspectBridge {
  /** The inspection observer for one game. */
  readonly inspect: (event: InspectionEvent) => void;
  /** Takes a message from the receiver: its greeting, or an event for the game. Ignores anything else. */
  readonly receive: (message: unknown) => void;
}

/** Lets the receivers of `@xstate/inspect`, which runs only on XState 4, watch this XState 5 machine. */
export function createInspectBridge(send: (message: BridgeMessage) => void): InspectBridge {
  const chart = readChart();
  const machine = JSON.stringify(toVersion4(chart));
  let latest: { readonly actor: ActorRefLike; readonly state: string } | undefined;

  function register(): void {
    if (latest)
      send({
        type: 'service.register',
        sessionId: latest.actor.sessionId,
        id: chart.id,
        machine,
        state: latest.state,
      });
  }

  return {
    inspect(inspection) {
      if (inspection.type !== '@xstate.snapshot' || !isAboutGame(inspection)) return;
      const { actorRef: actor, snapshot } = inspection;
      const { sessionId } = actor;
      const event = toScxml(plainEvent(inspection.event));
      const state = JSON.stringify(toVersion4State(snapshot as AnyMachineSnapshot, event, sessionId));
      const isNew = actor !== latest?.actor;
      latest = { actor, state };
      if (isNew) register();
      send({ type: 'service.event', sessionId, event: JSON.stringify(event) });
      send({ type: 'service.state', sessionId, state });
    },
    receive(message) {
      const { type, event } = fieldsOf(message);
      // A receiver says this when it opens, so one that comes late or reloads catches up.
      if (type === 'xstate.inspecting') register();
      if (type !== 'xstate.event') return;
      const sent = fieldsOf(event);
      const data = fieldsOf(sent.data ?? sent);
      if (data.type && chart.transitions.some((known) => known.event === data.type))
        latest?.actor.send(data as AnyEventObject);
    },
  };
}

/** A window delivers an object, and a WebSocket its JSON. */
function fieldsOf(message: unknown): Record<string, unknown> {
  try {
    return Object(typeof message === 'string' ? JSON.parse(message) : message);
  } catch {
    return {};
  }
}

function toVersion4({ id, initial, states, transitions }: Chart): object {
  const eventsIn = (state: string): object => {
    const on: Record<string, object[]> = {};
    for (const { to, event, guard, actions } of transitions.filter(({ from }) => from === state)) {
      on[event] = [...(on[event] ?? []), { target: to === state ? undefined : to, cond: guard, actions }];
    }
    const { '': always, ...onEvents } = on;
    return { on: onEvents, always };
  };
  return {
    id,
    initial,
    predictableActionArguments: true,
    states: Object.fromEntries(states.map((state) => [state, eventsIn(state)])),
  };
}

function toScxml(data: AnyEventObject): { readonly data: AnyEventObject; readonly [field: string]: unknown } {
  return { name: data.type, data, $$type: 'scxml', type: 'external' };
}

function toVersion4State(
  { value, context }: AnyMachineSnapshot,
  event: { data: AnyEventObject },
  sessionId: string,
): object {
  return {
    value,
    context,
    event: event.data,
    _event: event,
    _sessionid: sessionId,
    configuration: [],
    transitions: [],
    children: {},
  };
}
