export { EasyMastermindPuzzle } from './easy-mastermind-puzzle.js';
export { HardMastermindPuzzle } from './hard-mastermind-puzzle.js';
export { MastermindPuzzle } from './mastermind-puzzle.js';
export type { Winnable } from './winnable.js';
