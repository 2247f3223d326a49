// Masks a whole history of steps. mask.ts knows a secret by the name of its field, but a parent machine may keep the
// same code under any name, or get it as the bare output of a promise. A history shows which values are secrets, so
// those copies can be found by value.

import { HIDDEN, maskStep } from './mask.js';
import type { Step } from './step.js';

/** A guess that equals a secret stays readable. Hiding it would tell that it is one. */
const GUESS_FIELDS = ['guess', 'moves'];

interface MaskedCopy {
  /** The secrets that were hidden, to tell whether the copy is still up to date. */
  readonly key: string;
  readonly step: Step;
}

// The viewer masks every step on each render, and skips redrawing a step only if it gets the same object.
const textsByStep = new WeakMap<Step, readonly string[]>();
const copiesByStep = new WeakMap<Step, MaskedCopy>();

/** `steps` are sorted by number. */
export function maskHistory(steps: readonly Step[]): Step[] {
  const startOfSecret = findSecrets(steps);
  const masked = steps.map(maskStep);
  const copiesByActor = new Map<number, Set<string>>();
  for (const step of masked) {
    const known = copiesByActor.get(step.actor.key);
    const copies = known ?? new Set<string>();
    copiesByActor.set(step.actor.key, copies);
    // A copy is older than its game, or than the actor's oldest step. A code that comes later may be the row that a
    // player is typing, and hiding that would tell that it is right.
    for (const text of textsIn(step)) {
      const start = startOfSecret.get(text);
      if (start !== undefined && (step.number <= start || !known)) copies.add(text);
    }
  }
  return masked.map((step) => hideCopies(step, copiesByActor.get(step.actor.key) as Set<string>));
}

/** Each secret, with the number of the step at which it last reached a new actor. */
function findSecrets(steps: readonly Step[]): Map<string, number> {
  const startOfSecret = new Map<string, number>();
  const seen = new Set<string>();
  for (const step of steps) {
    for (const secret of secretsIn(step)) {
      const key = `${step.actor.key} ${secret}`;
      if (!seen.has(key)) startOfSecret.set(secret, step.number);
      seen.add(key);
    }
  }
  return startOfSecret;
}

/** A game's secret in the usual letters, and as it was given to the game. */
function secretsIn({ context, event }: Step): string[] {
  const values: unknown[] = [Reflect.get(context, 'secret'), event.secret, event.input?.secret];
  return values.flatMap((value) => textOf(value) || []);
}

/** A code is a string, or an array with a string for each peg. */
function textOf(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  const isPegList = Array.isArray(value) && value.every((peg) => typeof peg === 'string');
  return isPegList ? value.join('') : undefined;
}

function hideCopies(step: Step, secrets: ReadonlySet<string>): Step {
  if (step.isOver || secrets.size === 0) return step;
  const found = textsIn(step).filter((text) => secrets.has(text));
  if (found.length === 0) return step;

  const key = found.join();
  const cached = copiesByStep.get(step);
  if (cached?.key === key) return cached.step;
  const masked = hideTexts(step, (text) => secrets.has(text));
  copiesByStep.set(step, { key, step: masked });
  return masked;
}

function textsIn(step: Step): readonly string[] {
  const cached = textsByStep.get(step);
  if (cached) return cached;
  const texts: string[] = [];
  hideTexts(step, (text) => {
    texts.push(text);
    return false;
  });
  textsByStep.set(step, texts);
  return texts;
}

function hideTexts(step: Step, isSecret: (text: string) => boolean): Step {
  function hide(value: unknown): unknown {
    const text = textOf(value);
    if (text !== undefined && isSecret(text)) return HIDDEN;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(hide);
    const fields = Object.entries(value).map(([name, field]) => [
      name,
      GUESS_FIELDS.includes(name) ? field : hide(field),
    ]);
    return Object.fromEntries(fields);
  }
  const { event, emitted, context } = step;
  return { ...step, ...(hide({ event, emitted, context }) as Pick<Step, 'event' | 'emitted' | 'context'>) };
}
