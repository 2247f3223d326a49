import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { jsonLines } from '../support/command.js';
import { KEY } from '../support/emulator.js';
import { exported, launchInProcess, openInProcess, runInProcess, statistics } from '../support/in-process.js';
import { fileWith, fixture, recordOf, savedFiles, utf16, VERSION_1 } from '../support/records.js';

const play = (input, ...flags) => runInProcess(['play', '--secret', 'RGBR', ...flags], input);

describe('resuming', () => {
  test('takes up the latest unfinished game, which stays one file', async () => {
    await play('YYYY\n');
    await play('RRBB\nbad\nGGWW\n');
    await play('RGBR\n');
    const { status, stdout, stderr } = await runInProcess(['--resume', '--json'], 'RGBR\n');
    expect({ status, lines: jsonLines(stdout) }).toEqual({
      status: 0,
      lines: [{ guess: 'RGBR', exact: 4, inexact: 0, status: 'won' }],
    });
    expect(stderr).toContain('RRBB  2 exact, 1 inexact\nGGWW');
    expect((await exported()).moves).toEqual(['RRBB', 'GGWW', 'RGBR']);
    expect(savedFiles()).toHaveLength(3);
    expect((await runInProcess(['--resume'], 'resign\n')).stderr).toContain('YYYY');
    expect(await runInProcess(['--resume'])).toMatchObject({
      status: 1,
      stderr: 'There is no unfinished game to resume.\n',
    });
  });

  test('continues a file as PowerShell saves it, and leaves the file alone', async () => {
    const bytes = utf16(JSON.stringify(recordOf(['rrbb']), null, 4).replaceAll('\n', '\r\n'));
    const file = fileWith(bytes);
    expect((await runInProcess(['--resume', file], 'RGBR\n')).stdout).toContain('You won in 2 guesses!');
    expect(readFileSync(file)).toEqual(bytes);
    expect(await statistics()).toMatchObject({ played: 1, won: 1 });
  });

  test('shows a finished game without counting it', async () => {
    expect(await runInProcess(['--resume', `${VERSION_1}won.json`])).toMatchObject({
      status: 0,
      stdout: 'You won in 2 guesses!\n',
    });
    expect((await statistics()).played).toBe(0);
  });

  test.each([
    [KEY.enter, /Guess 2 of 10/, ['RRBB', 'YYYY']],
    ['n', /Guess 1 of 10/, ['YYYY']],
  ])('is offered at a terminal (answer %j)', async (answer, status, moves) => {
    await play('RRBB\n');
    const terminal = openInProcess([]);
    await terminal.shows(/Resume this unfinished game\?/);
    terminal.type(answer);
    await terminal.shows(status);
    terminal.type(`yyyy${KEY.enter}q`);
    expect(await terminal.exited).toBe(0);
    expect((await exported()).moves).toEqual(moves);
    expect((await exported('--all'))[0].moves[0]).toBe('RRBB');
  });

  test('is not offered again once turned down, but still works', async () => {
    await play('RRBB\n');
    for (const [question, keys] of [
      ['Resume this unfinished game?', 'nq'],
      ['Guess 1 of 10', 'q'],
    ]) {
      const terminal = openInProcess([]);
      await terminal.shows(question);
      terminal.type(keys);
      await terminal.exited;
    }
    expect((await runInProcess(['--resume'], 'RGBR\n')).stdout).toContain('You won in 2');
  });

  test('a file that is a saved game goes on as that game, and its ending counts once', async () => {
    await play('RRBB\n');
    const file = fileWith(await exported());
    expect((await runInProcess(['--resume', file], 'RGBR\n')).stderr).not.toContain('further');
    expect(savedFiles()).toHaveLength(1);
    expect((await runInProcess(['--resume', file], 'RGBR\n')).stderr).toContain('has gone further');
    expect((await statistics()).played).toBe(1);
  });

  test("at a terminal, an id goes on with that id's game", async () => {
    await play('RRBB\n');
    await openInProcess(['--game', '18M44-XPERH']).shows('Guess 2 of 10');
  });

  test('is offered at a terminal that cannot draw, and not to a pipe', async () => {
    await play('RRBB\n');
    const terminal = openInProcess([], { env: { TERM: 'dumb' } });
    await terminal.shows(/\[Y\/n\]/);
    terminal.type('\r');
    await terminal.shows(/Guess 2 of 10/);
    expect((await runInProcess([], 'resign\n')).stderr).toBe('');
    expect((await exported()).moves).toEqual(['resign']);
  });

  test.each([
    [['--resume', '--pegs', '5'], 'its own rules'],
    [['--daily', '--no-duplicates'], 'its own rules'],
    [['--resume', '--secret', 'RGBR'], 'cannot be used with'],
    [['--daily', '--game', 'x'], 'cannot be used with'],
    [['--daily', '12/03/2023'], 'YYYY-MM-DD'],
    [['--game', '18M44-XPERJ'], 'typing mistake'],
    [['--game', 'x'.repeat(201)], 'limit of 200'],
    [['share', '--url', 'javascript:x'], 'must start with http'],
  ])('%j is wrong usage', async (args, cause) => {
    expect(await runInProcess(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

test('--no-save and an untouched game write nothing', async () => {
  await play('RGBR\n', '--no-save');
  await play('');
  expect(existsSync(process.env.MASTERMIND_HOME)).toBe(false);
  expect(await runInProcess(['export'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'No game has been saved yet.\n',
  });
  expect((await runInProcess(['stats'])).stdout).toContain('No finished games yet');
});

test.each([
  ['1.tmp', '2.tmp'],
  ['tmp-8218400000a1b2c3', 'tmp-8218400001d4e5f6'],
])('a draft that a crash left is removed, once it is old (%s)', async (...endings) => {
  const [old, fresh] = endings.map((ending) => fileWith('{', `games/a_playing.json.${ending}`));
  utimesSync(old, 0, 0);
  await runInProcess(['stats']);
  expect([old, fresh].map(existsSync)).toEqual([false, true]);
});

test('stats draws a chart for each set of rules', async () => {
  await play('RRBB\nRGBR\n');
  await play('resign\n');
  await play('RGBR\n', '--colors', '8');
  expect((await runInProcess(['stats'])).stdout).toBe(`All games
  Played 3, won 2 (67%), streak 1, best streak 1

4 pegs, 6 colors, 10 guesses
  Played 2, won 1 (50%), streak 0, best streak 1
  Guesses to win, 2.00 on average:
  1 0
  2 ${'█'.repeat(40)} 1

4 pegs, 8 colors, 10 guesses
  Played 1, won 1 (100%), streak 1, best streak 1
  Guesses to win, 1.00 on average:
  1 ${'█'.repeat(40)} 1
`);
});

describe('import', () => {
  test('adds each game once, and does not change which was last', async () => {
    await play('YYYY\n');
    expect((await runInProcess(['import', `${VERSION_1}won.json`])).stdout).toBe('Imported 1 game.\n');
    expect((await runInProcess(['import', '-'], readFileSync(`${VERSION_1}list.json`))).stdout).toBe(
      'Imported 3 games. 1 was here already.\n',
    );
    expect((await exported('--all')).filter(({ moves }) => moves[0] !== 'YYYY')).toEqual(
      fixture('list.json'),
    );
    await runInProcess(['import', fileWith(recordOf(['GGGG'], { startedAt: '2001-01-01T00:00Z' }))]);
    expect((await exported()).moves).not.toEqual(['GGGG']);
  });

  test('a later stage of a game replaces an earlier one, and never the other way', async () => {
    const stage = async (...moves) =>
      (await runInProcess(['import', fileWith(recordOf(moves, { uid: 'same' }))])).stdout;
    expect([await stage('RRBB'), await stage('RRBB', 'GGWW'), await stage('RRBB')]).toEqual([
      'Imported 1 game.\n',
      'Imported 1 game.\n',
      'Imported 0 games. 1 was here already.\n',
    ]);
    expect((await exported('--all')).map(({ moves }) => moves)).toEqual([['RRBB', 'GGWW']]);
  });

  test.each([
    ['{"name":"other"}', 'holds no Mastermind games'],
    ['[1, {"a":2}]', 'holds no Mastermind games'],
    [`[${JSON.stringify(recordOf([]))},${'['.repeat(600_000)}${']'.repeat(600_000)}]`, 'nested too deeply'],
    [`${'['.repeat(600_000)}${']'.repeat(600_000)}`, 'holds no Mastermind games'],
  ])("refuses a foreign file in one line of a player's words (%#)", async (text, cause) => {
    expect(await runInProcess(['import', fileWith(text)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^.*${cause}.*\n$`),
    });
  });

  test('names a bad game and takes the rest', async () => {
    expect(await runInProcess(['import', fileWith([recordOf(['RGBR']), recordOf(['RGB'])])])).toEqual({
      status: 1,
      stdout: 'Imported 1 game.\n',
      stderr: 'Game 2 was left out. Bad record, at move 1: Expected 4 pegs, but got 3.\n',
    });
  });
});

test('a challenge can be played by its id or its link, and shared', async () => {
  const link = (
    await runInProcess([
      'challenge',
      'r g b w o',
      '--pegs',
      '5',
      '--colors',
      '8',
      '--url',
      'https://example.org/m/',
    ])
  ).stdout.trim();
  const id = link.replace('https://example.org/m/#game=', '');
  for (const given of [link, id.toLowerCase()])
    expect((await runInProcess(['--game', given], 'RGBWO\n')).stdout).toContain('You won');
  expect((await runInProcess(['share'])).stdout).toBe(
    `Mastermind (5 pegs, 8 colors, 10 guesses): won in 1 guess\n🟩🟩🟩🟩🟩\nGame ${id}\n`,
  );
});

describe('by the clock', () => {
  beforeEach(() => {
    vi.stubEnv('TZ', 'America/New_York');
    vi.useFakeTimers({ toFake: ['Date'] });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  test('the last game played is the last, though the clock has been set back since the one before', async () => {
    vi.setSystemTime('2023-03-12T13:00Z');
    await runInProcess(['--secret', 'RGBR'], 'resign\n');
    vi.setSystemTime('2023-03-12T12:05Z');
    await runInProcess(['--secret', 'RGBR'], 'RGBR\n');
    expect((await runInProcess(['share'])).stdout).toContain('won in 1 guess');
  });

  test('the daily puzzle advances by one across the change to summer time', async () => {
    const times = ['11T23:59-05:00', '12T00:00-05:00', '12T23:59-04:00', '13T00:00-04:00'];
    const days = [];
    for (const time of times) {
      vi.setSystemTime(`2023-03-${time}`);
      await runInProcess(['--daily'], 'resign\n');
      days.push((await exported()).daily);
    }
    expect(days).toEqual(['2023-03-11', '2023-03-12', '2023-03-12', '2023-03-13']);
  });

  test('a game across midnight counts for its first day, and the new puzzle is still to play', async () => {
    vi.setSystemTime('2023-03-12T23:59-04:00');
    const game = launchInProcess(['--daily']);
    await game.ask('RRBB');
    vi.setSystemTime('2023-03-13T00:01-04:00');
    expect(await game.ask('PWPY')).toContain('4 exact');
    expect(await runInProcess(['--daily'], 'GGBR\n')).toMatchObject({
      stdout: expect.stringContaining('You won'),
      stderr: '',
    });
    expect((await statistics()).daily).toEqual({ played: 2, won: 2, currentStreak: 2, bestStreak: 2 });
  });

  test('goes on where it was left, and counts once', async () => {
    await runInProcess(['--daily', '2023-03-12'], 'RRBB\n');
    expect((await runInProcess(['--daily', '2023/3/12'], 'resign\n')).stderr).toContain('RRBB');
    expect((await runInProcess(['--daily', '2023-03-12'], 'PWPY\n')).stderr).toContain('will not count');
    expect(await statistics()).toMatchObject({ played: 1, won: 0 });
    const shared = (await runInProcess(['share', '--url', 'https://example.org/'])).stdout;
    expect(shared).toContain('resigned after 1 guess');
    expect((await runInProcess(['--game', shared, '--no-save'], 'PWPY\n')).stdout).toContain('You won');
  });
});

test('after npm start, a message names the next command as it is typed in a checkout', async () => {
  const inCheckout = { env: { npm_lifecycle_event: 'start' } };
  expect((await runInProcess(['history'], '', inCheckout)).stdout).toContain('"npm start -- play"');
  expect((await runInProcess(['share', '2'], '', inCheckout)).stderr).toContain(
    '"npm start -- history --all"',
  );
  await runInProcess(['play', '--secret', 'RGBR'], 'RGBR\n');
  expect((await runInProcess(['review'], '', inCheckout)).stdout).toContain(
    '"npm start -- review --explain"',
  );
});
