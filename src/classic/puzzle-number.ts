import { MastermindError } from '../core/errors.js';
import { quote } from '../core/text.js';

export const RANDOM_PUZZLE = -1;

export function assertPuzzleNumber(n: unknown): asserts n is 1 | 2 | 3 | typeof RANDOM_PUZZLE {
  if (n === 1 || n === 2 || n === 3 || n === RANDOM_PUZZLE) return;
  throw new MastermindError({
    code: 'unknown-puzzle',
    message: `There is no puzzle ${quote(n)}. Choose the number 1, 2, 3, or -1 for a random one.`,
  });
}
