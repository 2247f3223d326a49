import type { Feedback } from '../core/score.js';
import type { Survey } from '../solver/candidates.js';
import { keyOf, scoreAll, toCode, winningKey } from '../solver/codes.js';

/** How a guess would split the codes that are still possible. From a sample, the counts are scaled up to all. */
export interface Outcomes {
  /** The codes left by each feedback that could come, the win included. */
  readonly sizes: readonly number[];
  readonly worst: number;
  readonly average: number;
  /** The codes that some feedback would leave. */
  readonly leftBy: (feedback: Feedback) => number;
}

export function outcomesOf(guess: string, { codes, count }: Survey): Outcomes {
  const pegs = guess.length;
  const keys = new Uint8Array(codes.length / pegs);
  scoreAll(toCode(guess), codes, keys);
  const seen = new Int32Array(winningKey(pegs) + 1);
  for (const key of keys) (seen[key] as number)++;

  const scaled = Array.from(seen, (size) => size && Math.round((size * count) / keys.length));
  const sizes = scaled.filter((size) => size > 0);
  return {
    sizes,
    worst: Math.max(...sizes),
    average: sizes.reduce((sum, size) => sum + size * size, 0) / count,
    leftBy: (feedback) => scaled[keyOf(feedback, pegs)] ?? 0,
  };
}
