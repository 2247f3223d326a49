import type { Turn } from '../core/score.js';

/** Other things that a row's two numbers may mean: inexact then exact, or the classic program's two counts. */
export type Reading = 'swapped' | 'classic';

/** The row that was meant, if its numbers were entered under that reading. */
export function reread({ guess, exact: first, inexact: second }: Turn, kind: Reading): Turn {
  return { guess, exact: second, inexact: kind === 'swapped' ? first : first - second };
}
