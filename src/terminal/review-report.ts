// The review of a game as text: the scores, a table of the guesses, and a chart that compares the player with the solver.
import stringWidth from 'string-width';
import type { CountedTurn, Review } from '../coach/index.js';
import { describeIgnored, describeReview, describeSkill } from '../coach/remarks.js';
import { formatFeedback } from '../core/score.js';
import { formatCount } from '../core/text.js';
import type { AppWording } from '../messages/wording.js';
import { chartBar, formatTurn, type OutputFlags, wordingOf, wrap } from './output.js';
import { formatTable } from './table.js';

const BAR_WIDTH = 11;
/** With more pegs than this, the table writes feedback as "2,1" to save room. */
const MAX_PEGS_FOR_FEEDBACK_IN_WORDS = 6;

/** `hints` are the numbers of the guesses on which the coach helped. */
export function formatReview(
  review: Review,
  hints: readonly number[] | undefined,
  wording: AppWording,
  width: number,
): string {
  const { say } = wording;
  const paragraph = (text: string): string => wrap(text, { columns: width });
  const notes = review.turns.map((turn, index) => {
    const ignoredClues = describeIgnored(turn, say);
    return ignoredClues ? paragraph(`Guess ${index + 1}: ${ignoredClues}`) : '';
  });
  const caveat = review.estimated ? ` ${say.sampled}` : '';
  const sections = [
    paragraph(describeReview(review, hints, say)),
    review.turns.length > 0 ? formatGuessTable(review, wording, width) : '',
    notes.join(''),
    paragraph('Codes left after each guess, on a log scale') + formatChart(review, wording, width),
    paragraph(say.scoresHelp + caveat),
  ];
  return sections.filter(Boolean).join('\n');
}

/** Explains the feedback peg by peg, and the scores, for the given rows. Rows are counted from 1. */
export function formatExplanation(
  { turns }: Review,
  rows: readonly number[],
  flags: OutputFlags,
  width: number,
): string {
  const { say } = wordingOf(flags);
  const sections: string[] = [];
  for (const [index, turn] of turns.entries()) {
    if (!rows.includes(index + 1)) continue;
    const heading = `${index + 1}  ${formatTurn(turn, flags)}\n`;
    const pegs = turn.verdicts.map(({ message }) => `   ${message}\n`);
    const skill = formatCount(turn.skill, turn.estimated);
    const luck = formatCount(turn.luck, turn.worstEstimated);
    const sentences = [`Skill ${skill}, luck ${luck}.`, describeSkill(turn, say), describeIgnored(turn, say)];
    sections.push(heading + pegs.join('') + wrap(sentences.filter(Boolean).join(' '), { columns: width }));
  }
  return sections.join('\n');
}

function formatGuessTable({ turns }: Review, { spell }: AppWording, width: number): string {
  const headings = ['', 'Guess', 'Marks', 'Before', 'After', 'Best', 'Skill', 'Luck'];
  const rows = turns.map((turn, index) => [
    String(index + 1),
    spell(turn.guess),
    turn.guess.length > MAX_PEGS_FOR_FEEDBACK_IN_WORDS
      ? `${turn.exact},${turn.inexact}`
      : formatFeedback(turn),
    formatCount(turn.before, turn.beforeEstimated),
    formatCount(turn.after, turn.afterEstimated),
    spell(turn.best),
    formatCount(turn.skill, turn.estimated),
    formatCount(turn.luck, turn.worstEstimated),
  ]);
  const tableOf = columnPicker([headings, ...rows], ['Guess', 'Marks', 'Best']);
  return firstThatFits(width, [
    tableOf('Guess', 'Marks', 'Before', 'After', 'Best', 'Skill', 'Luck'),
    // "Before" is dropped first, because it repeats the "After" of the row above.
    tableOf('Guess', 'Marks', 'After', 'Best', 'Skill', 'Luck'),
    [tableOf('Guess', 'Marks', 'After'), tableOf('Best', 'Skill', 'Luck')].join('\n'),
  ]);
}

/** The chart has a log scale, because each guess divides the number of codes left. */
function formatChart({ turns, solver }: Review, { say, spell }: AppWording, width: number): string {
  const allCodes = (solver[0] as CountedTurn).before;

  function bar(count: number, isEstimate: boolean): string {
    const length = (BAR_WIDTH * Math.log(count)) / Math.log(allCodes);
    return `${chartBar(length)} ${formatCount(count, isEstimate)}`;
  }

  function barAfter(turn: CountedTurn | undefined): string {
    if (!turn) return '';
    return turn.exact === turn.guess.length ? 'solved' : bar(turn.after, turn.afterEstimated);
  }

  const headings = [say.you, 'The solver', 'Its guess'];
  const start = ['0', bar(allCodes, false), bar(allCodes, false), ''];
  const rows = Array.from({ length: Math.max(turns.length, solver.length) }, (_, index) => [
    String(index + 1),
    barAfter(turns[index]),
    barAfter(solver[index]),
    spell(solver[index]?.guess ?? ''),
  ]);
  const tableOf = columnPicker([['', ...headings], start, ...rows], headings);
  return firstThatFits(width, [
    tableOf(...headings),
    [tableOf(say.you), tableOf('The solver', 'Its guess')].join('\n'),
    headings.map((heading) => tableOf(heading)).join('\n'),
  ]);
}

/**
 * Gives a function that formats some columns of a table, chosen by their headings. The first row holds the headings.
 * The first column numbers the rows, and is always included.
 */
function columnPicker(
  table: readonly (readonly string[])[],
  leftAligned: readonly string[],
): (...headings: string[]) => string {
  const [allHeadings = []] = table;
  return (...chosen) => {
    const headings = ['', ...chosen];
    const rows = table.map((row) => headings.map((heading) => row[allHeadings.indexOf(heading)] ?? ''));
    const leftIndexes = leftAligned.map((heading) => headings.indexOf(heading));
    return formatTable(rows, leftIndexes);
  };
}

/** The first text whose lines all fit in `width`, or else the last one. */
function firstThatFits(width: number, texts: readonly string[]): string {
  const fits = (text: string): boolean => text.split('\n').every((line) => stringWidth(line) <= width);
  return texts.find(fits) ?? texts.at(-1) ?? '';
}
