// Reads the rows of a game played elsewhere, from a file, a paste or the arguments of a command.
//
//   readLog('Guess,White,Black\nRRBB,0,1', options)   // one turn: RRBB with 1 exact and 0 inexact
//
// lines.ts lists the ways in which each line fits the grammar. layout.ts reads all of the lines under each candidate
// layout, and interpret.ts gives their replies a meaning. The log is accepted only if that leaves exactly one list of
// turns. With none, the error names a line. With several, it shows where they differ.
import { accept, type GameError, type Result, refuse } from '../../core/errors.js';
import { spellCode } from '../../core/notation.js';
import { parseRules, RULE_LIMITS } from '../../core/rules.js';
import { formatFeedback, type Turn } from '../../core/score.js';
import { formatCount, MAX_TEXT_LENGTH, tooLong } from '../../core/text.js';
import { ambiguous } from '../feedback.js';
import type { Reading } from '../readings.js';
import { exampleRow, notARow, type RowReadingOptions, type TypedTurn } from '../rows.js';
import { explainFault } from './faults.js';
import { interpret } from './interpret.js';
import { type Arrangement, arrange, candidateLayouts, type Fault } from './layout.js';
import { type LogLine, linesOf, parseLines } from './lines.js';
import { findGuessAfterWin } from './second-game.js';
import type { Token } from './tokens.js';

export interface Log {
  readonly turns: readonly TypedTurn[];
  /** A last guess that still awaits its feedback. */
  readonly waiting?: string | undefined;
  /** The numbers of the lines that were skipped as titles, headings or remarks, counted from 1. */
  readonly skipped: readonly number[];
  /** The number of pegs in the log's guesses, if it differs from the rules. */
  readonly pegs?: number | undefined;
}

export interface LogOptions extends RowReadingOptions {
  /** The minimum number of rows needed to infer a peg count that differs from the rules. By default it never is. */
  readonly rowsToResize?: number | undefined;
  /** The order of bare numbers that the player has chosen. The turns keep them as written, but it decides what wins. */
  readonly reading?: Reading | undefined;
  /** More lines may follow, so a log that has no row yet is not an error. */
  readonly isUnfinished?: boolean;
}

export const MAX_LOG_LENGTH = 100_000;

interface Interpretation {
  readonly arrangement: Arrangement;
  readonly turns: readonly TypedTurn[];
}

/** How to settle an ambiguous log, by what is in doubt. */
const ADVICE = {
  pegs: 'Say how many pegs there are, or write "=" after each guess.',
  columns: 'Put headings above the rows, such as Guess,Exact,Inexact.',
};

/** Reads text, or the arguments of a command. */
export function readLog(input: string | readonly string[], options: LogOptions): Result<Log> {
  const parts = typeof input === 'string' ? [input] : input;
  if (parts.join(' ').length > MAX_LOG_LENGTH) return refuse(tooLarge(MAX_LOG_LENGTH, 'characters'));
  const texts = linesOf(parts.join('\n'));
  const longLine = texts.findIndex(({ length }) => length > MAX_TEXT_LENGTH);
  if (longLine >= 0) return refuse(atLine('Line', longLine + 1, tooLong('line')));

  const lineSplits = lineSplitsOf(parts, options);
  if (lineSplits.length === 0) return refuse(tooLarge(RULE_LIMITS.maxGuesses.max, 'rows'));
  const arrangements = lineSplits.map((lines) => arrangementsOf(lines, options));
  const noun = parts.length > 1 ? 'Row' : 'Line';
  // Input of one line needs no number, and arguments that were joined into one line have none that would be right.
  const locate = (line: LogLine, error: GameError): GameError =>
    texts.length > 1 && texts[line.number - 1] === line.text ? atLine(noun, line.number, error) : error;

  const fits = ({ faults }: Arrangement): boolean => faults.length === 0;
  const fitting = arrangements.find((each) => each.some(fits))?.filter(fits) ?? [];
  const [first, ...others] = contenders(fitting, options).flatMap((arrangement) =>
    interpret(arrangement, options.isBInexact).map((turns) => ({ arrangement, turns })),
  );
  if (!first) {
    const { fault, pegs } = closestFault(arrangements.flat(), options);
    if (!fault) return refuse(notARow(texts.find(Boolean) ?? '', options));
    const { error, row } = explainFault(fault, { ...options, rules: { ...options.rules, pegs } });
    const located = locate(fault.line, error);
    // With no line to name, the error names the row's place within the line.
    return refuse(located === error && row > 1 ? atLine('Row', row, error) : located);
  }

  for (const other of others) {
    const difference = findDifference(first, other, options);
    if (difference) return refuse(locate(difference.line, difference.error));
  }
  const afterWin = findGuessAfterWin(first.arrangement.rows, first.turns, options.reading);
  if (afterWin)
    return refuse(locate(afterWin, explainFault({ kind: 'after-win', line: afterWin }, options).error));

  const log = logOf(first, options);
  if (log.turns.length > 0 || options.isUnfinished) return accept(log);
  const error = notARow(first.arrangement.rows[0]?.line.text ?? '', options);
  if (log.waiting) return refuse(error);
  return refuse({
    ...error,
    message: `There is no row to read. A row is a guess and its feedback, as in ${exampleRow(options)}.`,
  });
}

/**
 * The ways to cut the input into lines, the likelier one first. Each argument is a line, unless a shell has split one
 * line at its spaces. Empty if there are too many rows.
 */
function lineSplitsOf(parts: readonly string[], options: LogOptions): LogLine[][] {
  const lines = parseLines(linesOf(parts.join('\n')), options);
  const joined = parts.join(' ');
  const oneLine =
    parts.length > 1 && joined.length <= MAX_TEXT_LENGTH && parseLines(linesOf(joined), options);
  if (!oneLine) return lines ? [lines] : [];
  // A single word after a row is the rest of that row, as in `RRBB=black whte`, and must not be skipped as a remark.
  const firstRow = lines?.findIndex(({ isRemark }) => !isRemark) ?? 0;
  const hasLooseWord = lines
    ?.slice(firstRow)
    .some(({ isRemark, text }) => isRemark && /^\p{L}+$/u.test(text));
  return lines && !hasLooseWord ? [lines, oneLine] : [oneLine];
}

/** The lines as read under each layout whose peg count is allowed. */
function arrangementsOf(
  lines: readonly LogLine[],
  { rules, rowsToResize = Infinity }: LogOptions,
): Arrangement[] {
  const layouts = candidateLayouts(lines, rules.pegs).filter(
    ({ pegs }) => pegs === rules.pegs || (rowsToResize < Infinity && parseRules({ ...rules, pegs }).ok),
  );
  // Alone, "1 682 1,0" may be row 1 or a guess of four pegs. The uneven guess is allowed so that both are shown.
  const hasUnevenRival =
    rowsToResize < Infinity && lines.length === 1 && /^\d \d{3,} /.test(lines[0]?.text ?? '');
  return layouts.flatMap((layout) => arrange(lines, layout, hasUnevenRival && layout.pegs === rules.pegs));
}

/** Of the arrangements that fit every line, those that a person could have meant. Empty if none is safe to accept. */
function contenders(fitting: readonly Arrangement[], options: LogOptions): Arrangement[] {
  const { rules, rowsToResize = Infinity } = options;
  const hasRulesPegCount = ({ layout }: Arrangement): boolean => layout.pegs === rules.pegs;
  const countsFromOne = ({ layout, rows }: Arrangement): boolean =>
    layout.isNumbered && rows.length > 1 && rows[0]?.number === 1;

  const usual = fitting.filter(hasRulesPegCount);
  const resized = fitting.filter(
    (each) =>
      !hasRulesPegCount(each) &&
      !isLooseCut(each) &&
      answeredRows(each) >= rowsToResize &&
      (!each.layout.isNumbered || countsFromOne(each)),
  );
  // The peg count in force is evidence too. Against it, only more pegs or a run of row numbers is a real alternative.
  const rivals = resized.filter((each) => {
    if (usual.length === 0 || usual.every(({ rows }) => rows[0]?.isUneven)) return true;
    return countsFromOne(each) || (each.layout.pegs > rules.pegs && !usual.some(countsFromOne));
  });

  function isSafe(arrangement: Arrangement): boolean {
    const { layout, rows } = arrangement;
    // In a single row, a bare number could be one peg too many.
    if (rows[0]?.isUneven || (layout.isNumbered && rows.length === 1)) return false;
    // Where a reply such as "W" runs on from the guess, only the peg count tells the two apart.
    // That is not so for "White: 3 Black: 0", whose first word cannot be taken away.
    const hasTwoNumbers = (tokens: readonly Token[] = []): boolean =>
      tokens.filter(({ kind }) => kind === 'number').length === 2;
    return (
      hasRulesPegCount(arrangement) ||
      !rows.some(
        ({ runsOn, startsWithPeg, reply }) =>
          runsOn && startsWithPeg && reply?.tokens[0]?.kind !== 'number' && !hasTwoNumbers(reply?.tokens),
      )
    );
  }
  const all = [...usual, ...rivals];
  return all.some(isSafe) ? all : [];
}

/** A long run of digits can be cut into short rows and spare columns in many ways, which says nothing of the pegs. */
function isLooseCut({ layout, rows }: Arrangement): boolean {
  const hasLooseColumn = rows.some(({ columnsAfter }) => columnsAfter?.some(({ gap }) => !gap.includes('|')));
  // In "4,2,3,2 | 02" the column may be the reply, and what looks like the reply may be two pegs.
  const firstColumns = rows.map(({ columnsAfter }) => columnsAfter?.[0]?.text ?? '');
  const areLikeReplies =
    firstColumns.every(({ length }) => length === 2) || firstColumns.some((text) => /^0\d$/.test(text));
  const hasColumnLikeReply = areLikeReplies && rows.some(({ runsOn }) => runsOn);
  const hasColumns = layout.columnsBefore > 0 || hasLooseColumn || hasColumnLikeReply;
  const sharesLines = new Set(rows.map(({ line }) => line)).size < rows.length;
  return (hasColumns || sharesLines) && rows.some(({ isOpenEnded }) => isOpenEnded);
}

function answeredRows({ rows }: Arrangement): number {
  return rows.filter(({ reply }) => reply).length;
}

/** The first fault under the layout that explains most of the log. */
function closestFault(
  arrangements: readonly Arrangement[],
  { rules, rowsToResize = Infinity }: LogOptions,
): { fault: Fault | undefined; pegs: number } {
  const rowsRead = (each: Arrangement): number => answeredRows(each) + (each.faults[0]?.rowsBefore ?? 0);
  const isVague = ({ faults }: Arrangement): number => Number(faults[0]?.kind === 'unreadable');
  const [closest] = arrangements
    .filter((each) => each.layout.pegs === rules.pegs || rowsRead(each) >= rowsToResize)
    .filter(({ faults }) => faults.length > 0)
    .sort(
      (a, b) => rowsRead(b) - rowsRead(a) || a.faults.length - b.faults.length || isVague(a) - isVague(b),
    );
  return { fault: closest?.faults[0], pegs: closest?.layout.pegs ?? rules.pegs };
}

/** The first row that two interpretations read differently, with an error that shows both. */
function findDifference(
  first: Interpretation,
  second: Interpretation,
  { notation }: LogOptions,
): { line: LogLine; error: GameError } | undefined {
  const describe = (turn: Turn): string => `${spellCode(turn.guess, notation)} with ${formatFeedback(turn)}`;
  const [longer, shorter] = first.turns.length >= second.turns.length ? [first, second] : [second, first];
  const index = longer.turns.findIndex((turn, position) => {
    const other = shorter.turns[position];
    return !other || describe(turn) !== describe(other);
  });
  const row = longer.arrangement.rows[index];
  if (!row) return undefined;

  const readings = [first, second].flatMap(({ turns }) => turns[index] ?? []);
  let kind: keyof typeof ADVICE | undefined;
  if (row.reply?.shape === 'pair' || row.reply?.shape === 'packed') kind = 'columns';
  if (first.arrangement.layout.pegs !== second.arrangement.layout.pegs) kind = 'pegs';
  const error = ambiguous(row.line.text, readings, describe, kind && ADVICE[kind]);
  return { line: row.line, error: kind ? { ...error, kind } : error };
}

function logOf({ arrangement, turns }: Interpretation, { rules }: LogOptions): Log {
  const { layout, rows, skipped } = arrangement;
  return {
    turns,
    waiting: rows.find(({ reply }) => !reply)?.guess,
    skipped: skipped.map(({ number }) => number),
    pegs: layout.pegs === rules.pegs ? undefined : layout.pegs,
  };
}

function tooLarge(limit: number, unit: string): GameError {
  return {
    code: 'too-large',
    limit,
    message: `The log is longer than the limit of ${formatCount(limit)} ${unit}.`,
  };
}

function atLine(noun: 'Line' | 'Row', line: number, error: GameError): GameError {
  return { ...error, line, message: `${noun} ${line}: ${error.message}` };
}

/** The error without its line, for a caller whose user never saw the lines as one log. */
export function withoutLineNumber({ line, ...error }: GameError): GameError {
  const prefix = line === undefined ? '' : `${error.message.split(' ')[0]} ${line}: `;
  return { ...error, message: error.message.slice(prefix.length) };
}
