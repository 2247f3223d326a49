// What only a real pseudo-terminal can show: raw mode, the terminal's state afterward, and a shell's job control.
import { describe, expect, test } from 'vitest';
import { COMMAND } from '../support/command.js';
import { KEY } from '../support/emulator.js';
import { openCommand, openTerminal } from '../support/terminal.js';

describe('the terminal is restored', () => {
  const game = `sh -c 'echo "pid $$"; exec "${process.execPath}" "${COMMAND}"'`;
  const script = `stty -g; ${game}; echo "status $?"; stty -g; read _`;

  test.each([
    ['Q', (board) => board.type('q'), 0],
    ['Ctrl-D', (board) => board.type(KEY.ctrlD), 0],
    ['Ctrl-C', (board) => board.type(KEY.ctrlC), 130],
    ['Ctrl-C inside a paste', (board) => board.type(`\x1b[200~RG${KEY.ctrlC}`), 130],
    ['SIGTERM', (board) => process.kill(Number(board.output().match(/pid (\d+)/)[1]), 'SIGTERM'), 143],
  ])('after %s', async (_, leave, status) => {
    const board = openTerminal('sh', ['-c', script], { columns: 200 });
    await board.shows('Guess 1 of 10');
    leave(board);
    await board.shows(RegExp(`^([\\da-z:=]+)\\npid \\d+\\nstatus ${status}\\n\\1\\n`));
    expect(board.emulator.modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
    expect(
      board
        .output()
        .match(/\?25[hl]/g)
        .at(-1),
    ).toBe('?25h');
  });

  test('while suspended, and taken again on return', async () => {
    const shell = openTerminal('bash', ['--norc', '-i'], { env: { PS1: 'ready> ', HISTFILE: '' } });
    shell.type(`"${process.execPath}" "${COMMAND}"\r`);
    await shell.shows('Guess 1 of 10');
    shell.type(`12${KEY.ctrlZ}`);
    await shell.shows(/Stopped[\s\S]*ready>/);
    expect(shell.emulator.buffer.active.type).toBe('normal');
    shell.type('fg\r');
    await shell.shows('2 of 4 pegs placed');
    shell.type('3');
    await shell.shows('3 of 4 pegs placed');
  });
});

test('Ctrl-C on the board stops a loop that was typed at the shell', async () => {
  const terminal = openTerminal('bash', ['--norc', '-i'], {
    env: { NODE: process.execPath, COMMAND, PS1: 'ready $? ' },
  });
  terminal.type('for turn in 1 2; do "$NODE" "$COMMAND"; done\r');
  await terminal.shows('Guess 1 of 10');
  terminal.type(KEY.ctrlC);
  await terminal.shows('ready 130');
});

test('Ctrl-C stops a search that runs on several threads, and erases its progress bar', async () => {
  const terminal = openCommand(['strategy', 'deep', '--pegs', '6', '--colors', '9']);
  await terminal.shows(/░+ \d+%/);
  terminal.type(KEY.ctrlC);
  expect(await terminal.exited).toBe(130);
  expect(terminal.screen().trim()).toBe('');
});

test('closing the terminal ends a search as SIGHUP does, without a crash', async () => {
  const terminal = openCommand(['strategy', 'optimal', '--colors', '10', '--threads', '1']);
  await terminal.shows(/░+ \d+%/);
  terminal.hangUp();
  expect(await terminal.exited).toBe(129);
});

test('outside the full screen, the terminal delivers whole lines, and Ctrl-D ends the input', async () => {
  const terminal = openCommand(['classic']);
  await terminal.shows('1=easy, 2=hard?');
  terminal.type(`x${KEY.backspace}1${KEY.enter}`);
  await terminal.shows('Puzzle num?');
  terminal.type(KEY.ctrlD);
  expect(await terminal.exited).toBe(1);
});
