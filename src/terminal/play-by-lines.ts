import * as Effect from 'effect/Effect';
import { LETTERS } from '../core/colors.js';
import type { GameError } from '../core/errors.js';
import type { Turn } from '../core/score.js';
import { foldText } from '../core/text.js';
import type { View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { inputEnded } from './failures.js';
import { Host, print, printJson, type Task, tell } from './io/host.js';
import { openLines } from './io/lines.js';
import { codeFormatter, formatOutcome, formatTurn, type OutputFlags } from './output.js';

// A bot that never reads its standard error would block once that pipe was full.
const MOST_MESSAGES_TO_A_BOT = 20;

/** Plays a started game to its end: a guess a line, each answered before the next is read. */
export function playByLines(game: Game, flags: OutputFlags): Task {
  const answer = (turn?: Turn): Task =>
    (flags.json ? answerInJson : answerInText)(game.getView(), turn, flags);
  let refusals = 0;
  const reject = (error: GameError): Task => {
    const message = tell(`${error.message}\n`);
    if (!flags.json) return message;
    // A bot waits for a line on standard output after every guess, a refused one too.
    const json = printJson({ error, status: 'playing' });
    return ++refusals > MOST_MESSAGES_TO_A_BOT ? json : Effect.andThen(message, json);
  };

  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const nextLine = yield* openLines;
    const { pegs, colors } = game.getView().rules;
    if (stdin.isTTY)
      yield* tell(`Type ${pegs} of ${codeFormatter(flags)(LETTERS.slice(0, colors))}, or resign.\n`);
    for (let view = game.getView(); view.status === 'playing'; view = game.getView()) {
      if (stdin.isTTY) yield* tell(`Guess ${view.turns.length + 1} of ${view.rules.maxGuesses}? `);
      const line = (yield* nextLine) ?? (yield* inputEnded);
      const word = line.ok ? foldText(line.value).trim().toLowerCase() : undefined;
      if (word === '') continue;
      if (word === 'resign') {
        game.resign();
        yield* answer();
        continue;
      }
      const turn = line.ok ? game.guess(line.value) : line;
      yield* turn.ok ? answer(turn.value) : reject(turn.error);
    }
  }).pipe(Effect.scoped);
}

function answerInText(view: View, turn: Turn | undefined, flags: OutputFlags): Task {
  const scored = turn ? `${formatTurn(turn, flags)}\n` : '';
  const ending = view.status === 'playing' ? '' : `${formatOutcome(view, flags)}\n`;
  return print(scored + ending);
}

function answerInJson(view: View, turn: Turn | undefined, flags: OutputFlags): Task {
  const show = codeFormatter(flags);
  return printJson({
    ...(turn && { ...turn, guess: show(turn.guess) }),
    status: view.status,
    ...(view.status === 'lost' && { reason: view.reason, secret: show(view.secret) }),
  });
}
