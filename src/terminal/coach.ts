// The Coach service, and helpers that wait for the coach or the solver with a progress bar.
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import { askOnThisThread } from '../coach/background/this-thread.js';
import type { AskCoach, CoachAnswers, CoachQuestion } from '../coach/questions.js';
import type { Result } from '../core/errors.js';
import type { WorkOptions } from '../jobs/job.js';
import { couldNotFinish, type Failure, wrongUsage } from './failures.js';
import { Terminal, withProgressBar } from './io/terminal.js';

export interface Coach {
  readonly ask: AskCoach;
}

export const Coach: Context.Tag<Coach, Coach> = Context.GenericTag<Coach>('Coach');

/** The solver is loaded with the first question. */
export const realCoach: Coach = { ask: askOnThisThread };

/** The coach's `ask` function, wrapped so that it shows a progress bar. For passing to a state machine. */
export const coachWithProgressBar: Effect.Effect<AskCoach, never, Coach | Terminal> = Effect.gen(
  function* () {
    const { ask } = yield* Coach;
    const { showProgress } = yield* Terminal;
    const askWithProgressBar: AskCoach = (kind, question, options) =>
      ask(kind, question, { ...options, onProgress: showProgress }).finally(() => showProgress());
    return askWithProgressBar;
  },
);

/** Asks the coach one question, with a progress bar. An error ends the command. */
export function askCoach<Kind extends keyof CoachAnswers>(
  kind: Kind,
  question: CoachQuestion,
): Effect.Effect<CoachAnswers[Kind], Failure, Coach | Terminal> {
  return Effect.flatMap(Coach, ({ ask }) => withProgress((options) => ask(kind, question, options)));
}

/** Runs a function of the solver or the coach, with a progress bar. An error ends the command. */
export function withProgress<T>(
  work: (options: WorkOptions) => Promise<Result<T>>,
): Effect.Effect<T, Failure, Terminal> {
  return Effect.gen(function* () {
    const result = yield* withProgressBar(work);
    if (result.ok) return result.value;
    const { code, message } = result.error;
    // Every other error is about an option or a board size, which came from the command line.
    return yield* code === 'no-sure-win' ? couldNotFinish(message) : wrongUsage(message);
  });
}
