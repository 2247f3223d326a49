// Reads a trace back into steps. A file may come from anyone, so each field is checked before the viewer draws it.

import { accept, type Result, refuse } from '../core/errors.js';
import { readJson } from '../record/json.js';
import type { Chart } from './chart.js';
import { refusalAmong, type Step, type TracedActor } from './step.js';
import {
  MAX_TRACE_BYTES,
  type StoredActor,
  type StoredStep,
  TRACE_FORMAT,
  TRACE_VERSION,
  type Trace,
} from './trace-file.js';

/** Returns the path to the first bad part of a value, such as `.steps[3].event`, or undefined if the value is good. */
type Check = (value: unknown) => string | undefined;

interface StoredTrace {
  readonly charts: readonly Chart[];
  readonly actors: readonly StoredActor[];
  readonly steps: readonly StoredStep[];
}

/** These limits keep the viewer's recursive functions within the stack. No trace that we write comes near them. */
const MAX_NESTING = 100;
const MAX_ACTORS = 1000;

const TRACE_TOO_LARGE: Result<never> = refuse({
  code: 'too-large',
  limit: MAX_TRACE_BYTES,
  message: `The trace is larger than the limit of ${MAX_TRACE_BYTES / 1_000_000} MB.`,
});

const text = passing((value) => typeof value === 'string');
const flag = passing((value) => typeof value === 'boolean');
const index = passing((value) => Number.isSafeInteger(value) && Number(value) >= 0);
const event = objectWith({ type: text });

const chartShape: Check = objectWith({
  id: text,
  name: text,
  kind: oneOf('atomic', 'compound', 'parallel', 'final', 'history'),
  isInitial: flag,
  notes: listOf(text),
  transitions: listOf(
    objectWith({
      id: text,
      event: text,
      guard: optional(text),
      actions: listOf(text),
      targets: listOf(text),
      isRefusal: flag,
    }),
  ),
  states: listOf((state) => chartShape(state)),
});

const traceShape = objectWith({
  charts: listOf(chartShape),
  actors: listOf(
    objectWith({ key: index, parent: optional(index), name: text, chart: optional(index), isInternal: flag }),
  ),
  steps: listOf(
    objectWith({
      number: index,
      actor: index,
      sender: optional(objectWith({ key: index, name: text, isInternal: flag })),
      event,
      raised: listOf(text),
      emitted: listOf(event),
      transitions: listOf(text),
      active: listOf(text),
      transition: optional(text),
      state: text,
      status: oneOf('active', 'done', 'error', 'stopped'),
      context: objectWith({}),
      isRoutine: flag,
    }),
  ),
});

/** Takes a trace, or a file of one as text or bytes. */
export function readTrace(input: Trace | string | Uint8Array): Result<readonly Step[]> {
  const isFile = typeof input === 'string' || input instanceof Uint8Array;
  if (!isFile) return readData(input);
  if (input.length > MAX_TRACE_BYTES) return TRACE_TOO_LARGE;
  const json = readJson(input);
  if (json.ok) return readData(json.value);
  const place = 'place' in json.error ? json.error.place : 'the start';
  return badTrace(place, `The file is cut off or is not JSON, at ${place}.`);
}

/** Refuses a file that is too large without reading it. */
export async function readTraceFile(file: Blob): Promise<Result<readonly Step[]>> {
  if (file.size > MAX_TRACE_BYTES) return TRACE_TOO_LARGE;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readTrace(new Uint8Array(bytes)) : badTrace('the start', 'The file could not be read.');
}

function readData(data: unknown): Result<readonly Step[]> {
  const { format, version } = Object(data);
  if (format !== TRACE_FORMAT) return badTrace('format', `Its "format" is not "${TRACE_FORMAT}".`);
  if (Number.isSafeInteger(version) && version > TRACE_VERSION) {
    return refuse({
      code: 'invalid-record',
      place: 'version',
      newerVersion: version,
      message: `This trace has version ${version}, from a later release. Upgrade to open it.`,
    });
  }
  if (version !== TRACE_VERSION) return damagedAt('version');
  if (isNestedDeeperThan(MAX_NESTING, data))
    return badTrace('the trace', `It is nested more than ${MAX_NESTING} levels deep.`);
  const fault = traceShape(data);
  return fault === undefined ? linkSteps(data as StoredTrace) : damagedAt(fault.slice(1));
}

/** Replaces each index and key with the chart or the actor that it stands for. */
function linkSteps({ charts, actors, steps }: StoredTrace): Result<readonly Step[]> {
  if (actors.length > MAX_ACTORS) return badTrace('actors', `It has more than ${MAX_ACTORS} actors.`);
  const actorsByKey = new Map<number, TracedActor>();
  for (const [position, actor] of actors.entries()) {
    const chart = actor.chart === undefined ? undefined : charts[actor.chart];
    if (actor.chart !== undefined && !chart) return damagedAt(`actors[${position}].chart`);
    // A parent is older than its child, which also rules out circles.
    if (actor.parent !== undefined && actor.parent >= actor.key)
      return damagedAt(`actors[${position}].parent`);
    actorsByKey.set(actor.key, { ...actor, chart });
  }

  const linked: Step[] = [];
  for (const [position, step] of steps.entries()) {
    const actor = actorsByKey.get(step.actor);
    const previousNumber = linked.at(-1)?.number ?? -1;
    if (!actor) return damagedAt(`steps[${position}].actor`);
    if (step.number <= previousNumber) return damagedAt(`steps[${position}].number`);
    linked.push({ ...step, actor, error: refusalAmong(step.emitted), isOver: false });
  }
  return accept(linked);
}

function damagedAt(place: string): Result<never> {
  return badTrace(place, `The value at ${place} is missing or wrong.`);
}

function badTrace(place: string, reason: string): Result<never> {
  return refuse({ code: 'invalid-record', place, message: `This is not a usable trace. ${reason}` });
}

function isNestedDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isNestedDeeperThan(levels - 1, part));
}

function passing(test: (value: unknown) => boolean): Check {
  return (value) => (test(value) ? undefined : '');
}

function oneOf(...choices: readonly unknown[]): Check {
  return passing((value) => choices.includes(value));
}

function optional(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

function listOf(check: Check): Check {
  return (list) => {
    if (!Array.isArray(list)) return '';
    for (const [position, item] of list.entries()) {
      const fault = check(item);
      if (fault !== undefined) return `[${position}]${fault}`;
    }
    return undefined;
  };
}

function objectWith(checks: Record<string, Check>): Check {
  return (object) => {
    if (typeof object !== 'object' || object === null) return '';
    for (const [name, check] of Object.entries(checks)) {
      const fault = check(Reflect.get(object, name));
      if (fault !== undefined) return `.${name}${fault}`;
    }
    return undefined;
  };
}
