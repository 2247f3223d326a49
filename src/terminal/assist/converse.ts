// The conversation of `mastermind assist`: reads a line, sends it to the assist machine, and prints the advice.
import * as Effect from 'effect/Effect';
import { type Assist, type AssistState, openAssist } from '../../assist/open-assist.js';
import type { AssistInput } from '../../assist/types.js';
import { asRows, EMPTY_TRANSCRIPT, logOptionsFor, notesOnLog, type Transcript } from '../../assist/typing.js';
import type { AssistError } from '../../coach/index.js';
import { readCode } from '../../core/code.js';
import type { Turn } from '../../core/score.js';
import { quote } from '../../core/text.js';
import { readHeadings } from '../../notation/log/headings.js';
import { hasSeveralLines } from '../../notation/log/lines.js';
import { readLog } from '../../notation/log/read-log.js';
import type { Reading } from '../../notation/readings.js';
import type { MethodOptions } from '../../solver/index.js';
import { coachWithProgressBar } from '../coach.js';
import { orWrongUsage, wrongUsage } from '../failures.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import { wrap } from '../output.js';
import { notingLongProof } from '../strategy/long-proof.js';
import type { Task } from '../subcommand.js';
import { COMMANDS_HELP, HELP_WORDS, isCommand, keywordsOf, QUIT_WORDS, readCommand } from './commands.js';
import { type ExplainFlags, withExplanation } from './explain.js';
import { openInput } from './input.js';
import { formatOffers, printAdvice } from './report.js';

type ConverseFlags = ExplainFlags & MethodOptions;

/** What the conversation remembers of the lines so far. */
interface Progress {
  readonly transcript: Transcript;
  /** A first row that was refused for its length. A second row of that length sets the number of pegs. */
  readonly heldLines: readonly string[];
}

/** Runs until the code is solved or the input ends. With `--json`, each input line gets one line in answer. */
export function converse(input: AssistInput, flags: ConverseFlags): Task {
  return Effect.gen(function* () {
    const { isInputTerminal } = yield* Terminal;
    const ask = yield* coachWithProgressBar;
    const assist = yield* Effect.acquireRelease(
      Effect.sync(() => openAssist(input, ask)),
      ({ stop }) => Effect.sync(stop),
    );

    const first = yield* whenIdle(assist, flags);
    if (first.failure) yield* wrongUsage(first.failure.message);
    if (isInputTerminal)
      yield* tell(`Play each guess on your board, and type what it scored.\n${COMMANDS_HELP}\n`);
    yield* printState(first, flags);

    const { nextLine, isOneLog, wholeLog } = yield* openInput(first, flags);
    let progress: Progress = { transcript: EMPTY_TRANSCRIPT, heldLines: [] };
    for (;;) {
      const state = assist.getState();
      const isSolved = Boolean(state.advice?.solved);
      // A person is asked once more after a win, since it may have been a typo.
      if (isSolved && !isInputTerminal) return;
      if (isInputTerminal) yield* tell(promptFor(state));

      const line = yield* nextLine;
      if (!line) return yield* rereadLog(assist, wholeLog(), first, flags);
      const words = line.ok ? keywordsOf(line.value) : undefined;
      if (words !== undefined && (QUIT_WORDS.includes(words) || (words === '' && isSolved))) return;
      if (words !== undefined && HELP_WORDS.includes(words)) {
        yield* tell(COMMANDS_HELP);
        yield* printState(state, flags);
      } else if (words !== '') {
        const outcome = line.ok
          ? yield* obey(assist, line.value, progress, flags)
          : { ...progress, refusal: line.error };
        progress = outcome;
        const { refusal } = outcome;
        // Advice from the rest of a log would pass for advice from all of it.
        if (refusal && isOneLog) return yield* wrongUsage(refusal.message);
        if (refusal) yield* printRefusal(refusal, flags);
      }
    }
  }).pipe(Effect.scoped);
}

/** Acts on one line, or on a whole log. Prints the answer, unless that is a refusal. */
function obey(
  assist: Assist,
  line: string,
  { transcript, heldLines }: Progress,
  flags: ConverseFlags,
): Task<Progress & { readonly refusal?: AssistError }> {
  return Effect.gen(function* () {
    const { isInputTerminal } = yield* Terminal;
    const before = assist.getState();
    const withHeldLines =
      heldLines.length > 0 ? readCommand([...heldLines, line].join('\n'), before, transcript) : undefined;
    const command = withHeldLines?.ok ? withHeldLines : readCommand(line, before, transcript);
    if (!command.ok) {
      const isHeadings = !hasSeveralLines(line) && readHeadings(line, logOptionsFor(before)) !== undefined;
      if (isHeadings || (!isInputTerminal && !flags.json && isTitle(line, before))) {
        const note = isHeadings
          ? `Taken ${quote(line.trim())} as headings.`
          : `Skipped ${quote(line.trim())}, which is no row.`;
        yield* flags.json ? printState(before, flags, [note]) : tell(`${note}\n`);
        const lines = [...transcript.lines, line];
        return {
          heldLines,
          transcript: isHeadings ? { ...EMPTY_TRANSCRIPT, headings: line } : { ...transcript, lines },
        };
      }
      const mayResize = command.error.code === 'wrong-length' && before.sheet.turns.length === 0;
      return { transcript, heldLines: mayResize ? [line] : [], refusal: command.error };
    }

    const { event, notes } = command.value;
    assist.send(event);
    const after = yield* whenIdle(assist, flags);
    if (after.sheet.reading !== before.sheet.reading)
      yield* tell(`From now on, give feedback as ${describeOrder(after.sheet.reading)}.\n`);
    if (after.problem && after.problem !== before.problem)
      return { transcript, heldLines: [], refusal: after.problem };
    // A guess alone changes no advice, so there is nothing to print but how it was understood.
    const isOnlyGuess = event.type === 'entry.choose' && !flags.json;
    yield* isOnlyGuess ? print(notes.map((note) => wrap(note)).join('')) : printState(after, flags, notes);
    return { transcript: command.value.transcript, heldLines: [] };
  });
}

/**
 * A log that was answered line by line may read differently as a whole, and may have had lines refused on the way.
 * So that the last answer never depends on how fast the lines came, the whole log decides it.
 */
function rereadLog(assist: Assist, text: string | undefined, first: AssistState, flags: ConverseFlags): Task {
  return Effect.gen(function* () {
    if (text === undefined) return;
    const log = yield* orWrongUsage(readLog(text, { ...logOptionsFor(first), isUnfinished: true }));
    const { sheet } = assist.getState();
    const keyOf = ({ guess, exact, inexact }: Turn): string => `${guess}=${exact},${inexact}`;
    if (log.turns.map(keyOf).join() === sheet.turns.map(keyOf).join()) return;

    assist.send({
      ...asRows(log.turns, sheet),
      pegs: log.pegs ?? first.sheet.rules.pegs,
      nextGuess: log.waiting,
      replacesLast: sheet.turns.length,
    });
    const after = yield* whenIdle(assist, flags);
    if (after.problem) return yield* wrongUsage(after.problem.message);
    yield* printState(after, flags, notesOnLog(log, after.wording));
  });
}

function whenIdle({ until }: Assist, { strategy }: ConverseFlags): Task<AssistState> {
  const waiting = Effect.promise(() => until(({ isBusy }) => !isBusy));
  return notingLongProof(waiting, strategy);
}

/** True for a line such as a log's title. A single word is more likely to be a mistyped command, and is refused. */
function isTitle(line: string, state: AssistState): boolean {
  if (isCommand(line) || hasSeveralLines(line) || !/\S\s+\S/.test(line)) return false;
  return readLog(line, { ...logOptionsFor(state), isUnfinished: true }).ok;
}

function printState(
  { sheet, entry, advice, failure, wording }: AssistState,
  flags: ConverseFlags,
  notes: readonly string[] = [],
): Task {
  const guess = readCode(entry.text ?? '', sheet.rules, wording.notation);
  const waiting = guess.ok ? guess.value : undefined;
  if (!advice) return failure ? printRefusal(failure, flags) : Effect.void;
  const explained = withExplanation(sheet.rules, { ...sheet, waiting, notes }, advice, flags);
  return Effect.flatMap(explained, (rows) => printAdvice(rows, advice, flags));
}

function printRefusal(error: AssistError, flags: ConverseFlags): Task {
  if (flags.json) return printJson({ error }, flags);
  return tell(wrap(error.message) + formatOffers(error.misreadings ?? [], flags));
}

function promptFor({ sheet, entry, advice, guess }: AssistState): string {
  if (advice?.solved && !entry.text) return '\nEnter to quit, or new or undo? ';
  if (guess) return `\nFeedback for ${guess} (${describeOrder(sheet.reading)})? `;
  const hasFixes = Boolean(advice?.conflict?.fixes.length);
  return hasFixes ? '\nfix N, edit N, remove N or undo? ' : '\nedit N, remove N or undo? ';
}

function describeOrder(reading: Reading | undefined): string {
  return reading ? { swapped: 'inexact,exact', classic: 'total,exact' }[reading] : 'exact,inexact';
}
