import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { matchSessionMachine } from '../../machines/match/match-session.js';
import { matchMachine, selectMatch } from '../../src/entries/machine.js';
import { buildMatchRecord, replayMatch } from '../../src/match/match.js';
import { answersOf, expectEveryTransition, named } from '../support/graph.js';
import { fixture } from '../support/records.js';

const recordOf = (...played) => ({ ...fixture('match.json'), players: [{}, {}], played });
const ROUND = { secret: 'RGBR', moves: ['RGBR'] };
const FRESH = recordOf();
const SCORED = recordOf(ROUND);
const OVER = recordOf(ROUND, ROUND);
const snapshotOf = (input) => createActor(matchMachine, { input }).getSnapshot();

test('at every transition, each change of the match is saved, and a match is replaced only on purpose', () => {
  expectEveryTransition(matchSessionMachine, {
    inputs: [undefined, replayMatch(FRESH).value].map((match) => ({ match, pace: 0, wording: {} })),
    events: (snapshot) => [
      ...['setCode', 'guess', 'resign', 'continue', 'plan', 'plan.cancel', 'peek', 'review.close'].map(
        (type) => ({ type }),
      ),
      ...[{}, { rounds: 3 }].map((plan) => ({ type: 'plan.start', plan })),
      ...[1, 3].map((round) => ({ type: 'review.show', round })),
      { type: 'stored', match: replayMatch(SCORED).value },
      ...named('retrySaving', 'saving.failed', 'saving.recovered'),
      ...[FRESH, SCORED].map((record) => ({ type: 'saving.written', items: [record] })),
      ...answersOf(snapshot, 'load', [undefined, replayMatch(SCORED), replayMatch({})]),
      // The review machine reports a failure in its output.
      ...answersOf(snapshot, 'review', [{ review: { turns: [] } }, { error: {} }]).slice(0, -1),
      ...(snapshot.children.match
        ? [
            ...[FRESH, SCORED].map((record) => ({
              type: 'xstate.snapshot.match',
              snapshot: snapshotOf(record),
            })),
            { type: 'xstate.done.actor.match', output: selectMatch(snapshotOf(OVER)) },
          ]
        : []),
    ],
    describe: ({ record, match, report }) => [record, match?.phase, report && Object.keys(report)],
    check({ from, event, to, sent }) {
      const { record, report, match } = to.context;
      const saved = sent.filter(({ type }) => type === 'save').map(({ item }) => item);
      const isFromStorage = ['stored', 'xstate.done.actor.load'].includes(event.type);
      const isNewMatch =
        event.type === 'plan.start' && from.matches({ screen: 'planning' }) && !event.plan.rounds;
      const isChanged = JSON.stringify(record) !== JSON.stringify(from.context.record);
      expect(saved).toEqual(isNewMatch || (isChanged && !isFromStorage) ? [record] : []);
      if (isChanged && !isNewMatch && !isFromStorage) expect(event.type).toMatch(/^xstate.*\.match$/);
      if (event.type === 'stored' && !from.matches({ screen: 'loading' }))
        expect(record).toEqual(buildMatchRecord(event.match));

      if (event.type === 'xstate.error.actor.load') expect(to.context.storageError).toBe('it broke');

      expect(to.matches({ review: 'closed' })).toBe(report === undefined);
      if (event.type === 'review.show' && report !== from.context.report)
        expect(match.sheet.length).toBeGreaterThanOrEqual(event.round);
      if (!to.matches({ feedback: 'withheld' })) expect(to.context.matchBeforeMove).toBeUndefined();
      // The next maker must not find the code on show.
      if (to.matches({ screen: { open: { running: 'codeShown' } } })) expect(match.phase).toBe('setting');
    },
  });
});
