import type { ServerResponse } from 'node:http';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import type { InspectionEvent } from 'xstate';
import { maskStep, type Step, traceSteps, withStep } from '../../inspector/trace.js';
import type { Failure } from '../failures.js';
import { loadApp } from './app-files.js';
import { answerInText, serveOnLoopback } from './loopback.js';

export interface LiveInspector {
  readonly address: string;
  readonly inspect: (event: InspectionEvent) => void;
}

const MOST_UNREAD_BYTES = 4_000_000;
const APP_PAGE = /^\/(?!live\.)[^?]*\.html/;

/** Serves the viewer, and streams a game's steps to it as server-sent events. */
export const openLiveInspector: Effect.Effect<LiveInspector, Failure, Scope.Scope> = Effect.gen(function* () {
  const serveFile = yield* loadApp('/live.html');
  const viewers = new Map<ServerResponse, (step: Step) => Step>();
  let steps: Step[] = [];

  function send(viewer: ServerResponse, step: Step): void {
    // A viewer that has stopped reading is let go. It catches up when it reconnects.
    if (viewer.writableLength > MOST_UNREAD_BYTES) viewer.destroy();
    else viewer.write(`data: ${JSON.stringify(viewers.get(viewer)?.(step))}\n\n`);
  }

  const address = yield* serveOnLoopback(0, (request, response) => {
    if (request.url === '/steps' || request.url === '/steps?reveal') {
      viewers.set(response, request.url === '/steps' ? maskStep : (step) => step);
      response.on('close', () => viewers.delete(response));
      response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
      for (const step of steps) send(response, step);
    } else if (APP_PAGE.test(request.url ?? '')) {
      // Such a page installs the app's service worker, which would take the viewer's place on a reload.
      answerInText(response, 404, 'This server shows only the inspector. `mastermind web` serves the app.');
    } else {
      serveFile(request, response);
    }
  });

  const sayGoodbye = (viewer: ServerResponse): Promise<void> =>
    new Promise((resolve) => viewer.on('close', resolve).end('event: end\ndata:\n\n'));
  yield* Effect.addFinalizer(() =>
    Effect.promise(() =>
      Promise.race([
        Promise.all([...viewers.keys()].map(sayGoodbye)),
        new Promise((resolve) => setTimeout(resolve, 300).unref()),
      ]),
    ),
  );

  const inspect = traceSteps((step) => {
    steps = withStep(steps, step);
    for (const viewer of viewers.keys()) send(viewer, step);
  });
  return { address, inspect };
});
