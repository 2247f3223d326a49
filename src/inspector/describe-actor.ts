// Reads what a step needs to know from a live XState actor: its name and chart, and the state and data of a snapshot.

import type { AnyActorRef, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { isGameLogic } from '../game/select-view.js';
import { actorName, readChart } from './chart.js';
import { isEndedGame } from './game-ended.js';
import { plainCopy } from './plain-copy.js';
import type { Step, TracedActor } from './step.js';

/** A machine says that it is internal in its root's `meta`. An actor that says nothing is like its parent. */
export function isInternalActor(ref: AnyActorRef): boolean {
  const logic: Partial<AnyStateMachine> = Object(Reflect.get(ref, 'logic'));
  if (isGameLogic(logic)) return false;
  const declared: unknown = logic.root?.meta?.isInternal;
  if (typeof declared === 'boolean') return declared;
  return ref._parent !== undefined && isInternalActor(ref._parent);
}

export function describeActor(ref: AnyActorRef): Pick<TracedActor, 'name' | 'chart' | 'isInternal'> {
  const logic: Partial<AnyStateMachine> = Object(Reflect.get(ref, 'logic'));
  const chart = logic.root ? readChart(logic as AnyStateMachine) : undefined;
  return {
    name: actorName(ref.id, ref.src) ?? chart?.name ?? 'actor',
    chart,
    isInternal: isInternalActor(ref),
  };
}

export function describeSnapshot(
  snapshot: Partial<AnyMachineSnapshot>,
): Pick<Step, 'active' | 'state' | 'context' | 'isOver'> {
  const { machine, context, output, error, _nodes: activeNodes = [] } = snapshot;
  const leaves = activeNodes.filter(({ type }) => type === 'atomic' || type === 'final');
  const leafNames = leaves.sort((a, b) => a.order - b.order).map(({ path }) => path.join('.'));

  const data: Record<string, unknown> = machine
    ? { ...context }
    : { context, input: Reflect.get(snapshot, 'input') };
  if (output !== undefined) data.output = output;
  if (error !== undefined) data.error = error;
  return {
    active: activeNodes.map(({ id }) => id),
    state: leafNames.join(', '),
    context: Object(plainCopy(data)),
    isOver: isEndedGame(snapshot),
  };
}
