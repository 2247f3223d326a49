// Runs an HTTP server for as long as a scope is open.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { Hono } from 'hono/tiny';
import { escapeControls, quote } from '../../core/text.js';
import { Failure } from '../failures.js';

export type Routes = Hono<{ Bindings: HttpBindings }>;

export const LOOPBACK = '127.0.0.1';
export const NO_SUCH_PAGE = 'There is no such page.\n';
/** The app and the one-file element lie beside the bundled command. */
export const BUILT_FOLDER: string = dirname(fileURLToPath(import.meta.url));

/** For an address, or a `Host` header. */
export function isLoopback(host: string): boolean {
  return /^((127\.0\.0\.1|localhost|\[::1\])(:\d+)?|::1)$/i.test(host);
}

/** Gives the addresses at which it can be opened, each ending in a slash. */
export function serve(
  site: Routes,
  port: number,
  address: string,
): Effect.Effect<[string, ...string[]], Failure, Scope.Scope> {
  const listening = Effect.tryPromise({
    async try() {
      // The bundler would move a static import of a built-in module to the start of every command.
      const { createServer } = await import('node:http');
      // A path that is no valid address never reaches the routes.
      const errorHandler = (): Response => new Response(NO_SUCH_PAGE, { status: 404 });
      const server = createServer(getRequestListener(site.fetch, { errorHandler }));
      await once(server.listen(port, address), 'listening');
      return server;
    },
    catch: (error) =>
      Failure.CouldNotFinish({ message: explain(error as NodeJS.ErrnoException, port, address) }),
  });
  return Effect.map(
    Effect.acquireRelease(listening, (server) => Effect.sync(() => server.close().closeAllConnections())),
    addressesOf,
  );
}

function addressesOf(server: Server): [string, ...string[]] {
  const { address, port } = server.address() as AddressInfo;
  const urlOf = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(address)];
  const outer = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each?.family === 'IPv4' && !each.internal);
  return [urlOf(LOOPBACK), ...outer.map((each) => urlOf(each?.address as string))];
}

function explain(error: NodeJS.ErrnoException, port: number, address: string): string {
  const advice = 'Choose another with --port, or let --port 0 pick one.';
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. ${advice}`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. ${advice}`;
  if (error.code === 'EADDRNOTAVAIL') return `${quote(address)} is not an address of this machine.`;
  return `Could not listen on port ${port}: ${escapeControls(error.message)}`;
}
