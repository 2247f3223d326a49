// Steps as they cross a network, from a terminal game to its viewer.
import type { Chart } from './chart.js';
import type { Step } from './trace.js';

/** Writes the steps of one stream as JSON. A chart goes once, and after that only its place among those sent. */
export function createStepWriter(): (step: Step) => string {
  const sent: Chart[] = [];
  return (step) => {
    const { chart } = step.actor;
    const index = chart ? sent.indexOf(chart) : -1;
    if (chart && index < 0) sent.push(chart);
    return JSON.stringify({ ...step, actor: { ...step.actor, chart: index < 0 ? chart : index } });
  };
}

export function createStepReader(): (json: string) => Step {
  const received: Chart[] = [];
  return (json) => {
    const step: Step = JSON.parse(json);
    const chart = step.actor.chart as Chart | number | undefined;
    if (typeof chart === 'object') received.push(chart);
    return typeof chart === 'number' ? { ...step, actor: { ...step.actor, chart: received[chart] } } : step;
  };
}
