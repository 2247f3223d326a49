import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeEach } from 'vitest';

fc.configureGlobal({ seed: 1970, numRuns: 200 });

// Each test's commands save to a home of their own, never to the developer's.
const homes = mkdtempSync(join(tmpdir(), 'mastermind-homes-'));
let count = 0;
process.env.MASTERMIND_HOME = join(homes, 'outside-a-test');
beforeEach(() => {
  process.env.MASTERMIND_HOME = join(homes, String(++count));
});
afterAll(() => rmSync(homes, { recursive: true, force: true, maxRetries: 3 }));
