// Plays a game without the full-screen board, for pipes and bots: one guess a line, each answered before the next is read.

import * as Effect from 'effect/Effect';
import { readCode } from '../../core/code.js';
import { LETTERS } from '../../core/colors.js';
import { accept, type GameError, type Result } from '../../core/errors.js';
import { DEFAULT_NOTATION } from '../../core/notation.js';
import { readRow, rowCode } from '../../core/row.js';
import { describeRules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { countOf, foldText } from '../../core/text.js';
import type { View } from '../../core/view.js';
import type { Session, SessionState } from '../../session/index.js';
import { inputEnded } from '../failures.js';
import { inputNotation } from '../flags.js';
import { openLines } from '../io/lines.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { printJson } from '../json.js';
import { formatOutcome, formatTurn, type OutputFlags, wordingOf } from '../output.js';
import type { Task } from '../subcommand.js';
import { guessPrompt, untilTimeIsUp } from './countdown.js';
import { waitForState } from './wait.js';

/** With `--json`, later refusals are left off the standard error. A bot that never reads it would block once it is full. */
const MAX_REFUSALS_ON_STDERR = 20;

/** With `--json`, each input line that is not blank gets exactly one line in answer. */
export function playByLines(session: Session, flags: OutputFlags): Task {
  const { game } = session;
  const notation = inputNotation(flags);
  let refusalCount = 0;
  let isEndPrinted = false;

  /** Waits for the storage and the coach, and prints any new warning about saving. */
  const whenIdle: Task<SessionState> = Effect.gen(function* () {
    const state = yield* waitForState(session, ({ isStoring, isThinking }) => !isStoring && !isThinking);
    if (state.warning) {
      yield* tell(`${state.warning.text}\n`);
      session.dismiss('warning');
    }
    return state;
  });

  function printRefusal(error: GameError): Task {
    const message = tell(`${error.message}\n`);
    if (!flags.json) return message;
    refusalCount++;
    const json = printJson({ error, status: 'playing' }, flags);
    return refusalCount > MAX_REFUSALS_ON_STDERR ? json : Effect.andThen(message, json);
  }

  /** Prints the result of a guess. Without a turn, prints only how the game ended. */
  function printMove(turn?: Turn): Task {
    return Effect.gen(function* () {
      const { count } = yield* whenIdle;
      const view = game.getView();
      isEndPrinted = view.status !== 'playing';
      const codesLeft =
        count && 'remaining' in count
          ? { remaining: count.remaining, estimated: count.estimated }
          : undefined;
      if (flags.json) {
        const loss = view.status === 'lost' ? { reason: view.reason, secret: view.secret } : undefined;
        return yield* printJson({ ...turn, status: view.status, ...codesLeft, ...loss }, flags);
      }
      const countText = codesLeft
        ? `  ${countOf(codesLeft.remaining, codesLeft.estimated, 'code')} left`
        : '';
      const turnLine = turn ? `${formatTurn(turn, flags)}${countText}\n` : '';
      const outcomeLine = view.status === 'playing' ? '' : `${formatOutcome(view, flags)}\n`;
      return yield* print(turnLine + outcomeLine);
    });
  }

  function printHelp(askCoach: () => Promise<unknown>): Task {
    return Effect.gen(function* () {
      yield* Effect.promise(askCoach);
      const { help } = yield* whenIdle;
      session.dismiss('advice');
      const { hint, certainties, rowCheck, error } = help;
      if (error) return yield* printRefusal(error);
      if (flags.json) {
        const answer = hint ? { hint } : { clues: { ...certainties, row: rowCheck } };
        return yield* printJson({ ...answer, status: 'playing' }, flags);
      }
      const sentences = [hint, certainties, rowCheck].flatMap((part) => part?.message ?? []);
      return yield* print(`${sentences.join(' ')}\n`);
    });
  }

  /** `text` is what follows the word "clues": nothing, or a row to check against them. */
  function printClues(text: string): Task {
    const row = readRow(text, game.getView().rules, notation);
    if (!row.ok) return printRefusal(row.error);
    const isBlank = rowCode(row.value) === '';
    const pegs = row.value.slots.map((slot) => slot ?? '_').join('');
    return printHelp(() => session.clues(isBlank ? '' : pegs));
  }

  /** A line in the standard letters goes to the game unread, so that an inspector sees the game refuse a bad one. */
  function guess(line: string): Result<Turn> {
    const code =
      notation === DEFAULT_NOTATION ? accept(line) : readCode(line, game.getView().rules, notation);
    return code.ok ? game.guess(code.value) : code;
  }

  function answerLine(line: string): Task {
    const command = foldText(line).trim().toLowerCase();
    if (command === '') return Effect.void;
    // The inspector's page may have ended the game while this line was awaited.
    if (game.getView().status !== 'playing') return printMove();
    if (command === 'hint' || command === '?') return printHelp(() => session.hint());
    if (/^clues\b/.test(command)) return printClues(command.slice('clues'.length));
    if (command === 'resign') {
      const resigned = game.resign();
      return resigned.ok ? printMove() : printRefusal(resigned.error);
    }
    const turn = guess(line);
    if (turn.ok) return printMove(turn.value);
    // A guess that comes too late ends the game.
    return game.getView().status === 'playing' ? printRefusal(turn.error) : printMove();
  }

  return Effect.gen(function* () {
    const { isInputTerminal } = yield* Terminal;
    const readLine = yield* openLines;
    const nextLine = Effect.flatMap(readLine, (line) => (line ? Effect.succeed(line) : inputEnded));
    const { notice, isOffer } = yield* whenIdle;
    if (notice) yield* tell(`${notice.text}\n`);
    yield* tellEarlierTurns(game.getView(), flags);

    if (isOffer) {
      yield* tell('Resume this unfinished game? [Y/n] ');
      const line = yield* nextLine;
      const isNo = line.ok && /^\s*n/i.test(foldText(line.value));
      if (isNo) session.cancel();
      else session.confirm();
      yield* whenIdle;
    }
    if (game.getView().status !== 'playing') return yield* printMove();

    const { pegs, colors } = game.getView().rules;
    const labels = wordingOf(flags).spell(LETTERS.slice(0, colors));
    if (isInputTerminal) yield* tell(`Type ${pegs} of ${labels}, or hint, clues or resign.\n`);
    for (let view = game.getView(); view.status === 'playing'; view = game.getView()) {
      if (isInputTerminal) yield* tell(guessPrompt(view));
      const line = yield* untilTimeIsUp(session, nextLine);
      if (!line) return yield* printMove();
      yield* line.ok ? answerLine(line.value) : printRefusal(line.error);
    }
    // Time may have run out while the coach was answering.
    return isEndPrinted ? undefined : yield* printMove();
  }).pipe(Effect.scoped);
}

/** The earlier turns of a resumed game answer no input line, so they go to the standard error. */
function tellEarlierTurns({ rules, turns }: View, flags: OutputFlags): Task {
  if (turns.length === 0) return Effect.void;
  const lines = turns.map((turn) => `${formatTurn(turn, flags)}\n`);
  return tell(`The game so far (${describeRules(rules, wordingOf(flags).piece)}):\n${lines.join('')}`);
}
