import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { COMMAND } from './command.js';

export const KEY = {
  enter: '\r',
  backspace: '\x7f',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pageUp: '\x1b[5~',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlZ: '\x1a',
};

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

export const openCommand = (args, options) => openTerminal(process.execPath, [COMMAND, ...args], options);

/** Runs a program on a real pseudo-terminal, and reads its screen through a terminal emulator. */
export function openTerminal(file, args, { columns = 80, rows = 24, env = {} } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  const child = pty.spawn(file, args, {
    name: env.TERM ?? 'xterm-256color',
    cols: columns,
    rows,
    env: { ...process.env, NO_COLOR: '', ...env },
  });
  let output = '';
  let running = true;
  child.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) => {
    child.onExit(({ exitCode, signal }) => {
      running = false;
      emulator.write('', () => resolve(signal ? 128 + signal : exitCode));
    });
  });
  onTestFinished(() => running && child.kill('SIGKILL'));

  const lineAt = (row) => emulator.buffer.active.getLine(emulator.buffer.active.viewportY + row);
  const screen = () =>
    Array.from({ length: emulator.rows }, (_, row) => lineAt(row).translateToString(true)).join('\n');
  return {
    pid: child.pid,
    emulator,
    exited,
    screen,
    lineAt,
    output: () => output,
    type: (keys) => child.write(keys),
    shows: (expected) => expect.poll(screen).toMatch(expected),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
  };
}
