import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { Failure } from '../failures.js';
import { formatJson, type OutputFlags } from '../output.js';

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

/** Writes a result. */
export function print(text: string): Task {
  return Effect.flatMap(Host, ({ stdout }) => write(stdout, text));
}

/** Writes a message or progress. */
export function tell(text: string): Task {
  return Effect.flatMap(Host, ({ stderr }) => write(stderr, text));
}

export function printJson(value: unknown, flags?: OutputFlags): Task {
  return print(formatJson(value, flags));
}

/** Whether a stream leads to a terminal that understands escape sequences. */
export function canDraw(stream: NodeJS.WriteStream, { env }: Host): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb';
}

/** Waits until the text has left: a bot gets each answer at once, and nothing piles up. */
function write(stream: NodeJS.WriteStream, text: string): Effect.Effect<void, Failure> {
  return Effect.async((resume) => {
    stream.write(text, (error) => resume(error ? Effect.fail(writeFailure(error)) : Effect.void));
  });
}

function writeFailure(error: NodeJS.ErrnoException): Failure {
  return error.code === 'EPIPE' || error.code === 'ECONNRESET'
    ? Failure.OutputClosed()
    : Failure.CouldNotFinish({ message: `Could not write the output: ${error.message}` });
}
