// The table of a host's routes. Routing, the mount prefix and the answers 404 and 405 are all derived from it.

import type { HostedContests } from './contest/contests.js';
import { CONTEST_ID, isContestGameId } from './contest/ids.js';
import type { ContestRounds } from './contest/rounds.js';
import type { HostedGames } from './games.js';
import { type LoadGame, playGuess, playResignation, showGame } from './moves.js';
import type { HostResponse } from './responses.js';

/** A request, as a route's handler sees it. */
export interface RouteCall {
  /** The ID in the path, or an empty string if the route has none. */
  readonly id: string;
  readonly body: Readonly<Record<string, unknown>>;
  readonly request: Request;
  /** What `identify` calls the client. */
  readonly client: string | undefined;
}

export interface HostRoute {
  readonly path: string;
  /** The fields that a POST's body may have. A route without this list is a GET. */
  readonly fields?: readonly string[];
  readonly handle: (call: RouteCall) => Promise<HostResponse>;
}

export function listRoutes(games: HostedGames, contests: HostedContests, rounds: ContestRounds): HostRoute[] {
  function loader({ id, request }: RouteCall): LoadGame {
    return () => (isContestGameId(id) ? rounds.load(id) : games.load(id, request));
  }

  return [
    {
      path: '/games',
      fields: ['rules'],
      handle: ({ body, request, client }) => games.create(body.rules, request, client),
    },
    { path: '/games/ID', handle: (call) => showGame(loader(call)) },
    {
      path: '/games/ID/guesses',
      fields: ['turn', 'guess'],
      handle: (call) => playGuess(loader(call), call.body.turn, call.body.guess),
    },
    { path: '/games/ID/resign', fields: [], handle: (call) => playResignation(loader(call)) },

    { path: '/contests/ID', handle: ({ id }) => contests.standings(id) },
    {
      path: '/contests/ID/players',
      fields: ['name', 'nonce'],
      handle: ({ id, body }) => contests.join(id, body.name, body.nonce),
    },
    { path: '/contests/ID/start', fields: ['key'], handle: ({ id, body }) => contests.start(id, body.key) },
    { path: '/contests/ID/close', fields: ['key'], handle: ({ id, body }) => contests.close(id, body.key) },
    {
      path: '/contests/ID/remove',
      fields: ['key', 'name'],
      handle: ({ id, body }) => contests.remove(id, body.key, body.name),
    },
    {
      path: '/contests/ID/games',
      fields: ['token'],
      handle: ({ id, body }) => rounds.resumeOrStart(id, body.token),
    },
    {
      path: '/contests/ID/overview',
      fields: ['token', 'key'],
      handle: ({ id, body }) => contests.overview(id, body),
    },
  ];
}

/** Any segment but the word "games", which is the route `/games` under a prefix that ends in the same word. */
const GAME_ID_SEGMENT = '(?!games(?:/|$))[^/]+';

/**
 * Returns a function that finds the route in which a path ends, since a host may be mounted under any prefix. Where
 * two routes fit, as `/contests/ID/games` and `/games` do, it takes the longer one.
 */
export function createRouter(
  routes: readonly HostRoute[],
): (path: string) => { route: HostRoute; id: string } | undefined {
  const longestFirst = routes.toSorted((a, b) => b.path.split('/').length - a.path.split('/').length);
  const patterns = longestFirst.map((route) => {
    const idPattern = route.path.startsWith('/contests') ? CONTEST_ID : GAME_ID_SEGMENT;
    return { route, pattern: new RegExp(`${route.path.replace('ID', () => `(${idPattern})`)}/?$`) };
  });

  return (path) => {
    for (const { route, pattern } of patterns) {
      const match = pattern.exec(path);
      if (match) return { route, id: match[1] ?? '' };
    }
    return undefined;
  };
}
