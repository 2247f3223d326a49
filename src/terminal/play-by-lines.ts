import * as Effect from 'effect/Effect';
import type { GameError } from '../core/errors.js';
import { formatFeedback, type Turn } from '../core/score.js';
import { foldText } from '../core/text.js';
import { formatStatus, type View } from '../core/view.js';
import type { Game } from '../game/create-game.js';
import { inputEnded } from './failures.js';
import { Host, print, printJson, type Task, tell } from './io/host.js';
import { openLines } from './io/lines.js';
import { codeFormatter, type OutputFlags } from './rules-flags.js';

/** Plays a started game to its end: a guess a line, each answered before the next is read. */
export function playByLines(game: Game, flags: OutputFlags): Task {
  const answer = (turn?: Turn): Task =>
    (flags.json ? answerInJson : answerInText)(game.getView(), turn, flags);
  const reject = (error: GameError): Task =>
    // A bot waits for a line on standard output after every guess, a refused one too.
    Effect.andThen(
      tell(`${error.message}\n`),
      flags.json ? printJson({ error, status: 'playing' }) : Effect.void,
    );

  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const nextLine = yield* openLines;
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

export function formatTurn(turn: Turn, flags: OutputFlags): string {
  return `${codeFormatter(flags)(turn.guess)}  ${formatFeedback(turn)}`;
}

function answerInText(view: View, turn: Turn | undefined, flags: OutputFlags): Task {
  const scored = turn ? `${formatTurn(turn, flags)}\n` : '';
  const ending = view.status === 'playing' ? '' : `${formatStatus(view, undefined, codeFormatter(flags))}\n`;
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
