// The entry point of the `mastermind` command: connects `runCommand` to the real process and its signals.
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as FiberId from 'effect/FiberId';
import { exitStatus, Failure } from './failures.js';
import { runCommand, servicesFor } from './run-command.js';

// A failed write is reported to its own callback. Without a listener, the error would also be thrown.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});

// Node ignores SIGXFSZ, so a write past the file size limit fails with an error that we can report. `atomically`
// installs a handler that would make the signal fatal again, unless there is another listener.
process.on('SIGXFSZ', () => {});

/** Which of the standard input, output and error are a terminal, as file descriptors. */
const terminalDescriptors = [0, 1, 2].filter(isatty);

const command = runCommand(process.argv.slice(2));
// `Effect.provide` would do the same, but would make every command load the code for layers.
const fiber = Effect.runFork(Effect.mapInputContext(command, () => servicesFor(process)));

let caughtSignal: NodeJS.Signals | undefined;

// A signal interrupts the command instead of ending the process, so that finalizers can restore the terminal.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
  process.on(signal, () => {
    caughtSignal = signal;
    fiber.unsafeInterruptAsFork(FiberId.none);
  });
}

fiber.addObserver((exit) => {
  const status = Exit.isSuccess(exit) ? exit.value : 1;
  // Wait one turn of the event loop, in case a signal arrived during the last synchronous work.
  setImmediate(() => endProcess(status));
});

function endProcess(status: number): void {
  // The full-screen board reads Ctrl-C as a key, so an interrupt does not always come with a signal.
  const isInterrupted = caughtSignal === 'SIGINT' || status === exitStatus(Failure.Interrupted());
  if (isInterrupted && process.platform !== 'win32') {
    // A shell breaks out of a loop only if the command dies of SIGINT. Exiting with status 130 is not enough.
    process.removeAllListeners('SIGINT');
    process.kill(process.pid, 'SIGINT');
  }
  // On exit Node restores the modes of each terminal that is open, and aborts if its window has been closed.
  for (const descriptor of terminalDescriptors) {
    if (!isatty(descriptor)) closeSync(descriptor);
  }
  process.exit(caughtSignal ? 128 + constants.signals[caughtSignal] : status);
}
