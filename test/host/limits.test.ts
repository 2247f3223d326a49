// What keeps a host open to everyone and its store bounded, and what makes sure that the owner hears of each ending.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createHost, folderStore, memoryStore } from '../../src/host/index.js';
import { scratchFolder } from '../support/folders.js';
import { clientOf } from '../support/hosts.js';

const HOUR = 3_600_000;

/** A store as the docs of an earlier release describe it, which keeps only the record and the expiry time. */
function storeOfFourFunctions() {
  const { read, write, countPlaying, removeExpired } = memoryStore();
  return {
    read,
    countPlaying,
    removeExpired,
    write: (id, { record, expiresAt }) => write(id, { record, expiresAt }),
  };
}

function hostOn(store, { limits, ...options } = {}) {
  const client = clientOf(
    createHost({
      store,
      chooseSecret: () => 'RGBR',
      identify: (request) => request.headers.get('Who'),
      limits: { requestsPerSecond: Infinity, ...limits },
      ...options,
    }),
  );
  return {
    ...client,
    /** Starts a game a moment after the last one, and plays these guesses. Resolves to its id, or to the refusal's status. */
    async open(who, guesses = []) {
      vi.advanceTimersByTime(1);
      const { id, status } = await client.call('POST', 'games', {}, who ? { Who: who } : {});
      for (const [index, guess] of id ? guesses.entries() : []) await client.guess(id, index + 1, guess);
      return id ?? status;
    },
    statuses: (...ids) => Promise.all(ids.map(async (id) => (await client.view(id)).status)),
  };
}

/** A new host sweeps on its first request. Resolves when that sweep is over. */
async function sweepOnce(store, onEnd) {
  const waitUntil = vi.fn();
  await createHost({ store, onEnd }).fetch(new Request('http://host.test/games/none'), {}, { waitUntil });
  await waitUntil.mock.calls[0][0];
}

const useFakeDate = () => vi.useFakeTimers({ toFake: ['Date'] });
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const WHOLE_STORES = [
  ['memory', memoryStore],
  ['a folder', () => folderStore(scratchFolder())],
];

describe.each([...WHOLE_STORES, ['a store of four functions', storeOfFourFunctions]])(
  'in %s',
  (_, openStore) => {
    test('at the limit, games with no move give way first, and then only games that are long idle', async () => {
      useFakeDate();
      const store = openStore();
      const host = hostOn(store, { limits: { openGames: 3 } });
      const played = await host.open(undefined, ['RRBB']);
      const [older, newer] = [await host.open(), await host.open()];
      const fourth = await host.open(undefined, ['RRBB']);
      expect(await host.statuses(played, older, newer, fourth)).toEqual([200, 404, 200, 200]);
      expect(await host.resign(older)).toEqual({
        status: 404,
        error: expect.objectContaining({ code: 'no-such-game' }),
      });

      vi.advanceTimersByTime(1);
      await host.guess(newer, 1, 'RRBB');
      expect(await host.open()).toBe(503);
      vi.advanceTimersByTime(HOUR + 1000);
      await host.guess(played, 2, 'RRBB');
      const fifth = await host.open();
      expect(await host.statuses(played, newer, fourth, fifth)).toEqual([200, 200, 404, 200]);
      expect(await store.countPlaying()).toBe(3);
    });

    test("a known client's flood costs only its own games, and leaves room for others", async () => {
      useFakeDate();
      const host = hostOn(openStore(), { limits: { openGames: 6 } });
      const untouched = await host.open('Ann');
      for (let count = 0; count < 10; count++) await host.open('flood');
      const later = [];
      for (let count = 0; count < 5; count++) later.push(await host.open('flood', ['RRBB']));
      expect(later.slice(3)).toEqual([503, 503]);
      expect(await host.statuses(untouched, await host.open('Bo'))).toEqual([200, 200]);
    });

    test('starts that come at once stay within the limit', async () => {
      const store = openStore();
      const host = hostOn(store, { limits: { openGames: 2 } });
      await Promise.all(Array.from({ length: 6 }, () => host.create()));
      expect(await store.countPlaying()).toBe(2);
    });

    test('idle time removes only unfinished games, and a chosen secret stays hidden', async () => {
      useFakeDate();
      const store = openStore();
      const host = hostOn(store);
      const [open, resigned] = [await host.open('Ann', ['RRBB']), await host.open('Ann')];
      await host.resign(resigned);
      vi.advanceTimersByTime(100 * 24 * HOUR);
      await store.removeExpired(Date.now());
      expect(await host.statuses(open, resigned)).toEqual([404, 200]);
      expect((await host.view(resigned)).view).not.toHaveProperty('secret');
      expect(await store.read(resigned)).not.toHaveProperty('client');
    });

    test('an ending that a dead process did not report is reported when the client repeats its move', async () => {
      const store = openStore();
      const neverReturns = vi.fn(() => new Promise(() => {}));
      const dying = hostOn(store, { onEnd: neverReturns });
      const onEnd = vi.fn();
      const other = hostOn(store, { onEnd });
      const { id } = await other.create();
      dying.guess(id, 1, 'RGBR');
      await expect.poll(() => neverReturns.mock.calls.length).toBeGreaterThan(0);
      await other.guess(id, 1, 'RGBR');
      await other.guess(id, 1, 'RGBR');
      expect(onEnd.mock.calls.map(([game]) => [game.id, game.view.status])).toEqual([[id, 'won']]);
    });
  },
);

describe.each(WHOLE_STORES)('in %s', (_, openStore) => {
  test("a client's share holds across processes, and a move in another process saves a game", async () => {
    useFakeDate();
    const store = openStore();
    const [first, second] = [0, 1].map(() => hostOn(store, { limits: { gamesPerClient: 2 } }));
    const games = [await first.open('Ann'), await first.open('Ann')];
    await second.guess(games[0], 1, 'RRBB');
    games.push(await first.open('Ann', ['RRBB']));
    expect(await first.statuses(...games)).toEqual([200, 404, 200]);
    expect(await second.open('Ann')).toBe(503);
  });

  test('the latest finished games are kept, and games that gave way take none of their places', async () => {
    useFakeDate();
    const host = hostOn(openStore(), { limits: { finishedGames: 2, openGames: 1 } });
    const won = [await host.open(undefined, ['RGBR']), await host.open(undefined, ['RGBR'])];
    for (let count = 0; count < 3; count++) await host.open();
    won.push(await host.open(undefined, ['RGBR']));
    expect(await host.statuses(...won)).toEqual([404, 200, 200]);
  });

  test("an ending is reported until onEnd succeeds, and never with another client's request", async () => {
    useFakeDate();
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const store = openStore();
    const id = await hostOn(store, { onEnd: () => Promise.reject(new Error('down')) }).open('Ann', ['RGBR']);

    const onEnd = vi.fn();
    await hostOn(store, { onEnd }).open('Bo');
    await expect.poll(() => store.listUnreported()).toEqual([]);
    await hostOn(store, { onEnd }).guess(id, 1, 'RGBR');
    expect(onEnd.mock.calls.map(([game, request]) => [game.id, [...request.headers]])).toEqual([[id, []]]);
  });

  test('timed games that nobody asks about again are reported, and only abandoned games expire', async () => {
    useFakeDate();
    const store = openStore();
    const onEnd = vi.fn();
    vi.stubGlobal('navigator', { userAgent: 'Cloudflare-Workers' });
    const host = hostOn(store, { onEnd });
    const untimed = await host.open();
    const timed = [];
    // These are more games than one sweep ends on Cloudflare, where there are no timers either.
    for (let count = 0; count < 22; count++) {
      vi.advanceTimersByTime(1);
      timed.push((await host.create({ rules: { timeLimit: 60 } })).id);
    }

    vi.advanceTimersByTime(25 * HOUR);
    await sweepOnce(store, onEnd);
    await sweepOnce(store, onEnd);
    expect(onEnd.mock.calls.map(([{ id }]) => id).sort()).toEqual(timed.toSorted());
    expect(await store.read(untimed)).toBeUndefined();
    const { view } = await host.view(timed[0]);
    expect([view.reason, view.secret]).toEqual(['out-of-time', undefined]);
  });

  test('the first sweep after a deadline reports the game', async () => {
    useFakeDate();
    const store = openStore();
    const onEnd = vi.fn();
    const host = hostOn(store);
    const { id } = await host.create({ rules: { timeLimit: 10 } });
    await host.create({ rules: { timeLimit: 11 } });
    vi.advanceTimersByTime(10_000);
    await sweepOnce(store, onEnd);
    expect(onEnd.mock.calls).toMatchObject([[{ id, view: { reason: 'out-of-time' } }, {}]]);
  });

  test('a game that gives way after its time has run out is reported', async () => {
    useFakeDate();
    const store = openStore();
    const onEnd = vi.fn();
    const host = hostOn(store, { onEnd, limits: { openGames: 1 } });
    const { id } = await host.create({ rules: { timeLimit: 10 } });
    vi.advanceTimersByTime(10_000);
    expect(await host.statuses(await host.open())).toEqual([200]);
    await sweepOnce(store, onEnd);
    expect(onEnd.mock.calls).toMatchObject([[{ id, view: { reason: 'out-of-time' } }, {}]]);
  });
});

test('with no further request, each timed game is reported within five seconds of its deadline', async () => {
  vi.useFakeTimers();
  const ended = [];
  const host = hostOn(memoryStore(), { onEnd: ({ view }) => ended.push(view.rules.timeLimit) });
  for (const timeLimit of [600, 10, 3600]) await host.create({ rules: { timeLimit } });
  await vi.advanceTimersByTimeAsync(15_000);
  expect(ended).toEqual([10]);
  await vi.advanceTimersByTimeAsync(590_000);
  expect(ended).toEqual([10, 600]);
  await vi.advanceTimersByTimeAsync(3_000_000);
  expect([ended, vi.getTimerCount()]).toEqual([[10, 600, 3600], 0]);
});

test('by default a class of 300 plays from one address, and the store is listed ever more rarely', async () => {
  useFakeDate();
  const store = memoryStore();
  const listPlaying = vi.fn(store.listPlaying);
  const host = hostOn({ ...store, listPlaying });
  for (let count = 0; count < 300; count++) await host.open('school');
  expect(await store.countPlaying()).toBe(300);
  listPlaying.mockClear();
  for (let count = 0; count < 60; count++) await host.open('school');
  expect(listPlaying.mock.calls.length).toBeLessThan(10);
});

test("a sweep that outlasts the response is handed to the runtime's waitUntil", async () => {
  let finishSweep = () => {};
  const removeExpired = () => new Promise((resolve) => (finishSweep = resolve));
  const trimFinished = vi.fn();
  const waitUntil = vi.fn();
  const { fetch } = createHost({ store: { ...memoryStore(), removeExpired, trimFinished } });
  const response = await fetch(new Request('http://host.test/games', { method: 'POST' }), {}, { waitUntil });
  expect([response.status, trimFinished.mock.calls.length]).toEqual([201, 0]);
  finishSweep();
  await waitUntil.mock.calls[0][0];
  expect(trimFinished).toHaveBeenCalledOnce();
});
