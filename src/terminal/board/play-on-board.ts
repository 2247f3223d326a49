import * as Effect from 'effect/Effect';
import type { View } from '../../core/view.js';
import type { Game } from '../../game/create-game.js';
import { Failure, inputEnded } from '../failures.js';
import { Host, print, type Task } from '../io/host.js';
import { formatOutcome, formatTurn, type OutputFlags } from '../output.js';
import { freshBoard, handleInput } from './controls.js';
import { type BoardOptions, renderBoard } from './render.js';
import { openScreen } from './screen.js';
import { paint } from './spans.js';

/** Plays a started game, and any that follow it, on the full screen. */
export function playOnBoard(game: Game, flags: BoardOptions): Task {
  return Effect.gen(function* () {
    const inColor = !(yield* Host).env.NO_COLOR;
    const screen = yield* openScreen;
    let state = freshBoard(game);
    while (!state.quit) {
      const size = screen.size();
      const { lines, scroll } = renderBoard(game.getView(), state, size, flags);
      state = { ...state, scroll };
      yield* screen.draw(lines.map((line) => paint(line, size.columns, inColor)));

      const input = yield* screen.nextInput;
      if (input.type === 'closed') return yield* inputEnded;
      if (input.type === 'key' && input.name === 'ctrl-c') return yield* Effect.fail(Failure.Interrupted());
      if (input.type !== 'redraw') state = handleInput(game, state, input);
    }
    return undefined;
  }).pipe(
    Effect.scoped,
    Effect.andThen(() => print(summary(game.getView(), flags))),
  );
}

/** The board vanishes with the alternate screen, so a finished game is left behind as text. */
function summary(view: View, flags: OutputFlags): string {
  if (view.status === 'playing') return '';
  const turns = view.turns.map((turn) => `${formatTurn(turn, flags)}\n`);
  return `${turns.join('')}${formatOutcome(view, flags)}\n`;
}
