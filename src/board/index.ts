export type { KeyPress } from '../../machines/board-keys.js';
export type { BoardGame } from '../../machines/board-types.js';
export type { PegStyle } from '../core/notation.js';
export type { PegSet } from '../core/peg-set.js';
export type { Mark } from '../core/score.js';
export type { Peg } from '../messages/wording.js';
export { type Board, type BoardOptions, createBoard } from './create-board.js';
export { type BoardSlot, type BoardState, type BoardTurn, selectBoard } from './state.js';
