import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { COMMAND, launch, run } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { exported, fileWith, gamesFolder, recordOf, savedFiles, statistics } from '../support/records.js';
import { KEY, openCommand, openTerminal } from '../support/terminal.js';

const MISSES = Array.from({ length: 99 }, (_, index) =>
  [...index.toString(5).padStart(4, '0')].map((digit) => 'RBGWP'[digit]).join(''),
);
const LONG_GAME = ['--secret', 'YYYY', '--max-guesses', '100'];

test('after kill -9 at any moment, every answered guess is there', async () => {
  for (const [answers, wait] of fc.sample(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.nat(4)), 15)) {
    const game = launch(LONG_GAME);
    game.child.stdin.write(`${MISSES.join('\n')}\n`);
    const answered = [];
    while (answered.length < answers) answered.push((await game.nextLine()).slice(0, 4));
    await setTimeout(wait);
    game.child.kill('SIGKILL');
    for (let line = await game.nextLine(); line; line = await game.nextLine())
      answered.push(line.slice(0, 4));
    await game.exited;
    expect(exported().moves.slice(0, answered.length)).toEqual(answered);
  }
  const { stdout, stderr } = run(['export', '--all']);
  expect({ games: JSON.parse(stdout).length, stderr }).toEqual({ games: 15, stderr: '' });
}, 120_000);

test('a stage left behind by a crash is not a game of its own', () => {
  run(LONG_GAME, 'RRRR\n');
  const [stage] = savedFiles();
  const contents = readFileSync(join(gamesFolder(), stage));
  run(['--resume'], 'YYYY\n');
  fileWith(contents, `games/${stage}`);
  expect(exported('--all')).toHaveLength(1);
  expect(run(['--resume']).stderr).toContain('no unfinished game');
});

test('identical games at the same time all count', async () => {
  const games = Array.from({ length: 8 }, () => launch(['--secret', 'RGBR']));
  for (const guess of ['RRBB', 'GGWW', 'RGBR']) await Promise.all(games.map((game) => game.ask(guess)));
  expect(statistics()).toMatchObject({ played: 8, won: 8 });
});

test('one game resumed twice keeps both continuations', async () => {
  run(LONG_GAME, 'RRRR\n');
  const games = [launch(['--resume']), launch(['--resume'])];
  for (const game of games) await expect.poll(game.stderr).toContain('RRRR');
  await Promise.all([games[0].ask('BBBB'), games[1].ask('GGGG')]);
  expect(
    exported('--all')
      .map(({ moves }) => moves.join())
      .sort(),
  ).toEqual(['RRRR,BBBB', 'RRRR,GGGG']);
});

test('damaged files are named and left alone, and the other games load', () => {
  run(['--secret', 'RGBR'], 'RRBB\n');
  const damaged = Object.entries({
    '2999-01-01T000000.000Z_00000000_00000000_playing.json': JSON.stringify(recordOf(['RRBB'])).slice(0, 70),
    'newer.json': JSON.stringify(recordOf([], { version: 2 })),
    'impossible.json': JSON.stringify(recordOf(['RGBR', 'RGBR'])),
    'huge.json': ' '.repeat(1_000_001),
  }).map(([name, text]) => [fileWith(text, `games/${name}`), text]);
  mkdirSync(join(gamesFolder(), 'folder.json'));

  expect(run(['--resume'], 'RGBR\n')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/line 1, column \d+: The text is cut off/),
  });
  const { status, stdout, stderr } = run(['stats', '--json']);
  expect({ status, played: JSON.parse(stdout).played }).toEqual({ status: 0, played: 1 });
  for (const cause of [
    /newer.json.*Version 2/,
    /impossible.json.*move 2/,
    /huge.json.*1 MB/,
    /folder.json.*is a folder/,
  ]) {
    expect(stderr).toMatch(cause);
  }
  for (const [path, text] of damaged) expect(readFileSync(path, 'utf8')).toBe(text);
});

test.each([
  [() => '/dev/zero', 'limit of 1 MB'],
  [() => 'no such file.json', 'there is no such file'],
  [() => scratchFolder(), 'it is a folder'],
  [() => fileWith(recordOf(['RRBB', 'RR'])), 'at move 2'],
])('--resume FILE names why it cannot (%#)', (path, cause) => {
  expect(run(['--resume', path()])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe('when saving fails, the game goes on and says so once', () => {
  const GAME = ['--secret', 'RGBR'];
  const INPUT = 'RRBB\nGGWW\nRGBR\n';
  const expectOneWarning = ({ status, stdout, stderr }, cause) => {
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('You won in 3') });
    expect(stderr).toMatch(RegExp(`^This game is not being saved: ${cause}[^\\n]*\\n$`));
  };

  test('no room to write', () => {
    const script = 'ulimit -f 0; exec "$@"';
    expectOneWarning(
      spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND, ...GAME], {
        input: INPUT,
        encoding: 'utf8',
      }),
      'the file would be too large',
    );
    expect(readdirSync(gamesFolder())).toEqual([]);
  });

  test('room for only a part of the record', () => {
    const script = 'ulimit -f 1; exec "$@"';
    const { status, stderr } = spawnSync(
      'sh',
      ['-c', script, 'sh', process.execPath, COMMAND, ...LONG_GAME],
      {
        input: `${MISSES.join('\n')}\nYYYY\n`,
        encoding: 'utf8',
      },
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('would be too large') });
    expect(run(['export', '--all']).stderr).toBe('');
    expect(exported().moves.slice(0, 10)).toEqual(MISSES.slice(0, 10));
  });

  test('a read-only folder', () => {
    // Root may write anywhere, so it runs a copy of the command as nobody.
    const home = scratchFolder();
    copyFileSync(COMMAND, join(home, 'command.cjs'));
    chmodSync(home, 0o555);
    const asNobody = 'data:text/javascript,if (process.getuid() === 0) process.setuid(65534)';
    const options = { input: INPUT, encoding: 'utf8', env: { MASTERMIND_HOME: home } };
    const outcome = spawnSync(
      process.execPath,
      ['--import', asNobody, join(home, 'command.cjs'), ...GAME],
      options,
    );
    chmodSync(home, 0o755);
    expectOneWarning(outcome, 'permission is denied');
  });

  test('a home that is a file, on the board', async () => {
    const terminal = openCommand(['--daily', '2023-03-12'], { env: { MASTERMIND_HOME: fileWith('') } });
    await terminal.shows(/Daily 2023-03-12/);
    terminal.type(`rrbb${KEY.enter}`);
    await terminal.shows(/not being saved/);
    terminal.type(`ggww${KEY.enter}`);
    await terminal.shows(/Guess 3 of 10/);
    expect(terminal.screen()).not.toContain('not being saved');
    terminal.type('q');
    await terminal.shows(/not saved. Press Q again/);
  });
});

const manyRecords = (count) =>
  Array.from({ length: count }, (_, index) => recordOf(['RGBR'], { uid: `game${index}` }));

/** Options for a process that first runs some code, which may change `fs`. */
const preloading = (code) => ({
  env: {
    ...process.env,
    NODE_OPTIONS: `--require "${fileWith(`const fs = require('node:fs'); ${code}`, 'preload.cjs')}"`,
  },
});

test('a backup that is cut off is a failure', () => {
  run(['import', fileWith(manyRecords(20))]);
  const script = 'ulimit -f 1; exec "$@" > backup.json';
  const outcome = spawnSync('sh', ['-c', script, 'sh', process.execPath, COMMAND, 'export', '--all'], {
    cwd: scratchFolder(),
    encoding: 'utf8',
  });
  expect(outcome).toMatchObject({
    status: 1,
    stderr: 'Could not write the output: the file would be too large.\n',
  });
});

test('a rename that a virus scanner denies for a moment is tried again', () => {
  const scanner = preloading(`const rename = fs.renameSync; let until;
    fs.renameSync = (...paths) => {
      if (Date.now() < (until ??= Date.now() + 300)) throw Object.assign(new Error('held'), { code: 'EPERM' });
      rename(...paths);
    };`);
  expect(run(['--secret', 'RGBR'], 'RGBR\n', scanner).stderr).toBe('');
  expect(statistics().won).toBe(1);
});

test.each([['import', 'FILE'], ['stats'], ['export', '--all']])(
  '%s shows progress, and Ctrl-C stops it and the loop around it',
  async (...args) => {
    const file = fileWith(manyRecords(300));
    if (args[0] !== 'import') run(['import', file]);
    // On a disk this slow the work would outlast the test.
    const { env } = preloading(`const open = fs.openSync;
      fs.openSync = (path, ...rest) => {
        if (String(path).includes('games')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
        return open(path, ...rest);
      };`);
    const loop = 'for turn in 1 2; do "$@"; echo "went on"; done';
    const command = [process.execPath, COMMAND, ...args.map((arg) => arg.replace('FILE', file))];
    const terminal = openTerminal('bash', ['-c', loop, 'bash', ...command], { env });
    await terminal.shows(/░ \d+%/);
    terminal.type(KEY.ctrlC);
    expect([await terminal.exited, terminal.screen().replace('^C', '').trim()]).toEqual([130, '']);
  },
);

test('Ctrl-C on the board stops a loop that was typed at the shell', async () => {
  const terminal = openTerminal('bash', ['--norc', '-i'], {
    env: { NODE: process.execPath, COMMAND, PS1: 'ready $? ' },
  });
  terminal.type('for turn in 1 2; do "$NODE" "$COMMAND"; done\r');
  await terminal.shows('Guess 1 of 10');
  terminal.type(KEY.ctrlC);
  await terminal.shows('ready 130');
});
