import * as Effect from 'effect/Effect';
import type { View } from '../../core/view.js';
import { Failure, inputEnded } from '../failures.js';
import { Host, print, type Task, tell } from '../io/host.js';
import { formatOutcome, formatTurn, type OutputFlags } from '../output.js';
import type { Opening } from '../play/opening.js';
import type { Session } from '../play/session.js';
import { createCounter, handleCoachKey, withClues } from './coaching.js';
import { type BoardState, freshBoard, handleInput, keyName } from './controls.js';
import { type BoardOptions, renderBoard } from './render.js';
import { openScreen } from './screen.js';
import { paint } from './spans.js';

/** Plays a started game, and any that follow it, on the full screen. */
export function playOnBoard(session: Session, { note, isOffer }: Opening, flags: BoardOptions): Task {
  const { game } = session;
  return Effect.gen(function* () {
    const inColor = !(yield* Host).env.NO_COLOR;
    const screen = yield* openScreen;
    let state: BoardState = { ...freshBoard(game), message: note, isOffer };
    const counter = createCounter(game);
    let isCounting = flags.count === true;
    while (!state.quit) {
      const left = isCounting ? yield* counter : undefined;
      const size = screen.size();
      const { lines, scroll } = renderBoard(game.getView(), state, size, {
        ...flags,
        daily: game.toRecord()?.daily,
        left,
      });
      state = { ...state, scroll };
      yield* screen.draw(lines.map((line) => paint(line, size.columns, inColor)));

      const input = yield* screen.nextInput;
      if (input.type === 'closed') return yield* inputEnded;
      if (input.type === 'key' && input.name === 'ctrl-c') return yield* Effect.fail(Failure.Interrupted());
      if (input.type === 'redraw') continue;
      const key = keyName(input);
      if (key === '#') isCounting = !isCounting;
      else {
        const next = yield* handleCoachKey(game, state, key, flags) ??
          Effect.succeed(handleInput(session, state, input));
        state = yield* withClues(game, { cluesFor: state.cluesFor, ...next }, flags);
      }
      const warning = yield* session.save;
      if (warning) state = { ...state, message: warning };
    }
    return undefined;
  }).pipe(
    Effect.scoped,
    Effect.andThen(() => print(summary(game.getView(), flags))),
    Effect.andThen(Host),
    Effect.andThen(({ env }) => tell(whatNext(session, flags, env))),
  );
}

/** The board vanishes with the alternate screen, so a finished game is left behind as text. */
function summary(view: View, flags: OutputFlags): string {
  if (view.status === 'playing') return '';
  const turns = view.turns.map((turn) => `${formatTurn(turn, flags)}\n`);
  return `${turns.join('')}${formatOutcome(view, flags)}\n`;
}

function whatNext({ game, isSafe }: Session, { digits }: OutputFlags, env: NodeJS.ProcessEnv): string {
  // A checkout has no `mastermind` on its path.
  const command = env.npm_lifecycle_event === 'start' ? 'npm start --' : 'mastermind';
  const { status, turns } = game.getView();
  if (!isSafe() || turns.length === 0) return '';
  return status === 'playing'
    ? `Saved. "${command} play --resume${digits ? ' --digits' : ''}" continues this game.\n`
    : `Next, try "${command} review", "${command} share" or "${command} stats".\n`;
}
