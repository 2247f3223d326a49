// The server behind `--inspect`. It serves the inspector's page, and streams the steps of the running statecharts to
// each open page as server-sent events. inspector-events.ts takes the events that a page sends back.

import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { type SSEStreamingApi, streamSSE } from 'hono/streaming';
import type { InspectionEvent } from 'xstate';
import { createHistory } from '../../inspector/history.js';
import { maskStep } from '../../inspector/mask.js';
import type { Step } from '../../inspector/step.js';
import { createStepWriter } from '../../inspector/step-stream.js';
import { traceSteps } from '../../inspector/trace.js';
import type { Failure } from '../failures.js';
import { createEventRoutes } from './inspector-events.js';
import { serveApp } from './loopback.js';

export interface LiveInspector {
  /** The URL of the inspector's page. It ends in the key that lets the page send events. */
  readonly address: string;
  /** Pass this as the `inspect` option of an actor. */
  readonly inspect: (event: InspectionEvent) => void;
}

/** One open page. */
interface Viewer {
  /** Queues a step. The game never waits for a viewer. */
  readonly send: (step: Step) => void;
  /** Tells the page that the game is over, so that it does not reconnect. */
  readonly end: () => Promise<void>;
  readonly disconnected: Promise<void>;
}

const MAX_UNSENT_BYTES = 16_000_000;
const KEY_BYTES = 8;
const SHUTDOWN_TIMEOUT_MS = 300;
/** Any page but the inspector's own, `live.html`. */
const APP_PAGE = /^\/(?!live\.).*\.html/i;

export const openLiveInspector: Effect.Effect<LiveInspector, Failure, Scope.Scope> = Effect.gen(function* () {
  const viewers = new Set<Viewer>();
  const history = createHistory();

  const key = randomBytes(KEY_BYTES).toString('hex');
  const routes = createEventRoutes(history, key);
  routes.get('/steps', (c) =>
    streamSSE(c, async (stream) => {
      const revealsSecrets = c.req.query('reveal') !== undefined;
      const viewer = createViewer(stream, c.env.outgoing, revealsSecrets);
      viewers.add(viewer);
      for (const step of history.steps()) viewer.send(step);
      await viewer.disconnected;
      viewers.delete(viewer);
    }),
  );
  // The app's pages install its service worker, which would replace the inspector with the app on a reload.
  routes.get('*', async (c, next) => {
    if (!APP_PAGE.test(c.req.path)) return next();
    return c.text('This server shows only the inspector. `mastermind web` serves the app.\n', 404);
  });
  const url = yield* serveApp(0, 'live.html', routes);
  yield* Effect.addFinalizer(() => Effect.promise(() => endViewers([...viewers])));

  const inspect = traceSteps((step) => {
    history.add(step);
    for (const viewer of viewers) viewer.send(step);
  });
  return { address: `${url}#${key}`, inspect };
});

function createViewer(stream: SSEStreamingApi, response: ServerResponse, revealsSecrets: boolean): Viewer {
  const disconnected = new Promise<void>((resolve) => response.on('close', resolve));
  const serialize = createStepWriter();
  let unsentBytes = 0;
  return {
    disconnected,
    async send(step) {
      // A page that has stopped reading is disconnected, to save memory. It catches up when it reconnects.
      if (unsentBytes > MAX_UNSENT_BYTES) response.destroy();
      const data = serialize(revealsSecrets ? step : maskStep(step));
      unsentBytes += data.length;
      await stream.writeSSE({ data });
      unsentBytes -= data.length;
    },
    async end() {
      await stream.writeSSE({ event: 'end', data: '' });
      await stream.close();
      await disconnected;
    },
  };
}

/** A page that has stopped reading must not keep the command from exiting. */
async function endViewers(viewers: readonly Viewer[]): Promise<void> {
  const allEnded = Promise.all(viewers.map((viewer) => viewer.end()));
  const timeout = new Promise((resolve) => setTimeout(resolve, SHUTDOWN_TIMEOUT_MS).unref());
  await Promise.race([allEnded, timeout]);
}
