import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';
import { streamSSE } from 'hono/streaming';
import { Hono } from 'hono/tiny';
import type { InspectionEvent } from 'xstate';
import { withStep } from '../../inspector/history.js';
import { maskStep } from '../../inspector/mask.js';
import { createStepWriter } from '../../inspector/step-stream.js';
import { type Step, traceSteps } from '../../inspector/trace.js';
import type { Failure } from '../failures.js';
import type { Routes } from './listen.js';
import { serveApp } from './loopback.js';

export interface LiveInspector {
  readonly address: string;
  readonly inspect: (event: InspectionEvent) => void;
}

interface Viewer {
  readonly show: (step: Step) => Promise<void>;
  readonly sayGoodbye: () => Promise<void>;
}

const MOST_UNREAD_BYTES = 16_000_000;
const APP_PAGE = /^\/(?!live\.).*\.html/i;

/** Serves the viewer, and streams the steps of every actor to it as server-sent events. */
export const openLiveInspector: Effect.Effect<LiveInspector, Failure, Scope.Scope> = Effect.gen(function* () {
  const viewers = new Set<Viewer>();
  let steps: Step[] = [];

  const routes: Routes = new Hono();
  routes.get('/steps', (c) =>
    streamSSE(c, async (stream) => {
      const isRevealed = c.req.query('reveal') !== undefined;
      const closed = new Promise<void>((resolve) => c.env.outgoing.on('close', resolve));
      const write = createStepWriter();
      let unread = 0;
      const viewer: Viewer = {
        async show(step) {
          // A viewer that has stopped reading is let go. It catches up when it reconnects.
          if (unread > MOST_UNREAD_BYTES) c.env.outgoing.destroy();
          const data = write(isRevealed ? step : maskStep(step));
          unread += data.length;
          await stream.writeSSE({ data });
          unread -= data.length;
        },
        async sayGoodbye() {
          await stream.writeSSE({ event: 'end', data: '' });
          await stream.close();
          await closed;
        },
      };
      viewers.add(viewer);
      for (const step of steps) void viewer.show(step);
      await closed;
      viewers.delete(viewer);
    }),
  );
  // Such a page installs the app's service worker, which would take the viewer's place on a reload.
  routes.get('*', async (c, next) =>
    APP_PAGE.test(c.req.path)
      ? c.text('This server shows only the inspector. `mastermind web` serves the app.\n', 404)
      : next(),
  );
  const address = yield* serveApp(0, 'live.html', routes);

  yield* Effect.addFinalizer(() =>
    Effect.promise(() =>
      Promise.race([
        Promise.all([...viewers].map((viewer) => viewer.sayGoodbye())),
        new Promise((resolve) => setTimeout(resolve, 300).unref()),
      ]),
    ),
  );

  const inspect = traceSteps((step) => {
    steps = withStep(steps, step);
    for (const viewer of viewers) void viewer.show(step);
  });
  return { address, inspect };
});
