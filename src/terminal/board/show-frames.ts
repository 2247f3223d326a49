// The loop behind a full screen: draws a frame, and passes on a key, until the player leaves.
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { Failure, inputEnded } from '../failures.js';
import type { KeyInput } from '../io/keys.js';
import type { Screen } from '../io/screen.js';
import { Terminal } from '../io/terminal.js';
import type { Task } from '../subcommand.js';
import type { Frame, Viewport } from './layout.js';
import { paint } from './spans.js';

interface Show {
  readonly subscribe: (redraw: () => void) => unknown;
  /** Waits until there is something to draw. Gives undefined once the player has left. */
  readonly nextFrame: Effect.Effect<((viewport: Viewport) => Frame) | undefined>;
  readonly obey: (input: KeyInput) => 'quit' | 'taken' | 'scroll';
}

export function showFrames(
  openScreen: Effect.Effect<Screen, never, Scope.Scope>,
  { subscribe, nextFrame, obey }: Show,
): Task {
  return Effect.gen(function* () {
    const { inColor } = yield* Terminal;
    const screen = yield* openScreen;
    subscribe(screen.invalidate);
    let [scroll, drawn] = [0, ''];
    for (let render = yield* nextFrame; render; render = yield* nextFrame) {
      const size = screen.size();
      const frame = render({ ...size, scroll });
      const lines = frame.lines.map((line) => paint(line, size.columns, inColor));
      if (String(lines) !== drawn) yield* screen.draw(lines);
      [scroll, drawn] = [frame.scroll, String(lines)];

      const input = yield* screen.nextInput;
      if (input.type === 'closed') yield* inputEnded;
      else if (input.type === 'redraw') drawn = input.isWiped ? '' : drawn;
      else if (input.type === 'press' && input.ctrlKey && input.key === 'c')
        yield* Effect.fail(Failure.Interrupted());
      else if (input.type === 'press' && input.ctrlKey && input.key === 'd') return;
      else {
        const effect = obey(input);
        if (effect === 'quit') return;
        if (effect === 'taken') scroll = 0;
        else if (input.type === 'press') scroll += frame.scrollSteps[input.key] ?? 0;
      }
    }
  }).pipe(Effect.scoped);
}
