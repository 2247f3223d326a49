// However a game is reached, and in however many sessions, there is one of it.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compareViews } from '../../src/core/view.js';
import { DEFAULT_RULES } from '../../src/entries/core.js';
import { continues } from '../../src/record/record.js';
import { createSessionStorage } from '../../src/saves/session-storage.js';
import { gated, memoryStore, played, rowOf, sessionOn, type } from '../support/session.js';

const NEW = { type: 'plan', start: { secret: 'RGBR' } };
const LAST = { type: 'last', rules: { pegs: 5 } };
const DAILY = { type: 'daily', date: '2023-03-12', savesAtOnce: true };
const CHALLENGE = {
  type: 'challenge',
  rules: { ...DEFAULT_RULES, maxGuesses: 6 },
  secret: 'RGBR',
  savesAtOnce: true,
};
const APP = { keepsRows: true };

afterEach(() => vi.useRealTimers());

const historyIn = (store) => createSessionStorage(store).history({ kind: 'statistics' });
const picking = (record) => ({ type: 'record', record, wasSaved: true });

async function open(session, opening) {
  session.send({ type: 'open', opening });
  return session.atRest();
}

async function report(session, request) {
  session.send({ type: 'report.show', ...request });
  return (await session.until((state) => state.report.history)).report;
}

describe('feedback', () => {
  async function withSlowSaves() {
    const storage = createSessionStorage(memoryStore());
    const save = gated(storage.save);
    const session = await played(undefined, NEW, '', { storage: { ...storage, save } });
    return { ...session, saves: save.calls, turns: () => session.board.getState().turns.length };
  }

  test.each(['pass', 'fail'])(
    'waits for its write to %s, and the keys typed meanwhile are kept',
    async (outcome) => {
      const { board, saves, turns, atRest } = await withSlowSaves();
      type(board, 'rrbb\ngg');
      await new Promise(setImmediate);
      expect([turns(), rowOf(board)]).toEqual([0, 'RRBB']);
      saves[0][outcome]();
      await atRest();
      expect([turns(), rowOf(board)]).toEqual([1, 'GG__']);
    },
  );

  test('is not given away by the count, the coach or the reports on offer', async () => {
    const { board, saves, send, getState, atRest, until } = await withSlowSaves();
    send({ type: 'coach.count', counts: true });
    send({ type: 'coach.hint' });
    await until(({ isThinking }) => !isThinking);
    expect(getState().advice).toEqual({ text: 'Thinking…' });
    await saves[0].pass();
    expect((await atRest()).advice.guess).toBe('RRBB');

    type(board, 'rgbr\n');
    await until(({ isThinking }) => !isThinking);
    expect(getState()).toMatchObject({
      view: { status: 'playing' },
      codesLeft: 'Counting…',
      reportsOnOffer: ['statistics'],
    });
    await saves[1].pass();
    expect(await atRest()).toMatchObject({
      view: { status: 'won' },
      codesLeft: '',
      reportsOnOffer: { length: 3 },
    });
  });

  test('waits too for a move that was made on the game itself', async () => {
    const { game, turns } = await withSlowSaves();
    game.guess('RRBB');
    await new Promise(setImmediate);
    expect(turns()).toBe(0);
  });

  test('comes with a warning when the storage never answers, and then waits no more', async () => {
    const { board, turns, getState } = await withSlowSaves();
    vi.useFakeTimers();
    type(board, 'rrbb\n');
    await vi.advanceTimersByTimeAsync(10_000);
    expect([turns(), getState().warning.text]).toEqual([1, expect.stringContaining('does not answer')]);
    type(board, 'gggg\n');
    expect(turns()).toBe(2);
  });
});

test('keys typed while a game opens go to that game', async () => {
  const session = await played(memoryStore(), NEW, 'yyy');
  session.send({ type: 'open', opening: DAILY });
  type(session.board, 'gggg\nb');
  await session.atRest();
  expect([session.game.toRecord(), rowOf(session.board)]).toMatchObject([
    { daily: DAILY.date, moves: ['GGGG'] },
    'B___',
  ]);
});

test('a game that is picked from an old list comes as it is now, and the list follows it', async () => {
  const store = memoryStore();
  const first = await played(store, NEW, 'yyyy\n');
  const second = await played(store, DAILY);
  const { games } = (await report(second, { kind: 'games', count: 5 })).history;
  type(first.board, 'rgbr\n');
  await expect.poll(() => second.getState().report.history.games.at(-1).view.status).toBe('won');
  await open(second, picking(games.at(-1).record));
  expect([second.moves(), (await historyIn(store)).statistics.played]).toEqual([['YYYY', 'RGBR'], 1]);
});

describe('the row', () => {
  test.each([
    ['before the first guess', 'gsbzy'],
    ['after one', 'rrrr\ngsbzy'],
  ])('is kept for each game %s, with its notes', async (_, keys) => {
    const store = memoryStore();
    const session = await played(store, NEW, keys, APP);
    const record = session.game.toRecord();
    await open(session, DAILY);
    type(session.board, 'p');
    await open(session, picking(record));
    const again = await played(store, LAST, '', APP);
    for (const { board } of [session, again]) {
      const { slots, crossedOff } = board.getState();
      expect([rowOf(board), slots[0].held, crossedOff]).toEqual(['GB__', true, ['Y']]);
    }
    await open(again, DAILY);
    expect(rowOf(again.board)).toBe('P___');
  });

  test('goes once it is played, and a retry leaves none', async () => {
    const store = memoryStore();
    const session = await played(store, NEW, 'rg', APP);
    type(session.board, 'br\n');
    await session.atRest();
    session.send({ type: 'practice.start', moves: 0 });
    type(session.board, 'yy');
    await session.atRest();
    expect([...store.notes.keys()]).toEqual(['board']);
  });
});

test('the next visit has the game that was left on the board, unless it was just played out', async () => {
  const store = memoryStore();
  const nextVisit = async () => (await played(store, LAST, '', APP)).game.toRecord();
  const session = await played(store, NEW, 'yyyy\n', APP);
  const unfinished = session.game.toRecord();
  await open(session, DAILY);
  type(session.board, 'pwpy\n');
  const { record: won } = await session.atRest();
  expect(await nextVisit()).toMatchObject({ rules: { pegs: 5 }, moves: [] });
  for (const record of [unfinished, won]) {
    await open(session, picking(record));
    expect(await nextVisit()).toEqual(record);
  }
});

test('a finished challenge shows its result, and its replay does not count', async () => {
  const store = memoryStore();
  expect((await played(store, CHALLENGE, 'yyyy\nxx')).moves()).toEqual(['YYYY', 'resign']);
  const session = await played(store, CHALLENGE);
  expect([session.moves(), session.getState().notice.offersReplay]).toEqual([['YYYY', 'resign'], true]);
  session.send({ type: 'practice.start', moves: 0 });
  type(session.board, 'rgbr\n');
  await session.atRest();
  expect([session.game.getView().status, store.records().length]).toEqual(['won', 1]);
});

test("the link to the player's own game shows its result, and a day later opens as practice", async () => {
  const store = memoryStore();
  await played(store, { type: 'plan', start: { rules: CHALLENGE.rules, secret: 'RGBR' } }, 'rgbr\n');
  expect((await played(store, CHALLENGE)).moves()).toEqual(['RGBR']);

  vi.useFakeTimers({ now: Date.now() + 25 * 3_600_000, toFake: ['Date'] });
  const later = await played(store, CHALLENGE);
  expect([later.moves(), later.getState().notice.text]).toEqual([
    [],
    expect.stringContaining('will not count'),
  ]);
  expect(store.records()).toHaveLength(1);
});

test('a game that has ended elsewhere says that it will not count', async () => {
  const store = memoryStore();
  const record = (await played(store, DAILY, 'yyyy\n')).game.toRecord();
  await createSessionStorage(store).import([{ ...record, uid: 'other', moves: ['resign'] }]);
  expect((await played(store, { type: 'record', record })).getState().notice.text).toContain(
    'will not count',
  );
});

test.each([
  ['a challenge', CHALLENGE, { rules: { ...DEFAULT_RULES, pegs: 5 } }, { pegs: 5, maxGuesses: 10 }],
  ['a daily puzzle', DAILY, { rules: { ...DEFAULT_RULES, pegs: 5 } }, { pegs: 5 }],
  ['a challenge, with no settings', CHALLENGE, {}, DEFAULT_RULES],
  ['an own game, with no settings', { type: 'plan', start: { rules: { pegs: 6 } } }, {}, { pegs: 6 }],
])("Play again after %s has the player's own rules", async (_, opening, input, rules) => {
  const session = await played(memoryStore(), opening, 'xxn', input);
  expect(session.game.getView()).toMatchObject({ status: 'playing', rules });
});

test('the next visit has the game as far as it was saved, and not one that another tab saw end', async () => {
  const store = memoryStore();
  const session = await played(store, NEW, 'yyyy\n', APP);
  store.failure = 'it broke';
  type(session.board, 'gggg\n');
  await session.atRest();
  session.stop();
  store.failure = undefined;
  const first = await played(store, LAST, '', APP);
  const second = await played(store, LAST, '', APP);
  expect(first.moves()).toEqual(['YYYY']);
  type(first.board, 'rgbr\n');
  await expect.poll(second.moves).toEqual(['YYYY', 'RGBR']);
  expect((await played(store, LAST, '', APP)).moves()).toEqual([]);
});

test('a game that is left blank is not kept', async () => {
  const store = memoryStore();
  const session = await played(store, NEW, 'g', APP);
  session.board.clear();
  await session.atRest();
  await open(session, DAILY);
  await open(session, NEW);
  expect(store.names()).toEqual([]);
});

test('a session that waits at an offer, or at an untouched puzzle, follows what is played elsewhere', async () => {
  const store = memoryStore();
  const first = await played(store, NEW, 'yyyy\n');
  const offered = await played(store, { type: 'offer' });
  const waiting = await played(store, { ...DAILY, savesAtOnce: false });
  type(first.board, 'rgbr\n');
  await played(store, { ...DAILY, savesAtOnce: false }, 'xx');
  offered.send({ type: 'offer.accept' });
  await expect.poll(() => [offered.moves(), waiting.moves()]).toEqual([['YYYY', 'RGBR'], ['resign']]);
});

test('a challenge that was begun without its mark gets it, and counts once', async () => {
  const store = memoryStore();
  const unmarked = await played(
    store,
    { type: 'plan', start: { rules: CHALLENGE.rules, secret: 'RGBR' } },
    'yyyy\n',
  );
  await played(store, CHALLENGE, 'rgbr\n');
  expect((await played(store, CHALLENGE)).moves()).toEqual(['YYYY', 'RGBR']);
  await expect.poll(unmarked.moves).toEqual(['YYYY', 'RGBR']);
  expect(store.names()).toHaveLength(1);
});

test('the list of games keeps the order of play when the clock is set back', async () => {
  const store = memoryStore();
  for (const [hour, keys] of [
    [13, 'xx'],
    [12, 'rgbr\n'],
  ]) {
    vi.useFakeTimers({ now: new Date(2026, 0, 1, hour), toFake: ['Date'] });
    await played(store, NEW, keys);
  }
  expect(await historyIn(store)).toMatchObject({
    games: [{ view: { status: 'won' } }, {}],
    // Statistics go by the records' own times, which are all that another device would have.
    statistics: { currentStreak: 0 },
  });
});

test('a game that could not be saved is listed, and is still not taken for saved', async () => {
  const store = Object.assign(memoryStore(), { failure: 'the disk is full' });
  const session = await played(store, DAILY, 'yyyy\n');
  await open(session, NEW);
  await open(session, DAILY);
  expect(session.moves()).toEqual(['YYYY']);
  store.failure = undefined;
  session.send({ type: 'leave' });
  await session.atRest();
  expect(store.records()).toMatchObject([{ moves: ['YYYY'] }]);
});

describe('deleting', () => {
  async function listed(pick) {
    const store = memoryStore();
    await played(store, DAILY, 'pwpy\n');
    const session = await played(store, NEW, 'yyyy\ng', APP);
    const { history } = await report(session, { kind: 'games', count: 5 });
    async function deletePicked() {
      await session.delete(pick(history.games));
      return session.until((state) => state.report.history);
    }
    return { store, session, deletePicked, games: history.games };
  }

  test.each([
    ['the game on the board', (games) => games[0].record, [['PWPY']], []],
    ['another game', (games) => games[1].record, [['YYYY']], ['YYYY']],
    ['all', () => 'all', [], []],
  ])('%s', async (_, pick, kept, onBoard) => {
    const { store, session, deletePicked } = await listed(pick);
    const { report } = await deletePicked();
    expect(store.records().map(({ moves }) => moves)).toEqual(kept);
    expect([report.history.games.length, session.moves()]).toEqual([kept.length, onBoard]);
    expect([...store.notes.keys()].filter((key) => key.startsWith('row/'))).toHaveLength(onBoard.length);
  });

  test('says when it fails', async () => {
    const { store, session, deletePicked } = await listed(() => 'all');
    store.list = () => Promise.reject(new Error('it broke'));
    expect((await deletePicked()).report.error).toBe('Nothing was deleted: it broke.');
    expect([session.moves(), session.getState().notice]).toEqual([['YYYY'], undefined]);
  });

  test('moves another session on that has the game open', async () => {
    const { store, deletePicked } = await listed((games) => games[0].record);
    const other = await played(store, LAST, '', APP);
    expect(other.moves()).toEqual(['YYYY']);
    await deletePicked();
    await expect.poll(() => other.getState().notice?.text).toBe('That game has been deleted.');
  });

  test('goes on when the list is closed, and comes after a write that was given up on', async () => {
    const store = memoryStore();
    const write = gated(store.write);
    const session = await played({ ...store, write }, NEW);
    vi.useFakeTimers();
    type(session.board, 'yyyy\n');
    await vi.advanceTimersByTimeAsync(10_000);
    vi.useRealTimers();
    await report(session, { kind: 'statistics' });
    const deleted = session.delete('all');
    session.send({ type: 'report.close' });
    await new Promise(setImmediate);
    await write.calls[0].pass();
    await deleted;
    expect([store.names(), session.moves()]).toEqual([[], []]);
  });

  test('is not undone by a tab that still remembers the game', async () => {
    const { store, deletePicked, games } = await listed(() => 'all');
    await deletePicked();
    const other = await played(store, picking(games[0].record));
    expect([other.moves(), other.getState().notice.text, store.names()]).toEqual([
      [],
      'That game has been deleted.',
      [],
    ]);
  });
});

test('two sessions on one slow and failing store lose no answered guess, and count no game twice', async () => {
  const ACTS = [
    'yyyy\n',
    'gggg\n',
    'rgbr\n',
    'pwpy\n',
    'xx',
    'n',
    'b',
    NEW,
    LAST,
    DAILY,
    CHALLENGE,
    'crash',
    'pick',
  ];
  const step = fc.record({ who: fc.nat(1), act: fc.constantFrom(...ACTS), turns: fc.nat(6) });
  const failures = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 7, maxLength: 7 });
  const totals = { answered: 0, counted: 0 };

  async function run(scheduler, steps, rolls) {
    const store = memoryStore();
    let writes = 0;
    /** The records whose feedback was shown with no word that saving had failed. */
    const answered = [];
    const notices = new Set();
    /** The games that any session brought to an end, saved or not. */
    const ended = new Set();
    const identify = ({ daily, challenge, uid }) => daily ?? challenge ?? uid;

    function launch() {
      let isAlive = true;
      // Each call takes effect when its turn comes, and never once its program has crashed.
      const slow =
        (call) =>
        async (...args) => {
          await scheduler.schedule(Promise.resolve());
          return isAlive ? call(...args) : new Promise(() => {});
        };
      const write = (added) =>
        rolls[writes++ % rolls.length] === 0 ? Promise.reject(new Error('it broke')) : store.write(added);
      const watch = (listener) => store.watch(slow(listener));
      const own = { ...store, list: slow(store.list), write: slow(write), remove: slow(store.remove), watch };
      const session = sessionOn(own, LAST, APP);
      session.board.subscribe(({ view }) => {
        const { record, warning, view: latest } = session.getState();
        const isShown = record?.moves.length > 0 && compareViews(view, latest) === 'same';
        if (isShown && !warning) answered.push(record);
      });
      session.game.subscribe(
        ({ status }) => status !== 'playing' && ended.add(identify(session.game.toRecord())),
      );
      session.subscribe(({ notice }) => notices.add(notice?.text));
      function crash() {
        isAlive = false;
        session.stop();
      }
      return { ...session, crash };
    }

    async function pass(turns) {
      for (let turn = 0; turn <= turns; turn++) {
        await new Promise(setImmediate);
        if (turn < turns && scheduler.count() > 0) await scheduler.waitNext(1);
      }
    }

    const sessions = [launch(), launch()];
    for (const { who, act, turns } of steps) {
      if (act === 'crash') {
        sessions[who].crash();
        sessions[who] = launch();
      } else if (act === 'pick') {
        const [record] = store.records();
        if (record) sessions[who].send({ type: 'open', opening: picking(record) });
      } else if (typeof act === 'string') type(sessions[who].board, act);
      else sessions[who].send({ type: 'open', opening: act });
      await pass(turns);
    }
    for (const session of sessions) session.crash();

    const { games, statistics } = await historyIn(store);
    expect(answered.filter((record) => !games.some((game) => continues(game.record, record)))).toEqual([]);
    const answeredEndings = new Set(answered.filter(({ endedAt }) => endedAt).map(identify));
    expect(statistics.played).toBeGreaterThanOrEqual(answeredEndings.size);
    expect(statistics.played).toBeLessThanOrEqual(ended.size);
    // Nothing was deleted, so no race may make it look so.
    expect([...notices].filter((text) => /deleted/.test(text))).toEqual([]);
    totals.answered += answered.length;
    totals.counted += statistics.played;
  }

  await fc.assert(
    fc.asyncProperty(fc.scheduler(), fc.array(step, { minLength: 15, maxLength: 30 }), failures, run),
    {
      numRuns: 100,
    },
  );
  expect(Math.min(totals.answered, totals.counted)).toBeGreaterThan(30);
});
