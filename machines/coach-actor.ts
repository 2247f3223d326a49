// The coach as the charts see it: an actor for each kind of question, which may be slow or fail.
import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { AssistError } from '../src/coach/assist.js';
import type { Answers, AskCoach, Question } from '../src/coach/questions.js';
import { MastermindError, valueOrThrow } from '../src/core/errors.js';

export type CoachActor<Kind extends keyof Answers> = PromiseActorLogic<Answers[Kind], Question>;

/** Leaving the state that asked stops the work. */
export function coachActor<Kind extends keyof Answers>(ask: AskCoach, kind: Kind): CoachActor<Kind> {
  return fromPromise(async ({ input, signal }) => valueOrThrow(await ask(kind, input, { signal })));
}

/** The coach's own refusal, or words for a coach that broke down. */
export function coachError(error: unknown): AssistError {
  return error instanceof MastermindError
    ? error.details
    : { code: 'no-answer', kind: 'coach', message: 'The coach could not run. Try again.' };
}
