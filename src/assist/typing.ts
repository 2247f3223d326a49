// Decides whether text that is typed to assist is a guess, feedback or whole rows. The terminal and the app share this.
import { readCode, readPegs } from '../core/code.js';
import { accept, type GameError, type Result, refuse } from '../core/errors.js';
import type { Turn } from '../core/score.js';
import type { AppWording } from '../messages/wording.js';
import { hasSeveralLines, linesOf } from '../notation/log/lines.js';
import { type Log, type LogOptions, readLog, withoutLineNumber } from '../notation/log/read-log.js';
import { applyReading, asEntered } from '../notation/readings.js';
import { type GuessOrFeedback, notARow, readGuessOrFeedback, type TypedTurn } from '../notation/rows.js';
import type { Proposal, Sheet, SheetState } from './sheet.js';

type RowsProposal = Extract<Proposal, { type: 'propose.rows' }>;
type TypingState = Pick<SheetState, 'sheet' | 'wordingOf' | 'rowsToResize'>;

/** Lines that were typed one after another. Each new line is read together with them, as one log. */
export interface Transcript {
  /** A line of headings that holds for all of the lines. */
  readonly headings?: string | undefined;
  readonly lines: readonly string[];
  /** The number of rows at the end of the sheet that came from these lines. */
  readonly rowCount: number;
}

export const EMPTY_TRANSCRIPT: Transcript = { lines: [], rowCount: 0 };

/** What the text was: either a `guess`, whose feedback is yet to come, or `rows`. */
export interface Typed {
  readonly guess?: string;
  readonly rows?: RowsProposal;
  /** The text was feedback that could also be the start of a guess, as "RRW" and "12" could. */
  readonly couldBeShortGuess?: boolean;
  /** Sentences that say how the text was understood, where that is not obvious. */
  readonly notes: readonly string[];
  /** The transcript to go on with, once the rows have been accepted. */
  readonly transcript?: Transcript;
}

const NO_GUESS_WAITING: GameError = {
  code: 'invalid-option',
  kind: 'no-guess',
  message: 'No guess is waiting for feedback. Mend the rows first.',
};

/** Text that is only feedback belongs to `waitingGuess`, which is written in the player's own labels. */
export function readTyped(
  text: string,
  state: TypingState,
  waitingGuess: string,
  transcript: Transcript = EMPTY_TRANSCRIPT,
): Result<Typed> {
  const { sheet } = state;
  const wording = state.wordingOf(sheet);
  const options = logOptionsFor(state);

  const isLog = hasSeveralLines(text);
  const part = isLog ? undefined : readGuessOrFeedback(text, options);
  if (part?.ok && part.value.as === 'guess') return accept(typedGuess(part.value, sheet, wording));

  const alone = readLog(text, { ...options, isUnfinished: true });
  const feedback = part?.ok && part.value.as === 'feedback' ? part.value : undefined;
  if (feedback || (!isLog && isStrayFeedback(alone)))
    return typedFeedback(text, feedback, waitingGuess, state, transcript);
  if (alone.ok && alone.value.turns.length === 0 && alone.value.waiting)
    return accept({ guess: alone.value.waiting, notes: notesOnLog(alone.value, wording) });

  const rows = typedRows(linesOf(text), state, transcript);
  if (rows.ok) return rows;
  if (part && !part.ok) return part;

  // The text is neither a guess nor a row. The error is about whichever of the two it was meant to be.
  if (isLog || rows.error.code === 'ambiguous') return rows;
  const hasSignOfFeedback = /=|\d[,，\s]+\d/.test(text);
  const isAllPegs = !/[=:,]/.test(text) && readPegs(text, sheet.rules.colors, wording.notation).ok;
  if (hasSignOfFeedback && !isAllPegs) return rows;
  const guess = readCode(text, sheet.rules, wording.notation);
  return guess.ok ? rows : guess;
}

export function logOptionsFor(state: TypingState): LogOptions {
  const { sheet } = state;
  const { say, notation } = state.wordingOf(sheet);
  return {
    rules: sheet.rules,
    notation,
    isBInexact: say.inexactLetter === 'B',
    reading: sheet.reading,
    rowsToResize: sheet.turns.length === 0 ? state.rowsToResize : undefined,
  };
}

/** True if a log was refused for feedback that follows no guess. In a conversation, that answers the suggestion. */
export function isStrayFeedback(log: Result<unknown>): boolean {
  return !log.ok && log.error.code === 'invalid-option' && log.error.kind === 'stray-feedback';
}

function typedGuess(
  { guess, orFeedback }: Extract<GuessOrFeedback, { as: 'guess' }>,
  sheet: Sheet,
  { say, spell }: AppWording,
): Typed {
  if (!orFeedback) return { guess, notes: [] };
  return { guess, notes: [say.takenAsGuess(spell(guess), asEntered(orFeedback, sheet.reading))] };
}

/** `plain` is given for feedback in a plain notation, and not for a sentence or a labeled reply. */
function typedFeedback(
  text: string,
  plain: Extract<GuessOrFeedback, { as: 'feedback' }> | undefined,
  waitingGuess: string,
  state: TypingState,
  transcript: Transcript,
): Result<Typed> {
  const { sheet } = state;
  const { say, spell, notation } = state.wordingOf(sheet);
  const guess = readCode(waitingGuess, sheet.rules, notation);
  if (!guess.ok) return refuse(NO_GUESS_WAITING);

  // A log is wary of a lone 0, which may be half of a pair. As the answer to a question, it is not in doubt.
  const reply = text.trim() === '0' ? 'none' : text;
  let typed = typedRows([spell(guess.value), reply], state, transcript);
  // A log skips a line such as "..." as a border, which would leave the guess without its feedback.
  const wasReplySkipped = typed.ok && typed.value.rows?.nextGuess !== undefined;
  if (wasReplySkipped) typed = refuse(notARow(text, logOptionsFor(state)));
  // Plain feedback counts even where a log cannot read it. If it is impossible, as "12,0" is, the coach explains why.
  if (!typed.ok && plain && typed.error.code !== 'ambiguous') {
    const rows = asRows([{ guess: guess.value, ...plain.feedback }], sheet);
    typed = accept({ rows, notes: [], transcript: withoutRows(transcript) });
  }
  if (!typed.ok) return refuse(withoutLineNumber(typed.error));

  const { rows } = typed.value;
  const turn = applyReading(rows?.turns.at(-1) as Turn, rows?.ignoresReading ? undefined : sheet.reading);
  const couldBeShortGuess = plain ? plain.feedback.form === 'pegs' : /^\d+$/.test(text.trim());
  const otherGuess = plain?.orGuess && spell(plain.orGuess);
  const notes = otherGuess || couldBeShortGuess ? [say.takenAsFeedback(say.feedback(turn), otherGuess)] : [];
  return accept({ ...typed.value, couldBeShortGuess, notes });
}

/** Reads new lines as the continuation of the transcript. Its rows are read again, since a new line may explain them. */
function typedRows(newLines: readonly string[], state: TypingState, transcript: Transcript): Result<Typed> {
  const { sheet } = state;
  const wording = state.wordingOf(sheet);
  const lines = [...transcript.lines, ...newLines];
  const earlierLines = [...(transcript.headings ? [transcript.headings] : []), ...transcript.lines];
  const log = readLog([...earlierLines, ...newLines].join('\n'), logOptionsFor(state));
  const isContinuation = earlierLines.length > 0;
  if (!log.ok) return isContinuation ? refuse(withoutLineNumber(log.error)) : log;

  const { turns, pegs, waiting } = log.value;
  const addsNothing = turns.length === transcript.rowCount && !waiting;
  if (addsNothing) return refuse(notARow(newLines.join(' '), logOptionsFor(state)));
  const isCopy = !isContinuation && (turns.length > 1 || waiting !== undefined);
  const newTurns = isCopy ? withoutKnownRows(turns, sheet) : turns;
  const knownCount = turns.length - newTurns.length;
  const notes = notesOnLog(isContinuation ? { ...log.value, skipped: [] } : log.value, wording);
  if (knownCount > 0) notes.push(wording.say.knownRows(knownCount));
  const rows = { ...asRows(newTurns, sheet), pegs, nextGuess: waiting, replacesLast: transcript.rowCount };

  // A waiting guess goes into the entry form, and a copy's rows are not the last ones on the sheet.
  const canContinue = knownCount === 0 && !waiting;
  const next = canContinue ? { ...transcript, lines, rowCount: turns.length } : withoutRows(transcript);
  return accept({ rows, notes, transcript: next });
}

/** The transcript to go on with once the sheet has been changed in another way. Only a table's headings stay. */
export function withoutRows({ headings }: Transcript): Transcript {
  return { headings, lines: [], rowCount: 0 };
}

/** A longer copy of a log repeats the rows that the sheet already has. */
function withoutKnownRows(typed: readonly TypedTurn[], sheet: Sheet): TypedTurn[] {
  const keyOf = ({ guess, exact, inexact }: Turn): string => `${guess}=${exact},${inexact}`;
  const known = new Set(sheet.turns.map(keyOf));
  return typed.filter((turn) => {
    const reading = turn.form === 'numbers' ? sheet.reading : undefined;
    return !known.has(keyOf(applyReading(turn, reading)));
  });
}

/** Sentences about a log's skipped lines, a peg count that was inferred from it, and its last guess. */
export function notesOnLog({ skipped, pegs, waiting }: Log, { say, spell }: AppWording): string[] {
  const notes: string[] = [];
  if (skipped.length > 0) notes.push(say.skippedLines(skipped));
  if (pegs) notes.push(say.resized(pegs));
  if (waiting) notes.push(say.awaitsFeedback(spell(waiting)));
  return notes;
}

/** Bare numbers, such as "1,2", follow the sheet's feedback order. Named numbers, such as "1b2w", mean what they say. */
export function asRows(typed: readonly TypedTurn[], { reading }: Pick<Sheet, 'reading'>): RowsProposal {
  const ignoresReading = typed.every(({ form }) => form !== 'numbers');
  // In a mix of both forms, the named numbers are put in the sheet's order, so that all rows can be read alike.
  const turns = typed.map(({ form, ...turn }) =>
    form === 'numbers' || ignoresReading ? turn : { ...turn, ...asEntered(turn, reading) },
  );
  return { type: 'propose.rows', turns, ignoresReading };
}
