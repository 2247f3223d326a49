import threads from 'node:worker_threads';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { chooseGuess, evaluateStrategy } from '../../src/solver/index.js';
import { rows } from '../support/positions.js';

const { Worker } = threads;
afterEach(() => {
  threads.Worker = Worker;
  vi.restoreAllMocks();
});

/** Lists the real threads that start, each with the jobs that it was given and whether it has ended. */
function watchThreads(onJob = () => {}) {
  const started = [];
  threads.Worker = class extends Worker {
    jobs = 0;
    hasEnded = false;
    constructor(...args) {
      super(...args);
      started.push(this.on('exit', () => (this.hasEnded = true)));
    }
    postMessage(message) {
      super.postMessage(message);
      if (Array.isArray(message)) onJob(this, ++this.jobs);
    }
  };
  return started;
}

/** On this clock all work is long, and this thread rests at every pause, so the others get jobs on any machine. */
function slowClock(started) {
  const [rest, { now }] = [new Int32Array(new SharedArrayBuffer(4)), performance];
  let skipped = 0;
  performance.now = () => {
    if (started.length === 0) skipped += 1000;
    else if (!started.some(({ jobs }) => jobs > 0)) Atomics.wait(rest, 0, 0, 5);
    return now.call(performance) + skipped;
  };
  onTestFinished(() => delete performance.now);
}

const allEnd = (started) => expect.poll(() => started.every(({ hasEnded }) => hasEnded)).toBe(true);

const OPTIMAL = { strategy: 'optimal', rules: { colors: 7 }, tree: true };

test.each([
  ['optimal', (options) => evaluateStrategy({ ...OPTIMAL, ...options })],
  [
    'optimal within a limit',
    (options) => evaluateStrategy({ ...OPTIMAL, rules: {}, guessLimit: 5, ...options }),
  ],
  ['deep', (options) => evaluateStrategy({ ...OPTIMAL, strategy: 'deep', width: 2, ...options })],
  [
    'deep with groups too large for one job',
    (options) =>
      evaluateStrategy({ strategy: 'deep', width: 2, rules: { pegs: 5, colors: 7 }, tree: true, ...options }),
  ],
  [
    'entropy',
    (options) => evaluateStrategy({ strategy: 'entropy', rules: { pegs: 5 }, tree: true, ...options }),
  ],
  [
    'one optimal choice',
    (options) =>
      chooseGuess({ rules: { pegs: 5 }, turns: rows('RRBBG=1,0') }, { strategy: 'optimal', ...options }),
  ],
])('%s gives the same answer on three threads as on one, and ends them', async (_, work) => {
  const started = watchThreads();
  const alone = await work({ threads: 1 });
  expect([alone.ok, started]).toEqual([true, []]);
  slowClock(started);
  expect(await work({ threads: 3 })).toEqual(alone);
  expect([started.length, started.some(({ jobs }) => jobs > 0)]).toEqual([2, true]);
  await allEnd(started);
});

test('short work starts no thread', async () => {
  const started = watchThreads();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  expect((await evaluateStrategy({ strategy: 'optimal', threads: 4 })).value.total).toBe(5625);
  expect(started).toEqual([]);
});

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
  expect((await evaluateStrategy({ ...OPTIMAL, threads: 3 })).value.total).toBe(11228);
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
