// The session's actors, guards and actions. Its chart is in session.ts.
import { and, assign, enqueueActions, fromCallback, not, or, setup, stateIn } from 'xstate';
import {
  continues,
  type GameRecord,
  gameKey,
  isUntouched,
  type Replayed,
  recordKey,
} from '../src/core/record.js';
import { boardMachine } from './board.js';
import { coachingMachine } from './coaching.js';
import { type Found, type Opening, planOpening } from './session-opening.js';
import type {
  Report,
  SessionActors,
  SessionContext,
  SessionGame,
  SessionNews,
  SessionTypes,
} from './session-types.js';
import { toBeProvided } from './types.js';

const watchGame = fromCallback<SessionNews, SessionGame>(({ input: game, sendBack }) =>
  game.subscribe(() => sendBack({ type: 'game.changed', shown: shownIn(game) })),
);

/** An actor and not an action, so that the chart can tell this change of the game from a player's move. */
const openGame = fromCallback<SessionNews, SessionContext>(({ input: { game, plan }, sendBack }) => {
  const result = plan.restore ? game.restore(plan.restore) : plan.start && game.start(plan.start);
  sendBack({
    type: 'game.opened',
    shown: shownIn(game),
    error: result?.ok === false ? result.error : undefined,
  });
});

const provided: SessionActors = {
  find: toBeProvided(),
  save: toBeProvided(),
  decline: toBeProvided(),
  history: toBeProvided(),
  watchStorage: fromCallback(() => {}),
  review: toBeProvided(),
  coaching: coachingMachine,
};

export const session = setup({
  types: {} as Pick<SessionTypes, 'context' | 'events' | 'input' | 'tags'>,
  actors: { ...provided, board: boardMachine, watchGame, openGame },
  guards: {
    needsNoLookup: ({ context }) => context.opening.type === 'plan' || !context.saves,
    isOffer: ({ context }) => context.plan.isOffer === true,
    isNews: ({ context, event }) => 'shown' in event && keyOf(event.shown) !== keyOf(context.shown),
    isOver: ({ context }) => context.shown !== undefined && context.shown.view.status !== 'playing',
    isPractice: ({ context }) => context.practiceOf !== undefined,
    mayFallBehind: ({ context }) => context.shown?.view.status === 'playing' && !context.practiceOf,
    hasUnsaved: ({ context }) => context.unsaved.length > 0,
    hasMoreUnsaved: ({ context }) => context.unsaved !== context.attempted,
    canReport: ({ context, event }) => 'kind' in event && reportsOnOffer(context).includes(event.kind),
    isReport: ({ context }, kind: Report['kind']) => context.report?.kind === kind,
    wouldLoseWork: ({ context }) => wouldLoseWork(context),
  },
  actions: {
    request: assign((_, opening: Opening) => ({ opening })),
    plan: assign(({ context }, found: Found) => ({ plan: planOpening(context.opening, found, context) })),
    takeOpenedGame: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'game.opened') return;
      const [{ shown, error }, { plan }] = [event, context];
      if (error) return enqueue.assign({ notice: { text: error.message, isError: true } });
      enqueue.assign({ shown, notice: plan.notice });
      if (plan.start ?? plan.restore) enqueue.assign({ practiceOf: plan.practiceOf });
      if (plan.keep && shown) enqueue.assign({ unsaved: toSave(context, shown) });
      if (plan.work) enqueue.sendTo('board', { type: 'row.restore', work: plan.work });
    }),
    followGame: assign(({ context, event }) => {
      const shown = 'shown' in event ? event.shown : undefined;
      // Play again starts a real game without a word to the session.
      const isSameGame = shown && context.shown && gameKey(shown.record) === gameKey(context.shown.record);
      const practiceOf = isSameGame ? context.practiceOf : undefined;
      const isWorthSaving = shown && !practiceOf && !isUntouched(shown.record);
      const unsaved = isWorthSaving ? toSave(context, shown) : context.unsaved;
      return { shown, practiceOf, unsaved, notice: undefined };
    }),
    noteAttempt: assign({ attempted: ({ context }) => context.unsaved }),
    dropSaved: assign({
      unsaved: ({ context }) => context.unsaved.filter((stage) => !context.attempted.includes(stage)),
      warning: undefined,
    }),
    warnOnce: assign(({ context }, cause: string) => ({
      warning: context.warning ?? { text: `This game is not being saved: ${cause}.`, isError: true },
    })),
    addToReport: assign(({ context }, content: Partial<Report>) => ({
      report: { ...(context.report as Report), ...content },
    })),
  },
}).extend({
  guards: {
    // A write that has failed is not waited for.
    isWritten: or([not('hasUnsaved'), and([stateIn({ saving: 'failed' }), not('hasMoreUnsaved')])]),
  },
});

/** A retry has no result of its own to share. */
export function reportsOnOffer({ shown, practiceOf }: SessionContext): readonly Report['kind'][] {
  if (!shown) return [];
  if (shown.view.status === 'playing') return ['statistics'];
  return practiceOf ? ['review', 'statistics'] : ['review', 'share', 'statistics'];
}

/** Whether guesses would be gone if the program ended now. */
export function wouldLoseWork(context: SessionContext): boolean {
  const view = context.shown?.view;
  const isUnderWay = view?.status === 'playing' && view.turns.length > 0;
  return (isUnderWay && !isSaved(context)) || context.unsaved.some(({ view }) => view.turns.length > 0);
}

export function isSaved({ saves, practiceOf, unsaved }: SessionContext): boolean {
  return saves && !practiceOf && unsaved.length === 0;
}

function toSave({ saves, unsaved }: SessionContext, latest: Replayed): readonly Replayed[] {
  return saves ? [...unsaved.filter(({ record }) => !continues(latest.record, record)), latest] : unsaved;
}

function shownIn(game: SessionGame): Replayed | undefined {
  const record = game.toRecord();
  return record && { record, view: game.getView() };
}

export function recordIn({ shown }: SessionContext): GameRecord {
  return (shown as Replayed).record;
}

function keyOf(shown: Replayed | undefined): string | undefined {
  return shown && recordKey(shown.record);
}

export function reasonFor(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
