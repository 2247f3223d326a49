import { once } from 'node:events';
import { accessSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { Hono } from 'hono/tiny';
import { Failure } from '../failures.js';

export type Routes = Hono<{ Bindings: HttpBindings }>;

const LOOPBACK = '127.0.0.1';
const NO_SUCH_PAGE = 'There is no such page.\n';
// The app lies beside the bundled command.
const APP_FOLDER = join(fileURLToPath(import.meta.url), '../web');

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
    const server = yield* Effect.acquireRelease(listen(port, siteOf(frontPage, routes)), (open) =>
      Effect.sync(() => open.close().closeAllConnections()),
    );
    return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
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

function listen(port: number, site: Routes): Effect.Effect<Server, Failure> {
  return Effect.tryPromise({
    async try() {
      // The bundler would move a static import of a built-in module to the start of every command.
      const { createServer } = await import('node:http');
      // A path that is no valid address never reaches the routes.
      const errorHandler = (): Response => new Response(NO_SUCH_PAGE, { status: 404 });
      const server = createServer(getRequestListener(site.fetch, { errorHandler }));
      await once(server.listen(port, LOOPBACK), 'listening');
      return server;
    },
    catch: (error) => Failure.CouldNotFinish({ message: explain(error as NodeJS.ErrnoException, port) }),
  });
}

/** Another site can reach loopback through the player's browser, but cannot forge these headers. */
function isLocal({ host = '', origin, 'sec-fetch-site': site }: Partial<Record<string, string>>): boolean {
  const isLoopback = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host);
  // Behind a proxy that rewrites Host, only the browser can say that the origin is the page's own.
  return isLoopback && (origin === undefined || origin === `http://${host}` || site === 'same-origin');
}

function explain(error: NodeJS.ErrnoException, port: number): string {
  const advice = 'Choose another with --port, or let --port 0 pick one.';
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. ${advice}`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. ${advice}`;
  return `Could not listen on port ${port}: ${error.message}`;
}
