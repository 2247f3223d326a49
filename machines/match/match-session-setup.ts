// The actors, guards and actions of a match's session. Its chart is in match-session.ts.
import { type ActorRefFrom, assign, enqueueActions, setup } from 'xstate';
import { toBeProvided } from '../../src/actors/to-be-provided.js';
import type { ReviewOutcome } from '../../src/coach/events.js';
import type { GameError, Result } from '../../src/core/errors.js';
import type { MatchEvent } from '../../src/match/events.js';
import { buildMatchRecord, type Match, type MatchPlan, type MatchRecord } from '../../src/match/match.js';
import type { MatchView } from '../../src/match/view.js';
import type { WordingOptions } from '../../src/messages/wording.js';
import { storageErrorCause } from '../../src/saving/status.js';
import { reviewMachine } from '../coach/review.js';
import { createSavingMachine, type SavingUpdate } from '../saving.js';
import { matchMachine } from './match.js';

/** Saves a match. Only its latest record matters. */
export const matchSavingMachine = createSavingMachine<MatchRecord>(() => true);

export interface MatchSessionInput {
  /** Without a match, the session loads the saved one. If there is none, it asks the players to plan one. */
  readonly match?: Match | undefined;
  readonly pace: number;
  readonly wording: WordingOptions;
}

export type MatchSessionEvent =
  | MatchEvent
  | { readonly type: 'plan' }
  | { readonly type: 'plan.cancel' }
  | { readonly type: 'plan.start'; readonly plan: MatchPlan }
  /** Shows or hides the code that is being set. */
  | { readonly type: 'peek' }
  /** The round is counted from 1. */
  | { readonly type: 'review.show'; readonly round: number }
  | { readonly type: 'review.close' }
  /** Another tab has saved this later state of the match. */
  | { readonly type: 'stored'; readonly match: Match }
  | { readonly type: 'retrySaving' };

export interface MatchSessionContext extends Omit<MatchSessionInput, 'match'> {
  readonly saving: ActorRefFrom<typeof matchSavingMachine>;
  readonly record: MatchRecord | undefined;
  readonly match?: MatchView | undefined;
  /** The match as it was before a move that is still being saved. Front ends draw this one meanwhile. */
  readonly matchBeforeMove?: MatchView | undefined;
  /** The review that is on the screen. */
  readonly report?: (ReviewOutcome & { readonly round: number }) | undefined;
  /** What is wrong with the saved match, if it is damaged. */
  readonly loadError?: GameError | undefined;
  /** Why the storage could not be asked for the saved match. */
  readonly storageError?: string | undefined;
}

/** The machine raises this for a guess or a resignation, by a person or by the computer. */
export interface MoveMade {
  readonly type: 'move.made';
  readonly before: MatchView | undefined;
}

function countMoves(record: MatchRecord | undefined): number {
  return record?.played.flatMap(({ moves }) => moves).length ?? 0;
}

export const matchSessionSetup = setup({
  types: {} as {
    context: MatchSessionContext;
    events: MatchSessionEvent | MoveMade | SavingUpdate<MatchRecord>;
    input: MatchSessionInput;
  },
  actors: {
    match: matchMachine,
    saving: matchSavingMachine,
    review: reviewMachine,
    load: toBeProvided<Result<Match> | undefined>(),
  },
  guards: {
    hasMatch: ({ context }) => context.record !== undefined,
    isValid: (_, match: Result<Match> | undefined) => match?.ok === true,
    isSetting: ({ context }) => context.match?.phase === 'setting',
    isScoredRound: ({ context }, round: number) => context.match?.sheet[round - 1] !== undefined,
    hasEveryMove: ({ context }, written: readonly MatchRecord[]) =>
      countMoves(written.at(-1)) === countMoves(context.record),
  },
  actions: {
    takeMatch: assign((_, match: Result<Match> | undefined) =>
      match?.ok
        ? { record: buildMatchRecord(match.value), loadError: undefined, storageError: undefined }
        : { loadError: match?.error },
    ),
    setStorageError: assign((_, error: unknown) => ({ storageError: storageErrorCause(error) })),
    save: enqueueActions(({ context: { saving, record }, enqueue }) => {
      if (record) enqueue.sendTo(saving, { type: 'save', item: record });
    }),
    followMatch: enqueueActions(
      ({ context, enqueue }, { match, record }: { match: MatchView; record: MatchRecord }) => {
        enqueue.assign({ match, record });
        const hasChanged = JSON.stringify(record) !== JSON.stringify(context.record);
        if (hasChanged) enqueue.sendTo(context.saving, { type: 'save', item: record });
        const hasMoved = countMoves(record) > countMoves(context.record);
        if (hasMoved) enqueue.raise({ type: 'move.made', before: context.match });
      },
    ),
    setMatchBeforeMove: assign((_, matchBeforeMove: MatchView | undefined) => ({ matchBeforeMove })),
    openReview: assign((_, round: number) => ({ report: { round } })),
    showReview: assign(({ context: { report } }, outcome: ReviewOutcome) => ({
      report: report && { ...report, ...outcome },
    })),
    closeReview: assign({ report: undefined }),
  },
});
