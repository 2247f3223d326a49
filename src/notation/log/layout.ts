// A layout is one set of decisions about how a whole log is written. This file lists the layouts that the lines
// suggest, and reads the log under one of them. Every line becomes a row, half of a row, a remark or a fault.
import { kindOfMark } from '../feedback.js';
import type { ParsedRow } from './grammar.js';
import type { LogLine } from './lines.js';
import { findMisfit } from './misfits.js';
import { type Reply, recognizeReply } from './replies.js';
import { findSecondGame } from './second-game.js';
import type { Token } from './tokens.js';

export interface Layout {
  readonly pegs: number;
  /** Every row starts with its number, which may look like a peg. */
  readonly isNumbered: boolean;
  /** The two counts are written together, as in "12". */
  readonly isPacked: boolean;
  readonly columnsBefore: number;
  readonly columnsAfter: number;
}

export interface PlacedRow extends ParsedRow {
  readonly line: LogLine;
}

export interface Fault {
  readonly kind: 'unreadable' | 'no-reply' | 'no-guess' | 'second-game' | 'after-win';
  readonly line: LogLine;
  /** The first token that could not be read, and the number of rows before it on the line. */
  readonly start?: number;
  readonly rowsBefore?: number;
}

/** A log as read under one layout. Only the last row may lack its reply. */
export interface Arrangement {
  readonly layout: Layout;
  readonly rows: readonly PlacedRow[];
  readonly skipped: readonly LogLine[];
  readonly faults: readonly Fault[];
}

export function candidateLayouts(lines: readonly LogLine[], pegs: number): Layout[] {
  const rows = lines.flatMap((line) => [...line.rows.values()].flat());
  const layouts = new Map<string, Layout>();
  for (const row of [{ guess: 'R'.repeat(pegs), end: 0 } as ParsedRow, ...rows]) {
    // A guess alone does not show how its reply is written.
    const packings = row.reply ? [row.reply.shape === 'packed'] : [false, true];
    for (const isPacked of packings) {
      const layout = {
        pegs: row.guess.length,
        isNumbered: row.isNumberBare === true,
        isPacked,
        columnsBefore: row.columnsBefore?.length ?? 0,
        columnsAfter: row.columnsAfter?.length ?? 0,
      };
      layouts.set(JSON.stringify(layout), layout);
    }
  }
  return [...layouts.values()];
}

function fitsLayout(row: ParsedRow, layout: Layout): boolean {
  if (row.guess.length !== layout.pegs) return false;
  if (layout.isNumbered ? row.number === undefined : row.isNumberBare) return false;
  if (!row.reply) return true;
  const hasColumns =
    (row.columnsBefore?.length ?? 0) === layout.columnsBefore &&
    (row.columnsAfter?.length ?? 0) === layout.columnsAfter;
  return hasColumns && fitsPacking(row.reply, layout);
}

function fitsPacking({ shape }: Reply, { isPacked }: Layout): boolean {
  return isPacked ? shape !== 'pair' && shape !== 'zero' : shape !== 'packed';
}

interface Division {
  /** The index of the token after the rows. */
  readonly end: number;
  readonly rows: readonly ParsedRow[];
}

/** The ways to divide a line into rows, at most two of them. If there is none, the one that gets furthest. */
function divide(line: LogLine, layout: Layout, allowsUneven: boolean): Division[] {
  const reaching = new Map<number, Division[]>([[0, [{ end: 0, rows: [] }]]]);
  let furthest: Division[] = [];
  for (let start = 0; start <= line.tokens.length; start++) {
    const divisions = reaching.get(start);
    if (!divisions) continue;
    furthest = divisions;
    for (const row of line.rows.get(start) ?? []) {
      if (!fitsLayout(row, layout) || (row.isUneven && !allowsUneven)) continue;
      // On one line, a number between two rows is a stray count unless the first row has one too.
      const alike = divisions.filter(
        ({ rows: [first] }) => !first || first.number !== undefined || row.number === undefined,
      );
      const longer = alike.map(({ rows }) => ({ end: row.end, rows: [...rows, row] }));
      if (longer.length === 0) continue;
      reaching.set(row.end, [...(reaching.get(row.end) ?? []), ...longer].slice(0, 2));
    }
  }
  return furthest;
}

/** Reads the log under a layout. There is a further arrangement for each line that can be divided in two ways. */
export function arrange(lines: readonly LogLine[], layout: Layout, allowsUneven = false): Arrangement[] {
  const divisions = lines.map((line) => divide(line, layout, allowsUneven));
  const firstChoices = divisions.map(([first]) => first as Division);
  const otherChoices = divisions.flatMap(([, second], index) =>
    second && second.end === lines[index]?.tokens.length ? [firstChoices.with(index, second)] : [],
  );
  return [firstChoices, ...otherChoices].map((choices) => assemble(lines, choices, layout));
}

/** What a line is, given the rows above it. */
type LineRole =
  | { readonly kind: 'reply' | 'rest-of-reply'; readonly reply: Reply }
  | { readonly kind: 'rows' | 'border' | 'remark' | 'no-guess' | 'unreadable' };

function assemble(lines: readonly LogLine[], divisions: readonly Division[], layout: Layout): Arrangement {
  const rows: PlacedRow[] = [];
  const skipped: LogLine[] = [];
  const faults: Fault[] = [];
  let previousRole: LineRole | undefined;

  for (const [index, line] of lines.entries()) {
    const division = divisions[index] as Division;
    const isRows = division.end === line.tokens.length;
    const rowAbove = rows.at(-1);
    const replyAbove = previousRole?.kind === 'reply' ? previousRole.reply : undefined;
    const role = roleOfLine(line, { isRows, rowAbove, replyAbove }, layout);
    previousRole = role;

    switch (role.kind) {
      case 'reply':
        rows[rows.length - 1] = { ...(rowAbove as PlacedRow), reply: role.reply, isReplyLikeGuess: isRows };
        break;
      case 'rest-of-reply':
        rows[rows.length - 1] = { ...(rowAbove as PlacedRow), reply: role.reply };
        break;
      case 'rows':
        if (rowAbove && !rowAbove.reply) faults.push({ kind: 'no-reply', line: rowAbove.line });
        rows.push(...division.rows.map((row) => ({ ...row, line })));
        break;
      case 'remark':
        skipped.push(line);
        break;
      case 'no-guess':
        faults.push({ kind: 'no-guess', line });
        break;
      case 'unreadable':
        faults.push({ kind: 'unreadable', line, start: division.end, rowsBefore: division.rows.length });
        break;
      case 'border':
        // A border is as good as a blank line.
        break;
    }
  }

  const last = rows.at(-1);
  // After an unknown label, such as "Winner:", a code need not be a guess at all.
  if (last && !last.reply && last.hasFreeLabel) faults.push({ kind: 'no-reply', line: last.line });
  if (faults.length === 0) faults.push(...faultsAcrossRows(rows, skipped, layout));
  return { layout, rows, skipped, faults: faults.sort((a, b) => a.line.number - b.line.number) };
}

interface LineContext {
  /** The whole line can be read as one or more rows. */
  readonly isRows: boolean;
  readonly rowAbove: PlacedRow | undefined;
  /** The previous line, if it held only a reply. */
  readonly replyAbove: Reply | undefined;
}

/** A line may fit several roles, as "BBWW" does. The first that fits, in the order below, is taken. */
function roleOfLine(line: LogLine, { isRows, rowAbove, replyAbove }: LineContext, layout: Layout): LineRole {
  const isReplyDue = rowAbove !== undefined && !rowAbove.reply;
  const spokenReply = isReplyDue && rowAbove.hasFreeLabel ? replyAfterSpeaker(line, layout) : undefined;
  const reply = line.headings && !isReplyDue ? undefined : (spokenReply ?? replyOnLine(line, layout));

  const joinedReply = replyAbove && reply && !isRows && joinReplies(replyAbove, reply, layout);
  if (joinedReply) return { kind: 'rest-of-reply', reply: joinedReply };
  if (isReplyDue && reply) return { kind: 'reply', reply };
  if (isRows) return { kind: 'rows' };

  // Stars and pluses draw borders, but they are key pegs too.
  const mayBeKeyPegs =
    (isReplyDue && line.text.includes('*')) || reply?.tokens.some(({ text }) => text === '+');
  if (isBorder(line) && !mayBeKeyPegs) return { kind: 'border' };
  if (reply && !isTitleOrCheer(line, reply, rowAbove === undefined)) return { kind: 'no-guess' };
  return { kind: !isReplyDue && canSkip(line, rowAbove) ? 'remark' : 'unreadable' };
}

/** The first fault that shows only when well-formed rows are compared with each other. */
function faultsAcrossRows(rows: readonly PlacedRow[], skipped: readonly LogLine[], layout: Layout): Fault[] {
  const misfit = findMisfit(rows, layout.isNumbered);
  if (misfit) return [{ kind: 'unreadable', line: misfit.line }];
  const secondGame = findSecondGame(rows, skipped);
  return secondGame ? [{ kind: 'second-game', line: secondGame }] : [];
}

function replyOnLine({ tokens, text }: LogLine, layout: Layout): Reply | undefined {
  // A dash or a bullet may introduce words or numbers.
  const hasBullet = /^[-•]$/.test(tokens[0]?.text ?? '') && tokens[1]?.kind !== 'symbol' && tokens[1]?.gap;
  const reply = recognizeReply(hasBullet ? tokens.slice(1) : tokens, layout.pegs);
  const isHalfOfPair = reply?.shape === 'zero' && /[,，、/;|]/.test(text);
  return reply && !isHalfOfPair && fitsPacking(reply, layout) ? reply : undefined;
}

/** The reply in a line of a chat, such as "Bob: 1 black", or in "A: 1,0" after "Q: RRBB". */
function replyAfterSpeaker(line: LogLine, layout: Layout): Reply | undefined {
  const start = line.tokens.findIndex(({ kind }) => kind !== 'stamp');
  const [speaker, ...tokens] = line.tokens.slice(start);
  if (speaker?.kind !== 'word' || !tokens[0]?.gap.includes(':')) return undefined;
  if (speaker.folded !== 'a' && kindOfMark(speaker.folded)) return undefined;
  const reply = replyOnLine({ ...line, tokens }, layout);
  // In "Whte: 0" the word is a mistyped mark, and the other count is missing.
  return reply?.shape === 'zero' ? undefined : reply;
}

function canSkip({ text, isRemark, mayAmendRows }: LogLine, rowAbove: PlacedRow | undefined): boolean {
  if (!rowAbove) return isRemark;
  // A form has its numbers printed for rows that were never played, as in "4." and "4,,,".
  const unusedNumber = /^[\s|]*(\d\d?)(?:[.)]|(?:\s*[,;|]){2,})\s*$/.exec(text)?.[1];
  if (unusedNumber) return Number(unusedNumber) > (rowAbove.number ?? Infinity);
  return isRemark && !mayAmendRows;
}

/** Joins "Black: 1" and "White: 2" from two lines. */
function joinReplies(first: Reply, second: Reply, { pegs }: Layout): Reply | undefined {
  if (first.shape !== 'counts' || second.shape !== 'counts') return undefined;
  const [start, ...rest] = second.tokens as [Token];
  return recognizeReply([...first.tokens, { ...start, gap: ' ' }, ...rest], pegs);
}

/** "Bulls and Cows" above the rows and "You won!" below them could be replies, but follow no guess. */
function isTitleOrCheer({ isRemark, tokens }: LogLine, { shape }: Reply, isAboveRows: boolean): boolean {
  const isTitle =
    isAboveRows && isRemark && tokens.some(({ folded }) => /^(and|und|y|et|hints?|clues?)$/.test(folded));
  return shape === 'win' || isTitle;
}

function isBorder({ tokens }: LogLine): boolean {
  return tokens.every(({ text }) => /^[-+_.#~·*]$/.test(text));
}
