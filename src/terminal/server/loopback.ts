// Serves the app's files to this machine alone.
import { accessSync } from 'node:fs';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { Hono } from 'hono/tiny';
import { Failure } from '../failures.js';
import { BUILT_FOLDER, isLoopback, LOOPBACK, NO_SUCH_PAGE, type Routes, serve } from './listen.js';

const APP_FOLDER = join(BUILT_FOLDER, 'web');

/**
 * Serves the routes, and then the app's files, to this machine alone until the scope closes. Gives the address,
 * which ends in a slash.
 */
export function serveApp(
  port: number,
  frontPage: string,
  routes: Routes = new Hono(),
): Effect.Effect<string, Failure, Scope.Scope> {
  return Effect.gen(function* () {
    yield* Effect.try({
      try: () => accessSync(join(APP_FOLDER, frontPage)),
      catch: (error) =>
        Failure.CouldNotFinish({ message: `Could not read the app: ${(error as Error).message}` }),
    });
    return (yield* serve(siteOf(frontPage, routes), port, LOOPBACK))[0];
  });
}

function siteOf(frontPage: string, routes: Routes): Routes {
  const site: Routes = new Hono();
  site.use(async (c, next) => {
    if (!isLocal(c.req.header()))
      return c.text('This server answers only its own pages, at a loopback address.\n', 403);
    c.header('Cache-Control', 'no-cache');
    c.header('X-Content-Type-Options', 'nosniff');
    return next();
  });
  site.route('/', routes);
  site.get(
    '*',
    serveStatic({
      root: APP_FOLDER,
      index: frontPage,
      // Hono has no type for Markdown, so a browser would download the licenses instead of showing them.
      onFound(path, c) {
        if (path.endsWith('.md')) c.header('Content-Type', 'text/plain; charset=utf-8');
      },
    }),
    (c) => c.text(NO_SUCH_PAGE, 404),
  );
  site.all('*', (c) => c.text('Only GET and HEAD are served.\n', 405, { Allow: 'GET, HEAD' }));
  return site;
}

/** Another site can reach loopback through the player's browser, but cannot forge these headers. */
function isLocal({ host = '', origin, 'sec-fetch-site': site }: Partial<Record<string, string>>): boolean {
  // Behind a proxy that rewrites Host, only the browser can say that the origin is the page's own.
  return isLoopback(host) && (origin === undefined || origin === `http://${host}` || site === 'same-origin');
}
