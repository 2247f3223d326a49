// A session's export, import and deletion cover the riddles that share its storage.
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createSession, memoryStorage } from '../../src/session/index.js';

const FILE = readFileSync(new URL('../record/version-2/riddle-export.json', import.meta.url), 'utf8');
const broken = () => Promise.reject(new Error('it broke'));

async function sessionOn(storage, mode?) {
  const session = createSession({ storage, mode });
  onTestFinished(session.stop);
  await session.ready;
  return session;
}

test('riddles are imported once, exported after the games, and deleted with all games', async () => {
  const storage = memoryStorage();
  const session = await sessionOn(storage);
  session.game.resign();
  expect((await session.import(FILE)).value.riddles).toEqual({ added: 1, known: 0, refused: 0 });
  expect((await session.import(FILE)).value.riddles).toEqual({ added: 0, known: 1, refused: 0 });
  const exported = await session.export();
  expect(exported).toMatchObject({ count: 1, riddleCount: 1, damage: [] });
  expect(JSON.parse(exported.value)).toEqual([session.getState().record, ...JSON.parse(FILE)]);

  await session.delete(session.getState().record);
  await (await sessionOn(storage, 'blitz')).delete('all');
  expect(await session.export()).toMatchObject({ count: 0, riddleCount: 1 });
  await session.delete('all');
  expect(await session.export()).toMatchObject({ count: 0, riddleCount: 0, damage: [] });
});

test('riddles that are left out are reported', async () => {
  const storage = memoryStorage();
  storage.notes.set('riddle-damaged', '{');
  expect((await (await sessionOn(storage)).export()).damage).toMatchObject([{ name: 'riddles' }]);

  const withoutRiddles = await sessionOn({ ...storage, readNotes: undefined });
  expect((await withoutRiddles.import(FILE)).value.riddles).toEqual({ added: 0, known: 0, refused: 1 });

  const failing = await sessionOn({ ...storage, readNotes: broken });
  const error = { code: 'storage-failed', kind: 'riddles', cause: 'it broke' };
  expect((await failing.export()).damage).toMatchObject([{ name: 'riddles' }]);
  expect((await failing.import(FILE)).error).toMatchObject(error);
  expect((await failing.delete('all')).error).toMatchObject(error);
});
