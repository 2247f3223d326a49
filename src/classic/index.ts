export { EasyMastermindPuzzle, HardMastermindPuzzle, MastermindPuzzle, type Winnable } from './puzzles.js';
