import * as Effect from 'effect/Effect';
import { LETTERS } from '../../core/colors.js';
import { describeRules } from '../../core/rules.js';
import { foldText } from '../../core/text.js';
import type { View } from '../../core/view.js';
import type { Game } from '../../game/create-game.js';
import { inputEnded } from '../failures.js';
import { Host, type Task, tell } from '../io/host.js';
import { type NextLine, openLines } from '../io/lines.js';
import { codeFormatter, formatTurn, type OutputFlags, type PlayOutputFlags } from '../output.js';
import type { Opening } from './opening.js';
import { createReplies, type Replies } from './replies.js';
import type { Session } from './session.js';

/** Plays a started game to its end: a guess a line, each answered before the next is read. */
export function playByLines(session: Session, { note, isOffer }: Opening, flags: PlayOutputFlags): Task {
  const { game } = session;
  const replies = createReplies(session, flags);

  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const nextLine = yield* openLines;
    if (note) yield* tell(`${note}\n`);
    yield* recap(game.getView(), flags);
    if (isOffer && !(yield* acceptsOffer(nextLine))) session.decline();
    if (game.getView().status !== 'playing') return yield* replies.move();

    const { pegs, colors } = game.getView().rules;
    const keys = codeFormatter(flags)(LETTERS.slice(0, colors));
    if (stdin.isTTY) yield* tell(`Type ${pegs} of ${keys}, or hint, clues or resign.\n`);
    for (let view = game.getView(); view.status === 'playing'; view = game.getView()) {
      if (stdin.isTTY) yield* tell(`Guess ${view.turns.length + 1} of ${view.rules.maxGuesses}? `);
      const line = (yield* nextLine) ?? (yield* inputEnded);
      yield* line.ok ? act(game, line.value, replies) : replies.refusal(line.error);
    }
    return undefined;
  }).pipe(Effect.scoped);
}

function act(game: Game, line: string, replies: Replies): Task {
  const words = foldText(line).trim().toLowerCase();
  if (words === '') return Effect.void;
  if (words === 'hint' || words === '?') return replies.hint;
  if (/^clues\b/.test(words)) return replies.clues(words.slice('clues'.length));
  if (words === 'resign') {
    game.resign();
    return replies.move();
  }
  const turn = game.guess(line);
  return turn.ok ? replies.move(turn.value) : replies.refusal(turn.error);
}

/** The earlier turns of a resumed game. They are no answers, so they stay off the standard output. */
function recap({ rules, turns }: View, flags: OutputFlags): Task {
  if (turns.length === 0) return Effect.void;
  const rows = turns.map((turn) => `${formatTurn(turn, flags)}\n`);
  return tell(`The game so far (${describeRules(rules)}):\n${rows.join('')}`);
}

function acceptsOffer(nextLine: NextLine): Task<boolean> {
  return Effect.gen(function* () {
    yield* tell('Resume this unfinished game? [Y/n] ');
    const line = (yield* nextLine) ?? (yield* inputEnded);
    return !(line.ok && /^\s*n/i.test(foldText(line.value)));
  });
}
