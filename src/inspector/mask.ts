import { type AnyActorRef, type InspectionEvent, type Observer, toObserver } from 'xstate';

export type InspectionObserver = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

const MASK = '(hidden)';

/** Wraps an inspection observer so that it cannot see the secret until the game has ended. */
export function maskSecret(observer: InspectionObserver): (event: InspectionEvent) => void {
  const { next } = toObserver(observer);
  return (inspection) =>
    next?.({
      ...inspection,
      actorRef: maskActor(inspection.actorRef as AnyActorRef),
      ...('sourceRef' in inspection && {
        sourceRef: inspection.sourceRef && maskActor(inspection.sourceRef as AnyActorRef),
      }),
      ...('event' in inspection && { event: withoutSecret(inspection.event) }),
      ...('snapshot' in inspection && { snapshot: maskSnapshot(inspection.snapshot) }),
    } as InspectionEvent);
}

export function withoutSecret<T extends object>(holder: T): T {
  return 'secret' in holder ? { ...holder, secret: MASK } : holder;
}

export function hasEnded(state: unknown): boolean {
  return state === 'won' || state === 'lost';
}

/** An actor that the game is a child of may have any kind of snapshot. */
function maskSnapshot<T extends object>(snapshot: T): T {
  const { value, context } = snapshot as { value?: unknown; context?: unknown };
  if (hasEnded(value) || typeof context !== 'object' || context === null) return snapshot;
  return { ...snapshot, context: withoutSecret(context) };
}

const standIns = new WeakMap<AnyActorRef, object>();

/** Inspectors ask the actor for its snapshot, so they get a stand-in with only what they use. */
function maskActor(actor: AnyActorRef): object {
  const standIn = standIns.get(actor) ?? {
    id: actor.id,
    sessionId: actor.sessionId,
    logic: 'logic' in actor ? actor.logic : undefined,
    _parent: actor._parent && maskActor(actor._parent),
    send: actor.send,
    getSnapshot: () => maskSnapshot(actor.getSnapshot() ?? {}),
    toJSON: () => ({ id: actor.id }),
  };
  standIns.set(actor, standIn);
  return standIn;
}
