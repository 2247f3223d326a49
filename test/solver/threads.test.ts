import threads from 'node:worker_threads';
import { afterEach, expect, test, vi } from 'vitest';
import { evaluateStrategy } from '../../src/solver/index.js';
import { WorkerPool } from '../../src/solver/threads/worker-pool.js';
import { createKernel, NO_SYMMETRY } from './search-setup.js';
import { allEnd, expectSameAnswerOnThreeThreads, slowClock, watchThreads } from './watch-threads.js';

const { Worker } = threads;
afterEach(() => {
  threads.Worker = Worker;
  vi.restoreAllMocks();
});

test.each([
  { strategy: 'optimal', guessLimit: 5 },
  { strategy: 'deep', width: 2, rules: { colors: 7 } },
  { strategy: 'entropy' },
])('%j gives the same answer on three threads as on one, and ends them', (evaluation) =>
  expectSameAnswerOnThreeThreads((options) => evaluateStrategy({ ...evaluation, tree: true, ...options })),
);

test('short work starts no thread', async () => {
  const started = watchThreads();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  expect((await evaluateStrategy({ strategy: 'optimal', threads: 4 })).value.total).toBe(5625);
  expect(started).toEqual([]);
});

test.each([
  [0.9, 0],
  [0.5, 2],
  [0.1, 7],
])(
  'after a second of work, with a share of %d done, a pool of 8 starts %i workers',
  (shareDone, workerCount) => {
    const started = watchThreads();
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    const board = { pegs: 2, colors: 2, duplicates: true, strict: false };
    const pool = new WorkerPool({ board, strategy: 'first', capacity: 4, memory: 0 }, 8, createKernel);
    const root = { candidates: pool.local.evaluator.everyCode, symmetry: NO_SYMMETRY, turn: 1 };
    const batches = [{ root, maxGroupSize: 4 }];
    clock.mockReturnValue(1000);
    pool.shareDone = shareDone;
    pool.run('playOut', { nextInput: () => batches.pop(), onResult() {} }).next();
    pool.stop();
    expect(started).toHaveLength(workerCount);
  },
);

test('aborting ends every thread', async () => {
  const stop = new AbortController();
  const started = watchThreads(() => stop.abort(new Error('Enough')));
  const work = evaluateStrategy({
    strategy: 'optimal',
    rules: { colors: 10 },
    threads: 3,
    signal: stop.signal,
  });
  await expect(work).rejects.toThrow('Enough');
  expect(started).toHaveLength(2);
  await allEnd(started);
});

test('a progress callback that throws ends every thread', async () => {
  const started = watchThreads();
  const onProgress = () => {
    if (started.length > 0) throw new Error('Broken');
  };
  await expect(
    evaluateStrategy({ strategy: 'optimal', rules: { colors: 10 }, threads: 2, onProgress }),
  ).rejects.toThrow('Broken');
  expect(started).toHaveLength(1);
  await allEnd(started);
});

test.each([
  ['one thread fails', (started) => started.slice(0, 1)],
  ['all threads fail', (started) => started],
])('when %s in the middle of a job, the job is done again', async (_, chosen) => {
  const started = watchThreads(
    (thread, jobs) => jobs === 1 && chosen(started).includes(thread) && thread.terminate(),
  );
  slowClock(started);
  expect((await evaluateStrategy({ strategy: 'optimal', tree: true, threads: 3 })).value.total).toBe(5625);
  expect(chosen(started)[0].jobs).toBe(1);
});

test('where threads are forbidden, it runs on one', async () => {
  const refused = vi.fn(() => {
    throw new Error('Access to this API has been restricted');
  });
  threads.Worker = new Proxy(Worker, { construct: refused });
  slowClock([]);
  expect(
    (await evaluateStrategy({ rules: { colors: 5 }, strategy: 'optimal', threads: 2 })).value.total,
  ).toBe(2463);
  expect(refused).toHaveBeenCalledOnce();
});
