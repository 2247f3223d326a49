// A conformance suite for `HostStore`, so that anyone who writes a store can check what the host relies on.
import { valueOrThrow } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { createGame } from '../game/create-game.js';
import type { HostStore, StoredGame } from '../host/stores/store.js';
import type { GameRecord } from '../record/record.js';

import { stableJson } from './stable-json.js';

const ID = '0123456789abcdef'.repeat(2);
const OTHER_ID = 'f'.repeat(32);
/** An expiry time, in milliseconds since 1970, that no store's own clock has reached. */
const FAR_FUTURE = 4_000_000_000_000;

type ExpectEqual = (what: string, actual: unknown, expected: unknown) => void;

type StoreTest<Store> = (store: Store, expectEqual: ExpectEqual) => Promise<void>;

function gameAfter(moves: readonly string[], expiresAt = FAR_FUTURE): StoredGame {
  const game = createGame();
  game.start({ secret: 'RGBR' });
  for (const move of moves) valueOrThrow(game.guess(move));
  return { record: game.toRecord() as GameRecord, expiresAt };
}

/** Writes a game one move at a time, as a host would, because a store accepts only the next move. */
async function writeUpTo(
  store: HostStore,
  id: string,
  moves: readonly string[],
  expiresAt?: number,
): Promise<void> {
  for (let count = 0; count <= moves.length; count++)
    await store.write(id, gameAfter(moves.slice(0, count), expiresAt));
}

const TESTS: Readonly<Record<string, StoreTest<HostStore>>> = {
  async 'gives back what was written last'(store, expectEqual) {
    expectEqual('an unknown game', await store.read(ID), undefined);
    for (const moves of [[], ['RRBB'], ['RRBB', 'RGBR']]) {
      const game = gameAfter(moves, FAR_FUTURE + moves.length);
      expectEqual(`the write of move ${moves.length}`, await store.write(ID, game), true);
      expectEqual(`the game after move ${moves.length}`, await store.read(ID), game);
    }
    expectEqual('another id', await store.read(OTHER_ID), undefined);
  },

  async 'takes only the next move'(store, expectEqual) {
    expectEqual('a move in an unknown game', await store.write(ID, gameAfter(['RRBB'])), false);
    await writeUpTo(store, ID, ['RRBB', 'GGWW']);
    const stored = await store.read(ID);
    for (const moves of [[], ['YYYY'], ['RRBB', 'YYYY'], ['RRBB', 'GGWW', 'YYYY', 'YYYY']])
      expectEqual(`a write of ${moves.length} moves over 2`, await store.write(ID, gameAfter(moves)), false);
    expectEqual('the game after refused writes', await store.read(ID), stored);
  },

  async 'lets exactly one of several writers win'(store, expectEqual) {
    const guesses = ['RRRR', 'BBBB', 'GGGG', 'WWWW', 'PPPP', 'YYYY'];
    // The writers race twice: to create the game, and then to make its first move.
    const creations = guesses.map(() => []);
    const firstMoves = guesses.map((guess) => [guess]);
    for (const competingMoves of [creations, firstMoves]) {
      const games = competingMoves.map((moves) => gameAfter(moves));
      const stored = await Promise.all(games.map((game) => store.write(ID, game)));
      expectEqual('the number of winners', stored.filter(Boolean).length, 1);
      expectEqual("the winner's game", await store.read(ID), games[stored.indexOf(true)]);
    }
  },

  async 'counts the games under way'(store, expectEqual) {
    expectEqual('the count of an empty store', await store.countPlaying(), 0);
    await writeUpTo(store, ID, ['RRBB']);
    await writeUpTo(store, OTHER_ID, []);
    expectEqual('the count of two games', await store.countPlaying(), 2);
    await store.write(OTHER_ID, gameAfter(['RGBR']));
    expectEqual('the count after one has ended', await store.countPlaying(), 1);
    expectEqual('a new game over one that has ended', await store.write(OTHER_ID, gameAfter([])), false);
  },

  async 'removes a game once it has expired'(store, expectEqual) {
    await writeUpTo(store, ID, [], FAR_FUTURE);
    await store.write(ID, gameAfter(['RRBB'], FAR_FUTURE + 2000));
    await writeUpTo(store, OTHER_ID, ['RGBR'], FAR_FUTURE);
    const remaining = async (): Promise<unknown> => [
      Boolean(await store.read(ID)),
      Boolean(await store.read(OTHER_ID)),
      await store.countPlaying(),
    ];
    await store.removeExpired(FAR_FUTURE + 1000);
    expectEqual('which of a renewed and an expired game are left, and the count', await remaining(), [
      true,
      false,
      1,
    ]);
    await store.removeExpired(FAR_FUTURE + 3000);
    expectEqual('the same once both have expired', await remaining(), [false, false, 0]);
  },
};

/** Each of these runs only on a store that has the optional member of that name. */
const OPTIONAL_TESTS: Readonly<
  Partial<Record<keyof HostStore, Readonly<Record<string, StoreTest<Required<HostStore>>>>>>
> = {
  listPlaying: {
    async 'lists the games under way'(store, expectEqual) {
      const extras = { isSecretChosen: true, client: "O'Brien\u0000" };
      await store.write(ID, { ...gameAfter([]), ...extras });
      const game = { ...gameAfter(['RRBB'], FAR_FUTURE + 1), ...extras };
      await store.write(ID, game);
      await writeUpTo(store, OTHER_ID, ['RGBR']);
      expectEqual('a game with every field', await store.read(ID), game);
      expectEqual('the list', await store.listPlaying(), [
        { id: ID, client: extras.client, moveCount: 1, expiresAt: FAR_FUTURE + 1 },
      ]);

      const { record, expiresAt } = gameAfter([]);
      const startedAt = '2001-01-01T00:00:00.000Z';
      const timed = { ...record, version: 2, rules: { ...record.rules, timeLimit: 60 }, startedAt };
      const timedId = 'c'.repeat(32);
      await store.write(timedId, { record: timed, expiresAt });
      const listed = (await store.listPlaying()).find(({ id }) => id === timedId);
      expectEqual("a timed game's deadline", listed?.deadline, Date.parse(startedAt) + 60_000);
    },
  },

  trimFinished: {
    async 'keeps the games that ended last'(store, expectEqual) {
      const ids = [...'abcd'].map((digit) => digit.repeat(32));
      for (const id of ids) await writeUpTo(store, id, []);
      // The first game stays open, and the others end in another order than that of their writes.
      for (const [index, year] of [2003, 2001, 2002].entries()) {
        const { record, expiresAt } = gameAfter(['RGBR']);
        const endedAt = `${year}-01-01T00:00:00.000Z`;
        await store.write(ids[index + 1] as string, { record: { ...record, endedAt }, expiresAt });
      }
      await store.trimFinished(2);
      const games = await Promise.all(ids.map((id) => store.read(id)));
      expectEqual('which games are left', games.map(Boolean), [true, true, false, true]);
    },
  },

  listUnreported: {
    async 'keeps an ending until it has been reported'(store, expectEqual) {
      const game = gameAfter(['RGBR']);
      await writeUpTo(store, OTHER_ID, ['RGBR']);
      await writeUpTo(store, ID, []);
      await store.write(ID, { ...game, isUnreported: true });
      await store.trimFinished?.(0);
      expectEqual('the unreported games', await store.listUnreported(), [ID]);
      expectEqual('an unreported game', await store.read(ID), { ...game, isUnreported: true });
      await store.markReported(ID);
      expectEqual('the unreported games after the report', await store.listUnreported(), []);
      expectEqual('a reported game', await store.read(ID), game);
    },
  },

  contests: {
    async "takes only the next version of a contest's entry, from one writer"({ contests }, expectEqual) {
      const entry = (version: number, name = '') => ({ version, summary: { name }, details: { version } });
      expectEqual('a change to an unknown entry', await contests.write(ID, 'a', entry(1)), false);
      for (const version of [0, 1, 2]) {
        const rivals = ['Ann', "'; --\u0000", '明'].map((name) => entry(version, name));
        const stored = await Promise.all(rivals.map((rival) => contests.write(ID, 'a', rival)));
        expectEqual('the number of winners', stored.filter(Boolean).length, 1);
        const [unknown, winner] = await contests.read(ID, ['b', 'a']);
        expectEqual(
          "an unknown entry, and the winner's",
          [unknown, winner],
          [undefined, rivals[stored.indexOf(true)]],
        );
      }
      for (const version of [0, 1, 2, 4])
        expectEqual(`version ${version} over 2`, await contests.write(ID, 'a', entry(version)), false);
    },

    async "gives the summaries of one contest's entries"({ contests }, expectEqual) {
      await contests.write(ID, 'a', { version: 0, summary: { points: 0 }, details: {} });
      await contests.write(ID, 'a', { version: 1, summary: { points: 1 }, details: {} });
      await contests.write(ID, 'b', { version: 0, summary: { points: 2 }, details: {} });
      await contests.write(OTHER_ID, 'c', { version: 0, summary: { points: 3 }, details: {} });
      const summaries = Object.fromEntries(await contests.readSummaries(ID));
      expectEqual('the summaries', summaries, { a: { points: 1 }, b: { points: 2 } });
    },
  },
};

/**
 * Tests a store for `createHost`, under any test runner, and rejects at the first fault. `openStore` must return an
 * empty store each time. The racing writers all run in this process, so a lock that works only within one process passes.
 */
export async function runStoreTests(
  openStore: () => HostStore | Promise<HostStore>,
): Promise<{ readonly passed: number }> {
  if (typeof openStore !== 'function')
    valueOrThrow(invalidOption('openStore', 'a function that gives an empty store', openStore));
  const sample = await openStore();
  const optional = Object.entries(OPTIONAL_TESTS).filter(([member]) => member in sample);
  const tests = [TESTS, ...optional.map(([, group]) => group)].flatMap((group) => Object.entries(group));
  for (const [index, [name, test]] of tests.entries()) {
    const store = (index === 0 ? sample : await openStore()) as Required<HostStore>;
    if ((await store.read(ID)) || (await store.read(OTHER_ID)))
      throw new Error(
        "openStore must give an empty store each time, but this one has an earlier test's games.",
      );
    await test(store, (what, actual, expected) => {
      if (stableJson(actual) !== stableJson(expected))
        throw new Error(
          `The store fails "${name}". For ${what}, expected ${stableJson(expected)}, but saw ${stableJson(actual)}.`,
        );
    });
  }
  return { passed: tests.length };
}
