import { assign, emit, enqueueActions, setup } from 'xstate';
import type { Turn } from '../src/core/score.js';
import { EMPTY_BOARD, judgeGuess, judgeStart, NOT_PLAYING } from './moves.js';
import type { Context, MastermindEmitted, MastermindEvent, MastermindMachine } from './types.js';

export const mastermindMachine: MastermindMachine = setup({
  types: {} as { context: Context; events: MastermindEvent; emitted: MastermindEmitted },

  guards: {
    isLegalStart: ({ event }) => judgeStart(event).ok,
    isIllegalGuess: ({ context, event }) => !judgeGuess(context, event).ok,
    matchesSecret: ({ context, event }) => {
      const turn = judgeGuess(context, event);
      return turn.ok && turn.value.exact === context.rules.pegs;
    },
    isLastGuess: ({ context }) => context.turns.length + 1 === context.rules.maxGuesses,
  },

  actions: {
    setUpBoard: assign(({ context, event }) => {
      const board = judgeStart(event);
      return board.ok ? board.value : context;
    }),
    clearBoard: assign(EMPTY_BOARD),
    scoreGuess: assign(({ context, event }) => {
      const turn = judgeGuess(context, event);
      return turn.ok ? { turns: Object.freeze([...context.turns, turn.value]) } : context;
    }),
    announceTurn: emit(({ context }) => ({ type: 'scored' as const, turn: context.turns.at(-1) as Turn })),
    rejectStart: enqueueActions(({ event, enqueue }) => {
      const board = judgeStart(event);
      if (!board.ok) enqueue.emit({ type: 'rejected', error: board.error });
    }),
    rejectGuess: enqueueActions(({ context, event, enqueue }) => {
      const turn = judgeGuess(context, event);
      if (!turn.ok) enqueue.emit({ type: 'rejected', error: turn.error });
    }),
    rejectNotPlaying: emit({ type: 'rejected', error: NOT_PLAYING }),
  },
}).createMachine({
  id: 'mastermind',
  context: EMPTY_BOARD,
  initial: 'idle',

  states: {
    idle: {},
    playing: {
      on: {
        // The first match decides, so a correct last guess wins.
        guess: [
          { guard: 'isIllegalGuess', actions: 'rejectGuess' },
          { guard: 'matchesSecret', actions: ['scoreGuess', 'announceTurn'], target: 'won' },
          { guard: 'isLastGuess', actions: ['scoreGuess', 'announceTurn'], target: 'lost' },
          { actions: ['scoreGuess', 'announceTurn'] },
        ],
        resign: { target: 'lost' },
      },
    },
    // Not final states: those would stop the actor, and a finished game can start again.
    won: {},
    lost: {},
  },

  // In any state, unless it handles the event itself.
  on: {
    start: [{ guard: 'isLegalStart', actions: 'setUpBoard', target: '.playing' }, { actions: 'rejectStart' }],
    reset: { actions: 'clearBoard', target: '.idle' },
    guess: { actions: 'rejectNotPlaying' },
    resign: { actions: 'rejectNotPlaying' },
  },
});
