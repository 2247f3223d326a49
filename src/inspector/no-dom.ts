// The inspector's entry point under the `worker` export condition, for servers that have no DOM. Their bundlers often set
// the `browser` condition too, and Lit's browser build would then fail as soon as it was imported.
export { createInspectBridge } from './bridge.js';
export { maskSecret } from './mask.js';

/** An empty placeholder, so that code shared between a server and its pages can import the viewer. */
export class MastermindInspector {}
