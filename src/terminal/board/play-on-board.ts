import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { Session } from '../../session/open-session.js';
import { Failure, inputEnded } from '../failures.js';
import type { Screen } from '../io/screen.js';
import { print, Terminal, tell } from '../io/terminal.js';
import { formatOutcome, formatTurn, type OutputFlags } from '../output.js';
import type { Task } from '../subcommand.js';
import { obeyKey } from './key-bindings.js';
import { renderScreen } from './render.js';
import { paint } from './spans.js';

/** Plays a session on the full screen, until the player leaves it. */
export function playOnBoard(
  session: Session,
  openScreen: Effect.Effect<Screen, never, Scope.Scope>,
  flags: OutputFlags,
  banner: string | undefined,
): Task {
  return Effect.gen(function* () {
    const { inColor } = yield* Terminal;
    const screen = yield* openScreen;
    session.subscribe(screen.invalidate);
    let [scroll, drawn] = [0, ''];
    for (;;) {
      // A guess is saved before its feedback is shown, and a key waits for the game that it was meant for.
      const state = yield* Effect.promise(() => session.until(({ isStoring }) => !isStoring));
      if (state.leaving === 'left') return;
      const size = screen.size();
      const frame = renderScreen(state, session.board.getState(), { ...size, scroll, banner });
      const lines = frame.lines.map((line) => paint(line, size.columns, inColor));
      if (String(lines) !== drawn) yield* screen.draw(lines);
      [scroll, drawn] = [frame.scroll, String(lines)];

      const input = yield* screen.nextInput;
      if (input.type === 'closed') yield* inputEnded;
      else if (input.type === 'redraw') drawn = input.isWiped ? '' : drawn;
      else if (input.type === 'press' && input.ctrlKey && input.key === 'c')
        yield* Effect.fail(Failure.Interrupted());
      else if (input.type === 'press' && input.ctrlKey && input.key === 'd') return;
      else if (obeyKey(session, input)) scroll = 0;
      else if (input.type === 'press') scroll += frame.scrollSteps[input.key] ?? 0;
    }
  }).pipe(
    Effect.scoped,
    Effect.andThen(() => leaveBehind(session, flags)),
  );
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
