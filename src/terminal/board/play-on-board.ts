import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { Session } from '../../session/open-session.js';
import type { Screen } from '../io/screen.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { formatOutcome, formatTurn, type OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { obeyKey } from './key-bindings.js';
import { renderScreen } from './render.js';
import { showFrames } from './show-frames.js';

/** Plays a session on the full screen, until the player leaves it. */
export function playOnBoard(
  session: Session,
  openScreen: Effect.Effect<Screen, never, Scope.Scope>,
  flags: OutputFlags,
  banner: string | undefined,
): Task {
  // A guess is saved before its feedback is shown, and a key waits for the game that it was meant for.
  const atRest = Effect.promise(() => session.until(({ isStoring }) => !isStoring));
  return showFrames(openScreen, {
    subscribe: session.subscribe,
    nextFrame: Effect.map(atRest, (state) =>
      state.leaving === 'left'
        ? undefined
        : (viewport) => renderScreen(state, session.board.getState(), banner, viewport),
    ),
    obey: (input) => (obeyKey(session, input) ? 'taken' : 'scroll'),
  }).pipe(Effect.andThen(() => leaveBehind(session, flags)));
}

/** The board vanishes with the alternate screen, so a finished game is left behind as text. */
function leaveBehind({ game, getState }: Session, flags: OutputFlags): Task {
  return Effect.gen(function* () {
    const [view, { isSaved }] = [game.getView(), getState()];
    const turns = view.turns.map((turn) => `${formatTurn(turn, flags)}\n`);
    if (view.status !== 'playing') yield* print(`${turns.join('')}${formatOutcome(view, flags)}\n`);
    if (!isSaved || turns.length === 0) return;
    const { commandName: command } = yield* Terminal;
    yield* tell(
      view.status === 'playing'
        ? `Saved. "${command} play --resume${flags.digits ? ' --digits' : ''}" continues this game${flags.palette ? ', with any --palette' : ''}.\n`
        : `Next, try "${command} review", "${command} share" or "${command} stats".\n`,
    );
  });
}
