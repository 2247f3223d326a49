// The time limit and the playing time, from the machine to the session and the host. All clocks here are fake.

import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { checkScorer } from '../../src/check/index.js';
import { reviewGame } from '../../src/coach/index.js';
import { describeReview } from '../../src/coach/remarks.js';
import { parseRules } from '../../src/entries/core.js';
import { mastermindMachine, roundMachine, selectView } from '../../src/entries/machine.js';
import { createGame } from '../../src/entries/main.js';
import { connectGame, createHost } from '../../src/host/index.js';
import { formatEvent, readChart } from '../../src/inspector/chart.js';
import { planMatch } from '../../src/match/match.js';
import { announceCountdown } from '../../src/messages/countdown.js';
import { en } from '../../src/messages/en.js';
import { formatGameId, formatResult, parseGameId, parseRecord } from '../../src/record/index.js';
import { createRiddle } from '../../src/riddle/index.js';
import { createSession, memoryStorage } from '../../src/session/index.js';
import { evaluateStrategy } from '../../src/solver/index.js';
import { generateBoardPaths, generatePaths, runPaths } from '../../src/testing/index.js';
import { clientOf } from '../support/hosts.js';
import { ENGLISH } from '../support/session.js';

const START = Date.parse('2026-01-31T18:00:00Z');
const rules = { timeLimit: 60 };
const OUT_OF_TIME = { status: 'lost', reason: 'out-of-time' };
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../record/version-2/${name}`, import.meta.url), 'utf8'));
/** Time passes and no timer fires, as when a device sleeps. */
const sleep = (ms) => vi.setSystemTime(Date.now() + ms);

function timedGame() {
  const game = createGame();
  game.start({ rules, secret: 'RGBR' });
  game.guess('RRBB');
  return game;
}

beforeEach(() => {
  vi.useFakeTimers({
    now: START,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([9, 3601, 60.5, '60', null, 0])('the limit %j is refused', (timeLimit) => {
  expect(parseRules({ timeLimit }).error).toMatchObject({ code: 'invalid-rules', rule: 'timeLimit' });
});

test('a game without a limit has no new key and no timer', () => {
  const game = createGame();
  game.subscribe(() => {});
  const view = game.start({ rules: { timeLimit: undefined } }).value;
  expect(Object.keys(view)).toEqual(['status', 'rules', 'turns', 'guessesLeft']);
  expect('timeLimit' in view.rules).toBe(false);
  expect([game.toRecord().version, vi.getTimerCount()]).toEqual([1, 0]);
});

test.each([mastermindMachine, roundMachine])(
  '$id ends by a delayed transition, which is drawn',
  (machine) => {
    const clock = new SimulatedClock();
    const actor = createActor(machine, { clock, input: { secret: 'RGBR', rules } }).start();
    clock.increment(59_999);
    expect(actor.getSnapshot().value).toBe('playing');
    clock.increment(1);
    expect(selectView(actor.getSnapshot())).toMatchObject(OUT_OF_TIME);
    const { transitions } = readChart(machine).states.find(({ name }) => name === 'playing');
    expect(transitions.map(({ event }) => formatEvent(event))).toContain('after timeLimit');
  },
);

describe('after a sleep', () => {
  test('a late guess does not count, and the game ended at its deadline', () => {
    const game = timedGame();
    sleep(600_000);
    expect(game.guess('RGBR').error.code).toBe('not-playing');
    expect(game.getView()).toMatchObject(OUT_OF_TIME);
    expect(game.toRecord()).toMatchObject({
      moves: ['RRBB', 'out-of-time'],
      endedAt: '2026-01-31T18:01:00.000Z',
    });
  });

  test('it is too late to resign', () => {
    const game = timedGame();
    sleep(60_000);
    expect(game.resign().value).toMatchObject(OUT_OF_TIME);
  });

  test('a listener is told without a move', async () => {
    const listener = vi.fn();
    timedGame().subscribe(listener);
    sleep(60_000);
    await vi.advanceTimersByTimeAsync(500);
    expect(listener.mock.calls).toMatchObject([[OUT_OF_TIME]]);
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe.each([
  [
    'a snapshot',
    () =>
      createGame({ actor: createActor(mastermindMachine, { snapshot: fixture('snapshot.json') }).start() }),
  ],
  [
    'a record',
    () => {
      const game = createGame();
      game.restore({ ...fixture('out-of-time.json'), moves: ['RRBB'], endedAt: undefined });
      return game;
    },
  ],
])('%s', (_, restore) => {
  test('keeps its deadline', () => {
    sleep(45_000);
    const game = restore();
    vi.advanceTimersByTime(14_999);
    expect(game.getView()).toMatchObject({ status: 'playing', deadline: START + 60_000 });
    vi.advanceTimersByTime(1);
    expect(game.getView()).toMatchObject(OUT_OF_TIME);
  });

  test('that is restored too late has ended, with its guesses', () => {
    sleep(61_000);
    expect(restore().getView()).toMatchObject({ ...OUT_OF_TIME, turns: [{ guess: 'RRBB' }] });
  });
});

test('a record, its id, its share text and its review all keep the limit or the ending', async () => {
  const record = fixture('out-of-time.json');
  const game = createGame();
  const view = game.restore(record).value;
  expect(game.toRecord()).toEqual(record);
  const id = formatGameId(record).value;
  expect(id).toBe('28M40-1WW9Y-XXE');
  expect(parseGameId(id).value).toEqual({ rules: record.rules, secret: 'RGBR' });
  expect(formatResult(record).value).toContain('60 seconds): time ran out after 1 guess');
  vi.useRealTimers();
  expect(describeReview((await reviewGame(view)).value, [], ENGLISH.say)).toMatch(/^Time ran out\. Skill/);
});

test('a game that was won in time is still won when it is restored later', () => {
  const game = timedGame();
  game.guess('RGBR');
  sleep(600_000);
  expect(createGame().restore(game.toRecord()).value.status).toBe('won');
});

test('in a version 1 record, timeLimit is still an extra key, and time cannot run out', () => {
  const record = { ...fixture('out-of-time.json'), version: 1 };
  expect(parseRecord(record).error.place).toBe('move 2');
  expect(parseRecord({ ...record, moves: ['RRBB', 'resign'] }).value.rules.timeLimit).toBeUndefined();
});

test('whatever has no clock refuses a limit', async () => {
  const results = [
    planMatch({ rules }),
    await createHost().createContest({ rules }),
    await createRiddle({ rules }),
    await evaluateStrategy({ rules }),
    await checkScorer(() => ({ exact: 0, inexact: 0 }), { rules }),
  ];
  for (const { error } of results) expect(error).toMatchObject({ code: 'invalid-rules', rule: 'timeLimit' });
  expect(() => generateBoardPaths({ rules })).toThrow('cannot have a time limit');
});

test('the paths pass on a game, and catch a clock that runs slow', async () => {
  const driverAt = (speed) => () => {
    const game = createGame();
    return { ...game, read: game.getView, wait: (seconds) => vi.advanceTimersByTime(speed * seconds) };
  };
  const paths = generatePaths({ rules });
  expect(await runPaths(paths, driverAt(1000))).toEqual({ passed: paths.length, skipped: [] });
  await expect(runPaths(paths, driverAt(990))).rejects.toThrow('time runs out');
});

test('a screen reader hears the countdown four times in an hour', () => {
  const heard = new Set();
  for (let left = 3600; left >= 0; left--) heard.add(announceCountdown(START + 1000 * left, en));
  expect([...heard].filter(Boolean)).toEqual(
    ['5 minutes', '1 minute', '30 seconds', '10 seconds'].map(en.timeLeft),
  );
});

describe('a session', () => {
  async function visit(storage, options) {
    const session = createSession({ storage, ...options });
    onTestFinished(session.stop);
    await session.ready;
    return session;
  }

  test('keeps the deadline over a reload before the first guess, and saves a loss while it was closed', async () => {
    const storage = memoryStorage();
    await (await visit(storage, { open: { rules, secret: 'RGBR' } })).stop();
    sleep(30_000);
    const second = await visit(storage, { rules });
    expect(second.getState().view.deadline).toBe(START + 60_000);
    second.game.guess('YYYY');
    await second.stop();
    sleep(30_000);
    const third = await visit(storage, { rules });
    expect(third.getState().view).toMatchObject(OUT_OF_TIME);
    expect((await third.history()).value).toMatchObject([
      { moves: ['YYYY', 'out-of-time'], endedAt: '2026-01-31T18:01:00.000Z' },
    ]);
  });

  test.each([
    ['nothing', () => {}, { played: 1, currentStreak: 1 }],
    ['a guess', (game) => game.guess('YYYY'), { played: 2, currentStreak: 0 }],
  ])('counts a game that ran out of time only if it was played: %s', async (_name, play, totals) => {
    const storage = memoryStorage();
    const first = await visit(storage, { open: { secret: 'RGBR' } });
    first.game.guess('RGBR');
    await first.open({ rules, secret: 'RGBW' });
    play(first.game);
    await vi.advanceTimersByTimeAsync(60_000);
    expect(first.getState().view.reason).toBe('out-of-time');
    expect((await first.statistics()).value).toMatchObject(totals);
  });

  const link = formatGameId({ rules: parseRules(rules).value, secret: 'RGBR' }).value;
  test.each([
    ['a new visit', { rules }, () => undefined],
    ['a reload', { rules }, (record) => ({ record, isSaved: true })],
    ['a new visit after a link', { link }, () => undefined],
    ['the same link', { link }, () => ({ link })],
  ])('starts a timed game afresh that expired unplayed: %s', async (_name, open, reopen) => {
    const storage = memoryStorage();
    const first = await visit(storage, { open });
    const { record } = first.getState();
    await first.stop();
    sleep(60_000);
    const second = await visit(storage, { open: reopen(record) });
    expect(second.getState().view).toMatchObject({ status: 'playing', deadline: START + 120_000 });
    if (open.link) expect(second.getState().record).toMatchObject({ secret: 'RGBR', challenge: true });
    expect((await second.history()).value).toEqual([second.getState().record]);
  });

  test('does not offer a timed game that expired unplayed', async () => {
    const storage = memoryStorage();
    const first = await visit(storage, { open: { secret: 'RGBR' } });
    first.game.guess('YYYY');
    await first.open({ rules });
    await first.stop();
    sleep(60_000);
    const second = await visit(storage, { open: { offer: true } });
    expect(second.getState()).toMatchObject({ isOffer: true, record: { moves: ['YYYY'] } });
  });

  test('counts playing time only while the page shows, and keeps the best', async () => {
    const page = Object.assign(new EventTarget(), { hidden: false });
    vi.stubGlobal('document', page);
    function setHidden(hidden) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    }
    const storage = memoryStorage();
    const first = await visit(storage, { open: { secret: 'RGBR' } });
    vi.advanceTimersByTime(4000);
    first.game.guess('RRBB');
    await first.history();
    setHidden(true);
    vi.advanceTimersByTime(500_000);
    setHidden(false);
    vi.advanceTimersByTime(2000);
    await first.stop();

    vi.advanceTimersByTime(500_000);
    const second = await visit(storage);
    vi.advanceTimersByTime(1000);
    second.game.guess('RGBR');
    vi.advanceTimersByTime(1000);
    expect(second.playingTime()).toBe(7000);
    await second.open({ secret: 'YYYY' });
    vi.advanceTimersByTime(9000);
    second.game.guess('YYYY');
    expect((await second.statistics()).value.byRules).toMatchObject([{ won: 2, bestTimeMs: 7000 }]);
  });
});

describe('a host', () => {
  test('refuses a late guess, and reports the ending once', async () => {
    const onEnd = vi.fn();
    const client = clientOf(createHost({ chooseSecret: () => 'RGBR', onEnd }));
    const { id, timeLeftMs } = await client.create({ rules });
    expect(timeLeftMs).toBe(60_000);
    sleep(60_000);
    const late = await client.guess(id, 1, 'RGBR');
    expect(late).toMatchObject({ status: 409, view: { ...OUT_OF_TIME, turns: [] } });
    expect(late.view.secret).toBeUndefined();
    expect((await client.view(id)).view).toEqual(late.view);
    expect(onEnd.mock.calls).toMatchObject([[{ record: { moves: ['out-of-time'] } }, {}]]);
  });

  test('is asked by its client at the deadline', async () => {
    const host = createHost();
    const remote = await connectGame('http://host.test/', {
      fetch: (url, init) => host.fetch(new Request(url, init)),
    });
    onTestFinished(remote.subscribe(() => {}));
    await remote.start({ rules });
    expect(remote.getView().deadline).toBe(START + 60_000);
    await vi.advanceTimersByTimeAsync(60_500);
    await vi.waitFor(() => expect(remote.getView()).toMatchObject(OUT_OF_TIME));
  });

  test('that allows timed and untimed games plays an untimed one again without a limit', async () => {
    const client = clientOf(createHost({ rules: [rules, {}] }));
    expect((await client.create({ rules: parseRules({}).value })).view.rules.timeLimit).toBeUndefined();
  });
});
