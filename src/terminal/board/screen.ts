import * as Effect from 'effect/Effect';
import * as Queue from 'effect/Queue';
import type * as Scope from 'effect/Scope';
import { Host, print, type Task } from '../io/host.js';
import { type KeyInput, listenForKeys } from './keys.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type ScreenInput = KeyInput | { readonly type: 'redraw' } | { readonly type: 'closed' };

export interface Screen {
  readonly size: () => Size;
  readonly draw: (lines: readonly string[]) => Task;
  readonly nextInput: Effect.Effect<ScreenInput>;
}

// Alternate screen, hidden cursor, no line wrap, bracketed paste; and each undone.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Takes over the terminal, and gives it back when the scope closes, however that happens. */
export const openScreen: Effect.Effect<Screen, never, Host | Scope.Scope> = Effect.gen(function* () {
  const host = yield* Host;
  const inputs = yield* Queue.unbounded<ScreenInput>();
  yield* Effect.acquireRelease(
    Effect.sync(() => takeOver(host, (input) => inputs.unsafeOffer(input))),
    (giveBack) => Effect.sync(giveBack),
  );
  return {
    // A pseudo-terminal that was never sized reports 0.
    size: () => ({ columns: host.stdout.columns || 80, rows: host.stdout.rows || 24 }),
    draw: (lines) => print(lines.map((line, index) => `\x1b[${index + 1}H\x1b[2K${line}`).join('')),
    nextInput: Queue.take(inputs),
  };
});

function takeOver({ stdin, stdout }: Host, report: (input: ScreenInput) => void): () => void {
  const redraw = (): void => report({ type: 'redraw' });
  const closed = (): void => report({ type: 'closed' });
  const enter = (): void => {
    stdin.setRawMode(true);
    stdout.write(ENTER);
  };
  const leave = (): void => {
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  };
  // Raw mode turns Ctrl-Z into a plain key. The whole group stops, or the shell would go on waiting for npm.
  const suspend = (): void => {
    leave();
    process.kill(0, 'SIGTSTP');
    enter();
    redraw();
  };

  // This stays on, since giving back a terminal that has hung up fails too.
  stdin.on('error', closed).on('end', closed);
  stdout.on('resize', redraw);
  process.on('exit', leave);
  enter();
  const stopListening = listenForKeys(stdin, (input) => {
    if (input.type === 'key' && input.name === 'ctrl-z' && process.platform !== 'win32') suspend();
    else report(input);
  });

  return () => {
    stopListening();
    stdout.off('resize', redraw);
    process.off('exit', leave);
    leave();
  };
}
