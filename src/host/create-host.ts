// Puts a host together. `routes.ts` lists what it answers, and `middleware.ts` has the checks that a request must pass.

import type { Context } from 'hono';
import { Hono } from 'hono/tiny';
import { type Result, valueOrThrow } from '../core/errors.js';
import { identifyByAddress } from './client-address.js';
import { HostedContests, NO_CONTESTS } from './contest/contests.js';
import type { ContestOptions, CreatedContest } from './contest/plan.js';
import { ContestRounds } from './contest/rounds.js';
import { Endings } from './endings.js';
import { HostedGames } from './games.js';
import { allowOrigins, type HostEnv, withJsonBody } from './middleware.js';
import { type HostOptions, readHostOptions } from './options.js';
import { createRateLimit, TOO_MANY_REQUESTS } from './rate-limit.js';
import { errorResponse, toHttpResponse } from './responses.js';
import { createRouter, type HostRoute, listRoutes } from './routes.js';
import { type BackgroundWork, Sweeper } from './sweep.js';

/** What a server mounts. */
export interface Host {
  /**
   * Answers any request whose path ends in one of the routes, and never rejects. `context` goes to `identify`.
   * `background` is a Cloudflare Worker's execution context, which lets the host clean up after it has answered.
   */
  readonly fetch: (request: Request, context?: unknown, background?: BackgroundWork) => Promise<Response>;
  /** Opens a contest's lobby. Rejects only if the store fails. */
  readonly createContest: (options?: ContestOptions) => Promise<Result<CreatedContest>>;
}

/** Serves games whose secrets stay on the server. Throws `MastermindError` for a bad option. */
export function createHost(options: HostOptions = {}): Host {
  const settings = valueOrThrow(readHostOptions(options));
  const endings = new Endings(settings);
  const contestStore = settings.store.contests ?? NO_CONTESTS;
  const contests = new HostedContests(contestStore, settings.limits.contestPlayers);
  const sweeper = new Sweeper(settings, endings);
  const games = new HostedGames(settings, endings, sweeper);
  const routes = listRoutes(games, contests, new ContestRounds(contestStore));
  const findRoute = createRouter(routes);
  const isWithinRate = createRateLimit(settings.limits);

  async function answer(c: Context<HostEnv>): Promise<Response> {
    const { request, context, background } = c.env;
    const found = findRoute(c.req.path);
    if (!found) return noSuchRoute(routes);
    const { route, id } = found;
    const methods = route.fields ? ['POST'] : ['GET', 'HEAD'];
    if (!methods.includes(request.method)) return wrongMethod(methods);

    const client = (settings.identify ?? identifyByAddress)(request, context) ?? undefined;
    if (!isWithinRate(route, id, client)) return toHttpResponse(TOO_MANY_REQUESTS);
    await sweeper.sweepIfDue(request, background);
    if (!route.fields) return toHttpResponse(await route.handle({ id, body: {}, request, client }));
    return withJsonBody(c, settings.limits.bodyBytes, route.fields, (body) =>
      route.handle({ id, body, request, client }),
    );
  }

  const app = new Hono<HostEnv>();
  app.use(allowOrigins(settings.origins));
  app.all('*', (c) => answer(c).catch(serverError));

  return {
    fetch: async (request, context, background) => app.fetch(request, { request, context, background }),
    createContest: (contestOptions) => contests.create(contestOptions),
  };
}

function noSuchRoute(routes: readonly HostRoute[]): Response {
  const message = `The routes are ${routes.map(({ path }) => path).join(', ')}.`;
  return toHttpResponse(errorResponse(404, { code: 'invalid-option', message }));
}

function wrongMethod(allowed: readonly string[]): Response {
  const message = `This route takes ${allowed[0]}.`;
  return toHttpResponse(
    errorResponse(405, { code: 'invalid-option', message }, { Allow: allowed.join(', ') }),
  );
}

/** The exception may quote a secret, so it is logged but not sent to the client. */
function serverError(thrown: unknown): Response {
  console.error(thrown);
  return toHttpResponse(errorResponse(500, { code: 'no-answer', message: 'The server failed. Try again.' }));
}
