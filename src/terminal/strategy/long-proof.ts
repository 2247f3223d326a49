// Tells someone who is watching the progress bar that `optimal` may take far longer. A board's size says little about
// whether its proof takes seconds or days, so the note comes after a fixed wait.

import * as Effect from 'effect/Effect';
import type { Strategy } from '../../solver/index.js';
import { Terminal, tellAboveProgress } from '../io/terminal.js';
import type { Task } from '../subcommand.js';

const WAIT_MS = 15_000;

const NOTE = [
  'A proof can take hours or more, and its progress is only a rough guide.',
  'Ctrl-C stops it. The deep strategy plays nearly as well, far sooner.',
];

/** Runs the solver's `work`. If the strategy is `optimal` and it takes long, says so, followed by any `advice`. */
export function notingLongProof<T>(
  work: Task<T>,
  strategy: Strategy | undefined,
  advice: readonly string[] = [],
): Task<T> {
  if (strategy !== 'optimal') return work;
  const noting = Effect.gen(function* () {
    yield* Effect.sleep(WAIT_MS);
    const { canShowProgress } = yield* Terminal;
    if (canShowProgress) yield* tellAboveProgress([...NOTE, ...advice].join('\n'));
  });
  return Effect.scoped(Effect.zipRight(Effect.forkScoped(noting), work));
}
