// The entry point `mastermind-machine/inspector`. Importing it defines the `<mastermind-inspector>` element.
//
// trace.ts turns XState's inspection events into steps, mask.ts hides the secret in them, and viewer.ts shows them.
// trace-file.ts saves them. A statechart is drawn in four stages: chart.ts, figure.ts, layout.ts and draw-chart.ts.

import { MastermindInspector } from './viewer.js';

export { type BridgeMessage, createInspectBridge, type InspectBridge } from './bridge.js';
export { maskSecret } from './mask.js';
export type { Trace } from './trace-file.js';
export { MastermindInspector };

declare global {
  interface HTMLElementTagNameMap {
    'mastermind-inspector': MastermindInspector;
  }
}

if (!customElements.get('mastermind-inspector'))
  customElements.define('mastermind-inspector', MastermindInspector);
