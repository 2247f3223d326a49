import { accept, type Result, refuse } from '../core/errors.js';
import type { Turn } from '../core/score.js';
import { codeAt, toLetters } from '../solver/codes.js';
import type { KernelFactory } from '../solver/kernel/kernel.js';
import { loadKernel } from '../solver/kernel/load.js';
import {
  type CheckedPosition,
  impossibleFeedback,
  isFeedback,
  type Position,
  readRows,
} from '../solver/position.js';
import { perform, stage, type Work } from '../solver/work.js';
import { findConflict } from './conflict.js';
import { type Fix, findFixes } from './fixes.js';
import { bestGuess, toHint } from './hint.js';
import { findMisreadings, type Misreading } from './misreadings.js';
import { type HintOptions, type Manner, readOptions } from './options.js';
import { findFit } from './search.js';
import { capitalize, nameRows } from './wording.js';

export interface Conflict {
  /** A smallest set of rows that cannot all be true, counted from 1. */
  readonly rows: readonly number[];
  /** The smallest change first. Empty when more than one row is wrong, or a guess is. */
  readonly fixes: readonly Fix[];
}

export interface Advice {
  readonly remaining: number;
  /** Whether a count or the suggestion comes from a sample, or a conflict may not be the smallest. */
  readonly estimated: boolean;
  /** The guess to play next; null in a conflict. */
  readonly suggestion: string | null;
  readonly conflict: Conflict | null;
  /** Whether `remaining` is an estimate. */
  readonly remainingEstimated: boolean;
  /** The codes that remain, when there are no more than 20. */
  readonly codes: readonly string[];
  /** Whether a row has won. */
  readonly solved: boolean;
  /** In a conflict, other ways to read the numbers that would end it. */
  readonly misreadings: readonly Misreading[];
  /** The reason for the suggestion, or what the conflict is. */
  readonly message: string;
}

const MOST_LISTED = 20;

/** Help with a game that is played elsewhere, whose rows may have been entered wrongly. */
export async function assist(position?: Position, options: HintOptions = {}): Promise<Result<Advice>> {
  const [rows, manner] = [readRows(position), readOptions(options, ['strategy'])];
  if (!rows.ok) return rows;
  return manner.ok ? perform(advise(rows.value, manner.value, await loadKernel()), options) : manner;
}

function* advise(position: CheckedPosition, manner: Manner, kernel: KernelFactory): Work<Result<Advice>> {
  const { rules, turns } = position;
  const isWellFormed = turns.every((turn) => isFeedback(turn, rules.pegs));
  const next = isWellFormed ? yield* stage(bestGuess(position, manner.strategy, kernel), 0, 0.5) : undefined;
  if (!next || (!next.ok && next.error.code === 'no-candidates'))
    return yield* stage(diagnose(position, manner), 0.5, 1);
  if (!next.ok) return next;

  const { guess, reason, remaining, estimated } = toHint(position, next.value, manner.wording);
  const { codes, isCountExact } = next.value.survey;
  const solved = turns.some(({ exact }) => exact === rules.pegs);
  const listed = remaining <= MOST_LISTED ? remaining : 0;
  return accept({
    remaining,
    estimated,
    suggestion: guess,
    conflict: null,
    remainingEstimated: !isCountExact,
    codes: Array.from({ length: listed }, (_, index) => toLetters(codeAt(codes, index, rules.pegs))),
    solved,
    misreadings: [],
    message: solved ? `Solved: the secret is ${manner.wording.code(guess)}.` : reason,
  });
}

function* diagnose(position: CheckedPosition, { wording }: Manner): Work<Result<Advice>> {
  const { rules, turns } = position;
  const misreadings = yield* findMisreadings(position);
  for (const [index, turn] of turns.entries()) {
    if (isFeedback(turn, rules.pegs) && (yield* findFit(rules, [turn]))) continue;
    const error = impossibleFeedback({ ...turn, guess: wording.code(turn.guess) }, index + 1);
    const notes = misreadings.map((misreading) => {
      const { exact, inexact } = misreading.turns[index] as Turn;
      return `${misreading.message} This row would then be ${exact},${inexact}.`;
    });
    return refuse({ ...error, message: [error.message, ...notes].join(' ') });
  }

  const conflict = yield* findConflict(rules, turns);
  const { fixes, estimated } = yield* findFixes(position, conflict.rows);
  const rows = conflict.rows.map((index) => index + 1);
  const outlook = fixes.length > 0 ? '' : " No change to one row's feedback mends it: check the guesses too.";
  return accept({
    remaining: 0,
    estimated: estimated || !conflict.isSmallest,
    suggestion: null,
    conflict: { rows, fixes },
    remainingEstimated: false,
    codes: [],
    solved: false,
    misreadings,
    message: `${capitalize(nameRows(rows))} cannot ${rows.length === 2 ? 'both' : 'all'} be true.${outlook}`,
  });
}
