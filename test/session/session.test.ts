// The session machine with the real game, over storage and a coach that a test can delay and break.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '../../src/coach/questions.js';
import { createRow } from '../../src/entries/core.js';
import { createSessionStorage } from '../../src/saves/session-storage.js';
import { createControls } from '../../src/session/controls.js';
import { playedGame, recordOf } from '../support/records.js';
import { gated, memoryStore, played, rowOf, sessionOn, type } from '../support/session.js';

const NEW = { type: 'plan', start: { secret: 'RGBR' } };
const LAST = { type: 'last', rules: { pegs: 5 } };
const DAILY = { type: 'daily', date: '2023-03-12' };
const CHALLENGE = { type: 'challenge', rules: recordOf([]).rules, secret: 'RGBR' };

describe('opening', () => {
  test.each([
    ['the last game, if it is unfinished', NEW, 'yyyy\n', LAST, ['YYYY']],
    ['a new game, if it is not', NEW, 'rgbr\n', LAST, []],
    ['a daily puzzle where it was left', DAILY, 'yyyy\n', DAILY, ['YYYY']],
    ['a finished daily puzzle at its result', DAILY, 'pwpy\n', DAILY, ['PWPY']],
    ["a friend's game where it was left", CHALLENGE, 'yyyy\n', CHALLENGE, ['YYYY']],
  ])('gives %s', async (_, first, keys, second, moves) => {
    const store = memoryStore();
    (await played(store, first, keys)).stop();
    const entries = store.names();
    expect((await played(store, second)).moves()).toEqual(moves);
    expect(store.names()).toEqual(entries);
  });

  test('a finished daily puzzle can be played again, and does not count', async () => {
    const store = memoryStore();
    await played(store, DAILY, 'xx');
    const session = await played(store, { ...DAILY, replays: true });
    expect(session.getState().notice.text).toContain('will not count');
    type(session.board, 'pwpy\n');
    await session.atRest();
    expect([session.game.getView().status, store.records()]).toMatchObject(['won', [{ moves: ['resign'] }]]);
  });

  test('a record comes back as far as it has got, with its row unless it has got further', async () => {
    const store = memoryStore();
    const first = await played(store, NEW, 'yyyy\n');
    const opening = { type: 'record', record: first.game.toRecord(), draft: { row: createRow(4, 'G') } };
    expect(rowOf((await played(store, opening)).board)).toBe('G___');
    type(first.board, 'bbbb\n');
    await first.atRest();
    const later = await played(store, opening);
    expect([later.moves(), rowOf(later.board)]).toEqual([['YYYY', 'BBBB'], '____']);
  });

  test.each([
    ['offer.accept', ['YYYY'], true],
    ['offer.decline', [], false],
  ])('an offer that gets %s', async (reply, moves, isOfferedAgain) => {
    const store = memoryStore();
    await played(store, NEW, 'yyyy\n');
    const session = await played(store, { type: 'offer' });
    expect(session.getState().isOffer).toBe(true);
    session.send({ type: reply });
    expect([(await session.atRest()).isOffer, session.moves()]).toEqual([false, moves]);
    expect((await played(store, { type: 'offer' })).getState().isOffer).toBe(isOfferedAgain);
  });

  test('says where the game under way has gone, until the next move', async () => {
    const session = await played(memoryStore(), NEW, 'yyyy\n');
    session.send({ type: 'open', opening: DAILY });
    expect((await session.atRest()).notice).toEqual({ kind: 'kept', text: 'Your unfinished game is kept.' });
    type(session.board, 'yyyy\n');
    expect(session.getState().notice).toBeUndefined();
  });

  test('the game that is already there keeps its row', async () => {
    const session = await played(memoryStore(), DAILY, 'yyyy\ng');
    session.send({ type: 'open', opening: DAILY });
    expect([(await session.atRest()).notice, rowOf(session.board)]).toEqual([undefined, 'G___']);
  });

  test('a search that fails starts the game anyway, and one that is overtaken is dropped', async () => {
    const store = memoryStore();
    const find = gated(createSessionStorage(store).find);
    const session = sessionOn(store, DAILY, { storage: { ...createSessionStorage(store), find } });
    session.send({ type: 'open', opening: LAST });
    await find.calls[0].pass();
    expect(session.game.getView().status).toBe('idle');
    find.calls[1].fail();
    expect((await session.atRest()).record.rules.pegs).toBe(5);
  });

  test('names damage, and leaves it alone', async () => {
    const store = memoryStore();
    store.entries.set('cut.json', '{"format": "mas');
    expect((await played(store, LAST)).getState().notice).toMatchObject({ isError: true });
    expect(store.names()).toEqual(['cut.json']);
  });
});

describe('saving', () => {
  test('keeps one entry for a game, and none for an untouched one unless asked', async () => {
    const counts = [];
    for (const [opening, keys, options] of [
      [NEW, 'yyyy\nbbbb\nrgbr\n'],
      [DAILY, 'y'],
      [{ ...DAILY, savesAtOnce: true }, ''],
      [NEW, 'yyyy\n', { saves: false }],
    ]) {
      const store = memoryStore();
      await played(store, opening, keys, options);
      counts.push(store.names().length);
    }
    expect(counts).toEqual([1, 0, 1, 0]);
  });

  test('that is slow loses no move, and is not overtaken by a search', async () => {
    const store = memoryStore();
    const storage = createSessionStorage(store);
    const save = gated(storage.save);
    const session = await played(store, DAILY, '', { storage: { ...storage, save } });
    type(session.board, 'yyyy\nbbbb\n');
    session.send({ type: 'open', opening: NEW });
    type(session.board, 'gggg\n');
    session.send({ type: 'open', opening: DAILY });
    for (const index of [0, 1]) {
      await expect.poll(() => save.calls.length).toBe(index + 1);
      await save.calls[index].pass();
    }
    await session.atRest();
    expect(session.moves()).toEqual(['YYYY', 'BBBB']);
    expect(store.records().map(({ moves }) => moves)).toEqual([['YYYY', 'BBBB'], ['GGGG']]);
  });

  test('that fails is said once, asks before leaving, and catches up later', async () => {
    const store = Object.assign(memoryStore(), { failure: 'the disk is full' });
    const session = await played(store, NEW, 'yyyy\n');
    expect(session.getState().warning.text).toBe('This game is not being saved: the disk is full.');
    session.send({ type: 'dismissWarning' });
    type(session.board, 'bbbb\n');
    session.send({ type: 'leave' });
    expect(await session.atRest()).toMatchObject({ warning: undefined, leaving: 'asking', isSaved: false });

    store.failure = undefined;
    session.send({ type: 'open', opening: NEW });
    type(session.board, 'gggg\n');
    expect((await session.atRest()).isSaved).toBe(true);
    expect(store.records().map(({ moves }) => moves)).toEqual([['YYYY', 'BBBB'], ['GGGG']]);
  });

  test('that fails again after it had recovered is said again, and is tried once more on leaving', async () => {
    const store = Object.assign(memoryStore(), { failure: 'the disk is full' });
    const session = await played(store, NEW, 'yyyy\n');
    store.failure = undefined;
    type(session.board, 'bbbb\n');
    expect((await session.atRest()).warning).toBeUndefined();
    store.failure = 'the disk is full';
    type(session.board, 'rgbr\n');
    expect(await session.atRest()).toMatchObject({ warning: { isError: true }, isAtRisk: true });
    store.failure = undefined;
    session.send({ type: 'leave' });
    expect([(await session.atRest()).leaving, store.records().at(-1).moves.length]).toEqual(['left', 3]);
  });

  test('keeps two sessions on one game in step, and leaves other games alone', async () => {
    const store = memoryStore();
    const first = await played(store, NEW, 'yyyy\n');
    const second = await played(store, LAST, 'bbbb\n');
    const other = await played(store, NEW, 'g');
    await expect.poll(first.moves).toEqual(['YYYY', 'BBBB']);
    type(first.board, 'rgbr\n');
    await expect.poll(second.moves).toEqual(['YYYY', 'BBBB', 'RGBR']);
    expect([store.records().length, other.moves(), rowOf(other.board)]).toEqual([1, [], 'G___']);
  });

  test('passes over a retry, and takes up the next real game', async () => {
    const store = memoryStore();
    const session = await played(store, NEW, 'yyyy\nbbbb\nrgbr\n');
    const saved = store.records();
    session.send({ type: 'practice.start', moves: 1 });
    type(session.board, 'rgbr\n');
    expect(await session.atRest()).toMatchObject({
      reportsOnOffer: ['review', 'statistics'],
      practiceOf: saved[0],
    });
    session.send({ type: 'practice.end' });
    expect([session.game.toRecord(), store.records()]).toEqual([saved[0], saved]);

    session.send({ type: 'practice.start', moves: 0 });
    type(session.board, 'rgbr\nnxx');
    expect([(await session.atRest()).practiceOf, store.records().length]).toEqual([undefined, 2]);
  });
});

describe('the coach', () => {
  test('gives a hint, which is saved, and then puts it in the row', async () => {
    const store = memoryStore();
    const session = await played(store, NEW, 'rrbb\n');
    session.send({ type: 'coach.hint' });
    expect((await session.atRest()).advice).toEqual({
      guess: 'RBBG',
      text: expect.stringContaining('RBBG could be'),
    });
    expect(store.records()[0].hints).toEqual([2]);
    session.send({ type: 'coach.hint' });
    expect([rowOf(session.board), session.getState().advice]).toEqual(['RBBG', undefined]);
  });

  test('checks the row as it is typed, and counts as the game goes on', async () => {
    const session = await played(memoryStore(), NEW, '', { counts: true });
    expect(session.getState().codesLeft).toBe('1,296 codes left');
    type(session.board, 'rrbb\n');
    session.send({ type: 'coach.clues' });
    for (const [keys, verdict] of [
      ['', 'Place pegs'],
      ['r', 'can still fit'],
      ['ww', 'contradicts row 1'],
    ]) {
      type(session.board, keys);
      expect(await session.atRest()).toMatchObject({
        advice: { verdict: expect.stringContaining(verdict), text: expect.stringContaining('red and blue') },
        codesLeft: '32 codes left',
      });
    }
  });

  test('is stopped by the next guess, and its late answer is neither shown nor noted', async () => {
    const ask = gated((kind, question) => answer(kind, question, {}));
    const session = await played(memoryStore(), NEW, '', { ask });
    session.send({ type: 'coach.hint' });
    expect(session.getState().advice.text).toBe('Thinking…');
    type(session.board, 'rrbb\n');
    const [{ args, pass }] = ask.calls;
    await pass();
    expect([args[2].signal.aborted, (await session.atRest()).advice, session.game.toRecord().hints]).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });

  test('that fails says so, costs no hint, and can be asked again', async () => {
    const ask = gated(answer);
    const session = await played(memoryStore(), NEW, '', { ask });
    session.send({ type: 'coach.hint' });
    ask.calls[0].fail();
    expect([(await session.atRest()).advice.text, session.game.toRecord().hints]).toEqual([
      expect.stringContaining('could not run'),
      undefined,
    ]);
    session.send({ type: 'coach.hint' });
    await ask.calls[1].pass();
    expect((await session.atRest()).advice.guess).toBe('RRBB');
  });
});

describe('reports', () => {
  test('the statistics include the game that has just ended', async () => {
    const session = await played(memoryStore(), NEW);
    type(session.board, 'yyyy\nrgbr\n');
    session.send({ type: 'report.show', kind: 'statistics' });
    const { report } = await session.until((state) => state.report.history);
    expect(report.history.statistics).toMatchObject({ played: 1, won: 1 });
  });

  test.each([
    ['r', '', 'review'],
    ['s', '', 'share'],
    ['t', '', 'statistics'],
    ['rr', '', undefined],
    ['r', 'nxx', undefined],
  ])('%j and then %j, typed while the last move is being saved, open %s', async (keys, boardKeys, kind) => {
    const store = memoryStore();
    const storage = createSessionStorage(store);
    let finishWriting: () => void;
    const writing = new Promise<void>((resolve) => {
      finishWriting = resolve;
    });
    const save = (games) => writing.then(() => storage.save(games));
    const session = await played(store, NEW, '', { storage: { ...storage, save } });
    type(session.board, 'rgbr\n');
    type(createControls(session), keys);
    // The statistics wait for the save by themselves. The other reports would give the secret away.
    expect(session.getState().report?.request.kind).toBe(kind === 'statistics' ? kind : undefined);

    type(session.board, boardKeys);
    finishWriting();
    expect((await session.atRest()).report?.request.kind).toBe(kind);
  });

  test('a review waits for the end, and closing it stops the work', async () => {
    const ask = gated(answer);
    const game = playedGame({ secret: 'RGBR' }, ['RRBB']);
    const session = await played(memoryStore(), { type: 'plan' }, '', { ask, game });
    session.send({ type: 'report.show', kind: 'review' });
    expect(ask.calls).toEqual([]);
    game.resign();
    session.send({ type: 'report.show', kind: 'review' });
    session.send({ type: 'report.close' });
    expect(ask.calls[0].args[2].signal.aborted).toBe(true);
  });
});

describe('leaving', () => {
  test.each([
    ['a saved game', 'yyyy\n', {}, 'left'],
    ['a game with no guess', 'yy', { saves: false }, 'left'],
    ['a game that has ended', 'rgbr\n', { saves: false }, 'left'],
    ['a game that is not being saved', 'yyyy\n', { saves: false }, 'asking'],
  ])('%s', async (_, keys, options, leaving) => {
    const session = await played(memoryStore(), NEW, keys, options);
    session.send({ type: 'leave' });
    expect((await session.atRest()).leaving).toBe(leaving);
  });

  test('a practice game takes a second leave, unless the player stays', async () => {
    const session = await played(memoryStore(), NEW, 'yyyy\nrgbr\n');
    session.send({ type: 'practice.start', moves: 1 });
    const states = ['leave', 'stay', 'leave', 'leave'].map((type) => {
      session.send({ type });
      return session.getState().leaving;
    });
    expect(states).toEqual(['asking', 'staying', 'asking', 'left']);
  });
});

test('a game under way gives no review and no result to share', async () => {
  const session = await played(memoryStore(), NEW, 'yyyy\n');
  for (const kind of ['review', 'share']) session.send({ type: 'report.show', kind });
  expect(await session.atRest()).toMatchObject({ report: undefined });
});

test('a session with no first request keeps the keys for the game that is opened later', async () => {
  const session = sessionOn(memoryStore(), undefined);
  type(session.board, 'yyyy\ng');
  session.send({ type: 'open', opening: DAILY });
  await session.until(({ view }) => view?.turns.length === 1);
  expect([session.moves(), rowOf(session.board)]).toEqual([['YYYY'], 'G___']);
});

describe('while the storage is slow', () => {
  /** A session one guess into a game, which is now waiting to learn what another tab has saved. */
  async function catchingUp() {
    const storage = createSessionStorage(memoryStore());
    const find = gated(storage.find);
    const session = await played(undefined, NEW, 'yyyy\n', {
      storage: { ...storage, find, watch: () => () => {} },
    });
    session.send({ type: 'stored' });
    return { session, find };
  }

  test('a late answer about a finished game does not replace the next game', async () => {
    const { session, find } = await catchingUp();
    type(session.board, 'rgbr\n');
    session.board.restart();
    for (const call of find.calls) await call.pass();
    await session.atRest();
    expect(session.getState().view).toMatchObject({ status: 'playing', turns: [] });
  });

  test('a finished game can be retried', async () => {
    const { session } = await catchingUp();
    type(session.board, 'rgbr\n');
    session.send({ type: 'practice.start', moves: 1 });
    expect(session.moves()).toEqual(['YYYY']);
  });

  test('saves of other games do not restart the search', async () => {
    const { session, find } = await catchingUp();
    const searches = find.calls.length;
    session.send({ type: 'stored', isOtherGame: true });
    expect(find.calls).toHaveLength(searches);
    session.send({ type: 'stored' });
    expect(find.calls).toHaveLength(searches + 1);
  });

  test('keys typed after declining a saved game go to the new game', async () => {
    const store = memoryStore();
    (await played(store, NEW, 'yyyy\n')).stop();
    const storage = createSessionStorage(store);
    const decline = gated(storage.decline);
    const session = await played(store, { type: 'offer' }, '', { storage: { ...storage, decline } });
    session.send({ type: 'offer.decline' });
    type(session.board, 'rg');
    await decline.calls[0].pass();
    await session.atRest();
    expect(session.moves()).toEqual([]);
    expect(rowOf(session.board)).toBe('RG__');
  });
});

test("after midnight, a played puzzle is no longer called today's", async () => {
  vi.useFakeTimers({ now: new Date(2023, 2, 12, 23, 59), toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const store = memoryStore();
  await played(store, DAILY, 'xx');
  const session = await played(store, DAILY);
  expect(session.getState().notice.text).toContain("today's puzzle");
  await vi.advanceTimersByTimeAsync(70_000);
  expect(session.getState().notice).toEqual({
    text: 'You have played the puzzle of 2023-03-12.',
    offersReplay: true,
  });
});

test.each([
  ['share', undefined],
  ['review', undefined],
  ['statistics', 'statistics'],
])('when another game opens, %s gives way to %s', async (kind, left) => {
  const session = await played(memoryStore(), NEW, 'rgbr\n');
  session.send({ type: 'report.show', kind });
  expect(session.getState().report.request.kind).toBe(kind);
  session.send({ type: 'open', opening: DAILY });
  expect((await session.atRest()).report?.request.kind).toBe(left);
});
