import * as Effect from 'effect/Effect';

import type { WorkOptions } from '../solver/work.js';
import type { Task } from './io/host.js';
import { withProgress } from './io/long-work.js';

type Coach = typeof import('../coach/index.js') & typeof import('../solver/index.js');

/** Asks the coach or the solver, which load only now. A refusal is the caller's to handle. */
export function askCoach<T>(ask: (coach: Coach, options: WorkOptions) => Promise<T>): Task<T> {
  return Effect.flatMap(loadCoach, (coach) =>
    withProgress(async (options) => ({ ok: true, value: await ask(coach, options) })),
  );
}

const loadCoach: Effect.Effect<Coach> = Effect.promise(async () => ({
  ...(await import('../coach/index.js')),
  ...(await import('../solver/index.js')),
}));
