// What a host does for a contest's routes: joining, the organizer's actions and the standings. `rounds.ts` has the games.

import type { ContestEvent } from '../../../machines/host/contest.js';
import { accept, type Result } from '../../core/errors.js';
import { invalidRequest } from '../../core/options.js';
import { randomId } from '../random-id.js';
import { errorResponse, type HostResponse } from '../responses.js';
import type { ContestStore } from '../stores/store.js';
import { createTurnQueue } from '../waiting.js';
import {
  CONTEST_FORMAT_VERSION,
  type ContestHead,
  HEAD_KEY,
  type HeadEntry,
  holdsToken,
  type PlayerEntry,
  readContest,
  untilWritten,
} from './entries.js';
import { isSameSecret, newContestId, newToken, playerKeyFor, playerKeyInToken } from './ids.js';
import { type ContestStatus, initialContestState, stateAfter } from './lifecycle.js';
import { foldName, readContestName } from './names.js';
import { type ContestOptions, type CreatedContest, readContestPlan } from './plan.js';
import { refusalResponse } from './refusals.js';
import { type Scoreboard, Scoreboards } from './scoreboards.js';
import { type ContestOverview, type RankedPlayer, rankPlayers } from './standings.js';

/** A phone gets only the top of the standings, which spares a room's network. */
const LEADERS_SHOWN = 10;

/** Stands in for the `contests` that an owner's store lacks. No contest can be created, so none is ever written. */
export const NO_CONTESTS: ContestStore = {
  read: async () => [],
  write: async () => false,
  readSummaries: async () => new Map(),
};

export class HostedContests {
  readonly #store: ContestStore;
  readonly #maxPlayers: number;
  readonly #scoreboards: Scoreboards;
  /** Every join changes the contest's own entry, and a whole room joins at once. */
  readonly #inTurn = createTurnQueue();

  constructor(store: ContestStore, maxPlayers: number) {
    this.#store = store;
    this.#maxPlayers = maxPlayers;
    this.#scoreboards = new Scoreboards(store);
  }

  async create(options: ContestOptions | undefined): Promise<Result<CreatedContest>> {
    const plan = readContestPlan(options);
    if (!plan.ok) return plan;
    if (this.#store === NO_CONTESTS) {
      return invalidRequest('This store cannot keep contests. Use sqlStore, folderStore or memoryStore.');
    }
    const id = newContestId();
    const key = randomId();
    const state = initialContestState(plan.value, this.#maxPlayers);
    const summary: ContestHead = { formatVersion: CONTEST_FORMAT_VERSION, key, plan: plan.value, state };
    const wasStored = await this.#store.write(id, HEAD_KEY, { version: 0, summary, details: {} });
    if (!wasStored) throw new Error('The store refused a new contest.');
    return accept({ id, key });
  }

  /**
   * Takes a place first and the name second. If the process dies in between, the limit on players still holds. A client
   * whose answer was lost repeats its `nonce`, and gets the same token.
   */
  async join(id: string, input: unknown, nonce: unknown): Promise<HostResponse> {
    const name = readContestName(input);
    if (!name.ok) return errorResponse(400, name.error);
    const playerKey = await playerKeyFor(foldName(name.value));
    const token = newToken(playerKey, nonce);
    if (!token.ok) return errorResponse(400, token.error);
    const { head, player: previous } = await readContest(this.#store, id, playerKey);
    if (!head) return refusalResponse('no-such-contest');
    if (previous && !previous.summary.isRemoved) return answerForTakenName(previous, token.value);

    const { wasAccepted, status } = await this.#inTurn(() => this.#send(id, { type: 'join' }));
    if (!wasAccepted) return refusalResponse(status === 'closed' ? 'closed' : 'full');
    const entry: PlayerEntry = {
      version: previous ? previous.version + 1 : 0,
      summary: {
        name: name.value,
        token: token.value,
        joinedAt: Date.now(),
        endedRounds: 0,
        solved: 0,
        solvingGuesses: 0,
      },
      details: { rounds: [] },
    };
    const wasStored = await this.#store.write(id, playerKey, entry);
    if (wasStored) return { status: 201, body: { token: token.value } };
    await this.#inTurn(() => this.#send(id, { type: 'leave' }));
    const { player: winner } = await readContest(this.#store, id, playerKey);
    return answerForTakenName(winner, token.value);
  }

  /** Starting a running contest changes nothing, so that a request whose answer was lost can be repeated. */
  start(id: string, key: unknown): Promise<HostResponse> {
    return this.#asOrganizer(id, key, async () => {
      const { status } = await this.#send(id, { type: 'start', now: Date.now() });
      return status === 'running' ? { status: 200, body: { status } } : refusalResponse('closed');
    });
  }

  close(id: string, key: unknown): Promise<HostResponse> {
    return this.#asOrganizer(id, key, async () => {
      const { status } = await this.#send(id, { type: 'close' });
      return { status: 200, body: { status } };
    });
  }

  remove(id: string, key: unknown, input: unknown): Promise<HostResponse> {
    return this.#asOrganizer(id, key, async () => {
      const name = readContestName(input);
      if (!name.ok) return errorResponse(400, name.error);
      const wasRemoved = await this.#markRemoved(id, await playerKeyFor(foldName(name.value)));
      if (!wasRemoved) return refusalResponse('no-such-player');
      const { status } = await this.#send(id, { type: 'leave' });
      return { status: 200, body: { status } };
    });
  }

  async standings(id: string): Promise<HostResponse> {
    const scoreboard = await this.#scoreboards.get(id);
    return scoreboard ? { status: 200, body: scoreboard.toJson() } : refusalResponse('no-such-contest');
  }

  async overview(id: string, { token, key }: { token?: unknown; key?: unknown }): Promise<HostResponse> {
    const scoreboard = await this.#scoreboards.get(id);
    if (!scoreboard) return refusalResponse('no-such-contest');
    const { head, ranking } = scoreboard;
    if (key !== undefined && !isSameSecret(key, head.key)) return refusalResponse('wrong-key');
    const player = await this.#findPlayer(id, scoreboard, token);
    if (token !== undefined && !player) return refusalResponse('wrong-token');

    const { status, deadline } = head.state;
    const hasClock = status === 'running' && deadline !== undefined;
    const shown = key === undefined ? ranking.slice(0, LEADERS_SHOWN) : ranking;
    const overview: ContestOverview = {
      status,
      ...head.plan,
      secondsLeft: hasClock ? Math.max(0, deadline - Date.now()) / 1000 : undefined,
      playerCount: ranking.length,
      standings: shown.map(({ standing }) => standing),
      you: player && { ...player.standing, endedRounds: player.summary.endedRounds },
    };
    return { status: 200, body: overview };
  }

  async #findPlayer(id: string, scoreboard: Scoreboard, token: unknown): Promise<RankedPlayer | undefined> {
    const playerKey = playerKeyInToken(token);
    if (!playerKey) return undefined;
    const ranked = scoreboard.playersByKey.get(playerKey);
    if (ranked && isSameSecret(token, ranked.summary.token)) return ranked;

    // Shared standings are up to a second old, so they lack a player who has just joined.
    const { player } = await readContest(this.#store, id, playerKey);
    if (!player || !holdsToken(player, token)) return undefined;
    const [{ summary, standing }] = rankPlayers(scoreboard.head, [player.summary]) as [RankedPlayer];
    return { summary, standing: { ...standing, rank: scoreboard.ranking.length + 1 } };
  }

  async #asOrganizer(id: string, key: unknown, act: () => Promise<HostResponse>): Promise<HostResponse> {
    const { head } = await readContest(this.#store, id);
    if (!head) return refusalResponse('no-such-contest');
    if (!isSameSecret(key, head.summary.key)) return refusalResponse('wrong-key');
    const response = await act();
    this.#scoreboards.forget(id);
    return response;
  }

  #markRemoved(id: string, playerKey: string): Promise<boolean> {
    return untilWritten(async () => {
      const { player } = await readContest(this.#store, id, playerKey);
      if (!player || player.summary.isRemoved) return false;
      const summary = { ...player.summary, isRemoved: true };
      const wasStored = await this.#store.write(id, playerKey, {
        ...player,
        version: player.version + 1,
        summary,
      });
      return wasStored || 'lost race';
    });
  }

  /** Sends an event to the lifecycle of a contest that exists. Resolves to whether it was accepted, and the new status. */
  #send(id: string, event: ContestEvent): Promise<{ wasAccepted: boolean; status: ContestStatus }> {
    return untilWritten(async () => {
      const head = (await readContest(this.#store, id)).head as HeadEntry;
      const state = stateAfter(head.summary.state, event);
      if (!state) return { wasAccepted: false, status: head.summary.state.status };
      const next: HeadEntry = { ...head, version: head.version + 1, summary: { ...head.summary, state } };
      const wasStored = await this.#store.write(id, HEAD_KEY, next);
      return wasStored ? { wasAccepted: true, status: state.status } : 'lost race';
    });
  }
}

/** The name may have been taken by an earlier copy of this very request. */
function answerForTakenName(holder: PlayerEntry | undefined, token: string): HostResponse {
  const isRepeat = holder !== undefined && holdsToken(holder, token);
  return isRepeat ? { status: 201, body: { token } } : refusalResponse('name-taken');
}
