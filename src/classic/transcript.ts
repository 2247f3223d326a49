import { pegsOf } from '../core/colors.js';
import type { MastermindPuzzle } from './mastermind-puzzle.js';
import type { Winnable } from './winnable.js';

const COLOR_COUNT_COLUMNS = 20;

/** The classic program's line for the guess just made. Its trailing space is part of the format. */
export function formatResultLine(puzzle: MastermindPuzzle, guess: string): string {
  const colors = String(puzzle.getLastCorrectColorCount()).padStart(COLOR_COUNT_COLUMNS);
  return `${colors} ${puzzle.getLastCorrectPositionCount()} --> ${pegsOf(guess).join(' ')} `;
}

export function formatEnding(puzzle: Winnable): string {
  return puzzle.won() ? 'Congratulations!' : 'Sorry, you lost';
}
