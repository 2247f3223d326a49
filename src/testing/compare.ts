// Compares what an interface shows with what a step of a path expects.

import type { ErrorCode } from '../core/errors.js';
import type { Row } from '../core/row.js';
import type { Rules } from '../core/rules.js';
import type { Turn } from '../core/score.js';
import type { Status } from '../core/view.js';
import { type AnyStep, isBoardStep } from './shrink.js';

/** What an interface shows. A field left out is not checked; one that is `undefined` or `null` must not be due. */
export interface Shown {
  readonly status: Status;
  readonly turns?: readonly Turn[];
  readonly guessesLeft?: number;
  readonly rules?: Rules;
  readonly secret?: string | null | undefined;
  readonly reason?: string | null | undefined;
  /** Why the last action was refused, or just whether it was. */
  readonly error?: ErrorCode | boolean | null | undefined;
  /** The half-typed row, or its pegs as text such as `RG__`. Only a board's paths check this and the next two. */
  readonly row?: Row | string | undefined;
  /** The selected slot, counted from 0. When none is: -1, or the number of pegs. */
  readonly cursor?: number | undefined;
  readonly confirming?: boolean;
}

const FIELDS = ['status', 'turns', 'guessesLeft', 'rules', 'secret', 'reason', 'error'];
const BOARD_FIELDS = ['row', 'cursor', 'confirming'];

export interface Difference {
  /** The field of `Shown` that it is in. */
  readonly field: string;
  readonly line: string;
}

/** Each way in which what is shown differs from what the step expects. */
export function differences(step: AnyStep, shown: Shown): Difference[] {
  const { view, error } = step;
  if (typeof shown !== 'object' || shown === null)
    return [{ field: 'status', line: `read() must return an object, but gave ${show(shown)}` }];
  const expected: Record<string, unknown> = {
    ...view,
    error: typeof shown.error === 'boolean' ? error !== undefined : error,
  };
  const seen: Record<string, unknown> = { ...shown, status: shown.status };
  const linesFor = (field: string): string[] => {
    if (BOARD_FIELDS.includes(field)) return boardDifferences(field, step, shown);
    if (!FIELDS.includes(field))
      return [`read() gave "${field}", which is not one of ${[...FIELDS, ...BOARD_FIELDS].join(', ')}`];
    const [due, actual] = [expected[field], seen[field]];
    if (!Array.isArray(due) || !Array.isArray(actual)) return difference(field, due, actual);
    const rows = Array.from({ length: Math.max(due.length, actual.length) }, (_, index) =>
      difference(`${field}, row ${index + 1}`, due[index], actual[index]),
    );
    return rows.flat().slice(0, 1);
  };
  return Object.keys(seen).flatMap((field) => linesFor(field).map((line) => ({ field, line })));
}

function boardDifferences(field: string, step: AnyStep, { row, cursor, confirming }: Shown): string[] {
  if (!isBoardStep(step)) return [];
  if (field === 'confirming') return difference(field, step.confirming, confirming);
  // Outside a game a board has no row to show.
  if (step.view.status !== 'playing') return [];
  if (field === 'cursor')
    return difference(field, step.row.cursor, cursor === -1 ? step.row.slots.length : cursor);
  const spell = (slots?: Row['slots']): string | undefined => slots?.map((slot) => slot || '_').join('');
  if (typeof row === 'string')
    return difference(field, spell(step.row.slots), row.padEnd(step.row.slots.length, '_'));
  const pegs = difference(field, spell(step.row.slots), spell(row?.slots));
  return pegs.length > 0 ? pegs : difference('cursor', step.row.cursor, row?.cursor ?? step.row.cursor);
}

function difference(place: string, due: unknown, actual: unknown): string[] {
  return show(due) === show(actual) ? [] : [`${place}: expected ${show(due)}, but saw ${show(actual)}`];
}

/** JSON with sorted keys, so that equal values read the same. */
function show(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  );
}
