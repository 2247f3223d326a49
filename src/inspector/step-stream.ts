// Serializes steps for sending from a terminal game to the viewer in a browser. A chart is large, so a stream carries it
// only once. Later steps refer to the chart by its index among the charts sent so far.

import type { Chart } from './chart.js';
import type { Step } from './step.js';

/** Returns a function that turns each step of one stream into JSON. */
export function createStepWriter(): (step: Step) => string {
  const sentCharts: Chart[] = [];
  return (step) => {
    const { chart } = step.actor;
    if (chart && sentCharts.includes(chart))
      return JSON.stringify({ ...step, actor: { ...step.actor, chart: sentCharts.indexOf(chart) } });
    if (chart) sentCharts.push(chart);
    return JSON.stringify(step);
  };
}

/** Returns a function that parses each step of one stream. It must be given the steps in the order they were written. */
export function createStepReader(): (json: string) => Step {
  const receivedCharts: Chart[] = [];
  return (json) => {
    const step: Step = JSON.parse(json);
    const chart = step.actor.chart as Chart | number | undefined;
    if (typeof chart === 'number') return { ...step, actor: { ...step.actor, chart: receivedCharts[chart] } };
    if (chart) receivedCharts.push(chart);
    return step;
  };
}
