import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRiddle, explainClues } from '../../src/riddle/index.js';
import { folderStorage } from '../../src/saves/folder.js';
import { ROOT } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { openInProcess, runInProcess, statistics } from '../support/in-process.js';

/** Its answer is WPPW. */
const EASY = ['riddle', '--level', 'easy', '--seed', '1'];

const jsonLines = async (args) =>
  (await runInProcess([...args, '--json'])).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('marks are kept for --resume, and a riddle counts once, apart from the games', async () => {
  const first = await runInProcess(EASY, 'cross all green\nCROSS 2 RB\nuncross 2 b\ncross 9 R\nRGB\nquit\n');
  expect(first).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/peg from 1 to 4[\s\S]*Expected 4 pegs[\s\S]*Saved/),
  });
  const second = await runInProcess(['riddle', '--resume'], 'white purple purple white\n');
  expect(second.stdout).toMatch(/Peg 2: \. B \. W P Y[\s\S]*Solved!\n$/);
  const third = await runInProcess(
    ['riddle', 'https://example.org/riddles.html#riddle=easy-4x6-1'],
    'resign\n',
  );
  expect(third).toMatchObject({
    stdout: expect.stringMatching(/The answer is WPPW.\n$/),
    stderr: expect.stringMatching(/not count/),
  });
  expect(await jsonLines(['riddle', '--stats'])).toMatchObject([{ played: 1, unaided: 1, bestMs: null }]);
  expect((await statistics()).played).toBe(0);
  expect((await runInProcess(['riddle', '--resume'])).stderr).toMatch(/no unfinished riddle/);
});

test('at a terminal a riddle is timed, and Ctrl-C keeps it', async () => {
  const terminal = openInProcess(EASY);
  await terminal.shows(/Answer:/);
  await terminal.interrupt();
  const resumed = openInProcess(['riddle', '--resume']);
  await resumed.shows(/Answer:/);
  resumed.type('wppw\r');
  expect(await resumed.exited).toBe(0);
  expect((await runInProcess(['riddle', '--stats'])).stdout).toMatch(
    /Easy, 4 × 6: 1 of 1 solved, 1 unaided, best time \d+:\d\d/,
  );
});

test('input that ends early is a failure, and a lock speaks in words', async () => {
  expect(await runInProcess(['riddle', '--lock', '--seed', '1'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/3 digits from 0 to 9[\s\S]* 1 {2}\d{3} {2}\w+ digits? (is|are) right/),
  });
});

test('--json gives different riddles, each of which its seed and its id make again', async () => {
  const riddles = await jsonLines([...EASY, '--pegs', '2', '--colors', '3', '--count', '12']);
  expect(new Set(riddles.map(({ turns }) => JSON.stringify(turns))).size).toBe(12);
  for (const riddle of [riddles[0], riddles[11]]) {
    const { rules, level, seed, id } = riddle;
    expect(riddle).toMatchObject((await createRiddle({ rules, level, seed })).value);
    expect(await jsonLines(['riddle', id])).toEqual([riddle]);
  }
  expect(await jsonLines([...EASY, '--digits'])).toMatchObject([{ solution: '4554' }]);
  expect(await jsonLines(['riddle', '--daily', '2026-03-12'])).toMatchObject([
    { seed: 'daily 2026-03-12', level: 'medium' },
  ]);
  expect((await runInProcess([...EASY, '--url', 'https://example.org/app'])).stdout).toBe(
    'https://example.org/app/riddles.html#riddle=easy-4x6-1\n',
  );
});

test("a sheet has the solutions apart from the riddles, and the pegs' names as text", async () => {
  const path = join(scratchFolder(), 'class.html');
  const { status } = await runInProcess([
    ...EASY,
    '--count',
    '3',
    '--sheet',
    path,
    '--palette',
    '<b>,blue,green,white,purple,yellow',
  ]);
  const [riddles, solutions] = readFileSync(path, 'utf8').split('<section class="solutions">');
  expect([status, riddles.match(/<article>/g).length, solutions.match(/<article>/g).length]).toEqual([
    0, 3, 3,
  ]);
  expect(riddles).not.toMatch(/WPPW|<li>/);
  expect(solutions).toMatch(/Solution 1: WPPW[\s\S]*<li>Row/);
  expect(riddles + solutions).not.toContain('<b>');
  // A border alone leaves a hole in the middle of a filled mark.
  expect(riddles).toMatch(/\.mark\.exact \{[^}]*background: #000;[^}]* print-color-adjust: exact/);
});

test.each([
  [['--level', 'evil'], 2, '--level must be easy, medium or hard'],
  [['--count', '0'], 2, '--count must be a whole number from 1 to 1000'],
  [['--pegs', '7'], 2, 'at most 6 pegs'],
  [['--pegs', '2', '--level', 'hard'], 2, 'too small for a hard riddle'],
  [['--daily', '--seed', '1'], 2, 'its own board, level and seed'],
  [['nonsense'], 2, "not a riddle's id or link"],
  [
    ['--pegs', '2', '--colors', '2', '--level', 'easy', '--count', '99', '--json'],
    1,
    'different riddles were found',
  ],
  [['--sheet', 'no/such/folder.html'], 1, 'Could not write'],
])('riddle %j is refused', async (args, status, message) => {
  expect(await runInProcess(['riddle', ...args])).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});

test('assist --explain gives the steps, for rows that are given or typed, and none for a conflict', async () => {
  const { steps } = (await explainClues({ turns: [{ guess: 'GGWW', exact: 0, inexact: 0 }] })).value;
  expect(await jsonLines(['assist', '--explain', 'GGWW=0,0'])).toMatchObject([{ steps }]);
  expect(await jsonLines(['assist', '--explain', 'GGWW=0,0', 'GGWW=1,0'])).toMatchObject([
    { steps: [], conflict: {} },
  ]);
  expect((await runInProcess(['assist', '--explain'], 'GGWW=0,0\n')).stdout).toContain(
    ` 1. ${steps[0].message}\n`,
  );
});

test('an export carries the riddles, and an import adds each once', async () => {
  await runInProcess(EASY, 'WPPW\n');
  await runInProcess(['play', '--secret', 'RGBR'], 'RGBR\n');
  const riddleStatistics = async () => (await runInProcess(['riddle', '--stats', '--json'])).stdout;
  const before = await riddleStatistics();
  const { stdout: backup } = await runInProcess(['export', '--all']);
  rmSync(join(process.env.MASTERMIND_HOME, 'riddles'), { recursive: true });
  expect(await riddleStatistics()).not.toBe(before);

  const importText = (text) => runInProcess(['import', '-'], text);
  expect(await importText(backup)).toMatchObject({
    status: 0,
    stdout: 'Imported 0 games. 1 was here already. Imported 1 riddle.\n',
  });
  expect(await riddleStatistics()).toBe(before);
  const reformatted = JSON.stringify(JSON.parse(backup), null, 2);
  expect((await importText(reformatted)).stdout).toContain('Imported 0 riddles.');
  expect(await importText(backup.replace('"solved"', '"lost"'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 riddle in the file could not be read.'),
  });

  await folderStorage(join(process.env.MASTERMIND_HOME, 'riddles')).writeNote('riddle-damaged', '{');
  expect((await runInProcess(['export', '--all'])).stderr).toMatch(/1 saved riddle could not be read/);
});

test('the stored export of a riddle is imported, with its best time', async () => {
  const path = join(ROOT, 'test/record/version-2/riddle-export.json');
  expect(await runInProcess(['import', path])).toMatchObject({ status: 0 });
  expect((await runInProcess(['riddle', '--stats'])).stdout).toContain('best time 1:23');
});
