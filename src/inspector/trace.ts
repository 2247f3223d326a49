import type { AnyEventObject, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import type { GameError } from '../core/errors.js';
import { transitionId } from './chart.js';
import { isAboutGame, plainEvent } from './events.js';
import { hasEnded, MASK, withoutSecret } from './mask.js';

/** One event and what came of it, as plain data that can cross a network. */
export interface Step {
  readonly number: number;
  readonly event: AnyEventObject;
  /** The id in the chart of the transition taken. */
  readonly transition?: string | undefined;
  readonly error?: GameError | undefined;
  readonly state: string;
  readonly context: object;
}

export const MOST_STEPS = 200;

/** An inspection observer that gathers XState's several reports on each event into one step. */
export function traceSteps(onStep: (step: Step) => void): (event: InspectionEvent) => void {
  let count = 0;
  let state = '';
  let outcome: Pick<Step, 'transition' | 'error'> = {};

  return (inspection) => {
    if (!isAboutGame(inspection)) return;
    if (inspection.type === '@xstate.microstep') {
      const [taken] = inspection._transitions;
      outcome = { ...outcome, transition: taken && transitionId(state, taken) };
    } else if (inspection.type === '@xstate.action' && inspection.action.type === 'xstate.emit') {
      outcome = {
        ...outcome,
        error: (inspection.action.params as { event: { error?: GameError } }).event.error,
      };
    } else if (inspection.type === '@xstate.snapshot') {
      const { value, context } = inspection.snapshot as AnyMachineSnapshot;
      state = String(value);
      const step = { number: count++, event: plainEvent(inspection.event), ...outcome, state, context };
      outcome = {};
      onStep(step);
    }
  };
}

export function withStep(steps: readonly Step[], step: Step): Step[] {
  return [...steps.slice(1 - MOST_STEPS), step];
}

export function maskStep(step: Step): Step {
  const context = hasEnded(step.state) ? step.context : { ...step.context, secret: MASK };
  return { ...step, event: withoutSecret(step.event), error: withoutSecret(step.error), context };
}
