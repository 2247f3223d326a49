// Runs one command line to its exit status. `main.ts` calls this with the real process, and the tests with a fake one.
import * as Cause from 'effect/Cause';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { Coach, realCoach } from './coach.js';
import { exitStatus, type Failure } from './failures.js';
import type { CommandProcess } from './io/process.js';
import { Terminal, tell, terminalOf } from './io/terminal.js';
import { taskFor } from './program.js';
import { Storage, storageFor } from './saves/storage.js';
import type { Services } from './subcommand.js';

/** The services that work on a process's streams, and on the folder that its environment names. */
export function servicesFor(process: CommandProcess): Context.Context<Services> {
  return Context.make(Terminal, terminalOf(process)).pipe(
    Context.add(Storage, storageFor(process.env)),
    Context.add(Coach, realCoach),
  );
}

/** Does what the arguments ask, reports any failure on the standard error, and gives the exit status. */
export function runCommand(args: readonly string[]): Effect.Effect<number, never, Services> {
  return Effect.suspend(() => taskFor(args)).pipe(
    Effect.as(0),
    Effect.catchAll(reportFailure),
    Effect.catchAllDefect(reportBug),
  );
}

function reportFailure(failure: Failure): Effect.Effect<number, never, Terminal> {
  const report = 'message' in failure ? tell(`${failure.message}\n`) : Effect.void;
  return report.pipe(Effect.ignore, Effect.as(exitStatus(failure)));
}

/** Expected errors are typed failures, so a defect is a bug in this program. Print its stack. */
function reportBug(defect: unknown): Effect.Effect<number, never, Terminal> {
  return tell(`${Cause.pretty(Cause.die(defect))}\n`).pipe(Effect.ignore, Effect.as(1));
}
