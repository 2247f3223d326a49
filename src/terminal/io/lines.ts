import { pipeline, type Readable } from 'node:stream';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { accept, type Result, refuse } from '../../core/errors.js';
import { MAX_TEXT_LENGTH, tooLong } from '../../core/text.js';
import { Failure } from '../failures.js';
import { Terminal } from './terminal.js';

/** Gives the next line, a refusal for one that is too long, or undefined when the input has ended. */
export type NextLine = Effect.Effect<Result<string> | undefined, Failure>;

/** Gives all the lines that have come, at least one, or undefined when the input has ended. */
export const openLineBatches: Effect.Effect<
  Effect.Effect<Result<string>[] | undefined, Failure>,
  never,
  Terminal | Scope.Scope
> = Effect.gen(function* () {
  const { input, isTyped } = yield* Terminal;
  yield* Effect.addFinalizer(() => Effect.sync(() => input.destroy()));
  // A terminal sends no byte-order mark, and a lone Enter must not wait for a second byte.
  const batches = splitLines(isTyped ? input.setEncoding('utf8') : decodePipe(input));
  return Effect.tryPromise({
    try: async () => (await batches.next()).value,
    catch: (error) =>
      Failure.CouldNotFinish({ message: `Could not read the input: ${(error as Error).message}` }),
  });
});

export const openLines: Effect.Effect<NextLine, never, Terminal | Scope.Scope> = Effect.map(
  openLineBatches,
  (nextBatch) => {
    let waiting: Result<string>[] = [];
    return Effect.gen(function* () {
      if (waiting.length === 0) waiting = (yield* nextBatch)?.reverse() ?? [];
      return waiting.pop();
    });
  },
);

/** Goes by the byte-order mark, since PowerShell and Notepad write UTF-16. */
export async function* decodePipe(bytes: Readable): AsyncGenerator<string> {
  const { DecodeStream } = await import('encoding-sniffer');
  // A failure to read is thrown by the iteration, which leaves the callback nothing to do.
  yield* pipeline(bytes, new DecodeStream({ maxBytes: 2, defaultEncoding: 'utf-8' }), () => {});
}

/** Unlike `readline`, this refuses a long line as soon as it passes the limit, and keeps none of it. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
): AsyncGenerator<Result<string>[], undefined> {
  let line: string | undefined = ''; // undefined while the rest of a refused line goes by
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    const text: string = afterReturn ? chunk.replace(/^\n/, '') : chunk;
    afterReturn = text.endsWith('\r');

    const lines: Result<string>[] = [];
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        if (line !== undefined) lines.push(accept(line));
        line = '';
      }
      if (line === undefined) continue;
      line += piece;
      if (line.length > MAX_TEXT_LENGTH) {
        line = undefined;
        lines.push(refuse(tooLong('line')));
      }
    }
    if (lines.length > 0) yield lines;
  }
  if (line) yield [accept(line)];
  return undefined;
}
