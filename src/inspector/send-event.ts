// Sends an event that a person has written to a running actor. No message here quotes the actor's data or an exception,
// and none depends on a guard: either could give away a masked secret without costing a turn.

import { type AnyActorRef, type AnyEventObject, type AnyStateMachine, transition } from 'xstate';
import { accept, type Result, refuse } from '../core/errors.js';
import { MAX_TEXT_LENGTH, quote, tooLong } from '../core/text.js';
import { isInternalActor } from './describe-actor.js';
import { unmaskedActor } from './mask.js';
import { PLAYER_MOVES } from './player-moves.js';
import type { Step } from './step.js';
import { actorRefOf } from './trace.js';

/** Builds an event from its type, and its other fields as a JSON object, which may be blank or lack its braces. */
export function parseEvent(typeText: string, fieldsText: string): Result<AnyEventObject> {
  const type = typeText.trim();
  const json = fieldsText.trim();
  if (type === '') return notSent('Enter the type of the event.');
  if (type.length + json.length > MAX_TEXT_LENGTH) return refuse(tooLong('event'));
  try {
    return accept({ ...JSON.parse(json.startsWith('{') ? json : `{${json}}`), type });
  } catch {
    return notSent('The fields must be JSON, such as {"guess": "RRBB"}.');
  }
}

/** Sends to the actor that has this key among steps that were traced in this process. */
export function sendToTraced(steps: readonly Step[], key: number, event: AnyEventObject): Result<void> {
  const step = steps.find(({ actor }) => actor.key === key);
  return sendEvent(step && actorRefOf(step.actor), event);
}

export function sendEvent(recipient: AnyActorRef | undefined, event: AnyEventObject): Result<void> {
  const actor = recipient && unmaskedActor(recipient);
  const snapshot = actor?.getSnapshot();
  if (!actor || snapshot?.status !== 'active') return notSent('This actor is no longer running.');
  const machine: AnyStateMachine | undefined = snapshot.machine;
  if (!machine) return notSent('Only a machine can be sent an event.');
  // A forged `xstate.done` event, for one, would tell a parent that a round has ended while it is still being played.
  if (event.type.startsWith('xstate.')) return notSent('Only XState itself sends its own events.');
  if (!machine.events.some((descriptor) => matchesDescriptor(event.type, descriptor)))
    return notSent(`This machine has no event ${quote(event.type)}.`);
  const move = checkPlayerMove(machine.id, event.type);
  if (!move.ok && isInternalActor(actor)) return move;
  try {
    rehearse(actor, event);
  } catch {
    return notSent('This event would crash the machine, so it was not sent. Check its fields.');
  }
  actor.send(event);
  return accept(undefined);
}

export function checkPlayerMove(machineId: string | undefined, type: string): Result<void> {
  const moves = PLAYER_MOVES.get(machineId);
  if (!moves) return notSent('This actor is internal, and takes events only from the machines around it.');
  if (!moves.includes(type)) return notSent(`This actor takes only a player's moves: ${moves.join(', ')}.`);
  return accept(undefined);
}

export function notSent(message: string): Result<never> {
  return refuse({ code: 'invalid-option', message });
}

/** A chart may name a family of events, as `row.*` and `*` do. */
function matchesDescriptor(type: string, descriptor: string): boolean {
  return descriptor.endsWith('*') ? `${type}.`.startsWith(descriptor.slice(0, -1)) : type === descriptor;
}

/**
 * Computes the transition without running its effects, and does the same for each child that the event is passed to.
 * A guard that reads a missing field then throws here, and not in the actor, which it would stop for good.
 */
function rehearse(actor: AnyActorRef, event: AnyEventObject): void {
  const snapshot = actor.getSnapshot();
  if (!snapshot?.machine || snapshot.status !== 'active') return;
  const [, actions] = transition(snapshot.machine as AnyStateMachine, snapshot, event);
  for (const { type, params } of actions) {
    const { to, event: passedOn, delay } = Object(params);
    if (type === 'xstate.sendTo' && to?._parent === actor && delay === undefined) rehearse(to, passedOn);
  }
}
