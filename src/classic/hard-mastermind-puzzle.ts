import { randomSecret } from '../core/secret.js';
import { MastermindPuzzle } from './mastermind-puzzle.js';
import { assertPuzzleNumber, RANDOM_PUZZLE } from './puzzle-number.js';

const SOLUTIONS = { 1: 'RGBR', 2: 'PRPY', 3: 'WWYP' };

/** Puzzles that repeat a color. */
export class HardMastermindPuzzle extends MastermindPuzzle {
  chooseSolution(n: number): void {
    assertPuzzleNumber(n);
    this.setSolution(n === RANDOM_PUZZLE ? randomSecret({}, { mustRepeat: true }) : SOLUTIONS[n]);
  }
}
