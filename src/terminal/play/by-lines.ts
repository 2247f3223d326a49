import * as Effect from 'effect/Effect';
import { LETTERS } from '../../core/colors.js';
import type { GameError } from '../../core/errors.js';
import { describeRules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { foldText } from '../../core/text.js';
import type { View } from '../../core/view.js';
import { inputEnded } from '../failures.js';
import { Host, print, printJson, type Task, tell } from '../io/host.js';
import { type NextLine, openLines } from '../io/lines.js';
import { codeFormatter, formatOutcome, formatTurn, type OutputFlags } from '../output.js';
import type { Opening } from './opening.js';
import type { Session } from './session.js';

// A bot that never reads its standard error would block once that pipe was full.
const MOST_MESSAGES_TO_A_BOT = 20;

/** Plays a started game to its end: a guess a line, each answered before the next is read. */
export function playByLines({ game, save }: Session, { note, isOffer }: Opening, flags: OutputFlags): Task {
  const answer = (turn?: Turn): Task =>
    Effect.gen(function* () {
      const warning = yield* save;
      if (warning) yield* tell(`${warning}\n`);
      yield* (flags.json ? answerInJson : answerInText)(game.getView(), turn, flags);
    });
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
    if (note) yield* tell(`${note}\n`);
    yield* recap(game.getView(), flags);
    if (isOffer && !(yield* acceptsOffer(nextLine))) game.start();
    if (game.getView().status !== 'playing') return yield* answer();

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
    return undefined;
  }).pipe(Effect.scoped);
}

/** The earlier turns of a resumed game. They are no answers, so they stay off the standard output. */
function recap({ rules, turns }: View, flags: OutputFlags): Task {
  if (turns.length === 0) return Effect.void;
  return tell(
    `The game so far (${describeRules(rules)}):\n${turns.map((turn) => `${formatTurn(turn, flags)}\n`).join('')}`,
  );
}

function acceptsOffer(nextLine: NextLine): Task<boolean> {
  return Effect.gen(function* () {
    yield* tell('Resume this unfinished game? [Y/n] ');
    const line = (yield* nextLine) ?? (yield* inputEnded);
    return !(line.ok && /^\s*n/i.test(foldText(line.value)));
  });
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
