// Sample programs in four languages, as real processes.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { ROOT, run } from '../support/command.js';
import { missingLanguages } from '../support/languages.js';
import { PATIENT } from '../support/scripts.js';

vi.setConfig(PATIENT);

const PROGRAMS = `${ROOT}test/check/programs`;
const MISCOUNTS = ['counted-twice', 'counted-once', 'swapped', 'includes-exact'];
const built = mkdtempSync(join(tmpdir(), 'mastermind-'));
afterAll(() => rmSync(built, { recursive: true }));

const LANGUAGES = [
  {
    name: 'Python',
    command: ['python3', `${PROGRAMS}/student.py`],
    flags: { scorer: [], classic: [], game: [], bot: ['--sample', '20'] },
    mistakes: {
      scorer: MISCOUNTS,
      classic: ['counted-twice', 'counted-once', 'last-guess'],
      game: [...MISCOUNTS, 'last-guess'],
      bot: ['swapped'],
    },
  },
  {
    name: 'JavaScript',
    command: [process.execPath, `${PROGRAMS}/student.js`],
    flags: { scorer: ['--palette', '012'], game: ['--palette', '012345'], bot: ['--palette', '012345'] },
    mistakes: { scorer: MISCOUNTS, game: ['counted-twice', 'last-guess'], bot: ['includes-exact'] },
  },
  {
    name: 'C',
    command: [join(built, 'game')],
    build: ['cc', '-o', join(built, 'game'), `${PROGRAMS}/game.c`],
    flags: { game: [] },
    mistakes: { game: ['last-guess'] },
  },
  {
    name: 'Java',
    build: ['javac', '-d', built, `${PROGRAMS}/Student.java`],
    command: ['java', '-XX:TieredStopAtLevel=1', '-cp', built, 'Student'],
    flags: {
      scorer: ['--colors', '3'],
      classic: [],
      game: ['--digits'],
      bot: ['--sample', '10', '--order', 'inexact,exact', '--separator', '\\n'],
    },
    mistakes: { scorer: MISCOUNTS, classic: ['counted-twice', 'last-guess'], game: ['last-guess'], bot: [] },
  },
];

for (const { name, build, command, flags, mistakes } of LANGUAGES) {
  describe.skipIf(missingLanguages().includes(name))(name, () => {
    beforeAll(() => void (build && execFileSync(build[0], build.slice(1))));

    function check(kind, ...mistake) {
      // A mistake shows on a small board too.
      const board =
        kind === 'scorer' && mistake.length > 0 && flags.scorer.length === 0 ? ['--colors', '4'] : [];
      const { status, stdout, stderr } = run([
        'check',
        kind,
        '--json',
        ...flags[kind],
        ...board,
        '--',
        ...command,
        kind,
        ...mistake,
      ]);
      expect(stderr).toBe('');
      return { status, ...JSON.parse(stdout) };
    }

    test.each(Object.keys(flags))('a right %s passes', (kind) => {
      const { notice, ...report } = check(kind);
      expect(report).toMatchObject({ status: 0, passed: true, failure: null, diagnosis: null });
      // Its game ends without a word.
      if (name !== 'JavaScript') expect(notice).toBeUndefined();
    });

    test.each(Object.entries(mistakes).flatMap(([kind, list]) => list.map((mistake) => [kind, mistake])))(
      'a %s with the mistake %s is told so',
      (kind, mistake) => {
        expect(check(kind, mistake)).toMatchObject({
          status: 1,
          passed: false,
          diagnosis: { kind: mistake },
        });
      },
    );

    if (name === 'Java')
      test('a classic program with right counts in another layout fails on layout alone', () => {
        expect(check('classic', 'layout')).toMatchObject({
          status: 1,
          failure: { kind: 'layout', message: expect.stringContaining('line 4 should be') },
          faults: { counts: null, ending: null },
          diagnosis: null,
        });
      });
  });
}
