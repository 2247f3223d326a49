import { applyFix, type Reading, reread } from '../../coach/corrections.js';
import type { Advice } from '../../coach/index.js';

import { readCode } from '../../core/code.js';
import { accept, type Result, refuse } from '../../core/errors.js';
import type { Rules } from '../../core/rules.js';
import type { Feedback, Turn } from '../../core/score.js';
import { parseWholeNumber, quote } from '../../core/text.js';
import { readFeedback, readLabeledFeedback, readRow, readRows } from './rows.js';

/** All that the player has entered. */
export interface Sheet {
  readonly turns: readonly Turn[];
  /** A guess of the player's own, whose feedback is still to come. */
  readonly pending?: string | undefined;
  /** The row that was last refused, which another reading may yet make sense of. */
  readonly refused?: Turn | undefined;
  /** How the player gives the two numbers, if not as exact and inexact. */
  readonly reading?: Reading | undefined;
}

export const SHEET_HELP = `  1,0              the feedback for the guess asked about: exact, then inexact
  RGBW=1,0         any other guess and its feedback, or just the guess first
  edit 2 0,1       change a row's feedback; "edit 2 RGBW=0,1" its guess too
  remove 2         take a row out
  fix 1            take one of the corrections on offer
  swap, classic    from now on, read the numbers swapped, or as classic counts
  undo, new, quit  take back the last change, start over, or leave
`;

/** The sheet after a line of input, given in lower case. */
export function editSheet(sheet: Sheet, line: string, rules: Rules, advice: Advice): Result<Sheet> {
  const { turns, pending, reading } = sheet;
  const withTurns = (changed: readonly Turn[]): Result<Sheet> => accept({ turns: changed, reading });
  const asMeant = (turn: Turn): Turn => reread(turn, reading);
  const [, command, number = '', rest = ''] =
    /^(edit|remove|delete|fix)\b\s*([^\s:]*)[\s:]*(.*)$/s.exec(line) ?? [];

  if (line === 'new') return accept({ turns: [] });
  if (line === 'swap' || line === 'classic') {
    if (reading) return invalid('The numbers are already read another way. "undo" goes back.');
    const kind = line === 'swap' ? 'swapped' : 'classic';
    const all = (sheet.refused ? [...turns, sheet.refused] : turns).map((turn) => reread(turn, kind));
    const misfit = all.findIndex(({ inexact }) => inexact < 0) + 1;
    if (misfit > 0)
      return invalid(`Row ${misfit} cannot be classic counts, whose first number is never the smaller.`);
    return accept({ turns: all, pending: sheet.refused ? undefined : pending, reading: kind });
  }
  if (command === 'fix') {
    const fix = pick(advice.conflict?.fixes ?? [], number, 'correction');
    return fix.ok ? withTurns(applyFix(turns, fix.value)) : fix;
  }
  if (command) {
    const old = pick(turns, number, 'row');
    if (!old.ok) return old;
    const index = turns.indexOf(old.value);
    if (command !== 'edit') return withTurns(turns.toSpliced(index, 1));
    const feedback = readFeedback(rest);
    const turn = feedback ? accept({ ...old.value, ...feedback }) : readRow(rest, rules);
    return turn.ok ? withTurns(turns.with(index, asMeant(turn.value))) : turn;
  }

  const [numbers, labeled] = [readFeedback(line), readLabeledFeedback(line)];
  if (numbers || labeled) {
    const guess = pending ?? advice.suggestion;
    return guess
      ? withTurns([...turns, numbers ? asMeant({ guess, ...numbers }) : { guess, ...(labeled as Feedback) }])
      : invalid('No guess is waiting for feedback. Mend the rows first.');
  }
  const guess = readCode(line, rules);
  if (guess.ok) return accept({ turns, reading, pending: guess.value });
  if (/^\d{1,2}$/.test(line)) return invalid('Feedback is two numbers, such as 1,0.');
  if (!/\d/.test(line) && !line.includes('='))
    return refuse({ ...guess.error, message: `${guess.error.message} "help" lists the commands.` });
  const rows = readRows([line], rules);
  return rows.ok ? withTurns([...turns, ...rows.value.map(asMeant)]) : rows;
}

function pick<T>(items: readonly T[], number: string, noun: string): Result<T> {
  const item = items[(parseWholeNumber(number) ?? 0) - 1];
  if (item !== undefined) return accept(item);
  return invalid(
    items.length === 0
      ? `There is no ${noun}.`
      : `Expected a ${noun} from 1 to ${items.length}, but got ${quote(number)}.`,
  );
}

function invalid(message: string): Result<never> {
  return refuse({ code: 'invalid-option', message });
}
