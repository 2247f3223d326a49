import { readFileSync } from 'node:fs';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { evaluateWithCheckpoint } from '../../src/solver/api.js';
import { Checkpoint } from '../../src/solver/checkpoint.js';
import { parseCheckpoint } from '../../src/terminal/strategy/checkpoint-file.js';
import { replayTree } from '../support/positions.js';

// On this clock every pause ends a slice, so the number of progress reports measures the work that was done.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  vi.stubGlobal('setTimeout', (callback) => setImmediate(callback));
  onTestFinished(() => vi.unstubAllGlobals());
});

async function search(options, saved, stopAfter = Infinity) {
  const checkpoint = new Checkpoint(saved);
  const stop = new AbortController();
  let pauses = 0;
  const onProgress = () => ++pauses === stopAfter && stop.abort();
  const request = { ...options, tree: true, threads: 1, onProgress, signal: stop.signal };
  const result = await evaluateWithCheckpoint(request, checkpoint).catch(() => undefined);
  return { report: result?.value, pauses, saved: checkpoint.snapshot() };
}

const OPTIMAL = { strategy: 'optimal' };
const DEEP = { strategy: 'deep', width: 2 };

test.each([OPTIMAL, { ...OPTIMAL, guessLimit: 5 }, DEEP])(
  '%j, stopped twice, continues to the same tree with less work',
  async (options) => {
    const whole = await search(options);
    const first = await search(options, undefined, Math.floor(whole.pauses / 4));
    const second = await search({ ...options, memory: 1 }, first.saved, Math.floor(whole.pauses / 4));
    const last = await search(options, second.saved);
    expect([first.report, second.report]).toEqual([undefined, undefined]);
    expect(last.report).toEqual(whole.report);
    expect(last.pauses).toBeLessThan(0.9 * whole.pauses);
  },
);

test('what was saved from one opening does not change the result from another', async () => {
  const { saved } = await search({ ...OPTIMAL, opening: 'RRBB' });
  expect((await search(OPTIMAL, saved)).report).toEqual((await search(OPTIMAL)).report);
});

test.each([
  [OPTIMAL, 5625],
  [DEEP, 5627],
])('a version 1 file of %j still saves work', async (options, total) => {
  const bytes = readFileSync(new URL(`version-1/${options.strategy}.json`, import.meta.url));
  const rules = { pegs: 4, colors: 6, duplicates: true, strict: false, maxGuesses: null };
  const saved = parseCheckpoint(bytes, { strategy: options.strategy, ...rules });
  const whole = await search(options);
  const continued = await search(options, saved);
  const lengths = replayTree(continued.report.tree, rules);
  expect([continued.report.total, lengths.reduce((a, b) => a + b)]).toEqual([total, total]);
  expect(continued.pauses).toBeLessThan(0.8 * whole.pauses);
});
