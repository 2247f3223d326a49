// The flags of `mastermind check`, and its reports on a whole class. The graded programs are scripted.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { formatCsv } from '../../src/terminal/check/report-files.js';
import { jsonLines } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { launchInProcess, runInProcess } from '../support/in-process.js';
import { runWithPrograms, SMALL_BOARD, score } from '../support/scripted-programs.js';

describe('our own tree passes', () => {
  async function checkOwnTree(...flags) {
    const file = join(scratchFolder(), 'tree.json');
    await runInProcess(['strategy', 'most-parts', '--tree', file, ...flags]);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
    return runInProcess(['check', 'tree', file, ...flags]);
  }

  test('and is compared with knuth and the optimum', async () => {
    const { status, stdout } = await checkOwnTree();
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Total +5668 +5801 +5625$/m)]);
  });

  test.each([[['--digits']], [['--palette', '012345']]])('with the same figures under %j', async (flags) => {
    const { stdout } = await checkOwnTree('--pegs', '3');
    expect(await checkOwnTree('--pegs', '3', ...flags)).toEqual({ status: 0, stdout, stderr: '' });
  });
});

describe('a class', () => {
  async function scorer(io, order = (counts) => counts) {
    for (const line of await io.readAll()) io.say(`${order(score(...line.split(' '))).join(' ')}\n`);
  }

  function createFolders(names) {
    const root = scratchFolder();
    for (const name of names) mkdirSync(join(root, name));
    writeFileSync(join(root, 'notes.txt'), '');
    return root;
  }

  function parseCsvRow(row) {
    const cells = [...`${row},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)];
    return cells.map(([, cell]) => cell.replace(/^"|"$/g, '').replaceAll('""', '"'));
  }

  test('fails each bad program alone, and keeps text as text', async () => {
    const programs = {
      '=cmd|<b>&"x"'(io) {
        io.complain('=1+1 ]]> <b> & \x00 \ufffe\n');
        io.exit(1);
      },
      floods: (io) => io.flood('flood '),
      hangs(io) {
        io.startChild();
        return io.hang();
      },
      'leaves a child'(io) {
        io.startChild();
        return scorer(io);
      },
      swapped: (io) => scorer(io, (counts) => counts.toReversed()),
      Zoë: scorer,
    };
    const root = createFolders(Object.keys(programs));
    const csv = join(root, 'out.csv');
    const xml = join(root, 'out.xml');
    const flags = ['--each', join(root, '*'), '--csv', csv, '--junit', xml, ...SMALL_BOARD];
    const { status, stdout } = await runWithPrograms(['check', 'scorer', ...flags, '--', 'x'], programs);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /Zoë +passed +81\n.*swapped +FAILED +81 +swapped\n.*notes.txt +inconclusive +0 +not-a-folder\n\n1 of 7 passed, 2 failed, and 4 could not be judged.*out.csv/s,
    );

    const [headings, ...rows] = readFileSync(csv, 'utf8').trimEnd().split('\r\n');
    expect(headings).toMatch(/^\ufefffolder,passed,checked,failure,diagnosis,/);
    const cells = rows.map(parseCsvRow);
    expect(
      Object.fromEntries(cells.map(([folder, , , kind]) => [folder.slice(root.length + 1), kind])),
    ).toEqual({
      '=cmd|<b>&"x"': 'crashed',
      floods: 'flooded',
      hangs: 'stalled',
      'leaves a child': 'left-running',
      swapped: 'wrong-answer',
      Zoë: '',
      'notes.txt': 'not-a-folder',
    });
    expect(cells.flat().filter((cell) => /^[=+@-]|\p{C}/u.test(cell))).toEqual([]);

    const { document } = new JSDOM(readFileSync(xml), { contentType: 'text/xml' }).window;
    const cases = [...document.querySelectorAll('testcase')];
    const folders = Object.keys(programs).map((name) => join(root, name));
    expect(cases.map((each) => each.getAttribute('name'))).toEqual([
      ...folders.sort(),
      join(root, 'notes.txt'),
    ]);
    expect(cases[0].textContent).toContain(' =1+1 ]]> <b> & \\u{0} \\u{fffe}');
    const suite = document.querySelector('testsuite');
    expect([suite.getAttribute('failures'), suite.getAttribute('errors')]).toEqual(['2', '4']);
    expect(['failure', 'error'].map((tag) => document.querySelectorAll(tag).length)).toEqual([2, 4]);
  });

  const TWO_STUDENTS = { ada: scorer, alan: (io) => scorer(io, (counts) => counts.toReversed()) };
  const checkTwoStudents = (root, flags, programs = TWO_STUDENTS) =>
    runWithPrograms(
      ['check', 'scorer', '--each', join(root, '*'), ...flags, ...SMALL_BOARD, '--', 'x'],
      programs,
    );

  test('gets a report for each student, without the hints for the teacher', async () => {
    const root = createFolders(['ada', 'alan']);
    const reports = join(root, 'reports');
    await checkTwoStudents(root, ['--feedback', reports]);
    await checkTwoStudents(root, ['--feedback', reports]);
    expect(readdirSync(reports)).toEqual(['ada.txt', 'alan.txt', 'notes.txt.txt']);
    const report = readFileSync(join(reports, 'alan.txt'), 'utf8');
    expect(report).toMatch(/^Mastermind scorer: alan\n\nFailed\..*Diagnosis: swapped/s);
    expect(report).not.toContain('--order');
  });

  test('is told what is wrong with a command that has no "--", or one file for two results', async () => {
    const root = createFolders(['ada', 'alan']);
    expect(await runInProcess(['check', 'scorer', '--each', root, 'python3', 'main.py'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('after --'),
    });
    const file = join(root, 'results');
    expect(await checkTwoStudents(root, ['--csv', file, '--junit', file])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the same file'),
    });
  });

  test('that is named in place of its folders is told so', async () => {
    const root = createFolders(['class']);
    function lacksItsFile(io) {
      io.complain('No such file\n');
      io.exit(2);
    }
    const args = ['check', 'scorer', '--each', join(root, 'class'), '--', 'python3', 'main.py'];
    const { stdout } = await runWithPrograms(args, { class: lacksItsFile });
    expect(stdout).toContain(join(root, 'class', '*'));
  });

  test('still gets its table and its other files if one file cannot be written in the end', async () => {
    const root = createFolders(['ada', 'alan']);
    const csv = join(scratchFolder(), 'out.csv');
    const xml = join(scratchFolder(), 'out.xml');
    function blocksTheFile(io) {
      mkdirSync(csv, { recursive: true });
      return scorer(io);
    }
    const programs = { ...TWO_STUDENTS, ada: blocksTheFile };
    const { status, stdout, stderr } = await checkTwoStudents(root, ['--csv', csv, '--junit', xml], programs);
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringContaining('1 of 3 passed'),
      expect.stringContaining('it is a folder'),
    ]);
    expect(readFileSync(xml, 'utf8')).toContain('tests="3"');
  });

  test('has a column for each part, and semicolons and decimal commas where Excel wants them', () => {
    const aspects = { scoring: 'passed', endings: 'failed', layout: 'inconclusive' };
    const report = { folder: 'ada', verdict: 'failed', passed: false, checked: 20, aspects, average: 4.5 };
    const [headings, row] = formatCsv('game', [report], ';').split('\r\n');
    expect(headings).toContain(';verdict;scoring;endings;layout;total;average;');
    expect(row).toContain(';"failed";"passed";"failed";"inconclusive";;4,5;');
  });

  test('a build that never ends fails its folder alone', async () => {
    const root = createFolders(['endless', 'good']);
    const programs = {
      endless: (io) => io.hang(),
      good: (io) => (io.request.useShell ? io.sleep(119_000) : scorer(io)),
    };
    const flags = ['--json', '--build', 'make', '--jobs', '1', '--each', join(root, '*'), ...SMALL_BOARD];
    const { stdout } = await runWithPrograms(['check', 'scorer', ...flags, '--', 'x'], programs);
    expect(JSON.parse(stdout).folders.map(({ failure }) => failure?.message)).toEqual([
      'The build took more than 120 seconds.',
      undefined,
      expect.stringContaining('not a folder'),
    ]);
  });
});

test.each([
  ['scorer --pegs 2 -- no-such-program', 'Could not start "no-such-program"'],
  ['tree no-such.json', 'Could not read'],
  ['scorer', 'the command to run after --'],
  ['solver -- x', 'scorer, classic, game, bot, tree'],
  ['classic --pegs 5 -- x', '--pegs does not apply to "check classic".'],
  ['bot --unlimited -- x', '--unlimited does not apply to "check bot".'],
  ['bot --timeout soon -- x', '--timeout must be'],
  ['bot --match ( -- x', '--match: Invalid regular expression'],
  ['bot --marks X -- x', '--marks must be'],
  ['bot --sample 0 -- x', 'sample must be'],
  ['bot --each no-such-folder -- x', 'Could not open no-such-folder'],
  ['bot --csv no-such-folder/out.csv -- x', 'Could not write'],
  ['bot --csv . -- x', 'it is a folder'],
  ['bot --feedback package.json -- x', 'a file is in the way'],
])('check %s is status 2', async (line, message) => {
  expect(await runInProcess(['check', ...line.split(' ')])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('score without codes', () => {
  test('answers each line as soon as it comes', async () => {
    const { ask } = launchInProcess(['score']);
    expect([await ask('RGBR RRGR'), await ask('red red blue, r b r')]).toEqual([
      '2 exact, 1 inexact',
      '1 exact, 2 inexact',
    ]);
  });

  test('keeps its answers in step past a bad line', async () => {
    const { status, stdout, stderr } = await runInProcess(
      ['score', '--json'],
      '\ufeff1122,1212\r\n\r\nRGB RGBWW\r\nRGBW\r\nRGBOK\tRGBKO',
    );
    expect([status, stderr]).toEqual([1, 'Could not score 2 lines.\n']);
    expect(jsonLines(stdout)).toMatchObject([
      { exact: 2, inexact: 2 },
      { error: { code: 'wrong-length', line: 3 } },
      { error: { line: 4 } },
      { exact: 3, inexact: 2 },
    ]);
  });
});
