// The session's region for what stands in front of the board: a review, a result to share, or the saved games.
import { assign } from 'xstate';
import type { Replayed } from '../src/core/record.js';
import { coachError } from './coach-actor.js';
import { reasonFor, session } from './session-setup.js';
import type { Deletion, HistoryRequest, Report } from './session-types.js';

const askToDelete = {
  guard: 'isOnHistory',
  target: 'asking',
  actions: {
    type: 'addToReport',
    params: ({ event }: { event: { deletion: Deletion } }) => ({ deletion: event.deletion }),
  },
} as const;

export const report = session.createStateConfig({
  on: {
    'report.show': {
      guard: 'canReport',
      target: '.choosing',
      actions: assign(({ context: { report, shown }, event: { type, ...request } }) => ({
        // A list stays in sight while more of it is read.
        report: {
          request,
          game: shown as Replayed,
          history: report?.request.kind === request.kind ? report.history : undefined,
        },
      })),
    },
    'report.close': '.closed',
    retry: '.closed',
  },
  initial: 'closed',
  states: {
    closed: { entry: assign({ report: undefined }) },
    choosing: {
      always: [
        { guard: { type: 'isReport', params: 'review' }, target: 'reviewing' },
        { guard: { type: 'isReport', params: 'share' }, target: 'shown' },
        { guard: 'isWritten', target: 'reading' },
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
    reading: {
      invoke: {
        id: 'history',
        src: 'history',
        input: ({ context }) => context.report?.request as HistoryRequest,
        onDone: {
          target: 'shown',
          actions: {
            type: 'addToReport',
            params: ({ event }) => ({ history: event.output, error: undefined }),
          },
        },
        onError: {
          target: 'shown',
          actions: {
            type: 'addToReport',
            params: ({ event }) => ({
              error: `The saved games could not be read: ${reasonFor(event.error)}.`,
            }),
          },
        },
      },
      on: { stored: 'choosing', 'delete.ask': askToDelete },
    },
    shown: { on: { stored: { guard: 'isOnHistory', target: 'choosing' }, 'delete.ask': askToDelete } },
    asking: { on: { 'delete.confirm': 'agreed', 'delete.cancel': 'choosing' } },
    // A write that overtook the deletion would bring the game back.
    agreed: { always: { guard: 'isWritten', target: 'deleting' } },
    deleting: {
      entry: 'letGoOfDeleted',
      invoke: {
        id: 'delete',
        src: 'delete',
        input: ({ context }) => context.report?.deletion as Deletion,
        onDone: { target: 'choosing', actions: { type: 'addToReport', params: { history: undefined } } },
        onError: {
          target: 'shown',
          actions: {
            type: 'addToReport',
            params: ({ event }) => ({ error: `Nothing was deleted: ${reasonFor(event.error)}.` }),
          },
        },
      },
    },
  },
});
