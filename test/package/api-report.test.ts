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
    if (/^\w/.test(line)) owner = entry;
    return /^import|^$/.test(line) ? [] : [`${owner} ${entry}`];
  });
}

test('it holds all that the first release had', () => {
  const now = new Set(entriesOf(readFileSync(REPORT, 'utf8')));
  const released = entriesOf(readFileSync(new URL('released-api.txt', import.meta.url), 'utf8'));
  // The one exception: this type is now spelled with the names of its guards and actions.
  expect(released.filter((entry) => !now.has(entry))).toEqual([
    expect.stringMatching(/^type MastermindMachine =/),
  ]);
});
