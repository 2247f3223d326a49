// A trace is a history of steps as plain JSON data, with every secret masked. This file has the format and writes it,
// and read-trace.ts reads it back. Users keep traces, so every later release must still open version 1.

import type { InspectionEvent } from 'xstate';
import type { Chart } from './chart.js';
import { createHistory } from './history.js';
import { maskHistory } from './mask-copies.js';
import type { Step, TracedActor } from './step.js';
import { traceSteps } from './trace.js';

export const TRACE_FORMAT = 'mastermind-trace';
export const TRACE_VERSION = 1;
export const MAX_TRACE_BYTES = 20_000_000;

/** What some actors did, as plain data that a viewer opens. To make a file of it, use `JSON.stringify`. */
export interface Trace {
  readonly format: 'mastermind-trace';
  readonly version: number;
  readonly charts: readonly object[];
  readonly actors: readonly object[];
  readonly steps: readonly object[];
}

/** In a trace, an actor's `chart` is an index into `charts`, because many actors share one chart. */
export interface StoredActor extends Omit<TracedActor, 'chart'> {
  readonly chart: number | undefined;
}

/** In a trace, a step's `actor` is the `key` of an entry in `actors`. */
export interface StoredStep extends Omit<Step, 'actor' | 'error' | 'isOver'> {
  readonly actor: number;
}

/** Records a trace with no viewer, as the runner of test paths does. */
interface TraceRecorder {
  /** The observer to pass as the `inspect` option of each game, board, session or root actor. */
  readonly inspect: (event: InspectionEvent) => void;
  /** The trace so far, with every secret masked. */
  readonly toTrace: () => Trace;
}

/** Starts an empty recording. It keeps as many steps of each actor as a viewer does. */
export function recordTrace(): TraceRecorder {
  const history = createHistory();
  return { inspect: traceSteps(history.add), toTrace: () => buildTrace(history.steps()) };
}

export function buildTrace(steps: readonly Step[]): Trace {
  // A finished game's secret is masked too, since the file's reader may have that daily puzzle still to play.
  return fitToLimit(maskHistory(steps.map((step) => ({ ...step, isOver: false }))));
}

/** Whatever is saved must open again, so the oldest steps are left out of a trace that would pass the size limit. */
function fitToLimit(steps: readonly Step[]): Trace {
  const json = JSON.stringify(toStoredForm(steps));
  if (new Blob([json]).size <= MAX_TRACE_BYTES) return JSON.parse(json);
  return fitToLimit(steps.slice(Math.ceil(steps.length / 4)));
}

function toStoredForm(steps: readonly Step[]): Trace {
  const charts: Chart[] = [];
  const actors = new Map<number, StoredActor>();
  const storedSteps: StoredStep[] = [];
  for (const { actor, error, isOver, ...fields } of steps) {
    if (actor.chart && !charts.includes(actor.chart)) charts.push(actor.chart);
    actors.set(actor.key, { ...actor, chart: actor.chart && charts.indexOf(actor.chart) });
    storedSteps.push({ ...fields, actor: actor.key });
  }
  return {
    format: TRACE_FORMAT,
    version: TRACE_VERSION,
    charts,
    actors: [...actors.values()],
    steps: storedSteps,
  };
}
