import { randomSecret } from '../core/secret.js';
import { MastermindPuzzle } from './mastermind-puzzle.js';
import { assertPuzzleNumber, RANDOM_PUZZLE } from './puzzle-number.js';

const SOLUTIONS = { 1: 'RGBW', 2: 'PRWY', 3: 'WBYP' };

/** Puzzles of four different colors. */
export class EasyMastermindPuzzle extends MastermindPuzzle {
  chooseSolution(n: number): void {
    assertPuzzleNumber(n);
    this.setSolution(n === RANDOM_PUZZLE ? randomSecret({ duplicates: false }) : SOLUTIONS[n]);
  }
}
