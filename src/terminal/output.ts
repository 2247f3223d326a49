// Formats the command's output: codes in the pegs that the flags ask for, paragraphs and charts.
import { formatFeedback, type Turn } from '../core/score.js';
import type { View } from '../core/view.js';
import type { ExplanationStep } from '../deduction/explain-clues.js';
import { app } from '../messages/en.js';
import { statusLine } from '../messages/status.js';
import { type AppWording, appWording } from '../messages/wording.js';
import { DEFAULT_COLUMNS } from './io/terminal.js';

/** The flags that change how results are printed. */
export interface OutputFlags {
  readonly digits?: boolean;
  readonly palette?: string;
  readonly json?: boolean;
}

export const DIGITS_FLAG = ['--digits', 'print digits instead of letters'] as const;

/** Building a wording parses the palette, and a command asks for its wording for every code that it prints. */
const wordingCache = new WeakMap<OutputFlags, AppWording>();

/** The English messages, with the pegs that `--digits` and `--palette` ask for. */
export function wordingOf(flags: OutputFlags = {}): AppWording {
  const wording = wordingCache.get(flags) ?? appWording({ digits: flags.digits, pegSet: flags.palette }, app);
  wordingCache.set(flags, wording);
  return wording;
}

export function formatTurn(turn: Turn, flags: OutputFlags): string {
  return `${wordingOf(flags).spell(turn.guess)}  ${formatFeedback(turn)}`;
}

export function formatOutcome(view: View, flags: OutputFlags): string {
  return statusLine(view, undefined, wordingOf(flags).spell);
}

/** Breaks a paragraph at spaces, into lines that are shorter than `columns`. Each line ends in a newline. */
export function wrap(
  text: string,
  { columns = DEFAULT_COLUMNS }: { readonly columns?: number | undefined } = {},
): string {
  const maxLength = Math.max(1, columns - 1);
  const longestLineEndingAtASpace = RegExp(`(.{1,${maxLength}})(?: +|$)`, 'g');
  return text.replace(longestLineEndingAtASpace, '$1\n');
}

/** The steps of an explanation, as a numbered list. */
export function formatSteps(steps: readonly ExplanationStep[], columns: number = DEFAULT_COLUMNS): string {
  const items = steps.map(({ message }, index) => {
    const number = `${String(index + 1).padStart(2)}. `;
    const lines = wrap(message, { columns: columns - number.length }).trimEnd();
    return `${number}${lines.replaceAll('\n', `\n${' '.repeat(number.length)}`)}\n`;
  });
  return items.join('');
}

/** A horizontal bar of about the given length. It is at least a sliver, so that a small value is still visible. */
export function chartBar(length: number): string {
  return '█'.repeat(Math.round(length)) || '▏';
}

const CHART_WIDTH = 40;

/** A bar chart of how many games took each number of guesses. */
export function lengthsChart(gamesByGuesses: Readonly<Record<number, number>>): string {
  const rows = Object.entries(gamesByGuesses);
  const largestCount = Math.max(...Object.values(gamesByGuesses));
  const labelWidth = Math.max(...rows.map(([label]) => label.length));
  const lines = rows.map(([label, count]) => {
    const bar = count > 0 ? `${chartBar((count / largestCount) * CHART_WIDTH)} ` : '';
    return `  ${label.padStart(labelWidth)} ${bar}${count}\n`;
  });
  return lines.join('');
}
