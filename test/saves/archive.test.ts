import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame } from '../../src/entries/main.js';
import { findGames } from '../../src/saves/archive.js';
import { newEntryName, parseEntryName } from '../../src/saves/entry-names.js';
import { folderStorage } from '../../src/saves/folder.js';
import { importRecords } from '../../src/saves/import.js';
import { memoryStorage } from '../../src/saves/memory.js';
import { createSessionStorage } from '../../src/saves/session-storage.js';
import { gamesFolder, playedGame, recordOf } from '../support/records.js';

const movesIn = ({ games }) => games.map(({ record }) => record.moves.join());

test('a save syncs its folder once the file is in it, so that a power cut cannot take the move back', async () => {
  const folder = gamesFolder();
  const listings = [];
  const fsync = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    if (fs.fstatSync(descriptor).isDirectory()) listings.push(fs.readdirSync(folder));
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    fsync.mockRestore();
    syncBuiltinESMExports();
  });
  await folderStorage(folder).write([{ name: 'game.json', record: recordOf(['RRBB']) }]);
  expect(listings).toEqual([['game.json']]);
});

test('a game that is saved again between listing and reading is still found, once', async () => {
  const game = playedGame({ secret: 'RGBR' }, ['RRBB']);
  const store = folderStorage(gamesFolder());
  const storage = createSessionStorage(store);
  const save = () => storage.save([{ record: game.toRecord(), view: game.getView() }]);
  await save();
  async function list() {
    const listed = await store.list({});
    if (game.getView().turns.length === 1) game.guess('YYYY');
    await save();
    return listed;
  }
  const found = await findGames({ ...store, list });
  expect([movesIn(found), found.damage]).toEqual([['RRBB,YYYY'], []]);
});

describe('a store that lists only what it is asked for', () => {
  /** The records, from the oldest, each `[uid, ...moves]`. */
  function storeOf(...records) {
    const store = memoryStorage();
    for (const [time, [uid, ...moves]] of records.entries()) {
      const game = createGame();
      game.restore(recordOf(moves, { uid }));
      store.entries.set(
        newEntryName({ record: game.toRecord(), view: game.getView() }, time),
        JSON.stringify(game.toRecord()),
      );
    }
    const reads = [];
    async function list({ progress, count }) {
      const all = (await store.list())
        .reverse()
        .map(({ name, read }) => ({ name, read: () => reads.push(name) && read() }));
      const latest = all
        .filter(({ name }) => parseEntryName(name).progress === (progress ?? parseEntryName(name).progress))
        .slice(0, count);
      return all.filter(({ name }) =>
        latest.some((other) => parseEntryName(other.name).tag === parseEntryName(name).tag),
      );
    }
    return { ...store, list, reads };
  }

  test('is read no further than that', async () => {
    const store = storeOf(...Array.from({ length: 50 }, (_, index) => [`game${index}`, 'RGBR']));
    expect([(await findGames(store, { count: 2 })).games.length, store.reads.length]).toEqual([2, 2]);
  });

  test('is asked for more when the latest entries have been superseded', async () => {
    const store = storeOf(
      ['a', 'YYYY'],
      ['b', 'GGGG', 'RRRR', 'RGBR'],
      ['b'],
      ['b', 'GGGG'],
      ['b', 'GGGG', 'RRRR'],
    );
    expect(movesIn(await findGames(store, { progress: 'playing', count: 1 }))).toEqual(['YYYY']);
    expect(movesIn(await findGames(store, { count: 2 }))).toEqual(['GGGG,RRRR,RGBR', 'YYYY']);
  });
});

test('records of one secret with no uid are told apart by their moves and hints', async () => {
  const store = memoryStorage();
  const records = [
    recordOf(['YYYY', 'GGGG']),
    recordOf(['YYYY']),
    recordOf(['YYYY'], { hints: [1] }),
    recordOf(['GGGG', 'RGBR']),
    recordOf(['GGGG', 'RGBR']),
    recordOf(['RGBR']),
  ];
  expect((await importRecords(store, records)).added).toBe(4);
  expect((await importRecords(store, records)).added).toBe(0);
  expect(movesIn(await findGames(store))).toEqual(['RGBR', 'GGGG,RGBR', 'YYYY', 'YYYY,GGGG']);
});

test("a folder's watcher reports that another program removed a file that this one wrote", async () => {
  const folder = gamesFolder();
  const store = folderStorage(folder);
  const game = playedGame({ secret: 'RGBR' }, ['RRBB']);
  const changed = [];
  onTestFinished(store.watch((name) => changed.push(name)));
  await createSessionStorage(store).save([{ record: game.toRecord(), view: game.getView() }]);
  const [{ name }] = await store.list({});

  await folderStorage(folder).remove([name]);
  await expect.poll(() => changed).toContain(name);
});
