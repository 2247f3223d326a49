// The guards and actions of the session. Its chart is in session.ts.
import { type EventObject, enqueueActions, fromCallback, setup } from 'xstate';
import type { KeyPress } from '../../src/board/keys.js';
import type { HelpUpdate } from '../../src/coach/events.js';
import type { AppWording } from '../../src/messages/wording.js';
import { type ReplayedGame, recordKey } from '../../src/record/record.js';
import type { Deletion } from '../../src/saves/requests.js';
import { gameSavingMachine, noteHints } from '../../src/session/actors.js';
import { canShowReport, type SessionChildren, wouldLoseGuesses } from '../../src/session/children.js';
import { isDeletedBy } from '../../src/session/deletion.js';
import type { OpeningPlan } from '../../src/session/opening.js';
import type { ReportRequest, SessionEvent, SessionInput } from '../../src/session/types.js';
import { type BoardSnapshot, boardMachine } from '../board/board.js';
import { countMachine } from '../coach/count.js';
import { helpMachine } from '../coach/help.js';
import type { SavingUpdate } from '../saving.js';
import { type AutosaveUpdate, autosaveMachine } from './autosave.js';
import { currentGameMachine } from './current-game.js';
import type { CurrentGameUpdate } from './current-game-setup.js';
import { feedbackMachine } from './feedback.js';
import { reportMachine } from './report.js';

export interface SessionContext extends SessionInput, SessionChildren {}

type ChildUpdate =
  | CurrentGameUpdate
  | AutosaveUpdate
  | SavingUpdate<ReplayedGame>
  | HelpUpdate
  /** XState sends this for each snapshot of the board. */
  | { readonly type: 'xstate.snapshot.board'; readonly snapshot: BoardSnapshot };

export const sessionSetup = setup({
  types: {} as { context: SessionContext; events: SessionEvent | ChildUpdate; input: SessionInput },
  actors: {
    currentGame: currentGameMachine,
    board: boardMachine,
    autosave: autosaveMachine,
    saving: gameSavingMachine,
    feedback: feedbackMachine,
    help: helpMachine,
    count: countMachine,
    report: reportMachine,
    noteHints,
    /** Provide an actor that sends `stored` when another tab or process changes the saved games. */
    watchStorage: fromCallback<EventObject>(() => {}),
  },
  guards: {
    canShowReport: ({ context }, { kind }: ReportRequest) => canShowReport(context, kind),
    wouldLoseGuesses: ({ context }) => wouldLoseGuesses(context),
  },
  actions: {
    applyInput: enqueueActions(({ context: { opening, counts, currentGame, count }, enqueue }) => {
      enqueue.sendTo(count, { type: 'coach.count', counts });
      if (opening) enqueue.sendTo(currentGame, { type: 'open', opening });
    }),
    shareBoard: enqueueActions(({ context, enqueue }, board: BoardSnapshot) => {
      const { view, draft } = board.context;
      const position = { type: 'position', view, row: draft.row, wording: context.wording.options } as const;
      enqueue.sendTo(context.help, position);
      enqueue.sendTo(context.count, position);
      enqueue.sendTo(context.autosave, { type: 'board.changed', board });
      enqueue.sendTo(context.feedback, { type: 'board.changed', board });
    }),
    restoreRow: enqueueActions(({ context, enqueue }, { draft }: OpeningPlan) => {
      if (draft) enqueue.sendTo(context.board, { type: 'row.restore', work: draft });
    }),
    pressKeys: enqueueActions(({ context, enqueue }, keys: readonly KeyPress[]) => {
      for (const key of keys) enqueue.sendTo(context.board, { ...key, type: 'press' });
    }),
    retrySaving: enqueueActions(({ context, enqueue }) => enqueue.sendTo(context.saving, { type: 'retry' })),
    relabel: enqueueActions(({ context, enqueue }, wording: AppWording) => {
      enqueue.assign({ wording });
      enqueue.sendTo(context.currentGame, { type: 'relabel', wording });
      enqueue.sendTo(context.board, { type: 'relabel', ...wording.options });
      // Help that is on the screen is in the previous language.
      enqueue.sendTo(context.help, { type: 'coach.close' });
    }),
    showReport: enqueueActions(({ context, enqueue }, request: ReportRequest) => {
      const game = context.currentGame.getSnapshot().context.current;
      if (game) enqueue.sendTo(context.report, { type: 'show', request, game, wording: context.wording });
    }),
    closeReport: enqueueActions(({ context, enqueue }) => {
      enqueue.sendTo(context.report, { type: 'close' });
    }),
    // A review or a result to share is about one game, unlike the reports on the saved games.
    closeReportOnOtherGame: enqueueActions(({ context, enqueue }, { record }: ReplayedGame) => {
      const { report } = context.report.getSnapshot().context;
      if (report?.request.kind !== 'review' && report?.request.kind !== 'share') return;
      if (recordKey(report.game.record) !== recordKey(record))
        enqueue.sendTo(context.report, { type: 'close' });
    }),
    forgetDeleted: enqueueActions(({ context, enqueue }, deletion: Deletion) => {
      const isDeleted = ({ record }: ReplayedGame): boolean => isDeletedBy(deletion, record);
      enqueue.sendTo(context.saving, { type: 'forget', isDeleted });
      enqueue.sendTo(context.currentGame, { type: 'deleted', deletion });
      enqueue.sendTo(context.currentGame, { type: 'stored', isOtherGame: true });
      enqueue.sendTo(context.report, { type: 'deleted' });
    }),
    showDeletionError: enqueueActions(({ context, enqueue }, cause: string) => {
      const text = context.wording.say.notDeleted(cause);
      if (context.report.getSnapshot().matches('closed'))
        enqueue.sendTo(context.currentGame, { type: 'notice.set', notice: { text, isError: true } });
      else enqueue.sendTo(context.report, { type: 'fail', text });
    }),
  },
});
