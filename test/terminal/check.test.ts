import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { describe, expect, test, vi } from 'vitest';
import { COMMAND, jsonLines, launch, run } from '../support/command.js';
import { scratchFolder } from '../support/folders.js';
import { BRIEF, check, PATIENT, PRELUDE, SMALL } from '../support/scripts.js';
import { KEY, openCommand } from '../support/terminal.js';

vi.setConfig(PATIENT);

const OURS = [process.execPath, COMMAND];

function isRunning(id) {
  const stat = `/proc/${id}/stat`;
  return existsSync(stat) && !/\) Z /.test(readFileSync(stat, 'utf8'));
}

describe('our own commands pass', () => {
  test.each([
    ['scorer', ['--colors', '4'], ['score'], 65_536],
    [
      'scorer',
      ['--palette', 'red,blue,brown', '--names'],
      ['score', '--json', '--palette', 'red,blue,brown'],
      6561,
    ],
    ['classic', [], ['classic'], 19],
    ['game', ['--sample', '4'], ['play', '--no-save'], 4],
  ])('as a %s with %j', (kind, flags, ours, checked) => {
    const { status, stdout } = run(['check', kind, '--json', ...flags, '--', ...OURS, ...ours]);
    expect([JSON.parse(stdout), status]).toMatchObject([
      { passed: true, checked, failure: null, diagnosis: null },
      0,
    ]);
  });

  test.each([[[]], [['--digits']], [['--palette', '012345']]])('as a tree with %j', (flags) => {
    const file = join(scratchFolder(), 'tree.json');
    run(['strategy', 'most-parts', '--tree', file, ...flags]);
    writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
    const { status, stdout } = run(['check', 'tree', file, ...flags]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Total +5668 +5801 +5625$/m)]);
  });
});

describe('a right program passes, though it', () => {
  test.each([
    [
      'scorer',
      'has a banner and a summary',
      "say('Example: 1 black, 0 white\\n'); let n = 0; scorer((b, w) => (n++, b + ' ' + w)); say(n + ' pairs, 0 errors\\n')",
    ],
    [
      'scorer',
      'prints key pegs, and a blank line for none',
      "scorer((b, w) => 'B'.repeat(b) + 'W'.repeat(w))",
    ],
    [
      'scorer',
      'prints each number on a line',
      "scorer((b, w, line) => line + '\\nWhite: ' + w + '\\r\\nBlack: ' + b)",
    ],
    [
      'scorer',
      'never notices the end of its input',
      "for (;;) { process.exit = () => { for (;;) say('again: '); }; say(score(...read().split(' ')).join() + '\\n'); }",
    ],
    [
      'scorer',
      'gives the inexact count first',
      'scorer((b, w) => [w, b].join())',
      '--order',
      'inexact,exact',
    ],
    [
      'scorer',
      'has words for a win and for nothing',
      "scorer((b, w) => (b === 2 ? 'Correct! You win!' : b + w ? b + ' ' + w : 'No matches'))",
    ],
    [
      'scorer',
      'has words for a win, and two lines for the rest',
      "scorer((b, w) => (b === 2 ? 'You win!' : b + '\\n' + w))",
    ],
    ['scorer', 'prints plus and minus signs', "scorer((b, w) => '+'.repeat(b) + '-'.repeat(w))"],
    ...Object.entries({
      'key pegs': "'B'.repeat(b) + 'W'.repeat(w)",
      'only what is not zero': "b === 2 ? 'You win' : b ? b + ' black' : w ? w + ' white' : 'No matches'",
    }).map(([name, answer]) => [
      'scorer',
      `loses input that comes at once, and prints ${name}`,
      `for (const bytes = Buffer.alloc(9999); fs.readSync(0, bytes); ) { const [b, w] = score(...String(bytes).slice(0, 5).split(' ')); say((${answer}) + '\\n'); }`,
    ]),
    [
      'scorer',
      'takes longer than the timeout for all pairs, and prints only at its end',
      "const lines = all(); if (lines.length > 50) sleep(1e6); say(lines.map((line) => score(...line.split(' ')) + '\\n').join(''))",
    ],
    ...['', 'for (;;) '].map((loop) => [
      'bot',
      `skips its second question at a win${loop && ', and goes on'}`,
      `${loop}play((g) => say(g + '\\nBlack? '), () => { const b = read(); return b === '2' ? [2, 0] : [b, (say('White? '), read())]; })`,
      '--separator',
      '\\n',
    ]),
    [
      'bot',
      'names a code after its win, and then waits',
      "play((g) => say('Try ' + g + '\\n')); say('Next time try GB\\n'); read()",
    ],
    [
      'bot',
      'repeats the feedback and lists its guesses',
      "const seen = []; play((g) => { if (seen[0]) say(seen.at(-1) + ' was wrong\\n'); seen.push(g); say('Try ' + g + '\\n'); }); say(seen.join('\\n') + '\\n')",
    ],
    [
      'bot',
      'lists the codes that it might guess',
      "let n = 0; play((g) => say((n++ ? codes : [g, 'GG']).map((code) => (n > 1 ? '- ' : '') + code + '\\n').join('') + 'Move: ' + g + '\\n'))",
    ],
    [
      'bot',
      'goes on to the next game, with a prompt',
      "for (;;) say('Found ' + play((g) => say(g + '\\nFeedback? ')) + '\\n')",
    ],
    ['bot', 'waits for Enter at the end', "play((g) => say(g + '\\n')); say('Press Enter to quit'); read()"],
    [
      'bot',
      'wants key pegs',
      "play((g) => say(g + '\\n'), () => { const line = read(); return ['x', 'o'].map((mark) => line.split(mark).length - 1); })",
      '--marks',
      'xo',
    ],
    [
      'bot',
      'prints nothing until it ends',
      "let text = ''; process.on('exit', () => say(text)); play((g) => (text += g + '\\n'))",
    ],
  ])('is a %s that %s', (kind, _, script, ...flags) => {
    expect(check(kind, script, ...flags)).toMatchObject({
      failure: null,
      status: 0,
      ...(kind === 'bot' && { checked: 9, total: 24 }),
    });
  });
});

describe('a conversation that fails shows its last lines and a flag', () => {
  test.each([
    ['bot', "say('Guess: 0 0\\n'); read()", 'illegal-guess', '--palette 012', '< Guess: 0 0'],
    [
      'bot',
      "play((g) => say(g + '\\nBlack? '), () => [read(), say('White? '), read()])",
      'stalled',
      '--separator "\\n"',
      '< White? ',
    ],
    ['bot', "say('RR\\nUse + and -: '); read(); process.exit(1)", 'crashed', '--marks +-', '< Use + and -: '],
    ['bot', "say('RR\\nFeedback? '); read(); sleep(1e6)", 'stalled', '--timeout', '< Feedback? '],
    ['bot', "say('Your name? '); read()", 'stalled', '--setup', '< Your name? '],
    ['bot', "for (;;) { say('RR\\n'); read(); }", 'loop', '--order', '< RR'],
    [
      'game',
      "for (;;) { say('Guess: '); read(); say('Invalid. Use digits.\\n'); }",
      'unreadable',
      '--digits',
      '< Invalid. Use digits.',
    ],
    [
      'scorer',
      "read(); console.error('\\x1b[31mBoom\\x07'); process.exit(3)",
      'crashed',
      '--separator',
      '! Boom\\u{7}',
    ],
  ])('for a %s (%#)', (kind, script, failure, flag, line) => {
    expect(
      check(kind, script, ...(['stalled', 'illegal-guess'].includes(failure) ? BRIEF : [])),
    ).toMatchObject({
      status: 1,
      failure: { kind: failure, hint: expect.stringContaining(flag), lines: expect.arrayContaining([line]) },
    });
  });

  test.each([
    ['scorer', "say(score(...read().split(' ')) + '\\n')", [], /^It answers one pair/],
    ['bot', "say('Guess 1 - RR\\n'); read(); process.exit(1)", [], /^If it wants the two numbers/],
    ['game', "for (;;) { say('Guess: '); read(); say('Invalid.\\n'); }", ['--digits'], /try --palette or/],
  ])('but no flag that would not help a %s', (kind, script, flags, hint) => {
    expect(check(kind, script, ...flags).failure.hint).toMatch(hint);
  });

  test('and the pair on which a scorer crashes', () => {
    const script =
      "for (;;) { const line = read(); if (line === 'BG GB') throw 1; say(score(...line.split(' ')).join() + '\\n'); }";
    expect(check('scorer', script).failure).toMatchObject({ kind: 'crashed', secret: 'BG', guess: 'GB' });
  });
});

describe('a class', () => {
  const note = "fs.appendFileSync('ids', process.pid + '\\n');";
  const child = (options) =>
    `const child = require('node:child_process').spawn('sleep', ['600'], ${options}); child.unref(); fs.appendFileSync('ids', child.pid + '\\n');`;
  const right = "scorer((b, w) => b + ' ' + w)";
  const hangs = [`${child('{ detached: true }')} process.on('SIGTERM', () => {}); for (;;);`, 'stalled'];
  const SCRIPTS = {
    '=cmd|<b>&"x"': [`console.error('=1+1 ]]> <b> & \\x00 \\ufffe'); process.exit(1)`, 'crashed'],
    floods: ["for (;;) try { say('flood '.repeat(1000)); } catch {}", 'flooded'],
    hangs,
    'leaves a child': [child("{ stdio: 'ignore' }") + right, 'left-running'],
    'leaves a daemon': [child("{ detached: true, stdio: 'inherit' }") + right, 'left-running'],
    swapped: ["scorer((b, w) => w + ' ' + b)", 'wrong-answer'],
    Zoë: [right, undefined],
  };

  function classIn(scripts) {
    const root = scratchFolder();
    for (const [name, [script]] of Object.entries(scripts)) {
      mkdirSync(join(root, name));
      writeFileSync(join(root, name, 'main.cjs'), PRELUDE + note + script);
    }
    writeFileSync(join(root, 'notes.txt'), '');
    const idsOf = (name) =>
      readFileSync(join(root, name, 'ids'), 'utf8')
        .trim()
        .split('\n');
    return { root, idsOf };
  }

  test.runIf(process.platform === 'linux')(
    'fails each bad program alone, leaves nothing running, and keeps text as text',
    () => {
      const { root, idsOf } = classIn(SCRIPTS);
      const flags = ['--each', '*', '--csv', 'out.csv', '--junit', 'out.xml', ...SMALL];
      const { status, stdout } = run(['check', 'scorer', ...flags, '--', process.execPath, 'main.cjs'], '', {
        cwd: root,
      });
      expect([status, stdout]).toEqual([
        1,
        expect.stringMatching(
          /^Zoë +passed +81\n.*^swapped +FAILED +81 +swapped\n\n1 of 7 passed. For the reasons, see out.csv/ms,
        ),
      ]);
      expect(Object.keys(SCRIPTS).flatMap(idsOf).filter(isRunning)).toEqual([]);

      const [head, ...rows] = readFileSync(join(root, 'out.csv'), 'utf8').trimEnd().split('\r\n');
      expect(head).toMatch(/^\ufefffolder,passed,checked,failure,diagnosis,/);
      const cells = rows.map((row) =>
        [...`${row},`.matchAll(/("(?:[^"]|"")*"|[^,]*),/g)].map(([, cell]) =>
          cell.replace(/^"|"$/g, '').replaceAll('""', '"'),
        ),
      );
      expect(Object.fromEntries(cells.map(([name, , , kind]) => [name, kind]))).toEqual(
        Object.fromEntries(
          Object.entries(SCRIPTS).map(([name, [, kind]]) => [name.replace(/^=/, "'="), kind ?? '']),
        ),
      );
      expect(cells.flat().filter((cell) => /^[=+@-]|\p{C}/u.test(cell))).toEqual([]);

      const { document } = new JSDOM(readFileSync(join(root, 'out.xml')), { contentType: 'text/xml' }).window;
      const cases = [...document.querySelectorAll('testcase')];
      expect(cases.map((each) => each.getAttribute('name'))).toEqual(Object.keys(SCRIPTS).sort());
      expect(cases[0].textContent).toContain('! =1+1 ]]> <b> & \\u{0} \\u{fffe}');
      expect(document.querySelector('testsuite').getAttribute('failures')).toBe('6');
    },
  );

  test('builds in each folder, where a failed build or a missing program fails that folder alone', () => {
    const { root } = classIn({ broken: ['}'], empty: [right], good: [right] });
    const build = `"${process.execPath}" --check main.cjs && case "$PWD" in */good) ln -s "${process.execPath}" built;; esac`;
    const { status, stdout } = run([
      'check',
      'scorer',
      '--json',
      ...SMALL,
      '--build',
      build,
      '--each',
      join(root, '*'),
      '--',
      './built',
      'main.cjs',
    ]);
    expect([status, JSON.parse(stdout).folders.map(({ failure }) => failure?.kind)]).toEqual([
      1,
      ['build-failed', 'not-started', undefined],
    ]);
  });

  test.runIf(process.platform === 'linux')(
    'shows progress, and leaves nothing running after Ctrl-C',
    async () => {
      const { root, idsOf } = classIn({ a: hangs });
      const terminal = openCommand([
        'check',
        'bot',
        '--timeout',
        '60',
        '--each',
        join(root, 'a'),
        '--',
        process.execPath,
        'main.cjs',
      ]);
      await terminal.shows(/░+ 0%/);
      await expect.poll(() => idsOf('a')).toHaveLength(2);
      terminal.type(KEY.ctrlC);
      expect([await terminal.exited, idsOf('a').filter(isRunning)]).toEqual([130, []]);
    },
  );
});

test.each([
  ['scorer -- no-such-program', 'Could not start "no-such-program"'],
  ['tree no-such.json', 'Could not read'],
  ['scorer', "required argument 'command'"],
  ['solver -- x', 'scorer, classic, game, bot, tree'],
  ['classic --pegs 5 -- x', '--pegs does not apply to "check classic".'],
  ['bot --unlimited -- x', '--unlimited does not apply to "check bot".'],
  ['bot --timeout soon -- x', '--timeout must be'],
  ['bot --match ( -- x', '--match: Invalid regular expression'],
  ['bot --marks X -- x', '--marks must be'],
  ['bot --sample 0 -- x', 'sample must be'],
  ['bot --each no-such-folder -- x', 'Could not open no-such-folder'],
  ['bot --csv no-such-folder/out.csv -- x', 'Could not write'],
])('check %s is status 2', (line, message) => {
  expect(run(['check', ...line.split(' ')])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('score without codes', () => {
  test('answers each line as soon as it comes', async () => {
    const { ask } = launch(['score']);
    expect([await ask('RGBR RRGR'), await ask('red red blue, r b r')]).toEqual([
      '2 exact, 1 inexact',
      '1 exact, 2 inexact',
    ]);
  });

  test('keeps its answers in step past a bad line', () => {
    const { status, stdout, stderr } = run(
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
