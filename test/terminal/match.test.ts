import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { describe, expect, test } from 'vitest';
import { jsonLines } from '../support/command.js';
import { KEY } from '../support/emulator.js';
import { launchInProcess, openInProcess, runInProcess, statistics } from '../support/in-process.js';
import { fileWith, fixture } from '../support/records.js';
import { createSimulatedClock } from '../support/simulated-clock.js';

const folder = () => join(process.env.MASTERMIND_HOME, 'matches');

describe('by lines', () => {
  test('two people play a whole match, which the statistics do not see', async () => {
    const lines = ['RG', 'red green blue red', 'RRBB', '', 'review', 'RGBR', 'review', 'YYYY', 'Resign'];
    const { status, stdout, stderr } = await runInProcess(['match', 'Ada', 'Grace'], lines.join('\r\n'));
    expect(status).toBe(0);
    expect(stderr).toMatch(/4 pegs.*\n.*a round that has ended/);
    expect(stdout).toMatch(/Grace broke the code in 2 guesses\. Ada earns 2 points\.[\s\S]*Skill \d+/);
    expect(stdout).toMatch(
      /Grace wins the match,\s11 to 2!\s+Round +1 +2 +Total\nAda +2 +2\nGrace +11 +11\n$/,
    );
    expect((await statistics()).played).toBe(0);
  });

  test('--json answers each line with one, and holds no code while it is being broken', async () => {
    const lines = jsonLines(
      (await runInProcess(['match', 'Ada', 'Grace', '--json'], 'RGBR\nRR\nYYYY\nresign\nPPPP\nPPPP\n'))
        .stdout,
    );
    expect(lines.map(({ phase, error }) => error?.code ?? phase)).toEqual([
      'setting',
      'breaking',
      'wrong-length',
      'breaking',
      'setting',
      'breaking',
      'over',
    ]);
    expect(JSON.stringify(lines.slice(0, 4))).not.toContain('RGBR');
    expect(lines.at(-1)).toMatchObject({ totals: [11, 1], winner: 0 });
  });

  test('the last round can be reviewed too', async () => {
    const input = 'RGBR\nRGBR\nPPPP\nRRBB\nPPPP\n\nreview\nreview 1\nYYYY\nreview\n';
    const { status, stdout } = await runInProcess(['match', 'Ada', 'Grace', '--json'], input);
    const reviews = jsonLines(stdout).flatMap(({ review }) => review?.turns.length ?? []);
    expect([status, reviews]).toEqual([0, [2, 1]]);
  });

  test('a finished match exits even though its pipe stays open', async () => {
    const { exited } = launchInProcess(['match', 'computer:careless', 'computer:careless', '--json']);
    expect(await exited).toBe(0);
  });

  test.each([
    ['', 0],
    ['\n', 0],
    ['review\n', 1],
  ])(
    'with the clock stopped, a match exits once it has answered %j after its last move',
    async (rest, count) => {
      const layer = Layer.setClock({ ...createSimulatedClock(), sleep: () => Effect.never });
      const match = launchInProcess(['match', 'Ada', 'Grace', '--json'], { layer });
      match.stdin.write(`RGBR\nRGBR\nPPPP\nPPPP\n${rest}`);
      for (let line = 0; line < 5; line++) await match.nextLine();
      if (count) expect(JSON.parse(await match.nextLine()).review.turns).toHaveLength(1);
      expect(await match.exited).toBe(0);
    },
  );

  test('a last review needs no line end', async () => {
    const { stdout } = await runInProcess(
      ['match', 'Ada', 'Grace', '--json'],
      'RGBR\nRGBR\nPPPP\nPPPP\nreview',
    );
    expect(jsonLines(stdout).at(-1).review.turns).toHaveLength(1);
  });

  test('with --keep-open, a finished match waits for a slow program', async () => {
    const clock = createSimulatedClock();
    const args = ['match', 'Ada', 'Grace', '--json', '--keep-open'];
    const match = launchInProcess(args, { layer: Layer.setClock(clock) });
    await match.nextLine();
    for (const line of ['RGBR', 'RGBR', 'PPPP', 'PPPP']) await match.ask(line);
    await new Promise((resolve) => clock.schedule(60_000, resolve));
    expect(JSON.parse(await match.ask('review')).review.turns).toHaveLength(1);
    match.stdin.end();
    expect(await match.exited).toBe(0);
  });

  test('two computers need no input', async () => {
    const { status, stdout } = await runInProcess([
      'match',
      'computer:best',
      'Computer:Careless',
      '--rounds',
      '4',
      '--json',
    ]);
    expect([status, jsonLines(stdout).at(-1)]).toMatchObject([0, { phase: 'over', sheet: { length: 4 } }]);
  });

  test('--resume opens a match of version 1, and passes over a damaged file without changing it', async () => {
    mkdirSync(folder(), { recursive: true });
    writeFileSync(join(folder(), '1.json'), JSON.stringify(fixture('match.json')));
    writeFileSync(join(folder(), '2.json'), '{"format":');
    const { stdout, stderr } = await runInProcess(['match', '--resume'], 'GRWB\n');
    expect(stdout).toMatch(/Ada wins the\s+match, 5 to 2!/);
    expect(stderr).toMatch(/^Skipped .*2\.json/);
    expect(readFileSync(join(folder(), '2.json'), 'utf8')).toBe('{"format":');
    expect(await runInProcess(['match', '--resume'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no unfinished match'),
    });
  });

  test('two programs that resume one match each keep their moves', async () => {
    await runInProcess(['match', 'Ada', 'Grace'], 'RGBR\n');
    const both = [
      launchInProcess(['match', '--resume', '--json']),
      launchInProcess(['match', '--resume', '--json']),
    ];
    for (const { nextLine } of both) await nextLine();
    await both[0].ask('RRBB');
    await both[1].ask('YYYY');
    const movesIn = (name) => JSON.parse(readFileSync(join(folder(), name), 'utf8')).played[0].moves;
    expect(readdirSync(folder()).sort().map(movesIn)).toEqual([['RRBB'], ['YYYY']]);
  });

  test('a match that cannot be saved says so once, and plays on', async () => {
    process.env.MASTERMIND_HOME = fileWith('');
    const { status, stderr } = await runInProcess(['match', 'Ada', 'Grace'], 'RGBR\nRGBR\nRGBR\nRGBR\n');
    expect([status, stderr.match(/saved/gi)?.length]).toEqual([0, 1]);
  });

  test.each([
    [['--rounds', '3'], 'even'],
    [['a', 'b', 'c'], 'two players'],
    [['computer:genius'], 'careless, careful, strong, best'],
    [['\x1b[2J'], 'plain text'],
    [['--resume', 'Ada'], 'its own players'],
  ])('%j is wrong usage', async (args, cause) => {
    const { status, stderr } = await runInProcess(['match', ...args]);
    expect([status, stderr.includes(cause), stderr.includes('\x1b')]).toEqual([2, true, false]);
  });
});

describe('on a terminal', () => {
  test('the computer breaks a code row by row, and an interrupted match goes on', async () => {
    const first = openInProcess(['match', 'Ada', 'computer:strong']);
    await first.shows('Ada, set a code');
    first.type('rgbr\r');
    await first.shows(/1 │.*exact/);
    const firstRow = first.screen().match(/1 │.*exact/)[0];
    await first.interrupt();
    await openInProcess(['match', '--resume']).shows(firstRow);
  });

  test('the code is hidden while it is set and handed over, and the score sheet shows throughout', async () => {
    const terminal = openInProcess(['match', 'Ada', 'Grace']);
    const step = async (keys, expected) => {
      terminal.type(keys);
      await terminal.shows(expected);
      expect(terminal.screen()).toMatch(/Round +1 +2 +Total\n ?Ada .*\n ?Grace /);
    };
    await step('', 'Ada, set a code for Grace.');
    await step('yyyw', /\* +\* +\* +\[?\*/);
    expect(terminal.screen()).not.toMatch(/Y +Y/);
    await step('?', /Y +Y +Y +\[?W/);
    await step(KEY.enter, 'Hand over to Grace.');
    expect(terminal.screen()).not.toMatch(/Y +Y/);
    await step('rrrr', 'Hand over to Grace.');
    await step(KEY.enter, 'Grace is breaking the code of Ada.');
    await step('rrbb\ryyyw\r', 'Grace broke the code in 2 guesses. Ada earns 2 points.');
    await step('\t', /Review of round 1[\s\S]*Skill/);
    await step(KEY.escape, 'Enter next round');
    await step(KEY.enter, 'Grace, set a code for Ada.');
    await step('pppp', /\* +\* +\* +\[?\*/);
    await step('\r\rxx', /Grace wins the match,\s+11 to 2!/);
    terminal.type('q');
    expect(await terminal.exited).toBe(0);
    expect(terminal.screen()).toMatch(/Grace +11 +11/);
  });
});
