// Explains why a line of a log could not be read.
import { readCode } from '../../core/code.js';
import type { GameError } from '../../core/errors.js';
import { quote } from '../../core/text.js';
import { notARow, type RowReadingOptions } from '../rows.js';
import { statesFactAboutSecret } from './facts.js';
import { repliesAt } from './grammar.js';
import { leadsAt, spacedText } from './guesses.js';
import type { Fault } from './layout.js';
import { holdsCode } from './remarks.js';
import { type Token, textOf } from './tokens.js';

const MAX_GUESS_TOKENS = 20;

/** `row` counts the rows of the line from 1. It is more than 1 if the fault follows other rows on the same line. */
export function explainFault(
  { kind, line, start = 0, rowsBefore = 0 }: Fault,
  options: RowReadingOptions,
): { error: GameError; row: number } {
  if (kind === 'no-guess') {
    const message = `${quote(line.text.trim())} is feedback, but no guess comes before it.`;
    return { error: { code: 'invalid-option', kind: 'stray-feedback', message }, row: 1 };
  }
  if (kind === 'second-game' || kind === 'after-win') {
    const sign = kind === 'after-win' ? 'goes on after a win, so' : 'shows that';
    const message = `${quote(line.text.trim())} ${sign} the log has a second game. Keep the rows of one game only.`;
    return { error: { code: 'invalid-option', kind: 'second-game', message }, row: 1 };
  }
  if (kind === 'unreadable' && start === 0 && isOnlyFact(line.tokens, options)) {
    const message = `${quote(line.text.trim())} says something about the code, but only guesses and their feedback can be used. Delete it, and set it as a rule or check the answer against it yourself.`;
    return { error: { code: 'invalid-option', kind: 'fact', message }, row: 1 };
  }
  const rest = line.tokens.slice(start);
  // What follows a row is the next row only if it starts like one. Otherwise it is a bad end of the same row.
  if (start > 0 && isLikeCode(rest.slice(0, options.rules.pegs), options))
    return { error: findGuessError(rest, options) ?? notARow(textOf(rest), options), row: rowsBefore + 1 };
  const guessError = kind === 'unreadable' && start === 0 ? findGuessError(rest, options) : undefined;
  return { error: guessError ?? notARow(line.text, options), row: 1 };
}

/** A mistyped row names pegs too, but is better explained as a row. */
function isOnlyFact(tokens: readonly Token[], options: RowReadingOptions): boolean {
  return statesFactAboutSecret(tokens, options) && !holdsCode(tokens, options);
}

function isLikeCode(tokens: readonly Token[], options: RowReadingOptions): boolean {
  const isAllDigits = tokens.every(({ kind }) => kind === 'number');
  return isAllDigits || /^\d{3}/.test(tokens[0]?.text ?? '') || holdsCode(tokens, options);
}

/** If the line has a reply, and something other than a guess before it, says what is wrong with that guess. */
function findGuessError(tokens: readonly Token[], options: RowReadingOptions): GameError | undefined {
  const { rules, notation } = options;
  // A lone digit with only a space after it is more likely the first peg than the row's number.
  const leads = leadsAt(tokens, 0, options).filter(
    ({ end }) => tokens[end - 1]?.kind !== 'number' || tokens[end]?.text.length !== 1,
  );
  const rest = tokens.slice(leads.at(-1)?.end ?? 0);
  const replyStart = findReplyStart(rest, rules.pegs);
  const written = rest.slice(0, replyStart ?? 0);
  if (written.length === 0 || !isLikeCode(written, options)) return undefined;

  const read = (length: number): ReturnType<typeof readCode> =>
    readCode(spacedText(rest.slice(0, length)), rules, notation);
  const code = read(written.length);
  if (code.ok || read(MAX_GUESS_TOKENS).ok) return undefined;
  // If a shorter part is a good guess, the fault is in what follows it, unless that is just more pegs.
  const startsWithGuess = written.some((_, index) => read(index + 1).ok);
  const hasTooManyPegs = code.error.code === 'wrong-length' && written.length > rules.pegs;
  return startsWithGuess && !hasTooManyPegs ? undefined : code.error;
}

/** The likeliest start of the reply: after an equals sign, or else where a reply runs to the end of the line. */
function findReplyStart(tokens: readonly Token[], pegs: number): number | undefined {
  const endsAt = (start: number): number[] =>
    repliesAt(tokens, start, pegs).flatMap(({ reply, end }) => (reply.shape === 'zero' ? [] : [end]));
  const starts = [...tokens.slice(0, MAX_GUESS_TOKENS).keys()].filter(
    (start) => start > 0 && endsAt(start).length > 0,
  );
  return (
    starts.find((start) => tokens[start]?.gap.includes('=')) ??
    starts.find((start) => endsAt(start).includes(tokens.length)) ??
    starts[0]
  );
}
