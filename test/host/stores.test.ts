import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createHost, folderStore, memoryStore } from '../../src/host/index.js';
import { withBatchedReads } from '../../src/terminal/server/batched-reads.js';
import { runStoreTests } from '../../src/testing/index.js';
import { scratchFolder } from '../support/folders.js';
import { clientOf } from '../support/hosts.js';
import { VERSION_1 } from '../support/records.js';
import { expectVersion2ToOpen, HOSTED_VERSION_2 } from './version-2.js';

test.each([
  ['memory', memoryStore],
  ['folder', () => folderStore(join(scratchFolder(), 'new', 'folder'))],
])('the %s store passes the store tests', async (_, openStore) => {
  expect(await runStoreTests(openStore)).toEqual({ passed: 10 });
});

/** A store as a user might write it, with one function replaced. */
function storeWith(replace) {
  const games = new Map();
  const isNext = (id, { record }) => record.moves.length === (games.get(id)?.record.moves.length ?? -1) + 1;
  return {
    read: async (id) => games.get(id),
    write: async (id, game) => isNext(id, game) && Boolean(games.set(id, game)),
    countPlaying: async () => [...games.values()].filter(({ record }) => !record.endedAt).length,
    async removeExpired(now) {
      for (const [id, { expiresAt }] of games) if (expiresAt < now) games.delete(id);
    },
    ...replace(games, isNext),
  };
}

test.each([
  ['takes only the next move', (games) => ({ write: async (id, game) => Boolean(games.set(id, game)) })],
  [
    'lets exactly one of several writers win',
    (games, isNext) => ({
      write: async (id, game) => (await isNext(id, game)) && Boolean(games.set(id, game)),
    }),
  ],
  ['gives back what was written last', (games) => ({ read: async (id) => games.get(id) ?? null })],
  ['counts the games under way', (games) => ({ countPlaying: async () => games.size })],
  ['removes a game once it has expired', () => ({ removeExpired: async () => {} })],
  ['removes a game once it has expired', (games) => ({ removeExpired: async () => games.clear() })],
])('a faulty store fails "%s"', async (name, fault) => {
  await expect(runStoreTests(() => storeWith(fault))).rejects.toThrow(`fails "${name}"`);
});

test('a store of four functions passes the tests that apply to it', async () => {
  expect(await runStoreTests(() => storeWith(() => ({})))).toEqual({ passed: 5 });
});

test.each([
  ['lists the games under way', { listPlaying: async () => [] }],
  ['keeps the games that ended last', { trimFinished: async () => {} }],
  ['keeps an ending until it has been reported', { markReported: async () => {} }],
  ['takes only the next version', { contests: { ...memoryStore().contests, write: async () => true } }],
])('a store with a faulty optional member fails "%s"', async (name, fault) => {
  await expect(runStoreTests(() => ({ ...memoryStore(), ...fault }))).rejects.toThrow(`fails "${name}`);
});

test('in a folder, a long game ends up as one small file, and a slow writer cannot bring back an old move', async () => {
  const folder = scratchFolder();
  const store = folderStore(folder);
  const host = clientOf(
    createHost({ store, chooseSecret: () => 'YYYY', limits: { requestsPerSecond: Infinity } }),
  );
  const { id } = await host.create({ rules: { maxGuesses: 100 } });
  await host.guess(id, 1, 'RRRR');
  const rival = await store.read(id);

  // Hold a rival's write of move 2 between its check and its link, while the game goes on past that move.
  const fs = process.getBuiltinModule('node:fs/promises');
  const { link } = fs;
  vi.spyOn(fs, 'link').mockImplementationOnce(async (...paths) => {
    for (const turn of [2, 3]) await host.guess(id, turn, 'RRRR');
    return link(...paths);
  });
  expect(await store.write(id, { ...rival, record: { ...rival.record, moves: ['RRRR', 'BBBB'] } })).toBe(
    false,
  );

  for (let turn = 4; turn <= 100; turn++) await host.guess(id, turn, 'RRRR');
  expect(readdirSync(join(folder, 'finished', id))).toEqual(['100.json']);
  expect(statSync(join(folder, 'finished', id, '100.json')).size).toBeLessThan(2000);
});

test.skipIf(process.platform === 'win32')(
  'in a folder, a move is synced before the previous one is deleted',
  async () => {
    const folder = scratchFolder();
    const host = clientOf(createHost({ store: folderStore(folder) }));
    const { id } = await host.create();
    const fs = process.getBuiltinModule('node:fs/promises');
    const { open } = fs;
    const namesAtSync = [];
    vi.spyOn(fs, 'open').mockImplementation(async (path, flags) => {
      const handle = await open(path, flags);
      vi.spyOn(handle, 'sync').mockImplementation(async () => namesAtSync.push(readdirSync(path)));
      return handle;
    });
    await host.guess(id, 1, 'RRBB');
    expect(namesAtSync).toEqual([['0.json', '1.json']]);
  },
);

test('a folder of version 1 opens, and its games play on', async () => {
  const folder = scratchFolder();
  cpSync(`${VERSION_1}hosted`, folder, { recursive: true });
  const host = clientOf(createHost({ store: folderStore(folder) }));
  const [playing] = readdirSync(join(folder, 'playing'));
  const [finished] = readdirSync(join(folder, 'finished'));
  expect((await host.view(finished)).view).toMatchObject({ reason: 'resigned', secret: 'RGBR' });
  expect((await host.guess(playing, 2, 'RGBR')).view).toMatchObject({ status: 'won', turns: { length: 2 } });
});

test('a finished game of version 1 outlasts its idle time, and keeps a secret that may have been chosen', async () => {
  const folder = scratchFolder();
  cpSync(`${VERSION_1}hosted`, folder, { recursive: true });
  const store = folderStore(folder);
  const [id] = readdirSync(join(folder, 'finished'));
  const file = join(folder, 'finished', id, '2.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), expiresAt: 1 }));
  await store.removeExpired(Date.now());
  const { view } = await clientOf(createHost({ store, chooseSecret: () => 'RGBR' })).view(id);
  expect([view.reason, view.secret]).toEqual(['resigned', undefined]);
});

test('a folder of version 2 opens, with its unreported ending and its contest', async () => {
  const folder = scratchFolder();
  cpSync(`${HOSTED_VERSION_2}folder`, folder, { recursive: true });
  await expectVersion2ToOpen(folderStore(folder));
});

test('in a folder, a damaged game is kept whole, counts against no limit and holds up no other', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const folder = scratchFolder();
  const store = folderStore(folder);
  const host = clientOf(createHost({ store }));
  const { id: damaged } = await host.create();
  const { id: sound } = await host.create();
  const file = join(folder, 'playing', damaged, '0.json');
  writeFileSync(file, '{"format":');
  expect((await host.guess(damaged, 1, 'RRBB')).status).toBe(404);
  expect(String(log.mock.calls[0][0])).toContain(file);
  expect((await host.guess(sound, 1, 'RRBB')).status).toBe(200);
  await store.removeExpired(Infinity);
  const kept = readFileSync(file.replace('playing', 'finished'), 'utf8');
  expect([kept, await store.read(sound), await store.countPlaying()]).toEqual(['{"format":', undefined, 0]);
  log.mockRestore();
});

test('in a folder, what a killed process left behind stops counting, and strangers are left alone', async () => {
  const folder = scratchFolder();
  const [old, fresh] = ['a', 'b'].map((digit) => join(folder, 'playing', digit.repeat(32)));
  for (const path of [old, fresh, join(folder, 'playing', 'notes')]) mkdirSync(path, { recursive: true });
  utimesSync(old, 0, 0);
  await folderStore(folder).removeExpired(Date.now());
  expect(readdirSync(join(folder, 'playing'))).toEqual(['b'.repeat(32), 'notes']);
});

test.skipIf(process.platform === 'win32')('other users cannot read the secrets in a folder', async () => {
  const folder = scratchFolder();
  const { id } = await clientOf(createHost({ store: folderStore(folder) })).create();
  expect(statSync(join(folder, 'playing', id)).mode & 0o077).toBe(0);
});

test('the store tests say so when they are given the same store twice', async () => {
  const store = memoryStore();
  await expect(runStoreTests(() => store)).rejects.toThrow('an empty store each time');
});

test("reads of one contest that come together share a call, and each gets its own contest's entries", async () => {
  const { contests } = memoryStore();
  const entry = (name) => ({ version: 0, summary: { name }, details: {} });
  for (const [id, key] of ['1a', '1b', '2a']) await contests.write(id, key, entry(id + key));
  const read = vi.fn(contests.read);
  const batched = withBatchedReads({ ...contests, read });
  const answers = await Promise.all([
    batched.read('1', ['b', 'c']),
    batched.read('2', ['a']),
    batched.read('1', ['a', 'b']),
  ]);
  expect(answers).toEqual([[entry('1b'), undefined], [entry('2a')], [entry('1a'), entry('1b')]]);
  expect(read).toHaveBeenCalledTimes(2);
});
