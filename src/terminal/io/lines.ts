// Reads the standard input a line at a time, from a terminal or from a pipe.
import { pipeline, type Readable } from 'node:stream';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { accept, type Result, refuse } from '../../core/errors.js';
import { MAX_TEXT_LENGTH, tooLong } from '../../core/text.js';
import { Failure } from '../failures.js';
import { Terminal } from './terminal.js';

/** Gives the next line, an error for a line that is too long, or undefined at the end of the input. */
type NextLine = Effect.Effect<Result<string> | undefined, Failure>;

/** Gives all the lines that have arrived, waiting for at least one, or undefined at the end of the input. */
type NextLineBatch = Effect.Effect<Result<string>[] | undefined, Failure>;

export interface LineReader {
  readonly nextLine: NextLine;
  /** True if text has been received that `nextLine` has yet to give, be it only the start of a line. */
  readonly hasUnreadText: () => boolean;
}

type OpenInput<T> = Effect.Effect<T, never, Terminal | Scope.Scope>;

function openBatches(onChunk?: (endsMidLine: boolean) => void): OpenInput<NextLineBatch> {
  return Effect.gen(function* () {
    const { input, isInputTerminal } = yield* Terminal;
    yield* Effect.addFinalizer(() => Effect.sync(() => input.destroy()));
    // Looking for a byte-order mark takes two bytes. A terminal sends no mark, and a lone Enter must not be kept waiting.
    const chunks = isInputTerminal ? input.setEncoding('utf8') : decodePipe(input);
    const batches = splitLines(chunks, onChunk);
    return Effect.tryPromise({
      try: async () => (await batches.next()).value,
      catch: (error) =>
        Failure.CouldNotFinish({ message: `Could not read the input: ${(error as Error).message}` }),
    });
  });
}

/** Opens the input until the scope closes. Batches let a command answer thousands of lines with one write. */
export const openLineBatches: OpenInput<NextLineBatch> = openBatches();

/** Opens the input until the scope closes. */
export const openLineReader: OpenInput<LineReader> = Effect.gen(function* () {
  let hasPartialLine = false;
  const nextBatch = yield* openBatches((endsMidLine) => {
    hasPartialLine = endsMidLine;
  });
  /** Lines that have arrived and not been read, in reverse order so that taking the next one is cheap. */
  let unread: Result<string>[] = [];
  const nextLine = Effect.gen(function* () {
    if (unread.length === 0) {
      const batch = yield* nextBatch;
      unread = batch?.reverse() ?? [];
    }
    return unread.pop();
  });
  return { nextLine, hasUnreadText: () => unread.length > 0 || hasPartialLine };
});

/** Opens the input until the scope closes. */
export const openLines: OpenInput<NextLine> = Effect.map(openLineReader, ({ nextLine }) => nextLine);

/** Decodes UTF-8, or UTF-16 if there is a byte-order mark for it, which is what PowerShell and Notepad write. */
export async function* decodePipe(bytes: Readable): AsyncGenerator<string> {
  const { DecodeStream } = await import('encoding-sniffer');
  const decoder = new DecodeStream({ maxBytes: 2, defaultEncoding: 'utf-8' });
  // The callback is required but has nothing to do, because the iteration throws any error.
  yield* pipeline(bytes, decoder, () => {});
}

/**
 * Splits text into lines at LF, CRLF or CR, and yields the complete lines of each chunk together. Unlike `readline`,
 * this refuses a long line as soon as it passes the limit, and does not keep it in memory.
 */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  onChunk?: (endsMidLine: boolean) => void,
): AsyncGenerator<Result<string>[], undefined> {
  let partialLine = '';
  let isSkippingLongLine = false;
  let previousEndedInCr = false;
  for await (const chunk of chunks) {
    if (chunk === '') continue;
    // A CRLF may be split between two chunks.
    const text: string = previousEndedInCr ? chunk.replace(/^\n/, '') : chunk;
    previousEndedInCr = text.endsWith('\r');

    const lines: Result<string>[] = [];
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      const followsLineEnd = index > 0;
      if (followsLineEnd) {
        if (!isSkippingLongLine) lines.push(accept(partialLine));
        partialLine = '';
        isSkippingLongLine = false;
      }
      if (isSkippingLongLine) continue;
      partialLine += piece;
      if (partialLine.length > MAX_TEXT_LENGTH) {
        partialLine = '';
        isSkippingLongLine = true;
        lines.push(refuse(tooLong('line')));
      }
    }
    onChunk?.(partialLine !== '');
    if (lines.length > 0) yield lines;
  }
  if (partialLine !== '') yield [accept(partialLine)];
  return undefined;
}
