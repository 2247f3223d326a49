// What only a real process can show: exit statuses, pipes, signals, the environment and a failing disk.
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  closeSync,
  copyFileSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMAND, launch, run } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { fileWith, gamesFolder, recordOf } from '../support/records.js';
import { manyRecords, preloading } from '../support/saving-faults.js';

const GAME = ['--secret', 'RGBR'];

test.each([
  [GAME, 'RGBR\n', { status: 0, stdout: expect.stringContaining('You won'), stderr: '' }],
  [GAME, '', { status: 1, stdout: '', stderr: 'The input ended before the game did.\n' }],
  [['scroe'], '', { status: 2, stdout: '', stderr: expect.stringContaining('Unknown command') }],
])('%j with the input %j reaches the right streams and exit status', (args, input, outcome) => {
  expect(run(args, input)).toEqual(outcome);
});

test('exits when the game ends, though the input stays open', async () => {
  const { child, exited } = launch(['classic']);
  child.stdin.write('1 1 RGBW\n');
  expect(await exited).toBe(0);
});

test.each([[GAME], [['classic']], [['--help']]])('a closed output pipe ends %j quietly', async (args) => {
  const { child, exited, stderr } = launch(args);
  child.stdout.destroy();
  child.stdin.write('RRRR\n');
  expect([await exited, stderr()]).toEqual([0, '']);
});

test('so does a closed pipe for messages', async () => {
  const { child, exited } = launch(GAME);
  child.stderr.destroy();
  child.stdin.write('nonsense\n');
  expect(await exited).toBe(0);
});

test.runIf(existsSync('/dev/full'))('a full disk is named', () => {
  const full = openSync('/dev/full', 'w');
  const { status, stderr } = run(GAME, 'RGBR\n', { stdio: ['pipe', full, 'pipe'] });
  closeSync(full);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^Could not write the output: the disk is full\.\n$/),
  ]);
});

test('an interrupt is status 130', async () => {
  const { child, ask, exited } = launch(GAME);
  await ask('RRRR');
  child.kill('SIGINT');
  expect(await exited).toBe(130);
});

test.runIf(process.platform === 'linux')("without MASTERMIND_HOME, games go to the platform's folder", () => {
  const HOME = scratchFolder();
  run(['--secret', 'RGBR'], 'RGBR\n', { env: { HOME } });
  expect(existsSync(join(HOME, '.local/share/mastermind-machine/games'))).toBe(true);
});

test.runIf(process.platform === 'linux')(
  'a relative XDG_DATA_HOME is ignored, and an absolute one is used',
  () => {
    const HOME = scratchFolder();
    const cwd = scratchFolder();
    for (const XDG_DATA_HOME of ['relative', join(cwd, 'absolute')])
      run(['--secret', 'RGBR'], 'RGBR\n', { cwd, env: { HOME, XDG_DATA_HOME } });
    expect([readdirSync(cwd), readdirSync(HOME)]).toEqual([['absolute'], ['.local']]);
  },
);

test('a file whose name is a number from the history is still a file', () => {
  run(['import', fileWith(manyRecords(3))]);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '3'), JSON.stringify(recordOf(['resign'])));
  expect(run(['share', '3'], '', { cwd }).stdout).toContain('resigned');
});

describe('when saving fails, the game goes on and says so once', () => {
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

  test('a read-only folder', () => {
    // Root may write anywhere, so it runs a copy of the command as nobody.
    const home = scratchFolder();
    copyFileSync(COMMAND, join(home, 'mastermind.cjs'));
    cpSync(join(dirname(COMMAND), 'command'), join(home, 'command'), { recursive: true });
    chmodSync(home, 0o555);
    const asNobody = 'data:text/javascript,if (process.getuid() === 0) process.setuid(65534)';
    const options = { input: INPUT, encoding: 'utf8', env: { MASTERMIND_HOME: home } };
    const outcome = spawnSync(
      process.execPath,
      ['--import', asNobody, join(home, 'mastermind.cjs'), ...GAME],
      options,
    );
    chmodSync(home, 0o755);
    expectOneWarning(outcome, 'permission is denied');
  });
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

test('`score` starts without the code for games, saving and messages', () => {
  const listingFiles = preloading(
    `process.on('exit', () => fs.writeSync(2, Object.keys(require.cache).join('\\n')));`,
  );
  const { stderr } = run(['score', 'RGBR', 'RRGR'], '', listingFiles);
  const chunks = [...stderr.matchAll(/dist.command.(.+)-[\w-]{8}\.cjs/g)].map(([, name]) => name);
  expect(chunks.sort()).toEqual(['flags', 'rolldown-runtime', 'score']);
});
