// Prints what `mastermind assist` has to say: the rows so far, and then a suggestion or the conflict among them.
import type { Advice, Conflict, Misreading } from '../../coach/index.js';
import { describeFix, splitFixes, toCount } from '../../coach/remarks.js';
import type { Turn } from '../../core/score.js';
import { plural } from '../../core/text.js';
import type { Explanation } from '../../deduction/explain-clues.js';
import { READINGS } from '../../messages/en.js';
import type { Reading } from '../../notation/readings.js';
import { print } from '../io/terminal.js';
import { printJson } from '../json.js';
import { formatSteps, formatTurn, type OutputFlags, wordingOf, wrap } from '../output.js';
import type { Task } from '../subcommand.js';
import { READING_COMMANDS } from './commands.js';

export interface EnteredRows {
  readonly turns: readonly Turn[];
  /** A guess that awaits its feedback. */
  readonly waiting?: string | undefined;
  readonly reading?: Reading | undefined;
  /** Sentences that say how ambiguous input was understood. */
  readonly notes: readonly string[];
  /** Present with `--explain`. */
  readonly explanation?: Explanation;
}

export function printAdvice(rows: EnteredRows, advice: Advice, flags: OutputFlags): Task {
  if (flags.json) return printJson(adviceAsJson(rows, advice), flags);
  return print(formatRows(rows, advice, flags) + formatConclusion(rows, advice, flags));
}

export function adviceAsJson({ turns, waiting, notes, explanation }: EnteredRows, advice: Advice): object {
  const rows = { turns, guess: waiting, notes: notes.length > 0 ? notes : undefined };
  return { ...advice, ...rows, steps: explanation?.steps, isCutShort: explanation?.isCutShort };
}

/** The rows as they were read, after any notes on how they were, and then any steps that explain them. */
export function formatRows(
  { turns, reading, notes, explanation }: EnteredRows,
  { conflict }: Advice,
  flags: OutputFlags,
): string {
  const parts = notes.map((note) => wrap(note));
  if (reading) parts.push(wrap(`Until "new", ${READINGS[reading]}.`));
  for (const [index, turn] of turns.entries()) {
    const mark = conflict?.rows.includes(index + 1) ? '  <- conflict' : '';
    parts.push(`${String(index + 1).padStart(2)}  ${formatTurn(turn, flags)}${mark}\n`);
  }
  if (explanation?.steps.length) parts.push('Why:\n', formatSteps(explanation.steps));
  if (explanation?.isCutShort) parts.push(wrap(wordingOf().say.stepsCutShort));
  return parts.join('');
}

export function formatConclusion(rows: EnteredRows, advice: Advice, flags: OutputFlags): string {
  const { conflict } = advice;
  if (!conflict) return formatSuggestion(advice, flags);
  return wrap(advice.message) + formatFixes(conflict, rows) + formatOffers(advice.misreadings, flags);
}

function formatSuggestion(advice: Advice, flags: OutputFlags): string {
  const { remaining, remainingEstimated, codes, solved, message } = advice;
  if (solved) return wrap(message);
  const { say, spell } = wordingOf(flags);
  const codesLeft = say.codesLeft(toCount(remaining, remainingEstimated));
  const codeList = codes.length > 0 ? `: ${codes.map(spell).join(' ')}` : '.';
  return wrap(codesLeft + codeList) + wrap(`Suggestion: ${message}`);
}

/** Lists the small changes that would resolve a conflict, and only counts the larger ones. */
function formatFixes({ fixes }: Conflict, { turns, reading }: EnteredRows): string {
  const { say } = wordingOf();
  const [small, larger] = splitFixes(fixes, turns);
  const lines = small.map((fix, index) => `  fix ${index + 1}  ${describeFix(fix, reading, say)}\n`);
  if (small.length > 0) lines.unshift(wrap(say.checkFixes));
  if (larger.length > 0) lines.push(`  and ${plural(larger.length, 'larger change')}\n`);
  return lines.join('');
}

/** Offers the other ways of reading the feedback under which all rows would fit. Empty if there are none. */
export function formatOffers(misreadings: readonly Misreading[], flags: OutputFlags): string {
  if (misreadings.length === 0) return '';
  const { spell } = wordingOf(flags);
  const offers = misreadings.map(({ kind, message, turns }) => {
    const rows = turns.map(({ guess, exact, inexact }) => `${spell(guess)}=${exact},${inexact}`);
    return wrap(`${message} That reading, "${READING_COMMANDS[kind]}", makes ${rows.join(' ')}`);
  });
  return `Does your game count another way?\n${offers.join('')}`;
}
