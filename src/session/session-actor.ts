// Starts the session machine with its storage and its coach. Its events stay inside this folder: create-session.ts gives
// front ends functions in their place.
import { createActor, fromCallback, fromPromise } from 'xstate';
import { currentGameMachine } from '../../machines/session/current-game.js';
import { lookupMachine } from '../../machines/session/lookup.js';
import { reportMachine } from '../../machines/session/report.js';
import { sessionMachine } from '../../machines/session/session.js';
import { createActorStore, type OwnedActorStore } from '../actors/actor-store.js';
import { type BoardConnection, connectBoard, keyFields } from '../board/create-board.js';
import { selectBoard } from '../board/state.js';
import { countMachineWith, helpMachineWith, reviewMachineWith } from '../coach/machines.js';
import type { AskCoach } from '../coach/questions.js';
import type { Game } from '../game/create-game.js';
import type { GameOptions } from '../game/game-actor.js';
import type { SessionStorage } from '../saves/session-storage.js';
import { gameSavingMachine } from './actors.js';
import type { SessionChildren } from './children.js';
import { gameToResume, type SessionState, selectSession } from './state.js';
import type { SessionEvent, SessionInput } from './types.js';

/** Once the session has stopped, whatever waits for a state is given the last one. */
export interface RunningSession extends OwnedActorStore<SessionState, SessionEvent> {
  readonly game: Game;
  /** The board to draw and to type on. It shows a move only once that move is saved. */
  readonly board: BoardConnection;
  readonly children: SessionChildren;
  /** Aborted when the session stops. */
  readonly signal: AbortSignal;
  /** Waits until a game is on the board, and shows all its moves. */
  readonly untilShown: () => Promise<SessionState>;
  /** Waits until no write is running. A write that has failed is not waited for. */
  readonly untilWritten: () => Promise<SessionState>;
}

export function startSessionActor(
  input: SessionInput & { readonly game: Game },
  storage: SessionStorage,
  ask: AskCoach,
  inspect?: GameOptions['inspect'],
): RunningSession {
  const machine = sessionMachineWith(input, storage, ask);
  const actor = createActor(machine, { input, ...(inspect && { inspect }) }).start();
  const { context, children } = actor.getSnapshot();
  const store = createActorStore(actor, selectSession, {
    alsoWatch: Object.values(children).filter((child) => child !== undefined),
    notifyInMicrotask: true,
  });
  const visibleBoard = createActorStore(context.feedback, (snapshot) =>
    selectBoard(snapshot.context.visibleBoard),
  );
  const board = connectBoard(context.board, visibleBoard);

  const stopping = new AbortController();

  function noteBoard({ record, practiceOf }: SessionState): void {
    if (!input.keepsRows || !record || stopping.signal.aborted) return;
    storage.noteBoard(gameToResume(context), practiceOf ? undefined : { record, draft: board.getDraft() });
  }
  store.subscribe(noteBoard);

  function until(test: (state: SessionState) => boolean): Promise<SessionState> {
    return new Promise((resolve) => {
      const { signal } = stopping;
      const unsubscribe = store.subscribe(check);
      signal.addEventListener('abort', check);
      check();

      function check(): void {
        const state = store.getState();
        if (!signal.aborted && !test(state)) return;
        unsubscribe();
        signal.removeEventListener('abort', check);
        resolve(state);
      }
    });
  }

  return {
    ...store,
    game: input.game,
    children: context,
    signal: stopping.signal,
    until,
    untilShown: () =>
      until(({ isOpening }) => !isOpening && !context.feedback.getSnapshot().matches('withheld')),
    untilWritten: () => until(() => !context.saving.getSnapshot().hasTag('storage')),
    board: {
      ...board,
      press(key) {
        if (!store.getState().isOpening) return board.press(key);
        store.send({ type: 'typeAhead', press: keyFields(key) });
        return false;
      },
    },
    stop() {
      if (stopping.signal.aborted) return;
      // The listeners have not heard yet of a change in this turn of the event loop.
      noteBoard(store.getState());
      actor.stop();
      stopping.abort();
    },
  };
}

function sessionMachineWith(
  { game, saves }: SessionInput,
  storage: SessionStorage,
  ask: AskCoach,
): typeof sessionMachine {
  const lookup = lookupMachine.provide({ actors: { find: fromPromise(({ input }) => storage.find(input)) } });
  return sessionMachine.provide({
    actors: {
      currentGame: currentGameMachine.provide({
        actors: {
          lookup,
          decline: fromPromise(async ({ input: record }) => record && storage.decline(record)),
        },
      }),
      saving: gameSavingMachine.provide({
        actors: { write: fromPromise(({ input }) => storage.save(input)) },
      }),
      report: reportMachine.provide({
        actors: {
          review: reviewMachineWith(ask),
          history: fromPromise(({ input, signal }) => storage.history(input, { signal })),
        },
      }),
      help: helpMachineWith(ask),
      count: countMachineWith(ask),
      watchStorage: fromCallback(({ sendBack }) => {
        if (!saves) return undefined;
        return storage.watch(game.toRecord, (isOtherGame) => sendBack({ type: 'stored', isOtherGame }));
      }),
    },
  });
}
