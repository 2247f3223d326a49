import type { CountedTurn, Review } from '../coach/index.js';
import { describeIgnored, describeReview, describeSkill } from '../coach/remarks.js';
import { formatFeedback } from '../core/score.js';
import { formatCount } from '../core/text.js';
import type { AppWording } from '../messages/wording.js';
import { cellsIn } from './board/spans.js';
import { columns, formatTurn, type OutputFlags, wordingOf, wrap } from './output.js';

const BAR_WIDTH = 11;

export function formatReview(
  review: Review,
  hints: readonly number[] | undefined,
  wording: AppWording,
  width: number,
): string {
  const { say } = wording;
  const notes = review.turns.flatMap((turn, index) => {
    const ignored = describeIgnored(turn, say);
    return ignored ? [wrap(`Guess ${index + 1}: ${ignored}`, { columns: width })] : [];
  });
  const caveat = review.estimated ? ` ${say.sampled}` : '';
  return [
    wrap(describeReview(review, hints, say), { columns: width }),
    review.turns.length > 0 ? formatTable(review, wording, width) : '',
    notes.join(''),
    formatChart(review, wording, width),
    wrap(`${say.scoresHelp}${caveat} "mastermind review --explain" goes through the feedback peg by peg.`, {
      columns: width,
    }),
  ]
    .filter(Boolean)
    .join('\n');
}

export function formatExplanation(
  { turns }: Review,
  rows: readonly number[],
  flags: OutputFlags,
  width: number,
): string {
  const { say } = wordingOf(flags);
  return turns
    .flatMap((turn, index) => {
      const lines = [
        `${index + 1}  ${formatTurn(turn, flags)}\n`,
        ...turn.verdicts.map(({ message }) => `   ${message}\n`),
        wrap(
          [
            `Skill ${formatCount(turn.skill, turn.estimated)}, luck ${formatCount(turn.luck, turn.worstEstimated)}.`,
            describeSkill(turn, say),
            describeIgnored(turn, say) ?? '',
          ]
            .join(' ')
            .trim(),
          { columns: width },
        ),
      ];
      return rows.includes(index + 1) ? [lines.join('')] : [];
    })
    .join('\n');
}

function formatTable({ turns }: Review, { spell: show }: AppWording, width: number): string {
  const rows = turns.map((turn, index) => [
    String(index + 1),
    show(turn.guess),
    turn.guess.length > 6 ? `${turn.exact},${turn.inexact}` : formatFeedback(turn),
    formatCount(turn.before, turn.beforeEstimated),
    formatCount(turn.after, turn.afterEstimated),
    show(turn.best),
    formatCount(turn.skill, turn.estimated),
    formatCount(turn.luck, turn.worstEstimated),
  ]);
  const table = [['', 'Guess', 'Marks', 'Before', 'After', 'Best', 'Skill', 'Luck'], ...rows];
  // Before goes first, since it repeats the After above it.
  return fitted(table, [1, 2, 5], width, [
    [[0, 1, 2, 4, 5, 6, 7]],
    [
      [0, 1, 2, 4],
      [0, 5, 6, 7],
    ],
  ]);
}

/** On a log scale, since a guess divides the codes. */
function formatChart({ turns, solver }: Review, { say, spell }: AppWording, width: number): string {
  const all = (solver[0] as CountedTurn).before;
  const bar = (count: number, isEstimate: boolean): string =>
    `${'█'.repeat(Math.round((BAR_WIDTH * Math.log(count)) / Math.log(all))) || '▏'} ${formatCount(count, isEstimate)}`;
  const barAfter = (turn?: CountedTurn): string => {
    if (!turn) return '';
    return turn.exact === turn.guess.length ? 'solved' : bar(turn.after, turn.afterEstimated);
  };
  const rows = Array.from({ length: Math.max(turns.length, solver.length) }, (_, index) => [
    String(index + 1),
    barAfter(turns[index]),
    barAfter(solver[index]),
    spell(solver[index]?.guess ?? ''),
  ]);
  const head = [
    ['', say.you, 'The solver', 'Its guess'],
    ['0', bar(all, false), bar(all, false), ''],
  ];
  const chart = fitted([...head, ...rows], [1, 2, 3], width, [
    [
      [0, 1],
      [0, 2, 3],
    ],
    [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  ]);
  return wrap('Codes left after each guess, on a log scale', { columns: width }) + chart;
}

/** A table whole, or in the first narrower layout that fits. A layout lists the columns of tables that stand one below another. */
function fitted(
  rows: readonly (readonly string[])[],
  leftAligned: readonly number[],
  width: number,
  narrower: readonly (readonly (readonly number[])[])[],
): string {
  const part = (shown: readonly number[]): string =>
    columns(
      rows.map((row) => shown.map((column) => row[column] ?? '')),
      leftAligned.map((column) => shown.indexOf(column)),
    );
  const layouts = [columns(rows, leftAligned), ...narrower.map((parts) => parts.map(part).join('\n'))];
  return (
    layouts.find((text) => text.split('\n').every((line) => cellsIn(line) <= width)) ??
    (layouts.at(-1) as string)
  );
}
