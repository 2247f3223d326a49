export { boardMachine } from './board.js';
export type { BoardEmitted, BoardEvent, BoardSnapshot } from './board-types.js';
export {
  type MastermindEmitted,
  type MastermindEvent,
  type MastermindInput,
  type MastermindSnapshot,
  mastermindMachine,
  selectView,
} from './mastermind.js';
export { roundMachine } from './round.js';
