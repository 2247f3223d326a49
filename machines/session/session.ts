// A session is a board with everything around it: choosing its game, saving it, the coach and the reports.
//
// Each of those jobs is a child machine. This chart starts them and routes events between them. Its own states only
// guard against leaving with unsaved guesses. A move takes this path:
//
//   board → game → currentGame → autosave → saving → feedback, which then lets the front end draw it
import { forwardTo, not, type SnapshotFrom, sendTo } from 'xstate';
import { chartFor } from '../../src/actors/chart.js';
import { theEvent } from '../../src/actors/params.js';
import { rulesOfNextGame } from '../../src/session/opening.js';
import { sessionSetup } from './setup.js';

const chart = chartFor(sessionSetup)({
  id: 'session',
  // The inspector counts the events between this machine and its children as housekeeping.
  meta: { isInternal: true },
  context: ({ input, spawn }) => {
    const { game, saves, keepsRows = false, rules, wording } = input;
    const saving = spawn('saving', { id: 'saving' });
    const currentGame = spawn('currentGame', {
      id: 'currentGame',
      input: { game, saves, rules, wording, saving },
    });
    const playAgain = () => game.start({ rules: rulesOfNextGame(currentGame.getSnapshot().context) });
    const board = spawn('board', {
      id: 'board',
      input: { game: { ...game, start: playAgain }, ...wording.options },
      syncSnapshot: true,
    });
    const position = { view: game.getView(), wording: wording.options };
    return {
      ...input,
      saving,
      currentGame,
      board,
      autosave: spawn('autosave', { id: 'autosave', input: { saves, keepsRows } }),
      feedback: spawn('feedback', { id: 'feedback', input: board.getSnapshot() }),
      help: spawn('help', { id: 'help', input: position }),
      count: spawn('count', { id: 'count', input: position }),
      report: spawn('report', { id: 'report', input: { saving, wording } }),
    };
  },
  entry: 'applyInput',
  invoke: [
    { id: 'storage', src: 'watchStorage' },
    { id: 'hints', src: 'noteHints', input: ({ context }) => context.game },
  ],
  on: {
    // From the front end.
    open: { actions: forwardTo('currentGame') },
    'offer.*': { actions: forwardTo('currentGame') },
    typeAhead: { actions: forwardTo('currentGame') },
    'rules.set': { actions: forwardTo('currentGame') },
    'notice.set': { actions: forwardTo('currentGame') },
    'practice.start': { actions: [forwardTo('currentGame'), 'closeReport'] },
    'practice.end': { actions: [forwardTo('currentGame'), 'closeReport'] },
    relabel: { actions: { type: 'relabel', params: ({ event }) => event.wording } },
    dismissWarning: { actions: forwardTo('saving') },
    'saving.retry': { actions: 'retrySaving' },
    'coach.count': { actions: forwardTo('count') },
    'coach.*': { actions: forwardTo('help') },
    'report.show': {
      guard: { type: 'canShowReport', params: theEvent },
      actions: { type: 'showReport', params: ({ event: { type, ...request } }) => request },
    },
    'report.close': { actions: 'closeReport' },

    // From the storage and the children.
    stored: { actions: [forwardTo('currentGame'), forwardTo('report')] },
    'xstate.snapshot.board': { actions: { type: 'shareBoard', params: ({ event }) => event.snapshot } },
    'game.opened': {
      actions: [
        forwardTo('autosave'),
        { type: 'restoreRow', params: ({ event }) => event.plan },
        { type: 'closeReportOnOtherGame', params: ({ event }) => event.current },
      ],
    },
    'game.played': { actions: forwardTo('autosave') },
    'game.ready': { actions: { type: 'pressKeys', params: ({ event }) => event.typedAhead } },
    'autosave.save': {
      actions: [
        forwardTo('feedback'),
        sendTo('saving', ({ event }) => ({ type: 'save', item: event.current })),
      ],
    },
    'autosave.skip': { actions: forwardTo('feedback') },
    'saving.written': { actions: [forwardTo('feedback'), sendTo('report', { type: 'stored' })] },
    'saving.*': { actions: forwardTo('feedback') },
    'hint.taken': { actions: forwardTo('hints') },
    'hint.used': { actions: sendTo('board', ({ event }) => ({ type: 'row.set', row: event.guess })) },
    'deletion.done': { actions: { type: 'forgetDeleted', params: ({ event }) => event.deletion } },
    'deletion.failed': { actions: { type: 'showDeletionError', params: ({ event }) => event.cause } },
  },
  initial: 'staying',
  states: {
    staying: {
      on: {
        leave: [
          { guard: 'wouldLoseGuesses', target: 'asking', actions: 'retrySaving' },
          { target: 'left', actions: 'retrySaving' },
        ],
      },
    },
    // The player need not answer if the retry of the save succeeds.
    asking: {
      always: { guard: not('wouldLoseGuesses'), description: 'all is saved', target: 'left' },
      on: { leave: { target: 'left', actions: 'retrySaving' }, stay: 'staying' },
    },
    left: {},
  },
});

export const sessionMachine = sessionSetup.createMachine(chart);

export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;
