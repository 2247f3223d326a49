// The app's question before it deletes one saved game or all of them, and the deletion that follows a yes.
import { assign, setup } from 'xstate';
import { chartFor } from '../../src/actors/chart.js';
import { toBeProvided } from '../../src/actors/to-be-provided.js';
import type { Deletion } from '../../src/saves/requests.js';

export type DeletionEvent =
  | { readonly type: 'delete.ask'; readonly deletion: Deletion }
  | { readonly type: 'delete.confirm' }
  | { readonly type: 'delete.cancel' };

const deletionSetup = setup({
  types: {} as { context: { readonly deletion?: Deletion | undefined }; events: DeletionEvent },
  actors: { delete: toBeProvided<void, Deletion>() },
  actions: { setDeletion: assign((_, deletion: Deletion | undefined) => ({ deletion })) },
});

const chart = chartFor(deletionSetup)({
  id: 'deletion',
  context: {},
  initial: 'idle',
  states: {
    idle: {
      entry: { type: 'setDeletion', params: undefined },
      on: {
        'delete.ask': {
          target: 'asking',
          actions: { type: 'setDeletion', params: ({ event }) => event.deletion },
        },
      },
    },
    asking: { on: { 'delete.confirm': 'removing', 'delete.cancel': 'idle' } },
    removing: {
      invoke: {
        id: 'delete',
        src: 'delete',
        input: ({ context }) => context.deletion as Deletion,
        onDone: 'idle',
        onError: 'idle',
      },
    },
  },
});

export const deletionMachine = deletionSetup.createMachine(chart);
