// Turns XState's inspection events into steps. XState reports a step in pieces: the delivery of the event, each action,
// each microstep, and the final snapshot.

import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyTransitionDefinition,
  InspectionEvent,
} from 'xstate';
import { transitionId } from './chart.js';
import { describeActor, describeSnapshot } from './describe-actor.js';
import { plainEvent } from './plain-copy.js';
import { refusalAmong, type Step, type TracedActor } from './step.js';

interface QueuedEvent {
  readonly event: AnyEventObject;
  readonly sender: TracedActor | undefined;
}

interface OpenStep extends QueuedEvent {
  readonly number: number;
}

/** What an actor has done so far in its current step. */
interface StepEffects {
  readonly raised: string[];
  readonly emitted: AnyEventObject[];
  readonly transitions: AnyTransitionDefinition[];
}

/** The tracer's record of one actor. */
interface ActorRecord {
  readonly ref: AnyActorRef;
  readonly actor: TracedActor;
  /** The events that were sent to the actor, and that it has not yet begun to handle. */
  mailbox: QueuedEvent[];
  /** An actor that already existed when the tracer was attached is assumed to have started. */
  hasStarted: boolean;
  hasEnded: boolean;
  effects: StepEffects;
}

const INIT_EVENT = 'xstate.init';
const STOP_EVENT = 'xstate.stop';
const ROUTINE_EVENT = /^xstate\.(snapshot\.|promise\.|stop$)/;
const MAX_QUEUED_EVENTS = 1000;

/** The actors themselves are kept apart from their steps, which must stay plain data. */
const actorRefs = new WeakMap<TracedActor, AnyActorRef>();

/** Undefined for an actor that was traced in another process. */
export function actorRefOf(actor: TracedActor): AnyActorRef | undefined {
  return actorRefs.get(actor);
}

/**
 * Returns an inspection observer that calls `onStep` for each step. Steps are numbered when they begin, and reported
 * when they end. So a cause has a lower number than its effect, but may be reported after it.
 */
export function traceSteps(onStep: (step: Step) => void): (event: InspectionEvent) => void {
  const records = new WeakMap<object, ActorRecord>();
  /** The steps that have begun and not ended, from the outermost to the innermost. */
  const openSteps = new Map<ActorRecord, OpenStep>();
  /** The actors that have been sent an event since the last check for failures. */
  const recentRecipients = new Set<ActorRecord>();
  let actorCount = 0;
  let stepCount = 0;

  function recordOf(ref: AnyActorRef): ActorRecord {
    const known = records.get(ref);
    if (known) return known;
    const parent = ref._parent && recordOf(ref._parent).actor.key;
    const actor = { key: actorCount, parent, ...describeActor(ref) };
    actorCount++;
    const record: ActorRecord = {
      ref,
      actor,
      mailbox: [],
      hasStarted: true,
      hasEnded: false,
      effects: noEffects(),
    };
    records.set(ref, record);
    actorRefs.set(actor, ref);
    return record;
  }

  function onEventSent(
    recipient: ActorRecord,
    event: AnyEventObject,
    sourceRef: AnyActorRef | undefined,
  ): void {
    const source = sourceRef && recordOf(sourceRef);
    if (source && event.type.startsWith('xstate.error.')) finishIfFailed(source);
    // A direct call of `send` names no sender. If an actor is in the middle of a step, that actor made the call.
    const sender = source ?? [...openSteps.keys()].at(-1);
    recipient.mailbox = [...recipient.mailbox.slice(-MAX_QUEUED_EVENTS), { event, sender: sender?.actor }];

    // Only machines report when they begin to handle an event. For other actors, assume that they begin at once.
    const isMachine = recipient.actor.chart !== undefined;
    if (event.type === INIT_EVENT) recipient.hasStarted = true;
    if (event.type === INIT_EVENT || (!isMachine && recipient.hasStarted)) beginStep(recipient, event);

    if (recentRecipients.size === 0) queueMicrotask(checkForFailures);
    recentRecipients.add(recipient);
  }

  /** Returns the actor's open step, and first opens one for `event` if there is none. */
  function beginStep(record: ActorRecord, event: AnyEventObject): OpenStep {
    const alreadyOpen = openSteps.get(record);
    if (alreadyOpen) return alreadyOpen;

    // Match by type and not by identity, because `maskSecret` makes a new copy of the event for each report.
    const index = record.mailbox.findIndex((queued) => queued.event.type === event.type);
    let sender = record.mailbox[index]?.sender;
    if (index >= 0) record.mailbox.splice(index, 1);
    const parent = record.ref._parent;
    if (!sender && event.type === STOP_EVENT && parent) sender = recordOf(parent).actor;

    const step = { number: stepCount, event, sender };
    stepCount++;
    openSteps.set(record, step);
    return step;
  }

  function finishStep(
    record: ActorRecord,
    event: AnyEventObject,
    snapshot: Partial<AnyMachineSnapshot>,
  ): void {
    const { number, sender } = beginStep(record, event);
    const { actor } = record;
    const { raised, emitted, transitions } = record.effects;
    const status = event.type === STOP_EVENT ? 'stopped' : (snapshot.status ?? 'active');
    openSteps.delete(record);
    record.effects = noEffects();
    record.hasStarted = true;
    record.hasEnded = status !== 'active';

    const mainTransition = transitions.findLast(({ target }) => target) ?? transitions.at(-1);
    const changedMachine = actor.chart && (mainTransition?.target || record.hasEnded);
    onStep({
      number,
      actor,
      sender: sender && { key: sender.key, name: sender.name, isInternal: sender.isInternal },
      event: plainEvent(event),
      raised,
      emitted,
      transitions: [...new Set(transitions)].map(transitionId),
      transition: mainTransition && transitionId(mainTransition),
      error: refusalAmong(emitted),
      status,
      isRoutine: ROUTINE_EVENT.test(event.type) && !changedMachine,
      ...describeSnapshot(snapshot),
    });
  }

  /** XState reports no snapshot for an actor that has thrown, so the tracer has to end that actor's step itself. */
  function finishIfFailed(record: ActorRecord): void {
    const snapshot = record.ref.getSnapshot();
    const current = openSteps.get(record) ?? record.mailbox[0];
    if (current && !record.hasEnded && snapshot?.status === 'error')
      finishStep(record, current.event, snapshot);
  }

  function checkForFailures(): void {
    for (const record of recentRecipients) finishIfFailed(record);
    recentRecipients.clear();
    openSteps.clear();
  }

  function onMicrostep(
    record: ActorRecord,
    event: AnyEventObject,
    taken: readonly AnyTransitionDefinition[],
  ): void {
    const { raised, transitions } = record.effects;
    // A machine computes its initial state when it is created, but its first step begins only when it is started.
    const stepEventType = record.hasStarted ? beginStep(record, event).event.type : INIT_EVENT;
    const previousEventType = raised.at(-1) ?? stepEventType;
    // XState raises a timer with no delay at once, as for a game with no time limit. Listed, it would seem to have run out.
    const isUnusedTimer = event.type.startsWith('xstate.after.') && taken.length === 0;
    if (event.type !== previousEventType && !isUnusedTimer) raised.push(event.type);
    transitions.push(...taken);
  }

  function onAction(record: ActorRecord, action: { type: string; params: unknown }): void {
    // An action is reported before its microstep, and may send events of its own, so the step must be open by now.
    const next = record.mailbox[0];
    if (record.hasStarted && next) beginStep(record, next.event);
    if (action.type === 'xstate.emit') record.effects.emitted.push(plainEvent(Object(action.params).event));
  }

  return (inspection) => {
    const record = recordOf(inspection.actorRef as AnyActorRef);
    if (record.hasEnded) return;
    switch (inspection.type) {
      case '@xstate.actor':
        record.hasStarted = false;
        break;
      case '@xstate.event':
        onEventSent(record, inspection.event, inspection.sourceRef as AnyActorRef | undefined);
        break;
      case '@xstate.action':
        onAction(record, inspection.action);
        break;
      case '@xstate.microstep':
        onMicrostep(record, inspection.event, inspection._transitions);
        break;
      case '@xstate.snapshot':
        finishStep(record, inspection.event, inspection.snapshot as Partial<AnyMachineSnapshot>);
        break;
    }
  };
}

function noEffects(): StepEffects {
  return { raised: [], emitted: [], transitions: [] };
}
