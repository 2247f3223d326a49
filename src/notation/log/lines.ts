// Splits a log into lines, and lists what each line could be. Nothing is decided here.
import type { RowReadingOptions } from '../rows.js';
import { MAX_ROW_STARTS, type ParsedRow, parseLine, type RowsByStart } from './grammar.js';
import { type Lead, leadsAt } from './guesses.js';
import { type Headings, hasPlainColumns, readCells, readHeadings } from './headings.js';
import { isDateLikeRow, isRemark, mayAmendRows } from './remarks.js';
import { rowsWithReplyFirst } from './reply-first.js';
import { type Token, tokenize } from './tokens.js';
import { ROW_LABEL } from './vocabulary.js';

export interface LogLine {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly rows: RowsByStart;
  readonly headings?: Headings | undefined;
  /** The line may be skipped, if it is not a part of a row. */
  readonly isRemark: boolean;
  /** The remark may be skipped only above the rows, since below one it could change or repeat that row. */
  readonly mayAmendRows?: boolean;
  /** The number in a line such as "Turn 3", whose row is on the next line. */
  readonly labelNumber?: number | undefined;
}

const NO_ROWS: RowsByStart = new Map();

/** "RRBB 0," has lost its second count, so it does not end in the lone 0 that means no marks. */
const ENDS_IN_EMPTY_COUNT = /(?<!\b\d[,;/]?)[\s=:(]0 ?[,，/] ?\)? ?$/;

/** Punctuation is usually dropped. These say something: a row that is commented out, a slash as a mark, and ditto. */
const MEANINGFUL_PUNCTUATION = /^\s*\/\/|\p{L}\/+\s*$|\s\/+[xoXO]+\s*$|^[^"“]*\s["”]\s*$/u;

/** What a colored game leaves in a file that its output was sent to. */
const COLOR_CODE = /\p{Cc}\[[\d;]*m/gu;

export function linesOf(text: string): string[] {
  return text
    .replace(COLOR_CODE, '')
    .trimEnd()
    .split(/\r\n?|[\n\u2028\u0085]/);
}

export function hasSeveralLines(text: string): boolean {
  return linesOf(text.trim()).length > 1;
}

/** Leaves out blank lines. Returns undefined if there are too many lines to be one game. */
export function parseLines(texts: readonly string[], options: RowReadingOptions): LogLine[] | undefined {
  const lines: LogLine[] = [];
  let table: Headings | undefined;
  let rowStarts = 0;
  for (const [index, text] of texts.entries()) {
    const tokens = tokenize(text, options.notation);
    if (tokens.length === 0) continue;
    const line = parseOne({ number: index + 1, text, tokens }, table, options);
    table = line.headings ?? table;
    lines.push(line);
    if (!line.isRemark) rowStarts += Math.max(1, line.rows.size);
    if (rowStarts > MAX_ROW_STARTS) return undefined;
  }
  return lines;
}

function parseOne(
  line: Pick<LogLine, 'number' | 'text' | 'tokens'>,
  table: Headings | undefined,
  options: RowReadingOptions,
): LogLine {
  const { text, tokens } = line;
  const cells = table && readCells(text, table, options);
  if (cells?.rows.length)
    return { ...line, tokens: cells.tokens, rows: new Map([[0, cells.rows]]), isRemark: false };

  const isDoubtful = ENDS_IN_EMPTY_COUNT.test(text) || MEANINGFUL_PUNCTUATION.test(text);
  const rows = isDoubtful ? NO_ROWS : parseLine(tokens, options);
  const hasRow = rows.get(0)?.some(({ end, reply }) => reply && end === tokens.length);
  const headings = hasRow ? undefined : readHeadings(text, options);
  if (headings) return { ...line, rows: NO_ROWS, headings, isRemark: true };

  // Under headings, a line that does not fit them is read on its own only where no column can be mistaken for another.
  const isBadRowOfTable = table && (!hasPlainColumns(table) || (cells && !table.isSpaced));
  const reversed = table || isDoubtful ? [] : rowsWithReplyFirst(tokens, rows, options);
  if (reversed.length > 0) return { ...line, rows: new Map([[0, reversed]]), isRemark: false };

  const safeRows = table?.hasCountColumns ? withoutTallies(rows) : rows;
  const label = findLabelAlone(tokens, options);
  const canBeSkipped = !hasRow && (label !== undefined || isRemark(tokens, options));
  return {
    ...line,
    rows: isBadRowOfTable ? NO_ROWS : safeRows,
    isRemark: canBeSkipped,
    mayAmendRows: canBeSkipped && mayAmendRows(tokens, options),
    labelNumber: label?.number,
  };
}

/** Under a heading such as "White", an X is a tally for that column, and only its alignment shows which column. */
function withoutTallies(rows: RowsByStart): RowsByStart {
  function dependsOnColumn({ reply }: ParsedRow): boolean {
    if (reply?.shape !== 'counts') return reply?.shape === 'pegs' || reply?.shape === 'zero';
    // "1 X" is a number in one column and a tally in the other.
    return (
      reply.tokens.length === 2 && reply.tokens.some(({ folded }) => /^([xo]|[^\p{L}\d])$/u.test(folded))
    );
  }
  return new Map([...rows].map(([start, each]) => [start, each.filter((row) => !dependsOnColumn(row))]));
}

/** The label of a line such as "Clue #1:", whose row is on the next line. */
function findLabelAlone(tokens: readonly Token[], options: RowReadingOptions): Lead | undefined {
  const hasLabel = tokens.some(({ folded }) => ROW_LABEL.test(folded));
  if (tokens.some((token) => isDateLikeRow(token, options))) return undefined;
  // In "Try: 01" the number is the reply to a guess that was lost.
  if (tokens.some(({ text, gap }) => /^\d\d$/.test(text) && gap.includes(':'))) return undefined;
  return hasLabel ? leadsAt(tokens, 0, options).find(({ end }) => end === tokens.length) : undefined;
}
