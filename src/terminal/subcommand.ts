import type { Command } from 'commander';
import type * as Effect from 'effect/Effect';
import type { Coach } from './coach.js';
import type { Failure } from './failures.js';
import type { Terminal } from './io/terminal.js';
import type { Storage } from './saves/storage.js';

/** A step of a command. */
export type Task<T = void> = Effect.Effect<T, Failure, Terminal | Storage | Coach>;

/** Fills in a blank command. Its action hands the work to `run`, since parsing itself does nothing. */
export type Subcommand = (command: Command, run: (task: Task) => void) => Command;

/** Help text that lists example command lines, each with what it does. */
export function examples(...rows: readonly (readonly [commandLine: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([commandLine]) => commandLine.length));
  return `\nExamples:\n${rows.map(([line, purpose]) => `  ${line.padEnd(width)}  ${purpose}`).join('\n')}`;
}
