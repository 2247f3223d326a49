// The phrases and sentences that the coach, the terminal and the browser share.
// Pages load this module on its own, so it must not import the solver at run time.

import { formatDigits } from '../core/code.js';
import { type Color, describeColor } from '../core/colors.js';
import { capitalize, countOf, formatCount, plural } from '../core/text.js';
import type { Fix } from './fixes.js';
import type { Review, ReviewedTurn } from './review.js';

/** How sentences name codes and colors: as the player's board labels them. */
export interface Wording {
  readonly code: (code: string) => string;
  readonly color: (color: Color) => string;
}

export function wordingFor(digits: boolean | undefined): Wording {
  return digits
    ? { code: formatDigits, color: (color) => `color ${formatDigits(color)}` }
    : { code: String, color: (color) => describeColor(color).name };
}

/** Such as "1, 2 and 4". */
export function listOf(items: readonly unknown[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function nameRows(rows: readonly number[]): string {
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(rows)}`;
}

export function describeRemaining(remaining: number, estimated: boolean): string {
  return `${capitalize(countOf(remaining, estimated, 'code'))} left`;
}

export function describeFix({ row, exact, inexact, remaining, remainingEstimated }: Fix): string {
  return `Row ${row} is ${exact} exact, ${inexact} inexact (leaves ${countOf(remaining, remainingEstimated === true, 'code')})`;
}

/** Undefined for a guess that fit every clue. */
export function describeIgnored({ ignoredRows, skill }: ReviewedTurn): string | undefined {
  if (ignoredRows.length === 0) return undefined;
  const cause = `${capitalize(nameRows(ignoredRows))} had already ruled this guess out`;
  return skill === 100 ? `${cause}, but it was a best way to narrow the codes down.` : `${cause}.`;
}

export function describeSkill({ worst, bestWorst, skill, beforeEstimated }: ReviewedTurn): string {
  const risk = `This guess could leave up to ${countOf(worst, beforeEstimated, 'code')}`;
  if (skill === 100) return `${risk}, and no guess was better.`;
  return worst > bestWorst
    ? `${risk}; the best one, ${formatCount(bestWorst, beforeEstimated)}.`
    : `${risk}, but unlike the best one it could not win.`;
}

/** `hints` are the turns on which the player took one. */
export function describeReview({ turns, solver }: Review, hints: readonly number[] = []): string {
  const solvers = `The solver needs ${plural(solver.length, 'guess', 'guesses')} for this secret.`;
  if (turns.length === 0) return solvers;
  const mean = (score: 'skill' | 'luck'): number =>
    Math.round(turns.reduce((sum, turn) => sum + turn[score], 0) / turns.length);
  const help =
    hints.length > 0 ? `, with a hint on ${hints.length === 1 ? 'guess' : 'guesses'} ${listOf(hints)}` : '';
  return `Skill ${mean('skill')}, luck ${mean('luck')}, on average${help}. ${solvers}`;
}

export const SCORES_HELP =
  'Skill compares the worst case of your guess with that of the best guess. Luck ranks the feedback that you got among all that could have come; 50 is par.';
