import { MastermindInspector } from './viewer.js';

export { type BridgeMessage, createInspectBridge, type InspectBridge } from './bridge.js';
export { maskSecret } from './mask.js';
export { MastermindInspector };

declare global {
  interface HTMLElementTagNameMap {
    'mastermind-inspector': MastermindInspector;
  }
}

if (!customElements.get('mastermind-inspector'))
  customElements.define('mastermind-inspector', MastermindInspector);
