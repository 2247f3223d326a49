import type { Advice, Conflict } from '../../coach/index.js';
import { describeFix, describeRemaining } from '../../coach/remarks.js';
import type { Turn } from '../../core/score.js';
import { print, printJson } from '../io/terminal.js';
import { codeFormatter, formatTurn, type OutputFlags, wrap } from '../output.js';
import type { Task } from '../subcommand.js';

const MOST_FIXES_SHOWN = 8;

export function printAdvice(turns: readonly Turn[], advice: Advice, flags: OutputFlags): Task {
  if (flags.json) return printJson(advice, flags);
  const show = codeFormatter(flags);

  const rows = turns.map((turn, index) => {
    const mark = advice.conflict?.rows.includes(index + 1) ? '  <- conflict' : '';
    return `${String(index + 1).padStart(2)}  ${formatTurn(turn, flags)}${mark}\n`;
  });
  return print(
    rows.join('') +
      (advice.conflict ? formatConflict(advice, advice.conflict, show) : formatOutlook(advice, show)),
  );
}

function formatOutlook(
  { remaining, remainingEstimated, codes, solved, message }: Advice,
  show: (code: string) => string,
): string {
  if (solved) return wrap(message);
  const listed = codes.length > 0 ? `: ${codes.map(show).join(' ')}` : '.';
  return wrap(describeRemaining(remaining, remainingEstimated) + listed) + wrap(`Suggestion: ${message}`);
}

function formatConflict(advice: Advice, { fixes }: Conflict, show: (code: string) => string): string {
  const misreadings = advice.misreadings.map(({ message, turns }) =>
    wrap(
      `${message} That makes ${turns.map(({ guess, exact, inexact }) => `${show(guess)}=${exact},${inexact}`).join(' ')}`,
    ),
  );
  const offers = fixes
    .slice(0, MOST_FIXES_SHOWN)
    .map((fix, index) => `  fix ${index + 1}  ${describeFix(fix)}\n`);
  const more = fixes.length > offers.length ? [`  and ${fixes.length - offers.length} larger changes\n`] : [];
  const heading = fixes.length > 0 ? ['Any one of these would mend it, the smallest change first:\n'] : [];
  return [wrap(advice.message), ...misreadings, ...heading, ...offers, ...more].join('');
}
