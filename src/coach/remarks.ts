import type { Turn } from '../core/score.js';
import { countOf, plural } from '../core/text.js';
import type { Advice } from './assist.js';
import type { Fix } from './fixes.js';
import type { Review, ReviewedTurn } from './review.js';
import { capitalize, nameRows } from './wording.js';

// Sentences that the terminal and the browser share. They need no solver, so a page can load them on its own.

export function describeRemaining(remaining: number, estimated: boolean): string {
  return `${capitalize(countOf(remaining, estimated, 'code'))} left`;
}

export function describeFix({ row, exact, inexact, remaining }: Fix, { estimated }: Advice): string {
  // A small count is always exact.
  const left = countOf(remaining, estimated && remaining > 10_000, 'code');
  return `Row ${row} is ${exact} exact, ${inexact} inexact (leaves ${left})`;
}

export function applyFix(turns: readonly Turn[], { row, exact, inexact }: Fix): Turn[] {
  return turns.map((turn, index) => (index === row - 1 ? { ...turn, exact, inexact } : turn));
}

/** Undefined for a guess that fit every clue. */
export function describeIgnored({ ignored, skill }: ReviewedTurn): string | undefined {
  if (ignored.length === 0) return undefined;
  const cause = `${capitalize(nameRows(ignored))} had already ruled this guess out`;
  return skill === 100 ? `${cause}, but it was a best way to narrow the codes down.` : `${cause}.`;
}

export function describeReview({ turns, solver }: Review): string {
  const solvers = `The solver needs ${plural(solver.length, 'guess', 'guesses')} for this secret.`;
  if (turns.length === 0) return solvers;
  const mean = (score: 'skill' | 'luck'): number =>
    Math.round(turns.reduce((sum, turn) => sum + turn[score], 0) / turns.length);
  return `Skill ${mean('skill')}, luck ${mean('luck')}, on average. ${solvers}`;
}

export const SCORES_HELP =
  'Skill compares the worst case of your guess with that of the best guess. Luck ranks the feedback that you got among all that could have come; 50 is par.';
