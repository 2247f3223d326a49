import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPORT, reportApi } from '../../scripts/api-report.js';

test("the committed report is the build's API (after an addition, run node scripts/api-report.js)", async () => {
  expect(await reportApi()).toBe(readFileSync(REPORT, 'utf8'));
});

/** Each line, under the heading or declaration that it belongs to. */
function entriesOf(report) {
  let owner = '';
  return report.split('\n').flatMap((line) => {
    const entry = line.trim().replace(/,$/, '');
    const [, element, attributes] = line.match(/^(Mastermind\w+): (.*)/) ?? [];
    if (element) return attributes.split(', ').map((name) => `${element} ${name}`);
    if (/^\w/.test(line)) owner = entry;
    return /^import|^$/.test(line) ? [] : [`${owner} ${entry}`];
  });
}

const SCORE = 'mastermind score [options] <secret> <guess>';

test('it holds all that the first release had', () => {
  const now = new Set(entriesOf(readFileSync(REPORT, 'utf8')));
  const released = entriesOf(readFileSync(new URL('released-api.txt', import.meta.url), 'utf8'));
  expect(released.filter((entry) => !now.has(entry))).toEqual([
    // Its codes are optional, and its flags are the same.
    ...[SCORE, '--pegs <n>', '--colors <n>', '--no-duplicates', '--json'].map((line) => `${SCORE} ${line}`),
    // This heading follows another command now.
    expect.stringMatching(/ == Attributes and events$/),
    // These two inherit `strategy` from MethodOptions.
    ...['AdviceOptions extends CoachOptions {', 'ChoiceOptions extends WorkOptions {'].flatMap((name) =>
      [`interface ${name}`, 'readonly strategy?: Strategy | undefined;', '}'].map(
        (line) => `interface ${name} ${line}`,
      ),
    ),
    // It inherits `digits` from WordingOptions.
    'interface CoachOptions extends WorkOptions { interface CoachOptions extends WorkOptions {',
    'interface CoachOptions extends WorkOptions { readonly digits?: boolean | undefined;',
    'interface CoachOptions extends WorkOptions { }',
    // Its strategy may be a function too.
    expect.stringMatching(/^function evaluateStrategy\(/),
    // It takes a remote game too.
    'class MastermindBoard extends LitElement { set game(game: Game | null | undefined);',
    // It takes null and undefined too.
    'class MastermindBoard extends LitElement { set row(row: Row | string);',
    // It is spelled with the names of its guards and actions.
    expect.stringMatching(/^type MastermindMachine =/),
    // It has `deep` too.
    expect.stringMatching(/^type Strategy =/),
    // It may be given a second argument.
    'interface WorkOptions { readonly onProgress?: ((share: number) => void) | undefined;',
  ]);
});
