export type { KeyPress } from '../../machines/board-keys.js';
export type { BoardGame } from '../../machines/board-types.js';
export { type Board, type BoardOptions, createBoard } from './create-board.js';
export type { Mark, Peg } from './pegs.js';
export { type BoardSlot, type BoardState, type BoardTurn, selectBoard } from './state.js';
