import { afterEach, describe, expect, test, vi } from 'vitest';
import { connectContest } from '../../src/host/contest/client.js';
import { playerScreen } from '../../src/host/contest/client-state.js';
import { createHost, memoryStore } from '../../src/host/index.js';
import { contestClientOf } from '../support/hosts.js';

/** A contest on two hosts that share a store. `win` looks the secret up in that store. */
async function openContest(plan = {}, options = {}) {
  const store = memoryStore();
  const hosts = [createHost({ store, ...options }), createHost({ store, ...options })];
  const created = (await hosts[0].createContest(plan)).value;
  const [contest, other] = hosts.map((host) => contestClientOf(host, created));

  async function secretOf(gameId) {
    const [player] = await store.contests.read(created.id, [gameId.split('-')[1]]);
    return player.details.rounds.find(({ id }) => id === gameId).secret;
  }

  /** Plays the player's next round, and wins it with guess number `guesses`. */
  async function win(token, guesses) {
    const { id } = await contest.round(token);
    const secret = await secretOf(id);
    const wrong = (secret[0] === 'R' ? 'B' : 'R') + secret.slice(1);
    for (let turn = 1; turn <= guesses; turn++) await other.guess(id, turn, turn < guesses ? wrong : secret);
    return id;
  }

  async function joinAll(...names) {
    const tokens = [];
    for (const name of names) tokens.push((await contest.join(name)).token);
    return tokens;
  }

  return { ...created, host: hosts[0], contest, other, secretOf, win, joinAll };
}

const refused = (status, kind) => ({ status, error: { code: 'contest-refused', kind } });
const useFakeDate = () => vi.useFakeTimers({ toFake: ['Date'] });
afterEach(() => vi.useRealTimers());

test('a player gets each round once, between the start and the close', async () => {
  const { contest, other, joinAll } = await openContest({ rounds: 2, rules: { pegs: 5 } });
  const [ann, bo] = await joinAll('Ann', 'Bo');
  expect(await contest.round(ann)).toMatchObject(refused(409, 'not-started'));
  expect([(await contest.start()).httpStatus, (await other.start()).httpStatus]).toEqual([200, 200]);

  const rivals = await Promise.all([contest.round(ann), other.round(ann), contest.round(ann)]);
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  const { id, view } = rivals[0];
  expect([new Set(rivals.map((each) => each.id)).size, view.rules.pegs]).toEqual([1, 5]);
  const resigned = await contest.resign(id);
  const second = await contest.round(ann);
  expect([second.status, second.id === id, await other.resign(id)]).toEqual([201, false, resigned]);
  await contest.resign(second.id);
  expect(await other.round(ann)).toMatchObject(refused(409, 'no-more-rounds'));

  const late = await contest.round((await contest.join('Late')).token);
  await other.close();
  expect(await contest.guess(late.id, 1, 'RRRRR')).toMatchObject({
    ...refused(409, 'closed'),
    view: { turns: [] },
  });
  for (const answer of [await contest.round(bo), await contest.join('Cy'), await contest.start()])
    expect(answer).toMatchObject(refused(409, 'closed'));
});

test('a join whose answer was lost can be repeated, and takes one place', async () => {
  const { id, host, contest } = await openContest({}, { limits: { contestPlayers: 3 } });
  async function join(name, nonce) {
    const init = { method: 'POST', body: JSON.stringify({ name, nonce }) };
    const response = await host.fetch(new Request(`http://host.test/contests/${id}/players`, init));
    return { status: response.status, ...(await response.json()) };
  }

  const nonce = 'a1'.repeat(16);
  const [first, overlapping] = await Promise.all([join('Ann', nonce), join('Ann', nonce)]);
  expect([first.status, overlapping, await join('ANN', nonce)]).toEqual([201, first, first]);
  for (const other of ['b2'.repeat(16), undefined])
    expect(await join('Ann', other)).toMatchObject(refused(409, 'name-taken'));
  expect(await join('Bo', 'short')).toMatchObject({ status: 400, error: { code: 'invalid-option' } });
  expect([(await join('Bo')).status, (await join('Cy')).status]).toEqual([201, 201]);
  await contest.start();
  expect((await contest.round(first.token)).status).toBe(201);
});

test('standings go by codes solved, then guesses, then time, and an unsolved code costs all guesses plus one', async () => {
  useFakeDate();
  const { contest, key, joinAll, win } = await openContest({ rounds: 2, rules: { maxGuesses: 6 } });
  const [idle, loser, slow, quick, thrifty, both] = await joinAll(
    'Idle',
    'Loser',
    'Slow',
    'Quick',
    'Thrifty',
    'Both',
    'Idle 2',
  );
  await contest.start();
  await contest.round(idle);
  await contest.resign((await contest.round(loser)).id);
  for (const [token, guesses] of [
    [quick, 4],
    [slow, 4],
    [thrifty, 3],
    [both, 6],
    [both, 6],
  ]) {
    vi.advanceTimersByTime(1500);
    await win(token, guesses);
  }
  expect((await contest.standings()).standings.at(-1)).toEqual({
    name: 'Loser',
    solved: 0,
    guesses: 7,
    seconds: 0,
  });

  await contest.close();
  expect(await contest.standings()).toEqual({
    status: 'closed',
    standings: [
      { name: 'Both', solved: 2, guesses: 12, seconds: 7.5 },
      { name: 'Thrifty', solved: 1, guesses: 10, seconds: 4.5 },
      { name: 'Quick', solved: 1, guesses: 11, seconds: 1.5 },
      { name: 'Slow', solved: 1, guesses: 11, seconds: 3 },
      ...['Idle', 'Loser', 'Idle 2'].map((name) => ({ name, solved: 0, guesses: 14, seconds: 0 })),
    ],
  });
  expect((await contest.post('overview', { key })).standings.map(({ rank }) => rank)).toEqual([
    1, 2, 3, 4, 5, 5, 5,
  ]);
});

test("the server's clock closes a contest, counted from its first start", async () => {
  useFakeDate();
  const { contest, other, joinAll } = await openContest({ minutes: 2 });
  const [ann] = await joinAll('Ann');
  vi.advanceTimersByTime(600_000);
  await contest.start();
  const { id } = await contest.round(ann);
  vi.advanceTimersByTime(119_000);
  await contest.start();
  expect(await other.post('overview', {})).toMatchObject({ status: 'running', secondsLeft: 1 });
  vi.advanceTimersByTime(1000);
  expect(await other.guess(id, 1, 'RRBB')).toMatchObject(refused(409, 'closed'));
  expect((await other.standings()).status).toBe('closed');
});

test("secrets are each player's own, and nothing that others can read gives one away", async () => {
  const chooseSecret = vi.fn();
  const { contest, key, joinAll, win, secretOf } = await openContest(
    { rules: { pegs: 10, colors: 10 } },
    { chooseSecret },
  );
  const tokens = await joinAll('Ann', 'Bo', 'Cy');
  await contest.start();
  const ids = [await win(tokens[0], 2), await win(tokens[0], 1), (await contest.round(tokens[1])).id];
  const secrets = await Promise.all(ids.map(secretOf));
  expect([new Set(secrets).size, chooseSecret.mock.calls]).toEqual([3, []]);

  const overviews = [{}, { key }, { token: tokens[2] }].map((body) => contest.post('overview', body));
  const shown = JSON.stringify([await contest.standings(), await Promise.all(overviews)]);
  expect(shown).not.toMatch(/[\da-f]{12}|[RBGWPYOCMK]{9}/);
  expect(JSON.stringify([await contest.round(tokens[1]), await contest.view(ids[2])])).not.toContain(
    secrets[2],
  );

  const forge = (text) => text.replace(/\w{32}$/, '0'.repeat(32));
  expect((await contest.view(forge(ids[2]))).status).toBe(404);
  for (const token of [forge(tokens[0]), key, 7, undefined])
    expect(await contest.round(token)).toMatchObject(refused(403, 'wrong-token'));
});

test("only the organizer's key starts, closes and removes", async () => {
  const { host, contest, joinAll } = await openContest();
  const [ann] = await joinAll('Ann');
  const otherKey = (await host.createContest()).value.key;
  for (const key of [otherKey, ann, '', null, {}])
    for (const route of ['start', 'close', 'remove', 'overview'])
      expect(await contest.post(route, { key })).toMatchObject(refused(403, 'wrong-key'));
  expect(await contest.standings()).toMatchObject({ status: 'lobby', standings: [{ name: 'Ann' }] });

  const unknown = contestClientOf(host, { id: '0'.repeat(16), key: otherKey });
  for (const answer of [unknown.standings(), unknown.join('Ann'), unknown.start(), unknown.round(ann)])
    expect(await answer).toMatchObject(refused(404, 'no-such-contest'));
});

describe('players', () => {
  test.each([' ann ', 'ＡＮＮ', 'A\u200bnn'])('cannot take the name %j beside Ann', async (name) => {
    const { contest, other } = await openContest();
    await contest.join('Ann');
    expect(await other.join(name)).toMatchObject(refused(409, 'name-taken'));
  });

  test.each([
    '',
    ' \u200b',
    '\u3164',
    'x'.repeat(41),
    'a\u0000',
    'a\u202eb',
    '\ud800',
    `a${'\u0301'.repeat(9)}`,
    7,
    undefined,
  ])('cannot be called %j', async (name) => {
    const { contest } = await openContest();
    expect(await contest.join(name)).toMatchObject(refused(400, 'bad-name'));
  });

  test('keep any other name, with its spaces tidied', async () => {
    const names = ['<b>"Bo"</b>', '=1+1', '__proto__', 'head', '👩‍👩‍👧', '明'.repeat(40), 'Ann  \t Lee'];
    const { contest, joinAll } = await openContest();
    await joinAll(...names);
    const { standings } = await contest.standings();
    expect(standings.map(({ name }) => name)).toEqual([...names.slice(0, -1), 'Ann Lee']);
  });

  test('stay within the limit when they join two processes at once, and a removal frees the place and the name', async () => {
    const { contest, other } = await openContest({}, { limits: { contestPlayers: 5 } });
    const names = [...'abcdefghijkl'];
    const answers = await Promise.all(names.map((name, index) => [contest, other][index % 2].join(name)));
    expect(answers.filter(({ token }) => token)).toHaveLength(5);
    expect(answers.filter(({ error }) => error?.kind === 'full')).toHaveLength(7);

    const index = answers.findIndex(({ token }) => token);
    await contest.start();
    const game = await contest.round(answers[index].token);
    await other.remove(names[index]);
    expect(await other.remove(names[index])).toMatchObject(refused(404, 'no-such-player'));
    expect((await contest.standings()).standings).toHaveLength(4);
    expect((await contest.guess(game.id, 1, 'RRBB')).status).toBe(404);
    expect((await contest.join(names[index])).status).toBe(201);
    expect(await contest.round(answers[index].token)).toMatchObject(refused(403, 'wrong-token'));
    expect(await contest.join('one more')).toMatchObject(refused(409, 'full'));
  });

  test('of a large room share one address, and their standings are read once a second', async () => {
    useFakeDate();
    const { contest, key, joinAll, win } = await openContest(
      {},
      { identify: () => 'school', limits: { openGames: 1 } },
    );
    const tokens = await joinAll(...Array.from({ length: 150 }, (_, index) => `Player ${index}`));
    await contest.start();
    const games = await Promise.all(tokens.map(contest.round));
    const views = await Promise.all(games.map(({ id }) => contest.view(id)));
    expect(new Set(views.map(({ status }) => status))).toEqual(new Set([200]));

    const leader = async () => (await contest.standings()).standings[0].name;
    await leader();
    await leader();
    await win(tokens[99], 1);
    const [late] = await joinAll('Late');
    expect(await leader()).toBe('Player 0');
    const overview = await contest.post('overview', { token: late });
    expect(overview).toMatchObject({ you: { name: 'Late' }, standings: { length: 10 } });
    vi.advanceTimersByTime(1000);
    expect(await leader()).toBe('Player 99');
    await contest.close();
    expect(await contest.post('overview', { key })).toMatchObject({
      status: 'closed',
      standings: { length: 151 },
    });
  });
});

test.each([
  [{ rounds: 0 }, 'rounds'],
  [{ rounds: 1.5 }, 'rounds'],
  [{ minutes: '5' }, 'minutes'],
  [{ minutes: Number.NaN }, 'minutes'],
  [{ rules: { pegs: 1 } }, 'pegs'],
  [{ secret: 'RGBR' }, 'secret'],
])('createContest says what is wrong with %j', async (plan, cause) => {
  expect((await createHost().createContest(plan)).error.message).toContain(cause);
});

test('a store without contests says so', async () => {
  const { contests: _, ...store } = memoryStore();
  expect((await createHost({ store }).createContest()).error.message).toContain('cannot keep contests');
});

test("a player's client follows the contest, outlasts the host's absence, and learns of its removal", async () => {
  const { id, host, contest } = await openContest({ rounds: 1 });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let isAway = false;
  const fetch = (url, init) =>
    isAway ? Promise.reject(new Error('away')) : host.fetch(new Request(url, init));
  const client = connectContest(new URL('http://host.test/'), id, {}, fetch);
  const until = (check) =>
    vi.waitFor(() => expect(check(client.getState())).toBe(true), { timeout: 15_000, interval: 5 });
  async function expectScreen(screen) {
    await vi.advanceTimersByTimeAsync(2000);
    await until((state) => playerScreen(state) === screen);
  }

  await expectScreen('joining');
  client.act({ route: 'players', name: 'Ann' });
  await until((state) => playerScreen(state) === 'lobby');
  isAway = true;
  await expectScreen('lobby');
  expect(client.getState().problem.kind).toBe('retrying');
  isAway = false;
  await contest.start();
  await expectScreen('playing');

  const game = client.gameFor(client.getState().credentials.token);
  await game.start();
  expect([game.getRound(), client.getState().problem]).toEqual([1, undefined]);
  await game.resign();
  await until((state) => playerScreen(state) === 'finished');
  await contest.remove('Ann');
  await expectScreen('joining');
  expect(client.getState().refusal.kind).toBe('wrong-token');
});
