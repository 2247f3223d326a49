// Finds where a log goes on to another game. Rows that were played against two secrets may well fit a third, so
// reading them as one game would give a wrong answer with no sign of it.
import { fitsTurn, score, type Turn } from '../../core/score.js';
import { applyReading, type Reading } from '../readings.js';
import type { TypedTurn } from '../rows.js';
import type { ParsedRow } from './grammar.js';
import type { LogLine } from './lines.js';
import { phraseOf } from './tokens.js';

type RowOnLine = ParsedRow & { readonly line: LogLine };

const GAME = '(game|puzzle|spiel|partie|partida)';
const ANOTHER = '(new|next|second|2 nd|another|neues|zweites|nouvelle|nueva)';
const GAME_TITLE = RegExp(`^([#-] )*(${GAME} (# )?(\\d+|two)|(a )?${ANOTHER} ${GAME})\\b`);

const END_OF_GAME = /\b(game over|you (won|win|lost|lose)|play again)\b/;
const OWNERS_TITLE = /^\p{L}+ s game$/u;

/** The line that divides two games: a title, the end of the first, or a line whose number or game shows it. */
export function findSecondGame(rows: readonly RowOnLine[], skipped: readonly LogLine[]): LogLine | undefined {
  const [first] = rows;
  const last = rows.at(-1);
  if (!first || !last) return undefined;
  const aboveLastRow = skipped.filter(({ number }) => number < last.line.number);
  const title = aboveLastRow.find(
    ({ number, tokens }) =>
      number > first.line.number &&
      [GAME_TITLE, OWNERS_TITLE, END_OF_GAME].some((pattern) => pattern.test(phraseOf(tokens))),
  );
  const otherGame = rows.find(({ game }) => game !== undefined && game !== (first.game ?? game));
  const labels = aboveLastRow.map((line) => ({ line, number: line.labelNumber }));
  return title ?? otherGame?.line ?? findRestart(rows) ?? findRestart(labels);
}

/** The line at which the numbering starts again. It may count up or down, have gaps, or give all rows one number. */
function findRestart(lines: readonly Pick<RowOnLine, 'line' | 'number'>[]): LogLine | undefined {
  const seen: number[] = [];
  for (const { line, number } of lines) {
    const previous = seen.at(-1);
    if (number === undefined || number === previous) continue;
    const dropsToStart = number <= 1 && previous !== undefined && previous > (seen[0] as number);
    const risesFromStart = seen.length > 1 && previous === 1 && number > 1 && (seen[0] as number) > 1;
    if (seen.includes(number) || dropsToStart || risesFromStart) return line;
    seen.push(number);
  }
  return undefined;
}

/** The line of the first guess after a winning row. `reading` is the order that the player chose for bare numbers. */
export function findGuessAfterWin(
  rows: readonly RowOnLine[],
  typed: readonly TypedTurn[],
  reading: Reading | undefined,
): LogLine | undefined {
  const turns = typed.map((turn) => applyReading(turn, turn.form === 'numbers' ? reading : undefined));
  // A log that begins with its win lists the newest row first, unless its numbers count up.
  const countsUp = (rows[1]?.number ?? 0) > (rows[0]?.number ?? Infinity);
  const winIndex = turns.findIndex(
    ({ guess, exact, inexact }, index) => exact === guess.length && inexact === 0 && (index > 0 || countsUp),
  );
  const secret = turns[winIndex]?.guess;
  if (secret === undefined) return undefined;
  const mayBeOtherOrder = !reading && typed[winIndex]?.form === 'numbers';
  if (mayBeOtherOrder && suggestsOtherOrder(secret, turns)) return undefined;
  return rows.slice(winIndex + 1).find(({ guess }) => guess !== secret)?.line;
}

/**
 * With the inexact count or the total first, "4,0" is no win: the guess only has the secret's colors. True if the rows
 * contradict a win but agree with that, so the coach will offer the other order.
 */
function suggestsOtherOrder(code: string, turns: readonly Turn[]): boolean {
  if (turns.every((turn) => fitsTurn(code, turn))) return false;
  const hasRightTotal = (turn: Turn): boolean => {
    const { exact, inexact } = score(code, turn.guess);
    return turn.exact + turn.inexact === exact + inexact;
  };
  const readings: Reading[] = ['swapped', 'classic'];
  return readings.some((reading) => turns.every((turn) => hasRightTotal(applyReading(turn, reading))));
}
