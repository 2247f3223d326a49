import type { Command } from 'commander';
import type { Task } from './io/host.js';

/** Fills in a blank command. Its action hands the work to `run`, since parsing itself does nothing. */
export type Subcommand = (command: Command, run: (task: Task) => void) => Command;

/** Help text that lists example command lines, each with what it does. */
export function examples(...rows: readonly (readonly [commandLine: string, purpose: string])[]): string {
  const width = Math.max(...rows.map(([commandLine]) => commandLine.length));
  return `\nExamples:\n${rows.map(([line, purpose]) => `  ${line.padEnd(width)}  ${purpose}`).join('\n')}`;
}
