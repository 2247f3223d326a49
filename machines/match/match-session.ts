// What the terminal and the app both do around a match: planning it, saving it, and reviewing its rounds.
import { forwardTo, not, type SnapshotFrom, sendTo } from 'xstate';
import { chartFor } from '../../src/actors/chart.js';
import { theError, theOutput } from '../../src/actors/params.js';
import { accept } from '../../src/core/errors.js';
import { buildMatchRecord, type Match, type MatchPlan, planMatch } from '../../src/match/match.js';
import { selectMatch, selectMatchRecord } from '../../src/match/select-match.js';
import { matchSessionSetup } from './match-session-setup.js';

const thePlannedMatch = ({ event }: { event: { plan: MatchPlan } }) => planMatch(event.plan);
const theStoredMatch = ({ event }: { event: { match: Match } }) => accept(event.match);
const theRound = ({ event }: { event: { round: number } }) => event.round;

const takeLoadedMatch = { type: 'takeMatch', params: theOutput } as const;
const takeStoredMatch = { type: 'takeMatch', params: theStoredMatch } as const;

const chart = chartFor(matchSessionSetup)({
  id: 'matchSession',
  // The inspector counts the events between this machine and its children as housekeeping.
  meta: { isInternal: true },
  context: ({ input: { match, pace, wording }, spawn }) => ({
    pace,
    wording,
    record: match && buildMatchRecord(match),
    saving: spawn('saving', { id: 'saving' }),
  }),
  on: { retrySaving: { actions: sendTo('saving', { type: 'retry' }) } },
  type: 'parallel',
  states: {
    screen: {
      initial: 'loading',
      states: {
        loading: {
          always: { guard: 'hasMatch', target: 'open' },
          invoke: {
            id: 'load',
            src: 'load',
            onDone: [
              { guard: { type: 'isValid', params: theOutput }, target: 'open', actions: takeLoadedMatch },
              { target: 'planning', actions: takeLoadedMatch },
            ],
            onError: { target: 'planning', actions: { type: 'setStorageError', params: theError } },
          },
        },
        planning: {
          on: {
            'plan.start': {
              guard: { type: 'isValid', params: thePlannedMatch },
              target: 'open',
              actions: [{ type: 'takeMatch', params: thePlannedMatch }, 'save'],
            },
            'plan.cancel': { guard: 'hasMatch', target: 'open' },
            stored: { actions: takeStoredMatch },
          },
        },
        open: {
          on: { plan: 'planning', stored: { target: '.running', actions: takeStoredMatch } },
          initial: 'running',
          states: {
            running: {
              invoke: {
                id: 'match',
                src: 'match',
                input: ({ context: { record, pace } }) => ({ ...record, pace }),
                onSnapshot: {
                  actions: {
                    type: 'followMatch',
                    params: ({ event: { snapshot } }) => ({
                      match: selectMatch(snapshot),
                      record: selectMatchRecord(snapshot),
                    }),
                  },
                },
                onDone: {
                  target: 'finished',
                  actions: {
                    type: 'followMatch',
                    params: ({ event: { output } }) => ({ match: output, record: buildMatchRecord(output) }),
                  },
                },
              },
              on: {
                setCode: { actions: forwardTo('match') },
                guess: { actions: forwardTo('match') },
                resign: { actions: forwardTo('match') },
                continue: { actions: forwardTo('match') },
              },
              initial: 'codeHidden',
              states: {
                codeHidden: { on: { peek: { guard: 'isSetting', target: 'codeShown' } } },
                // The next maker must not find the code already showing.
                codeShown: {
                  always: { guard: not('isSetting'), description: 'code is set', target: 'codeHidden' },
                  on: { peek: 'codeHidden' },
                },
              },
            },
            finished: {},
          },
        },
      },
    },
    // A move is saved before its feedback is shown, so that a crash cannot take back a clue that was seen.
    feedback: {
      on: { 'saving.failed': '.notWaiting' },
      initial: 'shown',
      states: {
        shown: {
          on: {
            'move.made': {
              target: 'withheld',
              actions: { type: 'setMatchBeforeMove', params: ({ event }) => event.before },
            },
          },
        },
        withheld: {
          exit: { type: 'setMatchBeforeMove', params: undefined },
          on: {
            'saving.written': {
              guard: { type: 'hasEveryMove', params: ({ event }) => event.items },
              target: 'shown',
            },
            // The match that was withheld is being replaced.
            'plan.start': 'shown',
            stored: 'shown',
          },
        },
        // The players have been warned that saving fails, and the match goes on without waiting for it.
        notWaiting: { on: { 'saving.recovered': 'shown' } },
      },
    },
    review: {
      on: {
        'review.show': {
          guard: { type: 'isScoredRound', params: theRound },
          target: '.open',
          actions: { type: 'openReview', params: theRound },
        },
        'review.close': '.closed',
        'plan.start': '.closed',
        stored: '.closed',
      },
      initial: 'closed',
      states: {
        closed: { entry: 'closeReview' },
        open: {
          invoke: {
            id: 'review',
            src: 'review',
            input: ({ context: { match, report, wording } }) => ({
              position: (report && match?.sheet[report.round - 1]?.view) ?? {},
              wording,
            }),
            onDone: { actions: { type: 'showReview', params: theOutput } },
          },
        },
      },
    },
  },
});

export const matchSessionMachine = matchSessionSetup.createMachine(chart);

export type MatchSessionSnapshot = SnapshotFrom<typeof matchSessionMachine>;
