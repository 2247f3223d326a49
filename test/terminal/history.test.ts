import { existsSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { KEY } from '../support/emulator.js';
import { openInProcess, runInProcess, statistics } from '../support/in-process.js';
import { fileWith, fixture, gamesFolder, recordOf } from '../support/records.js';

const ID = '18M44-XPERH';
const at = (minute) => `2026-01-01T10:0${minute}:00Z`;

beforeEach(async () => {
  const records = [
    recordOf(['RRBB', 'RGBR'], { challenge: true, endedAt: at(1) }),
    { ...fixture('daily-resigned.json'), endedAt: at(2) },
    recordOf(['YYYYY'], { secret: 'RGBRP', rules: { pegs: 5 }, startedAt: at(3) }),
  ];
  await runInProcess(['import', fileWith(records)]);
});

test('history tells the kinds of game apart, and gives no secret away', async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  onTestFinished(vi.unstubAllEnvs);
  expect((await runInProcess(['history'])).stdout).toBe(
    `1  2026-01-01 19:03  Own game               1 guess so far          5 pegs, 6 colors, 10 guesses
2  2026-01-01 19:02  Daily 2023-03-12       Resigned after 1 guess
3  2026-01-01 19:01  Challenge 18M44-XPERH  Won in 2 guesses
`,
  );
  const { stdout } = await runInProcess(['history', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([
    { number: 1, kind: 'own', status: 'playing', guesses: 1, rules: { pegs: 5 } },
    { number: 2, kind: 'daily', daily: '2023-03-12', status: 'lost' },
    { number: 3, kind: 'challenge', time: '2026-01-01T10:01:00.000Z' },
  ]);
  expect(stdout).not.toContain('RGBRP');
});

test('history stops at 20 games unless all are asked for', async () => {
  await runInProcess([
    'import',
    fileWith(Array.from({ length: 20 }, (_, index) => recordOf(['RGBR'], { uid: `game${index}` }))),
  ]);
  const latest = await runInProcess(['history']);
  const all = await runInProcess(['history', '--all']);
  expect([latest, all].map(({ stdout }) => stdout.trimEnd().split('\n').length)).toEqual([20, 23]);
  expect([latest.stderr, all.stderr]).toEqual([expect.stringContaining('--all'), '']);
});

test('share, review and --resume take a game by its number', async () => {
  expect((await runInProcess(['share', '3'])).stdout).toContain('won in 2 guesses');
  expect((await runInProcess(['review', '3'])).stdout).toContain('You won in 2 guesses!');
  for (const [number, cause] of [
    ['1', 'Game 1 has not ended. "mastermind play --resume 1"'],
    ['4', 'There is no game 4: "mastermind history --all" lists 3 games.'],
    ['0', 'There is no game 0'],
  ])
    expect(await runInProcess(['share', number])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  expect((await runInProcess(['--resume', '1'], 'RGBRP\n')).stdout).toContain('You won in 2 guesses!');
});

test('a finished challenge shows its result, and counts once however it is played again', async () => {
  const terminal = openInProcess(['--game', ID]);
  await terminal.shows(/You won in 2 guesses![\s\S]*You have played this challenge[\s\S]*P replay/);
  terminal.type(`prgbr${KEY.enter}`);
  await terminal.shows(/Practice[\s\S]*You won in 1 guess!/);
  expect((await runInProcess(['--game', ID], 'RGBR\n')).stdout).toContain('You won in 1 guess!');
  expect(await statistics()).toMatchObject({ played: 2, byRules: [{ average: 2 }] });
});

test("the player's own link does not count again, and history marks a game that does not count", async () => {
  await runInProcess(['--secret', 'YYGG'], 'YYGG\n');
  const id = (await runInProcess(['share'])).stdout.match(/Game (.*)/)[1];
  await openInProcess(['--game', id]).shows(/You won in 1 guess![\s\S]*You have played this challenge/);
  await runInProcess(['--game', id], 'resign\n');
  expect(await statistics()).toMatchObject({ played: 3, won: 2, currentStreak: 1 });
  const [first, second] = (await runInProcess(['history'])).stdout.split('\n');
  expect([first, second].map((line) => line.includes('(does not count)'))).toEqual([true, false]);
});

test('stats leaves out the games of a mode', async () => {
  await runInProcess(['import', fileWith(fixture('with-mode.json'))]);
  expect((await statistics()).played).toBe(2);
});

test('the cache of a large folder gives the same statistics, and follows every change of a file', async () => {
  const save = (index, moves) => fileWith(recordOf(moves, { uid: `game${index}` }), `games/${index}.json`);
  const paths = Array.from({ length: 200 }, (_, index) => save(index, ['RRBB', 'RGBR']));
  const cache = join(gamesFolder(), '.outcomes');
  vi.useFakeTimers({ toFake: ['Date'], now: statSync(paths[0]).ctimeMs });
  onTestFinished(() => vi.useRealTimers());
  const uncached = await statistics();
  // Files this new could still change without a change of their times.
  expect(existsSync(cache)).toBe(false);
  vi.setSystemTime(Date.now() + 600_000);
  await statistics();
  expect(readFileSync(cache, 'utf8')).toContain('"game199"');
  expect(await statistics()).toEqual(uncached);

  // Damage that leaves valid JSON, and a rewrite that keeps the file's size and restores its time.
  writeFileSync(cache, readFileSync(cache, 'utf8').replaceAll('"won"', '"lost"'));
  expect(await statistics()).toEqual(uncached);
  const { atime, mtime } = statSync(paths[0]);
  utimesSync(save(0, ['RRBB', 'YYYY']), atime, mtime);
  expect((await statistics()).played).toBe(uncached.played - 1);

  symlinkSync('missing', join(gamesFolder(), 'broken-link.json'));
  save(0, ['resign']);
  writeFileSync(paths[1], '{');
  rmSync(paths[199]);
  expect((await runInProcess(['stats'])).stderr).toContain('1.json');
  expect(readFileSync(cache, 'utf8')).not.toContain('"game199"');
  writeFileSync(cache, '{"version":1,"outc');
  expect(await statistics()).toMatchObject({ played: uncached.played - 2, won: uncached.won - 3 });
});
