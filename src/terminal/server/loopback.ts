import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { Failure } from '../failures.js';

const LOOPBACK = '127.0.0.1';

/** Serves this machine alone until the scope closes. Gives the address, which ends in a slash. */
export function serveOnLoopback(
  port: number,
  handle: RequestListener,
): Effect.Effect<string, Failure, Scope.Scope> {
  return Effect.acquireRelease(listen(port, handle), (server) =>
    Effect.sync(() => server.close().closeAllConnections()),
  ).pipe(Effect.map((server) => `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`));
}

export function answerInText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
}

function listen(port: number, handle: RequestListener): Effect.Effect<Server, Failure> {
  // Loaded here, so that commands without a server do not pay for it at start-up.
  return Effect.flatMap(
    Effect.promise(() => import('node:http')),
    ({ createServer }) =>
      Effect.async<Server, Failure>((resume) => {
        const server = createServer((request, response) => {
          if (isLocal(request)) handle(request, response);
          else answerInText(response, 403, 'This server answers only its own pages, at a loopback address.');
        });
        server.on('error', (error) =>
          resume(Effect.fail(Failure.CouldNotFinish({ message: explain(error, port) }))),
        );
        server.listen(port, LOOPBACK, () => resume(Effect.succeed(server)));
      }),
  );
}

/** Another site can reach loopback through the player's browser, but cannot forge these two headers. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  const isLoopback = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host);
  return isLoopback && (origin === undefined || origin === `http://${host}`);
}

function explain(error: NodeJS.ErrnoException, port: number): string {
  const advice = 'Choose another with --port, or let --port 0 pick one.';
  if (error.code === 'EADDRINUSE') return `Port ${port} is already in use. ${advice}`;
  if (error.code === 'EACCES') return `This user may not listen on port ${port}. ${advice}`;
  return `Could not listen on port ${port}: ${error.message}`;
}
