// The entry under the `worker` condition. With `browser` beside it, Lit would look for a DOM as soon as it loaded.
export { createInspectBridge } from './bridge.js';
export { maskSecret } from './mask.js';

/** Defines nothing, so that code which a server shares with its pages can import the viewer. */
export class MastermindInspector {}
