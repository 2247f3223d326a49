// The phrases and sentences that the coach, the terminal and the browser share.
// Pages load this module on its own, so it must not import the solver at run time.

import { formatDigits } from '../core/code.js';
import { type Color, describeColor, pieceNoun } from '../core/colors.js';
import { nameNumbers, type Reading } from '../core/readings.js';
import type { Turn } from '../core/score.js';
import { capitalize, countOf, formatCount, plural } from '../core/text.js';
import type { Fix } from './fixes.js';
import type { Review, ReviewedTurn } from './review.js';

/** How sentences name codes and colors: as the player's board labels them. */
export interface Wording {
  readonly code: (code: string) => string;
  readonly color: (color: Color) => string;
  readonly noun: string;
}

export function wordingFor(digits: boolean | undefined): Wording {
  const noun = pieceNoun(digits);
  return digits
    ? { noun, code: formatDigits, color: (color) => `digit ${formatDigits(color)}` }
    : { noun, code: String, color: (color) => describeColor(color).name };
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

export const CHECK_FIXES =
  'Any one of these would mend it. Check them against your board, and take the one that it shows:';

export function describeFix(fix: Fix, reading: Reading | undefined): string {
  const left = countOf(fix.remaining, fix.remainingEstimated === true, 'code');
  return `Row ${fix.row} is ${nameNumbers(fix, reading).join(', ')} (leaves ${left})`;
}

export function sizeOfFix({ row, exact, inexact }: Fix, turns: readonly Turn[]): number {
  const entered = turns[row - 1] as Turn;
  return Math.abs(exact - entered.exact) + Math.abs(inexact - entered.inexact);
}

/** One mark that was taken for the other kind changes both numbers. */
const SIZE_OF_A_SLIP = 2;

/** Of the sorted fixes, all that one slip would explain or that are as small as the first, and then the rest. */
export function splitFixes(fixes: readonly Fix[], turns: readonly Turn[]): [small: Fix[], larger: Fix[]] {
  const sizes = fixes.map((fix) => sizeOfFix(fix, turns));
  const count = sizes.filter((size) => size <= Math.max(SIZE_OF_A_SLIP, sizes[0] ?? 0)).length;
  return [fixes.slice(0, count), fixes.slice(count)];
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

/** `hints` are the turns on which the player asked the coach. A record does not say whether for a guess or for clues. */
export function describeReview({ turns, solver }: Review, hints: readonly number[] = []): string {
  const solvers = `The solver needs ${plural(solver.length, 'guess', 'guesses')} for this secret.`;
  if (turns.length === 0) return solvers;
  const mean = (score: 'skill' | 'luck'): number =>
    Math.round(turns.reduce((sum, turn) => sum + turn[score], 0) / turns.length);
  const help =
    hints.length > 0
      ? `, with the coach's help on ${hints.length === 1 ? 'guess' : 'guesses'} ${listOf(hints)}`
      : '';
  return `Skill ${mean('skill')}, luck ${mean('luck')}, on average and out of 100${help}. ${solvers}`;
}

export const SCORES_HELP =
  'Skill compares the worst case of your guess with that of the best guess: 100 is as good as the best, and 0 can tell nothing. ' +
  'Luck, from 0 to 100 too, ranks the feedback that you got among all that could have come; 50 is par.';
