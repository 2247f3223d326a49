export { mastermindMachine } from './mastermind.js';
export { selectView } from './select-view.js';
export type { MastermindEmitted, MastermindEvent, MastermindSnapshot } from './types.js';
