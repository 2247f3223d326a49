// The Terminal service: the standard streams, and what kind of device each one is.
import { fstatSync, writeFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { causeOf } from '../../files/files.js';
import type { WorkOptions } from '../../jobs/job.js';
import { Failure } from '../failures.js';
import type { CommandProcess } from './process.js';
import type { Screen } from './screen.js';

export interface Terminal {
  readonly input: Readable;
  /** True if the input is a terminal, where a person types, and not a pipe or a file. */
  readonly isInputTerminal: boolean;
  /** True if the output is a terminal. */
  readonly isOutputTerminal: boolean;
  readonly inColor: boolean;
  /** The maximum width of a report. */
  readonly columns: number;
  /** What the player types to run this program. */
  readonly commandName: string;
  /** Opens the full screen. Undefined unless the input and the output are both terminals, and can draw a board. */
  readonly screen: Effect.Effect<Screen, never, Scope.Scope> | undefined;
  /** Writes to the standard output. */
  readonly print: (text: string) => Effect.Effect<void, Failure>;
  /** Writes to the standard error. */
  readonly tell: (text: string) => Effect.Effect<void, Failure>;
  /** False if the standard error is a file or a pipe, where no progress bar is drawn. */
  readonly canShowProgress: boolean;
  /** Draws a progress bar for a fraction from 0 to 1, with what a search has found. With no fraction, erases it. */
  readonly showProgress: (fraction?: number, best?: { readonly total: number }, lowerBound?: number) => void;
}

export const Terminal: Context.Tag<Terminal, Terminal> = Context.GenericTag<Terminal>('Terminal');

export const DEFAULT_COLUMNS = 80;

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\x1b[K';

export function terminalOf(process: CommandProcess): Terminal {
  const { stdout, stderr, env } = process;
  const canDraw = (stream: NodeJS.WriteStream): boolean => stream.isTTY === true && env.TERM !== 'dumb';
  const print: Terminal['print'] = isFile(stdout)
    ? (text) => writeToFile(stdout.fd, text)
    : (text) => writeToStream(stdout, text);
  let barOnScreen = '';
  return {
    // These are getters because Node opens the standard input on first access, and most commands never read it.
    get input() {
      return process.stdin;
    },
    get isInputTerminal() {
      return process.stdin.isTTY === true;
    },
    get screen() {
      if (!this.isInputTerminal || !canDraw(stdout)) return undefined;
      const loading = Effect.promise(() => import('./screen.js'));
      return Effect.flatMap(loading, ({ openScreen }) => openScreen(process, print));
    },
    isOutputTerminal: stdout.isTTY === true,
    inColor: !env.NO_COLOR,
    columns: Math.min(DEFAULT_COLUMNS, stdout.columns || DEFAULT_COLUMNS),
    // In a checkout, there is no `mastermind` on the path.
    commandName: env.npm_lifecycle_event === 'start' ? 'npm start --' : 'mastermind',
    print,
    tell: (text) => writeToStream(stderr, text),
    canShowProgress: canDraw(stderr),
    showProgress(fraction, best, lowerBound) {
      const columns = stderr.columns || DEFAULT_COLUMNS;
      const bar =
        fraction === undefined ? '' : formatProgress(fraction, searchNotes(best?.total, lowerBound), columns);
      if (bar !== barOnScreen && canDraw(stderr)) stderr.write(ERASE_LINE + bar);
      barOnScreen = bar;
    },
  };
}

function isFile(stream: { readonly fd?: number }): boolean {
  return stream.fd !== undefined && fstatSync(stream.fd).isFile();
}

/** Ways to word what a search has found, from the longest to the shortest. */
function searchNotes(best: number | undefined, lowerBound: number | undefined): string[] {
  if (lowerBound === undefined) return [];
  if (best === undefined) return [`  lower bound ${lowerBound}`];
  return [`  best total ${best}, lower bound ${lowerBound}`, `  ${lowerBound} to ${best}`];
}

/** The bar always fits on one line, because a line that has wrapped cannot be erased and drawn again. */
function formatProgress(fraction: number, notes: readonly string[], columns: number): string {
  // A number that is cut short would mislead, so a note is shown whole or not at all.
  const note = notes.find(({ length }) => length <= columns - ' 100% '.length) ?? '';
  const width = Math.max(0, Math.min(BAR_WIDTH, columns - ' 100% '.length - note.length));
  const bar = '█'.repeat(Math.round(fraction * width)).padEnd(width, '░');
  return `${bar} ${Math.floor(fraction * 100)}%${note}`.slice(0, columns - 1);
}

/** Writes a result to the standard output. */
export function print(text: string): Effect.Effect<void, Failure, Terminal> {
  return Effect.flatMap(Terminal, (terminal) => terminal.print(text));
}

/** Writes a message or a prompt to the standard error. */
export function tell(text: string): Effect.Effect<void, Failure, Terminal> {
  return Effect.flatMap(Terminal, (terminal) => terminal.tell(text));
}

/** Writes a message during long work, whose next report draws the progress bar again below it. Never fails the work. */
export function tellAboveProgress(message: string): Effect.Effect<void, never, Terminal> {
  return Effect.flatMap(Terminal, (terminal) => {
    terminal.showProgress();
    return Effect.ignore(terminal.tell(`${message}\n`));
  });
}

/** Runs an effect that reports its progress, and erases the progress bar however the effect ends. */
export function showingProgress<T, E>(
  run: (onProgress: WorkOptions['onProgress']) => Effect.Effect<T, E>,
): Effect.Effect<T, E, Terminal> {
  return Effect.flatMap(Terminal, ({ showProgress }) => {
    let hasEnded = false;
    const onProgress: Terminal['showProgress'] = (...progress) => {
      // Work that was aborted may report once more before it notices.
      if (!hasEnded) showProgress(...progress);
    };
    const eraseBar = Effect.sync(() => {
      hasEnded = true;
      showProgress();
    });
    return Effect.ensuring(run(onProgress), eraseBar);
  });
}

/** Waits for a long computation that is not expected to reject, with a progress bar. An interrupt aborts it. */
export function withProgressBar<T>(
  work: (options: WorkOptions) => Promise<T>,
): Effect.Effect<T, never, Terminal> {
  return showingProgress((onProgress) => Effect.promise((signal) => work({ signal, onProgress })));
}

/** Node's own stream for a file ignores a short write, so a full disk would cut the output off without an error. */
function writeToFile(descriptor: number, text: string): Effect.Effect<void, Failure> {
  return Effect.try({
    try: () => writeFileSync(descriptor, text),
    catch: (error) => writeFailure(error as NodeJS.ErrnoException),
  });
}

/** Waits until the text has been flushed, so that a bot gets each answer at once and no output piles up in memory. */
function writeToStream(stream: NodeJS.WriteStream, text: string): Effect.Effect<void, Failure> {
  return Effect.async((resume) => {
    stream.write(text, (error) => resume(error ? Effect.fail(writeFailure(error)) : Effect.void));
  });
}

function writeFailure(error: NodeJS.ErrnoException): Failure {
  if (error.code === 'EPIPE' || error.code === 'ECONNRESET') return Failure.OutputClosed();
  return Failure.CouldNotFinish({ message: `Could not write the output: ${causeOf(error)}.` });
}
