import { existsSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, launch, run } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import {
  exported,
  fileWith,
  fixture,
  recordOf,
  savedFiles,
  statistics,
  utf16,
  VERSION_1,
} from '../support/records.js';
import { KEY, openCommand } from '../support/terminal.js';

const play = (input, ...flags) => run(['play', '--secret', 'RGBR', ...flags], input);

describe('resuming', () => {
  test('takes up the latest unfinished game, which stays one file', () => {
    play('YYYY\n');
    play('RRBB\nbad\nGGWW\n');
    play('RGBR\n');
    const { status, stdout, stderr } = run(['--resume', '--json'], 'RGBR\n');
    expect({ status, lines: jsonLines(stdout) }).toEqual({
      status: 0,
      lines: [{ guess: 'RGBR', exact: 4, inexact: 0, status: 'won' }],
    });
    expect(stderr).toContain('RRBB  2 exact, 1 inexact\nGGWW');
    expect(exported().moves).toEqual(['RRBB', 'GGWW', 'RGBR']);
    expect(savedFiles()).toHaveLength(3);
    expect(run(['--resume'], 'resign\n').stderr).toContain('YYYY');
    expect(run(['--resume'])).toMatchObject({
      status: 1,
      stderr: 'There is no unfinished game to resume.\n',
    });
  });

  test('continues a file as PowerShell saves it, and leaves the file alone', () => {
    const bytes = utf16(JSON.stringify(recordOf(['rrbb']), null, 4).replaceAll('\n', '\r\n'));
    const file = fileWith(bytes);
    expect(run(['--resume', file], 'RGBR\n').stdout).toContain('You won in 2 guesses!');
    expect(readFileSync(file)).toEqual(bytes);
    expect(statistics()).toMatchObject({ played: 1, won: 1 });
  });

  test('shows a finished game without counting it', () => {
    expect(run(['--resume', `${VERSION_1}won.json`])).toMatchObject({
      status: 0,
      stdout: 'You won in 2 guesses!\n',
    });
    expect(statistics().played).toBe(0);
  });

  test.each([
    [KEY.enter, /Guess 2 of 10/, ['RRBB', 'YYYY']],
    ['n', /Guess 1 of 10/, ['YYYY']],
  ])('is offered at a terminal (answer %j)', async (answer, status, moves) => {
    play('RRBB\n');
    const terminal = openCommand([]);
    await terminal.shows(/Resume this unfinished game\?/);
    terminal.type(answer);
    await terminal.shows(status);
    terminal.type(`yyyy${KEY.enter}q`);
    expect(await terminal.exited).toBe(0);
    expect(exported().moves).toEqual(moves);
    expect(exported('--all')[0].moves[0]).toBe('RRBB');
  });

  test('is not offered again once turned down, but still works', async () => {
    play('RRBB\n');
    for (const [question, keys] of [
      ['Resume this unfinished game?', 'nq'],
      ['Guess 1 of 10', 'q'],
    ]) {
      const terminal = openCommand([]);
      await terminal.shows(question);
      terminal.type(keys);
      await terminal.exited;
    }
    expect(run(['--resume'], 'RGBR\n').stdout).toContain('You won in 2');
  });

  test('a file that is a saved game goes on as that game, and its ending counts once', () => {
    play('RRBB\n');
    const file = fileWith(exported());
    expect(run(['--resume', file], 'RGBR\n').stderr).not.toContain('further');
    expect(savedFiles()).toHaveLength(1);
    expect(run(['--resume', file], 'RGBR\n').stderr).toContain('has gone further');
    expect(statistics().played).toBe(1);
  });

  test("at a terminal, an id goes on with that id's game", async () => {
    play('RRBB\n');
    await openCommand(['--game', '18M44-XPERH']).shows('Guess 2 of 10');
  });

  test('is offered at a terminal that cannot draw, and not to a pipe', async () => {
    play('RRBB\n');
    const terminal = openCommand([], { env: { TERM: 'dumb' } });
    await terminal.shows(/\[Y\/n\]/);
    terminal.type('\r');
    await terminal.shows(/Guess 2 of 10/);
    expect(run([], 'resign\n').stderr).toBe('');
    expect(exported().moves).toEqual(['resign']);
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
  ])('%j is wrong usage', (args, cause) => {
    expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

test('--no-save and an untouched game write nothing', () => {
  play('RGBR\n', '--no-save');
  play('');
  expect(existsSync(process.env.MASTERMIND_HOME)).toBe(false);
  expect(run(['export'])).toMatchObject({ status: 1, stdout: '', stderr: 'No game has been saved yet.\n' });
  expect(run(['stats']).stdout).toContain('No finished games yet');
});

test.runIf(process.platform === 'linux')("without MASTERMIND_HOME, games go to the platform's folder", () => {
  const HOME = scratchFolder();
  run(['--secret', 'RGBR'], 'RGBR\n', { env: { HOME } });
  expect(existsSync(join(HOME, '.local/share/mastermind-machine/games'))).toBe(true);
});

test.runIf(process.platform === 'linux')(
  'a relative XDG_DATA_HOME is ignored, and an absolute one is used',
  () => {
    const [HOME, cwd] = [scratchFolder(), scratchFolder()];
    for (const XDG_DATA_HOME of ['relative', join(cwd, 'absolute')])
      run(['--secret', 'RGBR'], 'RGBR\n', { cwd, env: { HOME, XDG_DATA_HOME } });
    expect([readdirSync(cwd), readdirSync(HOME)]).toEqual([['absolute'], ['.local']]);
  },
);

test.each([
  ['1.tmp', '2.tmp'],
  ['tmp-8218400000a1b2c3', 'tmp-8218400001d4e5f6'],
])('a draft that a crash left is removed, once it is old (%s)', (...endings) => {
  const [old, fresh] = endings.map((ending) => fileWith('{', `games/a_playing.json.${ending}`));
  utimesSync(old, 0, 0);
  run(['stats']);
  expect([old, fresh].map(existsSync)).toEqual([false, true]);
});

test('stats draws a chart for each set of rules', () => {
  play('RRBB\nRGBR\n');
  play('resign\n');
  play('RGBR\n', '--colors', '8');
  expect(run(['stats']).stdout).toBe(`All games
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
  test('adds each game once, and does not change which was last', () => {
    play('YYYY\n');
    expect(run(['import', `${VERSION_1}won.json`]).stdout).toBe('Imported 1 game.\n');
    expect(run(['import', '-'], readFileSync(`${VERSION_1}list.json`)).stdout).toBe(
      'Imported 3 games. 1 was here already.\n',
    );
    expect(exported('--all').filter(({ moves }) => moves[0] !== 'YYYY')).toEqual(fixture('list.json'));
    run(['import', fileWith(recordOf(['GGGG'], { startedAt: '2001-01-01T00:00Z' }))]);
    expect(exported().moves).not.toEqual(['GGGG']);
  });

  test('a later stage of a game replaces an earlier one, and never the other way', () => {
    const stage = (...moves) => run(['import', fileWith(recordOf(moves, { uid: 'same' }))]).stdout;
    expect([stage('RRBB'), stage('RRBB', 'GGWW'), stage('RRBB')]).toEqual([
      'Imported 1 game.\n',
      'Imported 1 game.\n',
      'Imported 0 games. 1 was here already.\n',
    ]);
    expect(exported('--all').map(({ moves }) => moves)).toEqual([['RRBB', 'GGWW']]);
  });

  test.each([
    ['{"name":"other"}', 'holds no Mastermind games'],
    ['[1, {"a":2}]', 'holds no Mastermind games'],
    [`[${JSON.stringify(recordOf([]))},${'['.repeat(600_000)}${']'.repeat(600_000)}]`, 'nested too deeply'],
    [`${'['.repeat(600_000)}${']'.repeat(600_000)}`, 'holds no Mastermind games'],
  ])("refuses a foreign file in one line of a player's words (%#)", (text, cause) => {
    expect(run(['import', fileWith(text)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(`^.*${cause}.*\n$`),
    });
  });

  test('names a bad game and takes the rest', () => {
    expect(run(['import', fileWith([recordOf(['RGBR']), recordOf(['RGB'])])])).toEqual({
      status: 1,
      stdout: 'Imported 1 game.\n',
      stderr: 'Game 2 was left out. Bad record, at move 1: Expected 4 pegs, but got 3.\n',
    });
  });
});

test('a challenge can be played by its id or its link, and shared', () => {
  const link = run([
    'challenge',
    'r g b w o',
    '--pegs',
    '5',
    '--colors',
    '8',
    '--url',
    'https://example.org/m/',
  ]).stdout.trim();
  const id = link.replace('https://example.org/m/#game=', '');
  for (const given of [link, id.toLowerCase()])
    expect(run(['--game', given], 'RGBWO\n').stdout).toContain('You won');
  expect(run(['share']).stdout).toBe(
    `Mastermind (5 pegs, 8 colors, 10 guesses): won in 1 guess\n🟩🟩🟩🟩🟩\nGame ${id}\n`,
  );
});

describe('by the clock', () => {
  /** Options for a process in New York whose clock reads from a file. */
  function clockAt(time) {
    const clock = fileWith(time, 'clock');
    const preload = `const Real = Date, now = () => Real.parse(require('node:fs').readFileSync(${JSON.stringify(clock)}, 'utf8'));
      Date = class extends Real { constructor(...args) { args.length ? super(...args) : super(now()); } static now = now; };`;
    return {
      env: {
        ...process.env,
        TZ: 'America/New_York',
        NODE_OPTIONS: `--require "${fileWith(preload, 'clock.cjs')}"`,
      },
    };
  }

  test('the last game played is the last, though the clock has been set back since the one before', () => {
    run(['--secret', 'RGBR'], 'resign\n', clockAt('2023-03-12T13:00Z'));
    run(['--secret', 'RGBR'], 'RGBR\n', clockAt('2023-03-12T12:05Z'));
    expect(run(['share']).stdout).toContain('won in 1 guess');
  });

  test('the daily puzzle advances by one across the change to summer time', () => {
    const times = ['11T23:59-05:00', '12T00:00-05:00', '12T23:59-04:00', '13T00:00-04:00'];
    const days = times.map((time) => {
      run(['--daily'], 'resign\n', clockAt(`2023-03-${time}`));
      return exported().daily;
    });
    expect(days).toEqual(['2023-03-11', '2023-03-12', '2023-03-12', '2023-03-13']);
  });

  test('a game across midnight counts for its first day, and the new puzzle is still to play', async () => {
    const game = launch(['--daily'], clockAt('2023-03-12T23:59-04:00'));
    await game.ask('RRBB');
    const nextDay = clockAt('2023-03-13T00:01-04:00');
    expect(await game.ask('PWPY')).toContain('4 exact');
    expect(run(['--daily'], 'GGBR\n', nextDay)).toMatchObject({
      stdout: expect.stringContaining('You won'),
      stderr: '',
    });
    expect(statistics(nextDay).daily).toEqual({ played: 2, won: 2, currentStreak: 2, bestStreak: 2 });
  });

  test('goes on where it was left, and counts once', () => {
    run(['--daily', '2023-03-12'], 'RRBB\n');
    expect(run(['--daily', '2023/3/12'], 'resign\n').stderr).toContain('RRBB');
    expect(run(['--daily', '2023-03-12'], 'PWPY\n').stderr).toContain('will not count');
    expect(statistics()).toMatchObject({ played: 1, won: 0 });
    const shared = run(['share', '--url', 'https://example.org/']).stdout;
    expect(shared).toContain('resigned after 1 guess');
    expect(run(['--game', shared, '--no-save'], 'PWPY\n').stdout).toContain('You won');
  });
});
