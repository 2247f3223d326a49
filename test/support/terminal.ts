// Real pseudo-terminals, for testing raw mode, signals and job control. `openInProcess` is far cheaper for the rest.
import pty from '@lydell/node-pty';
import { onTestFinished } from 'vitest';
import { COMMAND } from './command.js';
import { openEmulator } from './emulator.js';

export { KEY, pasted } from './emulator.js';

export const openCommand = (args, options) => openTerminal(process.execPath, [COMMAND, ...args], options);

/** Runs a program on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal(file, args, { columns = 80, rows = 24, env = {} } = {}) {
  const terminal = openEmulator(columns, rows);
  const child = pty.spawn(file, args, {
    name: env.TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    env: { ...process.env, NO_COLOR: '', ...env },
  });
  child.onData(terminal.display);

  let isRunning = true;
  const exited = new Promise((resolve) => {
    child.onExit(async ({ exitCode, signal }) => {
      isRunning = false;
      await terminal.flush();
      resolve(signal ? 128 + signal : exitCode);
    });
  });
  onTestFinished(() => {
    if (isRunning) child.kill('SIGKILL');
  });

  return {
    ...terminal,
    pid: child.pid,
    exited,
    type: (keys) => child.write(keys),
    /** Does what closing the terminal's window does. */
    hangUp: () => child.destroy(),
    resize(newColumns, newRows) {
      terminal.emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
  };
}
