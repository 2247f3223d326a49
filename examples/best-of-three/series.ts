// A machine of your own, with each game as a child: crack two codes before you fail at two.
import type { RulesInput } from 'mastermind-machine';
import { roundMachine } from 'mastermind-machine/machine';
import { assign, setup } from 'xstate';

const ROUNDS_TO_WIN = 2;

interface Deal {
  /** Drawn by the sender, so that the machine stays pure and a series can be replayed from its events. */
  secret: string;
  rules: RulesInput;
}

export const seriesMachine = setup({
  types: {
    input: {} as Deal,
    context: {} as Deal & { won: number; lost: number },
    events: {} as ({ type: 'start' } & Deal) | { type: 'next'; secret: string },
    children: {} as { round: 'roundMachine' },
  },
  actors: { roundMachine },
  guards: { isDecided: ({ context }) => Math.max(context.won, context.lost) === ROUNDS_TO_WIN },
}).createMachine({
  id: 'series',
  context: ({ input }) => ({ ...input, won: 0, lost: 0 }),
  initial: 'round',
  states: {
    round: {
      // Invoked above `playing`, so that the finished round is still there to be drawn.
      invoke: {
        id: 'round',
        src: 'roundMachine',
        input: ({ context: { secret, rules } }) => ({ secret, rules }),
        onDone: {
          target: '.scored',
          actions: assign(({ context: { won, lost }, event }) =>
            event.output.status === 'won' ? { won: won + 1 } : { lost: lost + 1 },
          ),
        },
      },
      initial: 'playing',
      states: {
        playing: {},
        scored: {
          always: { guard: 'isDecided', target: 'decided' },
          on: {
            next: {
              target: '#series.round',
              reenter: true,
              actions: assign({ secret: ({ event }) => event.secret }),
            },
          },
        },
        decided: {},
      },
    },
  },
  on: {
    start: {
      target: '.round',
      actions: assign(({ event: { secret, rules } }) => ({ secret, rules, won: 0, lost: 0 })),
    },
  },
});
