// What each line typed to `assist` asks of the machine.
import type { AssistEvent } from '../../../machines/assist.js';
import { inDigits, readCode } from '../../core/code.js';
import { accept, type Result, refuse } from '../../core/errors.js';
import { invalid } from '../../core/options.js';
import type { Reading } from '../../core/readings.js';
import type { Feedback } from '../../core/score.js';
import { parseWholeNumber, quote } from '../../core/text.js';
import { readFeedback, readLabeledFeedback, readTurn, readTurns } from '../../core/typed-rows.js';
import type { AssistState } from '../../session/open-assist.js';

export const COMMANDS_HELP = `  1,0              the feedback for the guess asked about: exact, then inexact
  RGBW=1,0         any other guess and its feedback, or just the guess first
  edit 2 0,1       change a row's feedback; "edit 2 RGBW=0,1" its guess too
  remove 2         take a row out
  fix 1            take one of the corrections on offer
  swap, classic    read all numbers as inexact,exact or total,exact; again to stop
  undo, new, quit  take back the last change, start over, or leave
`;

export const READING_COMMANDS: Readonly<Record<Reading, string>> = { swapped: 'swap', classic: 'classic' };

const WORDS = new Map<string, AssistEvent>([
  ['new', { type: 'amend.clear' }],
  ['undo', { type: 'undo' }],
  [READING_COMMANDS.swapped, { type: 'propose.reading', reading: 'swapped' }],
  [READING_COMMANDS.classic, { type: 'propose.reading', reading: 'classic' }],
]);

/** The line is given in lower case. */
export function readCommand(
  line: string,
  { sheet: { rules, turns, digits }, advice, guess }: AssistState,
): Result<AssistEvent> {
  const word = WORDS.get(line);
  if (word) return accept(word);

  const [, command, number = '', rest = ''] =
    /^(edit|remove|delete|fix)\b\s*([^\s:]*)[\s:]*(.*)$/s.exec(line) ?? [];
  if (command === 'fix') {
    const fix = pick(advice?.conflict?.fixes ?? [], number, 'correction');
    return fix.ok ? accept({ type: 'amend.fix', ...fix.value }) : fix;
  }
  if (command) {
    const old = pick(turns, number, 'row');
    if (!old.ok) return old;
    const row = turns.indexOf(old.value) + 1;
    if (command !== 'edit') return accept({ type: 'amend.remove', row });
    const feedback = readFeedback(rest);
    const turn = feedback ? accept({ ...old.value, ...feedback }) : readTurn(rest, rules);
    return turn.ok ? accept({ type: 'propose.replacement', row, turn: turn.value }) : turn;
  }

  const [numbers, labeled] = [readFeedback(line), readLabeledFeedback(line)];
  if (numbers || labeled) {
    const code = readCode(guess, rules);
    if (!code.ok) return invalid('No guess is waiting for feedback. Mend the rows first.');
    const turn = { guess: code.value, ...((numbers ?? labeled) as Feedback) };
    return accept({ type: 'propose.rows', turns: [turn], areExact: !numbers });
  }
  const code = readCode(line, rules);
  if (code.ok) return accept({ type: 'entry.choose', guess: code.value });
  if (/^\d{1,2}$/.test(line)) return invalid('Feedback is two numbers, such as 1,0.');
  const error = digits ? inDigits(code.error, rules) : code.error;
  if (!/[\d=]/.test(line))
    return refuse({ ...error, message: `${error.message} "help" lists the commands.` });
  const rows = readTurns([line], rules);
  return rows.ok ? accept({ type: 'propose.rows', turns: rows.value }) : rows;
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
