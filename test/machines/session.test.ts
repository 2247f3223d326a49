// Every transition of the session's child machines, one at a time. test/session has them working together.
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { boardMachine } from '../../machines/board/board.js';
import { autosaveMachine } from '../../machines/session/autosave.js';
import { currentGameMachine } from '../../machines/session/current-game.js';
import { feedbackMachine } from '../../machines/session/feedback.js';
import { lookupMachine } from '../../machines/session/lookup.js';
import { reportMachine } from '../../machines/session/report.js';
import { createGame } from '../../src/entries/main.js';
import { answersOf, expectEveryTransition, named } from '../support/graph.js';
import { recordOf } from '../support/records.js';
import { ENGLISH } from '../support/session.js';

const game = createGame();
game.restore(recordOf([], { uid: 'a' }));
const boardActor = createActor(boardMachine, { input: { game } }).start();

/** The game after one more guess, with the board's snapshot before and after a peg is placed. */
function playOn(guess) {
  if (guess) game.guess(guess);
  const board = boardActor.getSnapshot();
  boardActor.send({ type: 'row.place', color: 'R' });
  return { record: game.toRecord(), view: game.getView(), board, boardWithPeg: boardActor.getSnapshot() };
}

const FRESH = playOn();
const BEGUN = playOn('RRRR');
const WON = playOn('RGBR');
const movesIn = (stage) => stage?.record.moves.length;
const typesOf = (events) => events.map(({ type }) => type);

test('a lookup searches only after the saves have settled, and always ends with a result', () => {
  const found = { saved: BEGUN, damage: [] };
  expectEveryTransition(lookupMachine, {
    inputs: [{ lookup: { type: 'offer' } }],
    events: (snapshot) => [
      ...named('saves.settled', 'xstate.after.timeout.lookup.searching'),
      ...answersOf(snapshot, 'find', [found]),
    ],
    describe: (context) => movesIn(context.found.saved),
    check({ from, event, to }) {
      if (to.children.find && !from.children.find) expect(event.type).toBe('saves.settled');
      if (to.status !== 'active') expect(to.output).toEqual(event.output ?? { damage: [] });
    },
  });
});

test('the current game tells its parent of every move, and keeps typed keys until a game is open', () => {
  const input = { game: createGame(), saves: true, wording: ENGLISH };
  const gameOf = ({ restore }) => [FRESH, BEGUN, WON][restore?.moves.length ?? 0];
  expectEveryTransition(currentGameMachine, {
    inputs: [input],
    events(snapshot) {
      const { plan, typedAhead } = snapshot.context;
      // A plan is applied at once, so nothing else can come between.
      if (snapshot.matches('opening'))
        return [
          ...['game.changed', 'plan.applied'].map((type) => ({ type, current: gameOf(plan) })),
          { type: 'plan.refused', error: { code: 'not-playing', message: 'No.' } },
        ];
      return [
        ...named(
          'offer.accept',
          'offer.decline',
          'practice.end',
          'date.passed',
          'stored',
          'notice.set',
          'rules.set',
        ),
        ...(typedAhead.length === 0 ? [{ type: 'typeAhead', press: { key: 'r' } }] : []),
        ...[
          { type: 'plan', start: {} },
          { type: 'offer' },
          ...(snapshot.matches('idle') ? [{ type: 'last' }] : []),
        ].map((opening) => ({ type: 'open', opening })),
        ...[BEGUN, WON].map((current) => ({ type: 'game.changed', current })),
        ...(snapshot.matches('catchingUp') ? [{ type: 'game.changed', current: undefined }] : []),
        ...named('xstate.after.timeout.currentGame.declining'),
        { type: 'deleted', deletion: 'all' },
        { type: 'relabel', wording: ENGLISH },
        { type: 'practice.start', moves: 1 },
        ...answersOf(snapshot, 'lookup', [{ saved: BEGUN, damage: [] }]).slice(0, 1),
        ...answersOf(snapshot, 'decline', [undefined]),
      ];
    },
    describe: ({ current, practiceOf, plan, request, typedAhead }) => [
      movesIn(current),
      request.type === 'last',
      !practiceOf,
      [plan.isOffer, !plan.practiceOf, plan.restore?.moves.length],
      typedAhead.length,
    ],
    check({ from, event, to, sent }) {
      const before = from.context;
      const after = to.context;
      const isMove =
        event.type === 'game.changed' &&
        !from.matches('opening') &&
        event.current &&
        event.current !== before.current;
      const isPractice = after.practiceOf !== undefined;
      expect(sent.filter(({ type }) => type === 'game.played')).toEqual(
        isMove ? [{ type: 'game.played', current: event.current, isPractice }] : [],
      );
      expect(typesOf(sent).includes('game.opened')).toBe(event.type === 'plan.applied');

      const released = sent.flatMap(({ typedAhead = [] }) => typedAhead);
      expect([...released, ...after.typedAhead]).toEqual([
        ...before.typedAhead,
        ...(event.press ? [event.press] : []),
      ]);
      if (released.length > 0) expect(['open', 'catchingUp']).toContain(to.value);
      if (event.type === 'practice.start' && to.matches('opening')) expect(before.current).toBe(WON);
    },
  });
});

test('autosave asks to save every move of a real game, and an unplayed game only when told to or for its row', () => {
  const updates = [FRESH, BEGUN].flatMap((current) =>
    [true, false].map((isPractice) => ({ current, isPractice })),
  );
  const plans = [{}, { start: {} }, { restore: BEGUN.record }, { start: {}, savesAtOnce: true }];
  expectEveryTransition(autosaveMachine, {
    inputs: [true, false].flatMap((saves) => [true, false].map((keepsRows) => ({ saves, keepsRows }))),
    events: [
      ...updates.map((update) => ({ type: 'game.played', ...update })),
      ...updates.flatMap((update) =>
        plans.flatMap((plan) =>
          [true, false].map((isCatchUp) => ({ type: 'game.opened', ...update, plan, isCatchUp })),
        ),
      ),
      ...[FRESH.board, FRESH.boardWithPeg, BEGUN.boardWithPeg].map((board) => ({
        type: 'board.changed',
        board,
      })),
    ],
    describe: ({ current, isPractice }) => [movesIn(current), isPractice],
    check({ from, event, to, sent }) {
      const { saves, keepsRows, isPractice, current } = to.context;
      const isMove = event.type === 'game.played' && event.current === BEGUN;
      const isFirstPeg =
        event.board === FRESH.boardWithPeg && current === FRESH && keepsRows && from.matches('opened');
      const isWorthSaving = isMove || isFirstPeg || event.plan?.savesAtOnce === true;
      expect(sent.filter(({ type }) => type === 'autosave.save')).toEqual(
        isWorthSaving && saves && !isPractice ? [{ type: 'autosave.save', current }] : [],
      );
      // The feedback machine shows no move that it has not been told about.
      if (event.type === 'game.played') expect(sent).toHaveLength(1);
      if (isMove) expect(to.value).toBe('played');
    },
  });
});

test('feedback becomes visible only when its move is written, needs no saving, or cannot be saved', () => {
  const stages = [FRESH, BEGUN, WON];
  expectEveryTransition(feedbackMachine, {
    inputs: [FRESH.board],
    events: [
      ...stages.flatMap((current) => ['autosave.save', 'autosave.skip'].map((type) => ({ type, current }))),
      ...stages.map(({ board }) => ({ type: 'board.changed', board })),
      ...stages.map((stage) => ({ type: 'saving.written', items: [stage] })),
      ...named('saving.failed', 'saving.recovered'),
    ],
    describe: ({ latestBoard, visibleBoard, allowedView, current, lastSave }) => [
      ...[latestBoard.context.view, visibleBoard.context.view, allowedView].map(({ turns }) => turns.length),
      movesIn(current),
      movesIn(lastSave),
    ],
    check({ from, event, to }) {
      const { latestBoard, visibleBoard, allowedView, current } = to.context;
      const isSavedMove = event.type === 'autosave.save' && event.current !== FRESH;
      if (isSavedMove && !from.matches('notWaiting')) expect(to.value).toBe('withheld');
      if (to.matches('withheld')) expect(allowedView).toBe(from.context.allowedView);
      else expect(allowedView).toEqual((current ?? FRESH).view);
      if (from.matches('withheld') && event.type === 'saving.written')
        expect(to.matches('shown')).toBe(event.items[0] === from.context.lastSave);

      const turnsShown = visibleBoard.context.view.turns.length;
      if (visibleBoard !== from.context.visibleBoard && turnsShown > 0)
        expect(turnsShown).toBe(allowedView.turns.length);
      if (latestBoard.context.view.turns.length === allowedView.turns.length)
        expect(visibleBoard).toBe(latestBoard);
    },
  });
});

test('a report reads the saved games only after the saves have settled, and again when they change', () => {
  expectEveryTransition(reportMachine, {
    inputs: [{ wording: ENGLISH }],
    events: (snapshot) => [
      ...['review', 'share', 'statistics'].map((kind) => ({
        type: 'show',
        request: { kind },
        game: WON,
        wording: ENGLISH,
      })),
      ...named('close', 'stored', 'deleted', 'saves.settled'),
      { type: 'fail', text: 'No.' },
      ...answersOf(snapshot, 'review', [{ review: {} }]).slice(0, 1),
      ...answersOf(snapshot, 'history', [{ games: [] }]),
    ],
    describe: ({ report }) => report && [report.request.kind, !report.review, !report.history, report.error],
    check({ from, event, to }) {
      const { report } = to.context;
      expect(to.matches('closed')).toBe(report === undefined);
      if (to.children.history && to.children.history !== from.children.history)
        expect(event.type).toBe('saves.settled');
      if (from.matches('history') && ['stored', 'deleted'].includes(event.type))
        expect(to.value).toEqual({ history: 'waitingForSaves' });
      if (event.type === 'deleted') expect(report?.history).toBeUndefined();
      if (event.type === 'xstate.error.actor.history') expect(report.error).toContain('it broke');
      if (report?.review) expect(report.request.kind).toBe('review');
    },
  });
});
