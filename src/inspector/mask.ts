// Hides a game's secret from an inspector until the game has ended. Events and snapshots are deep-copied, and anything
// that would reveal the secret is replaced: the secret itself, and the seeds, ids, links and dates that it is drawn from.
//
// Fields are recognized by name. A machine that keeps a secret under a new name needs that name in SENSITIVE_FIELDS.
// test/inspector/masking.test.ts looks for the secret's value in the real machines, and fails if it is missing.

import {
  type AnyActorRef,
  type AnyEventObject,
  type InspectionEvent,
  type Observer,
  toObserver,
} from 'xstate';
import { badSecret } from '../core/code.js';
import { parseGameId } from '../record/game-id.js';
import { BAD_RECORD } from '../record/replay.js';
import { isEndedGame } from './game-ended.js';
import type { Step } from './step.js';

export type InspectionObserver = Observer<InspectionEvent> | ((event: InspectionEvent) => void);

type Fields = Record<string, unknown>;
/** The copy made of each object so far, so that circular references are copied once. */
type Copies = Map<object, unknown>;

export const HIDDEN = '(hidden)';

/** Fields that hold a secret or what it is drawn from, and the method of a game that returns it. */
const SENSITIVE_FIELDS: readonly unknown[] = ['secret', 'seed', 'gameId', 'toRecord'];

/** The parts of any text that reveal a secret. */
const SENSITIVE_TEXT = new RegExp(
  [
    String.raw`(?<=#(?:game|daily)=)\S+`, // a link to a game
    String.raw`(?<=\d{6}\.\d{3}Z_)[\w-]+`, // the name of a saved game's file
    `(?<=${badSecret('')}|${BAD_RECORD}).+`, // the reason why a secret or a record was refused
  ].join('|'),
  'gs',
);

/** Text with the shape of a game id. It is hidden only if it also parses as one. */
const POSSIBLE_GAME_ID = /\b\w{5}(?:-\w{1,5})+\b/g;

/** Wraps an inspection observer so that it cannot see the secret until the game has ended. */
export function maskSecret(observer: InspectionObserver): (event: InspectionEvent) => void {
  const { next } = toObserver(observer);
  return (inspection) => {
    const masked = withoutSecret(inspection);
    // Transitions are part of the machine's definition, and observers compare them by identity, so keep the originals.
    if ('_transitions' in masked && '_transitions' in inspection)
      masked._transitions = inspection._transitions;
    next?.(masked);
  };
}

/** A deep copy with every secret masked. A parent machine may nest a game's events and snapshots at any depth. */
function withoutSecret<T>(value: T): T {
  return mask(value, new Map()) as T;
}

/** The viewer masks every step on each render, and skips redrawing a step only if it gets the same object. */
const maskedSteps = new WeakMap<Step, Step>();

export function maskStep(step: Step): Step {
  const cached = maskedSteps.get(step);
  if (cached) return cached;
  const { actor, sender, event, emitted, error, context, isOver } = step;
  const masked = {
    ...step,
    ...withoutSecret({ sender, error }),
    event: maskEvent(event),
    emitted: emitted.map(maskEvent),
    actor: { ...actor, name: withoutSecret(actor.name) },
    context: isOver ? context : withoutSecret(context),
  };
  maskedSteps.set(step, masked);
  return masked;
}

/** An event keeps its type, even if its fields look like an error about a secret and are replaced whole. */
function maskEvent(event: AnyEventObject): AnyEventObject {
  return { ...withoutSecret(event), type: maskText(event.type) };
}

function mask(value: unknown, copies: Copies): unknown {
  if (typeof value === 'string') return maskText(value);
  if (typeof value !== 'object' || value === null) return value;
  try {
    return copies.get(value) ?? maskObject(value as Fields, copies);
  } catch {
    // A getter or a proxy threw. An exception in an observer would stop the actor.
    return HIDDEN;
  }
}

function maskText(text: string): string {
  return text
    .replace(SENSITIVE_TEXT, HIDDEN)
    .replace(POSSIBLE_GAME_ID, (id) => (parseGameId(id).ok ? HIDDEN : id));
}

function maskObject(value: Fields, copies: Copies): unknown {
  if (typeof value.getSnapshot === 'function' && 'sessionId' in value)
    return maskActor(value as unknown as AnyActorRef);
  if (isEndedGame(value)) return value;
  if (isErrorAboutSecret(value)) return { code: value.code, message: badSecret(HIDDEN) };
  if (value instanceof URL && maskText(value.href) !== value.href) return maskText(value.href);
  if (value instanceof Error && maskText(value.message) !== value.message)
    return new Error(maskText(value.message));

  if (value instanceof Map) {
    const copy = new Map();
    copies.set(value, copy);
    for (const [key, entry] of value) copy.set(key, maskField(key, entry, copies));
    return copy;
  }
  if (value instanceof Set) {
    const copy = new Set();
    copies.set(value, copy);
    for (const entry of value) copy.add(mask(entry, copies));
    return copy;
  }

  // Copying would break an instance of a class, such as a machine or a date, so copy one only if it holds a secret.
  const holdsSecret = 'secret' in value || 'seed' in value;
  if (!isPlainData(value) && !holdsSecret) return value;
  const copy = (Array.isArray(value) ? [] : {}) as Fields;
  copies.set(value, copy);
  for (const key of Object.keys(value)) copy[key] = maskField(key, value[key], copies);
  // A daily puzzle's secret is drawn from its date.
  if (value.type === 'daily' && 'date' in value) copy.date = HIDDEN;
  if ('secret' in value) copy.secret = HIDDEN;
  return copy;
}

/**
 * An error about a refused secret quotes that secret, which is often one typo away from the real one. The error may be
 * a `GameError`, or an exception that has one as its `details`.
 */
function isErrorAboutSecret(value: Fields): boolean {
  const subject = value.subject ?? Object(value.details).subject;
  return subject === 'secret' && 'message' in value;
}

function maskField(key: unknown, value: unknown, copies: Copies): unknown {
  const isDailyDate = key === 'daily' && typeof value === 'string';
  const isSensitive = isDailyDate || SENSITIVE_FIELDS.includes(key);
  return isSensitive && value !== undefined ? HIDDEN : mask(value, copies);
}

function isPlainData(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === Object.prototype || prototype === null;
}

/** Observers identify an actor by its object, so each actor must always get the same wrapper. */
const actorWrappers = new WeakMap<AnyActorRef, object>();
const wrappedActors = new WeakMap<object, AnyActorRef>();

/** The actor behind a wrapper from `maskSecret`. Any other actor is returned as it is. */
export function unmaskedActor(actor: AnyActorRef): AnyActorRef {
  return wrappedActors.get(actor) ?? actor;
}

/** Inspectors call an actor's `getSnapshot`, so they get a wrapper that masks it, with only the fields that they use. */
function maskActor(actor: AnyActorRef): object {
  const cached = actorWrappers.get(actor);
  if (cached) return cached;
  const wrapper = {
    id: actor.id,
    sessionId: actor.sessionId,
    src: actor.src,
    logic: 'logic' in actor ? actor.logic : undefined,
    _parent: actor._parent && maskActor(actor._parent),
    send: actor.send,
    getSnapshot: () => withoutSecret(actor.getSnapshot() ?? {}),
    toJSON: () => ({ id: actor.id }),
  };
  actorWrappers.set(actor, wrapper);
  wrappedActors.set(wrapper, actor);
  return wrapper;
}
