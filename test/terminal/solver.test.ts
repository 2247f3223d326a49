import { readdirSync, readFileSync } from 'node:fs';
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { KEY } from '../support/emulator.js';
import { scratchFolder } from '../support/folders.js';
import { openInProcess, runInProcess } from '../support/in-process.js';

test('solve gives each turn with the codes left', async () => {
  const { turns } = JSON.parse((await runInProcess(['solve', 'g y g b', '--json'])).stdout);
  expect(turns[0]).toEqual({ guess: 'RRBB', exact: 1, inexact: 0, remaining: 256, estimated: false });
  expect(turns.at(-1)).toMatchObject({ guess: 'GYGB', exact: 4, remaining: 1 });
});

test('solve plays to the end, unless a limit is given', async () => {
  const args = ['solve', 'KK', '--pegs', '2', '--colors', '10', '--strategy', 'first', '--digits'];
  expect((await runInProcess(args)).stdout).toMatch(/\n10 {2}00 {2}2 exact, 0 inexact {2}solved\n$/);
  expect(await runInProcess([...args, '--max-guesses', '3'])).toMatchObject({
    status: 1,
    stderr: 'first did not break the code within 3 guesses.\n',
  });
});

test('strategy prints its figures and writes its tree', async () => {
  const folder = scratchFolder();
  const { stdout, stderr } = await runInProcess([
    'strategy',
    'knuth',
    '--opening',
    '1123',
    '--tree',
    `${folder}/tree.json`,
    '--json',
  ]);
  expect([Object.keys(JSON.parse(stdout)), stderr]).toEqual([
    ['total', 'average', 'worst', 'opening', 'distribution'],
    '',
  ]);
  expect(JSON.parse(readFileSync(`${folder}/tree.json`, 'utf8'))).toMatchObject({
    guess: 'RRBG',
    next: { '0,0': { remaining: 81 } },
  });
  expect(readdirSync(folder)).toEqual(['tree.json']);
});

test('the help gives the limits that are enforced', async () => {
  const limitIn = async (line) => (await runInProcess(line.split(' '))).stderr.match(/ is ([\d,]+)\./)[1];
  expect((await runInProcess(['strategy', '--help'])).stdout).toContain(
    `${await limitIn('strategy knuth --pegs 10')} codes, or ${await limitIn('strategy optimal --pegs 10')} for optimal`,
  );
});

test.each([
  ['strategy optimal --max-guesses 4', 1, 'within 4 guesses'],
  ['solve RGBW --strategy optimal --max-guesses 4', 1, 'within 4 guesses'],
  ['strategy knuth --tree /no/such/folder/tree.json', 1, 'there is no such file or folder'],
  ['strategy knuth --pegs 10 --colors 10', 2, '10,000,000,000 codes, and the limit for knuth is 1,048,576'],
  ['strategy optimal --pegs 5 --colors 9', 2, 'the limit for optimal is 32,768. The deep strategy'],
  ['assist RRBGW=1,1 --pegs 5 --colors 10 --strategy optimal', 2, 'the limit for optimal is 10,737'],
  ['strategy deep --width wide', 2, 'width must be a whole number from 1 to 1000, not "wide".'],
  ['solve RGBW --threads 0', 2, 'threads must be a whole number from 1 to 64'],
  ['assist RRBB=1,0 --width 3', 2, 'Only deep takes a width'],
  ['solve 1234567890 --pegs 10 --colors 10 --strategy optimal', 2, 'the limit for optimal is 32,768'],
  ['strategy best', 2, 'Unknown strategy "best"'],
  ['strategy knuth --opening RRB', 2, 'Bad opening'],
  ['solve RGB', 2, 'Bad secret'],
])('%s is status %i', async (line, status, message) => {
  expect(await runInProcess(line.split(' '))).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ['knuth --pegs 6 --colors 9', /░+ \d+%/, /^$/],
  [
    'optimal --colors 10',
    /░+ \d+% {2}best total 5\d{4}, lower bound \d{5}/,
    /^Stopped before the end\.\nBest total {3}5\d{4}\nLower bound {2}\d{5}$/,
  ],
  [
    'optimal --colors 10 --max-guesses 7 --opening RRBB',
    /% {2}lower bound \d{5}/,
    /^Stopped before the end\. These figures are for the given opening only\.\nBest total {3}none yet\nLower bound/,
  ],
  ['optimal --colors 10 --json', /best total/, /^{"bestTotal":5\d{4},"lowerBound":\d{5}}$/],
])('strategy %s shows progress, and Ctrl-C stops it', async (line, progress, result) => {
  const terminal = openInProcess(['strategy', ...line.split(' ')]);
  await terminal.shows(progress);
  terminal.type(KEY.ctrlC);
  expect(await terminal.exited).toBe(130);
  expect(terminal.screen().trim()).toMatch(result);
});

test.each([
  ['strategy optimal --colors 10', /far sooner\.\nA run with --checkpoint FILE/],
  ['solve RGBW --strategy optimal --colors 10', /far sooner\.\n[█░]/],
  ['assist --strategy optimal --colors 10', /far sooner\.\n[█░]/],
  ['assist RRRR=0,0 --strategy optimal --colors 10', /far sooner\.\n[█░]/],
])('%s says, when it takes long, that a proof can take hours', async (line, ending) => {
  const sleep = { value: () => Effect.void };
  const wrap = (command) =>
    Effect.clockWith((clock) => Effect.withClock(command, Object.create(clock, { sleep })));
  const terminal = openInProcess([...line.split(' '), '--threads', '1'], { wrap });
  await terminal.shows(/^A proof can take hours/m);
  await terminal.shows(ending);
  await terminal.interrupt();
});

test('on a narrow terminal, progress stays on one line', async () => {
  const terminal = openInProcess(['strategy', 'optimal', '--colors', '10'], { columns: 40 });
  await terminal.shows(/^[█░]+ \d+% {2}\d{5} to 5\d{4}\s*$/);
});

test('--width reaches every command that takes a strategy', async () => {
  const json = async (line) => JSON.parse((await runInProcess([...line.split(' '), '--json'])).stdout);
  expect([(await json('strategy deep --width 1')).opening, (await json('strategy deep')).opening]).toEqual([
    'RBGW',
    'RRBG',
  ]);
  expect((await json('solve GYGB --strategy deep --width 1')).turns[0].guess).toBe('RBGW');
  expect((await json('assist --strategy deep --width 1')).suggestion).toBe('RBGW');
  expect((await json('assist --strategy deep')).suggestion).toBe('RRBG');
});
