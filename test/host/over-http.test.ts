// Hosts as real servers: the model's paths, the command, kills, and two processes on one folder.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createBoard } from '../../src/board/index.js';
import { connectGame, createHost, folderStore } from '../../src/host/index.js';
import { generateBoardPaths, generatePaths, runPaths } from '../../src/testing/index.js';
import { run } from '../support/command.js';
import { isRefusedStart, without } from '../support/drivers.js';
import { scratchFolder } from '../support/folders.js';
import { clientOf, launchHost, listen } from '../support/hosts.js';
import { allCodes } from '../support/oracle.js';
import { statistics } from '../support/records.js';

/** A client cannot choose the secret, so the test tells the server beside it. */
async function serveChosenSecrets(store) {
  const chosen = { secret: undefined };
  const limits = { requestsPerSecond: Infinity };
  const url = await listen(createHost({ store, limits, chooseSecret: () => chosen.secret }).fetch);
  return async function connect() {
    const remote = await connectGame(url);
    const start = ({ secret, rules }) => Object.assign(chosen, { secret }) && remote.start({ rules });
    return { remote, start };
  };
}

describe("the lifecycle's paths pass", () => {
  const isBadSecret = (step) => isRefusedStart(step) && step.error !== 'invalid-rules';
  const pathsFor = (rules) =>
    without(generatePaths({ rules }), (step) => isBadSecret(step) || step.event.type === 'reset');

  test.each([{}, { maxGuesses: 3, duplicates: false, strict: true }])(
    'through a remote game, under %j',
    async (rules) => {
      const [connect, paths] = [await serveChosenSecrets(folderStore(scratchFolder())), pathsFor(rules)];
      const report = await runPaths(paths, async () => {
        const { remote, start } = await connect();
        let error: unknown;
        const noting = (move) => async (given) => (error = (await move(given)).error?.code);
        const read = () => ({ secret: undefined, reason: undefined, ...remote.getView(), error });
        return { start: noting(start), guess: noting(remote.guess), resign: noting(remote.resign), read };
      });
      expect(report).toEqual({ passed: paths.length, skipped: [] });
      expect(paths.length).toBeGreaterThan(40);
    },
  );

  // A remote game refuses a bad guess itself, so here the server must.
  test('through the bare routes', async () => {
    const chosen = {};
    const options = { limits: { requestsPerSecond: Infinity }, chooseSecret: () => chosen.secret };
    const host = clientOf(await listen(createHost(options).fetch));
    const paths = pathsFor({ maxGuesses: 3, strict: true }).filter(({ name }) => !name.startsWith('idle'));
    const report = await runPaths(paths, () => {
      let [id, last] = [];
      const view = async () => (await host.view(id)).view;
      return {
        async start({ secret, rules }) {
          chosen.secret = secret;
          last = await host.create({ rules });
          id = last.id ?? id;
        },
        guess: async (guess) => (last = await host.guess(id, (await view()).turns.length + 1, guess)),
        resign: async () => (last = await host.resign(id)),
        // Resigning twice is a repeated request here, where the lifecycle refuses it.
        read: async () => ({
          ...(await view()),
          ...(last.view?.reason !== 'resigned' && { error: last.error?.code }),
        }),
      };
    });
    expect(report).toEqual({ passed: paths.length, skipped: [] });
  });
});

test("the board's paths pass through a remote game", { timeout: 300_000 }, async () => {
  const [connect, paths] = [await serveChosenSecrets(), generateBoardPaths({ rules: { maxGuesses: 3 } })];
  const report = await runPaths(paths, async () => {
    const { remote, start } = await connect();
    const board = createBoard(remote);
    async function read() {
      while (board.getState().pending) await sleep(1);
      const { view, row, confirming, error } = board.getState();
      return { ...view, row, confirming, error: error?.code };
    }
    return { ...board, start, restart: () => board.press({ key: 'n' }), read, close: board.stop };
  });
  expect(report).toEqual({ passed: paths.length, skipped: [] });
});

describe('mastermind host', () => {
  test('serves the rules and the secret of its flags, keeps its games, and leaves the statistics alone', async () => {
    const flags = ['--pegs', '3', '--secret', 'red red blue'];
    const first = await launchHost(flags);
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const host = clientOf(first.url);
    expect((await host.create({ rules: { pegs: 4 } })).status).toBe(422);
    const { id } = await host.create();
    await first.kill();
    await launchHost(flags, first.port);
    expect((await host.guess(id, 1, 'RRB')).view.status).toBe('won');
    expect(await (await fetch(first.url)).text()).not.toMatch(/RRB|red/);
    expect(statistics().played).toBe(0);
  });

  test('answers only at loopback, and to its own or a listed origin', async () => {
    const { url, port } = await launchHost(['--origin', 'https://friend.test']);
    const statusWith = async (headers) =>
      (await once(request(`${url}games`, { method: 'POST', headers }).end(), 'response'))[0].resume()
        .statusCode;
    expect(await statusWith({ origin: 'https://friend.test' })).toBe(201);
    expect(await statusWith({ origin: 'https://other.test' })).toBe(403);
    expect(await statusWith({ host: 'other.test' })).toBe(403);
    if (process.platform === 'linux')
      expect((await once(connect(port, '127.0.0.2'), 'error'))[0].code).toBe('ECONNREFUSED');
  });

  test.runIf(process.platform === 'linux')('listens where --listen says', async () => {
    const { url } = await launchHost(['--listen', '127.0.0.2']);
    expect([new URL(url).hostname, (await clientOf(url).create()).status]).toEqual(['127.0.0.2', 201]);
  });

  test.each([
    [['--port', 'x'], 'from 0 to 65535'],
    [['--secret', 'RG'], 'Expected 4 pegs'],
    [['--origin', 'friend.test'], 'https://example.com'],
  ])('names what is wrong with %j', (flags, cause) => {
    expect(run(['host', ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

test('with two processes on one folder, killed at random moments, no answered guess is lost and no turn is played twice', {
  timeout: 300_000,
}, async () => {
  const flags = ['--max-guesses', '100', '--secret', 'YYYY'];
  const servers = [await launchHost(flags), await launchHost(flags)];
  const clients = servers.map(({ url }) => clientOf(url));
  const games = [];
  const codes = allCodes(4, 5);
  let [isOver, sent, conflicts] = [false, 0, 0];

  /** Both servers are asked to play each turn, with different guesses. */
  async function playOn() {
    while (!isOver) {
      const { id } = await clients[games.length % 2].create().catch(() => ({}));
      const answered = [];
      if (id) games.push({ id, answered });
      for (let turn = 1; id && turn <= 100 && !isOver; ) {
        const rivals = clients.map(async (client) => {
          const guess = codes[sent++ % codes.length];
          const { status, view } = await client.guess(id, turn, guess).catch(() => ({}));
          if (status === 200) answered.push([turn, guess]);
          if (status === 409) conflicts++;
          return view?.turns.length ?? turn - 1;
        });
        turn = Math.max(...(await Promise.all(rivals))) + 1;
        await sleep(40);
      }
      await sleep(40);
    }
  }
  const players = Promise.all([playOn(), playOn(), playOn()]);
  for (const [wait, victim] of fc.sample(fc.tuple(fc.integer({ min: 100, max: 500 }), fc.nat(1)), 12)) {
    const before = conflicts;
    await expect.poll(() => conflicts).toBeGreaterThan(before);
    await sleep(wait);
    await servers[victim].kill();
    servers[victim] = await launchHost(flags, servers[victim].port);
  }
  isOver = true;
  await players;

  await Promise.all(servers.map(({ kill }) => kill()));
  const afterwards = clientOf((await launchHost(flags)).url);
  for (const { id, answered } of games) {
    const { turns } = (await afterwards.view(id)).view;
    expect(answered).toEqual(answered.map(([turn]) => [turn, turns[turn - 1]?.guess]));
    expect(new Set(answered.map(([turn]) => turn)).size).toBe(answered.length);
  }
  expect(games.flatMap(({ answered }) => answered).length).toBeGreaterThan(12);
});
