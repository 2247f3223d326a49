// All that surrounds a board: choosing its game, saving it, the coach, the reports on it, and leaving.
import {
  and,
  assign,
  enqueueActions,
  forwardTo,
  fromCallback,
  not,
  or,
  sendTo,
  setup,
  stateIn,
} from 'xstate';
import {
  continues,
  type GameRecord,
  gameKey,
  isUntouched,
  type Replayed,
  recordKey,
} from '../src/core/record.js';
import { boardMachine } from './board.js';
import { coachError } from './coach-actor.js';
import { coachingMachine } from './coaching.js';
import { type Found, type Lookup, type Opening, planOpening, retryPlan } from './session-opening.js';
import type {
  Report,
  SessionActors,
  SessionContext,
  SessionGame,
  SessionMachine,
  SessionNews,
  SessionTypes,
} from './session-types.js';
import { toBeProvided } from './types.js';

const NOTHING_FOUND: Found = { damage: [] };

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

const session = setup({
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
      if (plan.row) enqueue.sendTo('board', { type: 'row.set', row: plan.row });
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

const game = session.createStateConfig({
  on: {
    open: { target: '.waiting', actions: { type: 'request', params: ({ event }) => event.opening } },
    'game.changed': { guard: 'isNews', actions: 'followGame' },
  },
  initial: 'waiting',
  states: {
    // A search that overtook a write would find an earlier stage of the game.
    waiting: {
      tags: 'storage',
      always: [
        { guard: 'needsNoLookup', target: 'opening', actions: { type: 'plan', params: NOTHING_FOUND } },
        { guard: 'isWritten', target: 'finding' },
      ],
    },
    finding: {
      tags: 'storage',
      invoke: {
        id: 'find',
        src: 'find',
        input: ({ context }) => context.opening as Lookup,
        onDone: { target: 'opening', actions: { type: 'plan', params: ({ event }) => event.output } },
        // That must not stop the game. The first save will say what is wrong.
        onError: { target: 'opening', actions: { type: 'plan', params: NOTHING_FOUND } },
      },
      on: { stored: 'waiting' },
    },
    opening: {
      invoke: { id: 'open', src: 'openGame', input: ({ context }) => context },
      on: {
        'game.changed': {},
        'game.opened': [
          { guard: 'isOffer', target: 'offering', actions: 'takeOpenedGame' },
          { target: 'open', actions: 'takeOpenedGame' },
        ],
      },
    },
    offering: { on: { 'offer.accept': 'open', 'offer.decline': 'declining' } },
    declining: {
      tags: 'storage',
      invoke: {
        id: 'decline',
        src: 'decline',
        input: ({ context }) => recordIn(context),
        onDone: { target: 'opening', actions: assign({ plan: { start: {} } }) },
        // The game is then only offered again.
        onError: { target: 'opening', actions: assign({ plan: { start: {} } }) },
      },
    },
    open: {
      on: {
        stored: {
          guard: 'mayFallBehind',
          target: 'waiting',
          actions: {
            type: 'request',
            params: ({ context }) => ({ type: 'catchUp', record: recordIn(context) }),
          },
        },
        retry: {
          guard: 'isOver',
          target: 'opening',
          actions: assign(({ context, event }) => ({
            plan: {
              ...retryPlan(recordIn(context), event.moves),
              practiceOf: context.practiceOf ?? recordIn(context),
            },
          })),
        },
        'retry.end': {
          guard: 'isPractice',
          target: 'opening',
          actions: assign(({ context }) => ({ plan: { restore: context.practiceOf as GameRecord } })),
        },
      },
    },
  },
});

/** A region of its own, since opening another game must not cancel a write. */
const saving = session.createStateConfig({
  on: { dismissWarning: { actions: assign({ warning: ({ context }) => context.warning && 'dismissed' }) } },
  initial: 'saved',
  states: {
    saved: { always: { guard: 'hasUnsaved', target: 'writing' } },
    writing: {
      tags: 'storage',
      entry: 'noteAttempt',
      invoke: {
        id: 'save',
        src: 'save',
        input: ({ context }) => context.unsaved,
        onDone: { target: 'saved', actions: 'dropSaved' },
        onError: {
          target: 'failed',
          actions: { type: 'warnOnce', params: ({ event }) => causeOf(event.error) },
        },
      },
    },
    failed: { always: { guard: 'hasMoreUnsaved', target: 'writing' } },
  },
});

const report = session.createStateConfig({
  on: {
    'report.show': {
      guard: 'canReport',
      target: '.choosing',
      actions: assign(({ context, event }) => ({
        report: { kind: event.kind, game: context.shown as Replayed },
      })),
    },
    'report.close': '.closed',
  },
  initial: 'closed',
  states: {
    closed: { entry: assign({ report: undefined }) },
    choosing: {
      always: [
        { guard: { type: 'isReport', params: 'review' }, target: 'reviewing' },
        { guard: { type: 'isReport', params: 'share' }, target: 'shown' },
        { guard: 'isWritten', target: 'tallying' },
      ],
    },
    reviewing: {
      invoke: {
        id: 'review',
        src: 'review',
        input: ({ context }) => ({ position: (context.report as Report).game.view, digits: context.digits }),
        onDone: {
          target: 'shown',
          actions: { type: 'addToReport', params: ({ event }) => ({ review: event.output }) },
        },
        onError: {
          target: 'shown',
          actions: {
            type: 'addToReport',
            params: ({ event }) => ({ error: coachError(event.error).message }),
          },
        },
      },
    },
    tallying: {
      invoke: {
        id: 'history',
        src: 'history',
        onDone: {
          target: 'shown',
          actions: { type: 'addToReport', params: ({ event }) => ({ history: event.output }) },
        },
        onError: {
          target: 'shown',
          actions: {
            type: 'addToReport',
            params: ({ event }) => ({ error: `The saved games could not be read: ${causeOf(event.error)}.` }),
          },
        },
      },
    },
    shown: {},
  },
});

const leaving = session.createStateConfig({
  initial: 'staying',
  states: {
    staying: { on: { leave: [{ guard: 'wouldLoseWork', target: 'asking' }, { target: 'left' }] } },
    asking: { on: { leave: 'left', stay: 'staying' } },
    left: {},
  },
});

export const sessionMachine: SessionMachine = session.createMachine({
  id: 'session',
  type: 'parallel',
  context: ({ input }) => ({ ...input, plan: {}, unsaved: [], attempted: [] }),
  invoke: [
    {
      id: 'coaching',
      src: 'coaching',
      input: ({ context: { game, digits, counts } }) => ({ view: game.getView(), digits, counts }),
      // So that those who follow the session hear of the coach too.
      onSnapshot: {},
    },
    {
      id: 'board',
      src: 'board',
      input: ({ context: { game, digits } }) => ({ game, digits }),
      onSnapshot: {
        actions: sendTo('coaching', ({ event: { snapshot }, context: { digits } }) => ({
          type: 'board',
          view: snapshot.context.view,
          row: snapshot.context.draft.row,
          digits,
        })),
      },
    },
    { id: 'game', src: 'watchGame', input: ({ context }) => context.game },
    { id: 'storage', src: 'watchStorage' },
  ],
  on: {
    'coach.*': { actions: forwardTo('coaching') },
    'hint.taken': { actions: ({ context }) => void context.game.noteHint() },
    'hint.used': { actions: sendTo('board', ({ event }) => ({ type: 'row.set', row: event.guess })) },
    relabel: { actions: [assign({ digits: ({ event }) => event.digits }), forwardTo('board')] },
    tell: { actions: assign({ notice: ({ event }) => event.notice }) },
  },
  states: { game, saving, report, leaving },
}) as SessionMachine;

/** A retry has no result of its own to share. */
export function reportsOnOffer({ shown, practiceOf }: SessionContext): readonly Report['kind'][] {
  if (!shown) return [];
  if (shown.view.status === 'playing') return ['statistics'];
  return practiceOf ? ['review', 'statistics'] : ['review', 'share', 'statistics'];
}

/** Whether guesses would be gone if the program ended now. */
export function wouldLoseWork(context: SessionContext): boolean {
  const view = context.shown?.view;
  return view?.status === 'playing' && view.turns.length > 0 && !isSaved(context);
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

function recordIn({ shown }: SessionContext): GameRecord {
  return (shown as Replayed).record;
}

function keyOf(shown: Replayed | undefined): string | undefined {
  return shown && recordKey(shown.record);
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
