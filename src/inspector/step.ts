// The inspector's unit of history. A step is one event that one actor handled, with everything that came of it.

import type { AnyEventObject } from 'xstate';
import type { GameError } from '../core/errors.js';
import type { Chart } from './chart.js';

export interface TracedActor {
  /** A unique number. Actors are numbered in the order in which they were created. */
  readonly key: number;
  /** The key of the parent actor. */
  readonly parent: number | undefined;
  readonly name: string;
  /** Undefined for an actor that is not a state machine. */
  readonly chart: Chart | undefined;
  /** True for an actor that only does another's chores, such as saving. Events between two of them are housekeeping. */
  readonly isInternal: boolean;
}

/** One event and its results, as plain data that can be sent over a network. */
export interface Step {
  readonly number: number;
  readonly actor: TracedActor;
  /** Undefined if the event came from outside the actor system. */
  readonly sender: Pick<TracedActor, 'key' | 'name' | 'isInternal'> | undefined;
  readonly event: AnyEventObject;
  /** The types of the events that the actor raised for itself during the step. */
  readonly raised: readonly string[];
  readonly emitted: readonly AnyEventObject[];
  /** The chart's ids of the transitions that were taken. */
  readonly transitions: readonly string[];
  /** The chart's ids of the states that are active after the step. */
  readonly active: readonly string[];
  /** The step's main transition: the last one that has a target, or else the last one taken. */
  readonly transition?: string | undefined;
  /** Why the machine refused the event, if it did. */
  readonly error?: GameError | undefined;
  readonly state: string;
  readonly status: 'active' | 'done' | 'error' | 'stopped';
  readonly context: object;
  /** True if the actor is a game that has ended, so that its context needs no masking. */
  readonly isOver: boolean;
  /** True for one of XState's internal events that changed no machine's state. The viewer hides these by default. */
  readonly isRoutine: boolean;
}

/** The error of a `rejected` event, which is how a machine says that it has refused what it was sent. */
export function refusalAmong(emitted: readonly AnyEventObject[]): GameError | undefined {
  const error = emitted.find(
    ({ type, error }) => type === 'rejected' && typeof error?.code === 'string',
  )?.error;
  return error && { ...error, message: typeof error.message === 'string' ? error.message : '' };
}
