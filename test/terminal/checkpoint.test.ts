import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import * as Effect from 'effect/Effect';
import { beforeEach, expect, test } from 'vitest';
import { KEY } from '../support/emulator.js';
import { scratchFolder } from '../support/folders.js';
import { launchInProcess, openInProcess, runInProcess } from '../support/in-process.js';

const SAVED = readFileSync(new URL('../solver/version-1/optimal.json', import.meta.url), 'utf8');

let folder = '';
let file = '';
beforeEach(() => {
  folder = scratchFolder();
  file = `${folder}/run.json`;
});

const argsOf = (line) => ['strategy', ...line.split(' '), '--checkpoint', file];

test('a finished search leaves its checkpoint, and a second run continues from it', async () => {
  const first = await runInProcess(argsOf('optimal --colors 5'));
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining('2463'), stderr: '' });
  const second = await runInProcess(argsOf('optimal --colors 5'));
  expect(second).toEqual({ ...first, stderr: `Continuing from ${file}.\n` });
  expect(readdirSync(folder)).toEqual(['run.json']);
});

test('what a kill during a save left behind is removed, and nothing else', async () => {
  const others = ['other.json.tmp-8624800000a1b2c3', 'run.json.tmp-notes'];
  for (const name of [...others, 'run.json.tmp-8624800000a1b2c3']) writeFileSync(`${folder}/${name}`, '{');
  await runInProcess(argsOf('optimal --colors 3'));
  expect(readdirSync(folder).sort()).toEqual([...others, 'run.json'].sort());
});

test('the tree cannot replace the checkpoint through a link to the file or to its folder', async () => {
  const refusal = { status: 2, stderr: expect.stringContaining('name the same file') };
  symlinkSync(folder, `${folder}/here`);
  expect(await runInProcess([...argsOf('optimal'), '--tree', `${folder}/here/run.json`])).toMatchObject(
    refusal,
  );

  writeFileSync(file, SAVED);
  symlinkSync(file, `${folder}/link.json`);
  expect(await runInProcess([...argsOf('optimal'), '--tree', `${folder}/link.json`])).toMatchObject(refusal);
  expect(readFileSync(file, 'utf8')).toBe(SAVED);
});

test.each([
  ['--checkpoint', '', 'The name of the file to write is empty.'],
  ['--tree', '', 'The name of the file to write is empty.'],
  ['--checkpoint', '--json', 'Expected the name of a file to write, but got --json.'],
  ['--tree', '-', 'Expected the name of a file to write, but got -.'],
])('%s "%s" is refused before the search', async (flag, name, message) => {
  expect(await runInProcess(['strategy', 'optimal', flag, name])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('Ctrl-C saves the search, and prints what it has found', async () => {
  const terminal = openInProcess(argsOf('optimal --colors 10 --threads 1'), { columns: 200 });
  await terminal.shows(/best total/);
  terminal.type(KEY.ctrlC);
  expect(await terminal.exited).toBe(130);
  const [, best, lowerBound] = terminal.screen().match(/Best total +(\d+)\s+Lower bound +(\d+)/);
  expect([Number(lowerBound) <= 55_632, Number(best) >= 55_632]).toEqual([true, true]);
  expect(terminal.screen()).toContain('Run the same command to continue.');
  expect(Object.keys(JSON.parse(readFileSync(file, 'utf8')).content.plans).length).toBeGreaterThan(0);
});

test('a save that fails is reported once, and the search goes on and saves again', async () => {
  let waits = 0;
  const sleep = () => Effect.async((resume) => void setTimeout(() => resume(Effect.sync(() => waits++)), 5));
  const wrap = (command) =>
    Effect.clockWith((clock) => Effect.withClock(command, Object.create(clock, { sleep: { value: sleep } })));
  const command = launchInProcess(argsOf('optimal --colors 10 --threads 1 --memory 1'), { wrap });
  await expect.poll(() => existsSync(file)).toBe(true);

  rmSync(folder, { recursive: true });
  const waitsBefore = waits;
  await expect.poll(() => waits).toBeGreaterThan(waitsBefore + 2);
  expect(command.stderr()).toBe(`Could not write ${file}: there is no such file or folder.\n`);

  mkdirSync(folder);
  await expect.poll(() => existsSync(file)).toBe(true);
  await command.interrupt();
});

test.each([
  ['indented', JSON.stringify(JSON.parse(SAVED), null, 2).replaceAll('\n', '\r\n')],
  ['with a byte-order mark', `\ufeff${SAVED}`],
  ['as UTF-16', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
])('a checkpoint that was saved again %s is read', async (_, text) => {
  writeFileSync(file, text);
  expect(await runInProcess(argsOf('optimal'))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('5625'),
  });
});

const middle = SAVED.length >> 1;
const OTHER_LETTER = SAVED[middle] === 'A' ? 'B' : 'A';
const FOR_STANDARD = 'it is for optimal on 4 pegs and 6 colors, and this is';

test.each([
  ['optimal', 'it is empty', ''],
  ['optimal', 'it is damaged', SAVED.slice(0, middle)],
  ['optimal', 'it is damaged', SAVED.slice(0, middle) + OTHER_LETTER + SAVED.slice(middle + 1)],
  ['optimal --colors 7', 'it is damaged', SAVED.replace('"colors":6', '"colors":7')],
  ['optimal', 'it is not a checkpoint', 'My notes\n'],
  ['optimal', 'it is not a checkpoint', 'null'],
  ['optimal', 'it is not a checkpoint', '{"guess":"RRBB","remaining":1296}'],
  ['optimal', 'it is from a later version of this program', SAVED.replace('"version":1', '"version":2')],
  ['optimal --colors 7', `${FOR_STANDARD} optimal on 4 pegs and 7 colors`, SAVED],
  [
    'optimal --strict --no-duplicates',
    `${FOR_STANDARD} optimal on 4 pegs and 6 colors (no duplicates, strict)`,
    SAVED,
  ],
  ['optimal --max-guesses 5', `${FOR_STANDARD} optimal on 4 pegs and 6 colors (at most 5 guesses)`, SAVED],
  ['deep', `${FOR_STANDARD} deep on 4 pegs and 6 colors`, SAVED],
])('strategy %s refuses a file and leaves it alone when %s', async (line, reason, text) => {
  writeFileSync(file, text);
  expect(await runInProcess(argsOf(line))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`Could not continue from ${file}: ${reason}.`),
  });
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test.each([
  ['knuth', 'Only optimal and deep take a checkpoint'],
  ['best', 'Unknown strategy "best"'],
  ['optimal --pegs 6', 'the limit for optimal'],
  ['optimal --tree FILE', '--tree and --checkpoint name the same file'],
])('strategy %s with a checkpoint is refused, and writes nothing', async (line, message) => {
  const args = argsOf(line).map((arg) => (arg === 'FILE' ? file : arg));
  expect(await runInProcess(args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(folder)).toEqual([]);
});
