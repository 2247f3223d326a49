import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { Failure } from '../failures.js';

/** The streams and environment that a command runs in. */
export interface Host {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
  readonly env: NodeJS.ProcessEnv;
}

export const Host: Context.Tag<Host, Host> = Context.GenericTag<Host>('Host');

/** A step of a command. */
export type Task<T = void> = Effect.Effect<T, Failure, Host>;

/** Writes a result, and waits until it has left: a bot gets each answer at once, and nothing piles up. */
export function print(text: string): Task {
  return Effect.flatMap(Host, ({ stdout }) =>
    Effect.async<void, Failure>((resume) => {
      stdout.write(text, (error) => resume(error ? Effect.fail(writeFailure(error)) : Effect.void));
    }),
  );
}

export function printJson(value: unknown): Task {
  return print(`${JSON.stringify(value)}\n`);
}

/** Writes to standard error. If that is closed there is no one left to tell, so this cannot fail. */
export function tell(text: string): Effect.Effect<void, never, Host> {
  return Effect.flatMap(Host, ({ stderr }) =>
    Effect.async<void>((resume) => {
      stderr.write(text, () => resume(Effect.void));
    }),
  );
}

export function wantsColor({ stdout, env }: Host): boolean {
  return stdout.isTTY === true && !env.NO_COLOR && env.TERM !== 'dumb';
}

function writeFailure(error: NodeJS.ErrnoException): Failure {
  return error.code === 'EPIPE' || error.code === 'ECONNRESET'
    ? Failure.OutputClosed()
    : Failure.CouldNotFinish({ message: `Could not write the output: ${error.message}` });
}
