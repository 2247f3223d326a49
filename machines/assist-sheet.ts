// The rows that a player has entered from a game played elsewhere, and every change to them.
import type { Advice, AssistError } from '../src/coach/assist.js';
import { formatDigits, inDigits, readCode } from '../src/core/code.js';
import { accept, type Result, refuse } from '../src/core/errors.js';
import { invalid } from '../src/core/options.js';
import { impossibleFeedback } from '../src/core/position.js';
import { asEntered, type Reading, reread } from '../src/core/readings.js';
import type { Rules } from '../src/core/rules.js';
import type { Feedback, Turn } from '../src/core/score.js';
import { readTurns } from '../src/core/typed-rows.js';

export interface Sheet {
  readonly rules: Rules;
  readonly digits: boolean;
  readonly turns: readonly Turn[];
  /** How the player gives the two numbers, if not as exact and inexact. */
  readonly reading?: Reading | undefined;
}

/** The row being entered. Its numbers are the first and the second, whatever the sheet reads them as. */
export interface Entry extends Partial<Feedback> {
  /** The player's own guess, as typed. Without one, the suggestion stands in. */
  readonly text?: string | undefined;
  /** The row that it will replace, counted from 1, and the entry that was put aside for that. */
  readonly replacing?: { readonly row: number; readonly putAside: Entry } | undefined;
}

export interface SheetState {
  readonly sheet: Sheet;
  readonly entry: Entry;
  readonly advice?: Advice | undefined;
  /** The sheet that the coach is checking, or last refused. Another reading may yet make sense of it. */
  readonly proposed?: Sheet | undefined;
  readonly problem?: AssistError | undefined;
}

/** A change that brings feedback which no secret may give. It is taken only once the coach has seen it. */
export type Proposal =
  | { readonly type: 'propose.entry' }
  /** With `areExact`, the numbers were named, so no reading applies. */
  | { readonly type: 'propose.rows'; readonly turns: readonly Turn[]; readonly areExact?: boolean }
  | { readonly type: 'propose.replacement'; readonly row: number; readonly turn: Turn }
  | { readonly type: 'propose.reading'; readonly reading: Reading };

/** A change that is taken at once. */
export type Amendment =
  | { readonly type: 'amend.remove'; readonly row: number }
  | ({ readonly type: 'amend.fix'; readonly row: number } & Feedback)
  | { readonly type: 'amend.clear' }
  | ({ readonly type: 'amend.setUp' } & Omit<Sheet, 'turns'>);

export function propose(state: SheetState, change: Proposal): Result<Sheet> {
  const { sheet, entry } = state;
  const { turns, reading } = sheet;
  const withRow = (row: number, turn: Turn): Result<Sheet> =>
    accept({ ...sheet, turns: turns.toSpliced(row - 1, 1, reread(turn, reading)) });

  switch (change.type) {
    case 'propose.entry': {
      const guess = readCode(guessText(state), sheet.rules);
      // Whole rows may be typed or pasted in place of a guess.
      const rows = guess.ok || entry.replacing ? undefined : readTurns([guessText(state)], sheet.rules);
      if (rows?.ok) return propose(state, { type: 'propose.rows', turns: rows.value });
      if (!guess.ok) return sheet.digits ? refuse(inDigits(guess.error, sheet.rules)) : guess;
      if ((entry.exact ?? entry.inexact) === undefined)
        return invalid('Choose the marks that this guess earned.');
      const { exact = 0, inexact = 0, replacing } = entry;
      return withRow(replacing?.row ?? turns.length + 1, { guess: guess.value, exact, inexact });
    }
    case 'propose.rows': {
      const added = change.turns.map((turn) => reread(turn, change.areExact ? undefined : reading));
      return accept({ ...sheet, turns: [...turns, ...added] });
    }
    case 'propose.replacement':
      return withRow(change.row, change.turn);
    case 'propose.reading':
      return accept(withReading(state, change.reading));
  }
}

export function amend(sheet: Sheet, change: Amendment): Sheet {
  const { turns } = sheet;
  switch (change.type) {
    case 'amend.remove':
      return { ...sheet, turns: turns.filter((_, index) => index !== change.row - 1) };
    case 'amend.fix': {
      const { row, exact, inexact } = change;
      return {
        ...sheet,
        turns: turns.map((turn, index) => (index === row - 1 ? { ...turn, exact, inexact } : turn)),
      };
    }
    case 'amend.clear':
      return { ...sheet, turns: [], reading: undefined };
    case 'amend.setUp': {
      const { rules, digits, reading } = change;
      return { rules, digits, reading, turns: keepsRows(sheet, rules) ? turns : [] };
    }
  }
}

/** Rows outlast a change of rules as long as their guesses are legal. */
export function keepsRows({ turns }: Sheet, rules: Rules): boolean {
  return turns.every(({ guess }) => readCode(guess, rules).ok);
}

/** The guess that the next feedback is for, as the player would type it. Empty when there is none. */
export function guessText({ sheet, entry, advice }: SheetState): string {
  return entry.text ?? spell(advice?.suggestion ?? '', sheet);
}

export function spell(code: string, { digits }: Sheet): string {
  return digits ? formatDigits(code) : code;
}

/** The same numbers under another reading, which later rows get too. Asking for the one in force ends it. */
function withReading({ sheet, proposed = sheet }: SheetState, asked: Reading): Sheet {
  const reading = asked === sheet.reading ? undefined : asked;
  const turns = proposed.turns.map((turn) =>
    reread({ ...turn, ...asEntered(turn, proposed.reading) }, reading),
  );
  return { ...sheet, turns, reading };
}

/** The coach sees rows that have been reread, so under a reading its other readings are not of what was entered. */
export function adviceOn({ reading }: Sheet, advice: Advice): Advice {
  return reading ? { ...advice, misreadings: [] } : advice;
}

/** The coach's refusal of the proposed sheet, in the numbers that were entered, and with its offers apart. */
export function refusalOf(
  { sheet, proposed = sheet }: SheetState,
  error: AssistError,
  areExact = false,
): AssistError {
  if (error.code !== 'impossible-feedback') return error;
  const turn = proposed.turns[error.row - 1] as Turn;
  const reading = areExact ? undefined : proposed.reading;
  return {
    ...impossibleFeedback({ ...turn, guess: spell(turn.guess, sheet) }, error.row, reading),
    misreadings: (sheet.reading ?? proposed.reading) ? [] : (error.misreadings ?? []),
  };
}
