// Plays a match without the full screen, for pipes and bots. Each line is a code, a guess, `resign` or `review N`.
import * as Effect from 'effect/Effect';
import type { Review } from '../../coach/review.js';
import { readCode, readSecret } from '../../core/code.js';
import { accept, type Result, refuse } from '../../core/errors.js';
import { invalidRequest } from '../../core/options.js';
import { checkGuess } from '../../core/play.js';
import { foldText, parseWholeNumber, quote } from '../../core/text.js';
import type { MatchSession } from '../../match/open-match.js';
import { type MatchState, reviewWording, type ShownMatch } from '../../match/state.js';
import { Failure, inputEnded } from '../failures.js';
import { inputNotation } from '../flags.js';
import { type LineReader, openLineReader } from '../io/lines.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import type { MatchFlags } from '../match-flags.js';
import { formatTurn, wrap } from '../output.js';
import { formatReview } from '../review-report.js';
import type { Task } from '../subcommand.js';
import { formatSheet } from './sheet.js';

/** The outcome of one input line. Only `review N` has anything to add to the line of JSON that answers it. */
type LineResult = Result<{ readonly review?: Review | undefined }>;

const ACCEPTED: LineResult = accept({});

/** With `--json`, there is one line at the start, and then exactly one for each input line that is not blank. */
export function matchByLines({ send, until }: MatchSession, flags: MatchFlags): Task {
  const notation = inputNotation(flags);
  let printedRound = 0;
  let printedTurns = 0;
  let printedWarning: string | undefined;

  /** Prints the rounds, turns and results that have not been printed yet. */
  function printProgress(match: ShownMatch, { wording: { say } }: MatchState): Task {
    if (flags.json) return Effect.void;
    const { round, rounds, names, maker, breaker, view, outcome, headline } = match;
    let text = '';
    if (round !== printedRound) {
      text += `${say.roundOf(round, rounds)}. ${say.isBreaking(names[breaker], names[maker])}\n`;
      printedRound = round;
      printedTurns = 0;
    }
    const turns = view?.turns ?? [];
    for (const turn of turns.slice(printedTurns)) text += `${formatTurn(turn, flags)}\n`;
    printedTurns = turns.length;
    if (outcome) {
      text += `${wrap(`${outcome} ${headline}`)}\n${formatSheet(match)}`;
      if (match.phase !== 'over') text += '\n';
    }
    return print(text);
  }

  /** Lets the match run, and prints what happens, until it needs a person's move or is over. */
  const runUntilInput: Task<ShownMatch> = Effect.gen(function* () {
    for (;;) {
      const state = yield* Effect.promise(() =>
        until(({ match, isStoring }) => match !== undefined && match.phase !== 'thinking' && !isStoring),
      );
      const match = state.match as ShownMatch;
      if (state.warning && state.warning !== printedWarning) yield* tell(`${state.warning}\n`);
      printedWarning = state.warning;
      yield* printProgress(match, state);
      if (match.phase === 'stuck')
        return yield* Effect.fail(Failure.CouldNotFinish({ message: match.headline }));
      if (!match.continueLabel) return match;
      send({ type: 'continue' });
    }
  });

  function move(line: string, { phase, rules, view }: ShownMatch): LineResult {
    if (phase === 'setting' || !view) {
      const secret = readSecret(line, rules, notation);
      if (!secret.ok) return secret;
      send({ type: 'setCode', secret: secret.value });
    } else if (foldText(line).trim().toLowerCase() === 'resign') {
      send({ type: 'resign' });
    } else {
      const code = readCode(line, rules, notation);
      const guess = code.ok ? checkGuess(view, code.value) : code;
      if (!guess.ok) return guess;
      send({ type: 'guess', guess: guess.value });
    }
    return ACCEPTED;
  }

  /** `roundText` is the round's number as typed. Blank means the last round that has ended. */
  function review(roundText: string, match: ShownMatch): Task<LineResult> {
    return Effect.gen(function* () {
      const round = roundText === '' ? match.sheet.length : (parseWholeNumber(roundText) ?? 0);
      if (!match.sheet[round - 1])
        return invalidRequest(
          `Only a round that has ended can be reviewed, and ${quote(roundText || 1)} is none.`,
        );

      send({ type: 'review.show', round });
      const { report, wording } = yield* Effect.promise(() =>
        until((state) => Boolean(state.report?.review ?? state.report?.error)),
      );
      send({ type: 'review.close' });
      if (report?.error) return refuse(report.error);
      if (report?.review && !flags.json) {
        const { columns } = yield* Terminal;
        yield* print(formatReview(report.review, undefined, reviewWording(match, round, wording), columns));
      }
      return accept({ review: report?.review });
    });
  }

  function obey(line: string, match: ShownMatch): Task<LineResult> {
    const roundText = roundToReview(line);
    return roundText === undefined ? Effect.succeed(move(line, match)) : review(roundText, match);
  }

  function printResult(result: LineResult, match: ShownMatch): Task {
    if (!flags.json) return result.ok ? Effect.void : tell(`${result.error.message}\n`);
    const { headline, outcome, continueLabel, ...matchData } = match;
    const lineData = result.ok ? result.value : { error: result.error };
    return printJson({ ...matchData, ...lineData }, flags);
  }

  /**
   * Answers the `review` lines that follow the last round. Any other line ends the command. Only `--keep-open` waits for
   * more lines, because a program that waits for the exit without closing the pipe would hang.
   */
  function reviewAfterEnd({ nextLine, hasUnreadText }: LineReader, match: ShownMatch): Task {
    return Effect.gen(function* () {
      while (flags.keepOpen || hasUnreadText()) {
        const line = yield* nextLine;
        if (isBlank(line)) continue;
        const roundText = line?.ok ? roundToReview(line.value) : undefined;
        if (roundText === undefined) return;
        yield* printResult(yield* review(roundText, match), match);
      }
    });
  }

  return Effect.gen(function* () {
    const { isInputTerminal } = yield* Terminal;
    const reader = yield* openLineReader;
    const nextLine = skippingBlankLines(reader.nextLine);
    let result = ACCEPTED;
    for (;;) {
      const match = yield* runUntilInput;
      yield* printResult(result, match);
      if (match.phase === 'over') return yield* reviewAfterEnd(reader, match);

      if (isInputTerminal) yield* tell(promptFor(match));
      const line = yield* nextLine;
      if (!line) return yield* inputEnded;
      // The inspector's page may have made moves while this line was awaited.
      const latest = yield* runUntilInput;
      if (latest.phase === 'over') return yield* printResult(ACCEPTED, latest);
      result = line.ok ? yield* obey(line.value, latest) : line;
    }
  }).pipe(Effect.scoped);
}

function isBlank(line: Result<string> | undefined): boolean {
  return line?.ok === true && line.value.trim() === '';
}

/** The text after `review`, or undefined for any other line. */
function roundToReview(line: string): string | undefined {
  return /^\s*review\b(.*)/i.exec(foldText(line))?.[1]?.trim();
}

function promptFor({ phase, headline, names, breaker }: ShownMatch): string {
  return phase === 'setting' ? `${headline} It shows as you type: ` : `${names[breaker]}, your guess? `;
}

/** This is a loop because `Effect.repeat` would make every command load the code for schedules. */
function skippingBlankLines(nextLine: Task<Result<string> | undefined>): Task<Result<string> | undefined> {
  return Effect.gen(function* () {
    let line = yield* nextLine;
    while (isBlank(line)) line = yield* nextLine;
    return line;
  });
}
