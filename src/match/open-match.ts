// Starts a match's session with its storage and its coach. The terminal and the app both play matches through this.
import { type Actor, createActor, fromPromise, waitFor } from 'xstate';
import { matchMachine } from '../../machines/match/match.js';
import { matchSessionMachine } from '../../machines/match/match-session.js';
import { type MatchSessionEvent, matchSavingMachine } from '../../machines/match/match-session-setup.js';
import { createActorStore, type OwnedActorStore } from '../actors/actor-store.js';
import { type Board, type BoardConnection, openBoard } from '../board/create-board.js';
import type { BoardGame, MoveResult } from '../board/types.js';
import { reviewMachineWith } from '../coach/machines.js';
import type { AskCoach } from '../coach/questions.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { checkGuess, IDLE_VIEW, NO_GAME, NOT_PLAYING, viewOf } from '../core/play.js';
import type { View } from '../core/view.js';
import type { GameOptions } from '../game/game-actor.js';
import type { AppWording } from '../messages/wording.js';
import { hashKey } from '../record/record.js';
import { writeEach } from '../saving/write-each.js';
import type { Match, MatchRecord } from './match.js';
import { type MatchState, selectMatchState, visibleMatch } from './state.js';

export interface MatchSession extends OwnedActorStore<MatchState, MatchSessionEvent> {
  /** The round under way, as a game for the breaker's board. It answers and shows a move once that is saved. */
  readonly game: BoardGame;
  /** Makes a breaker's board that does not wait for saves. Draw it only while the state is not `isStoring`. */
  readonly openBoard: () => Board;
  /** The board on which the maker enters a code, and the game that it plays. Submitting its row sets the code. */
  readonly setter: BoardConnection;
  readonly codeEntry: BoardGame;
}

export interface MatchStorage {
  readonly load?: () => Promise<Result<Match> | undefined>;
  /** Rejects with an `Error` whose message names the cause. */
  readonly save: (record: MatchRecord) => Promise<void>;
  /**
   * For a match that several tabs may show. Resolves once this tab alone may play the computer's next guess. If another
   * tab has played it already, the session is sent that tab's match first, which aborts the signal.
   */
  readonly claimMove?: (signal: AbortSignal) => Promise<void>;
}

interface MatchOptions {
  readonly match?: Match | undefined;
  readonly pace: number;
  readonly wording: AppWording;
  readonly storage?: MatchStorage | undefined;
  readonly inspect?: GameOptions['inspect'];
}

type MatchSessionActor = Actor<typeof matchSessionMachine>;

/** The computer's pause before each guess, in milliseconds, when a person is watching. */
export const WATCHED_PACE = 700;

/** The start of each id that a session's `game` has. */
export const ROUND_ID_PREFIX = 'match round ';

export function openMatch(
  { match, pace, wording, storage, inspect }: MatchOptions,
  ask: AskCoach,
): MatchSession {
  const input = { match, pace, wording: wording.options };
  const actor = createActor(matchSessionMachineWith(storage, ask), {
    input,
    ...(inspect && { inspect }),
  }).start();
  const store = createActorStore(actor, (snapshot) => selectMatchState(snapshot, wording), {
    alsoWatch: [actor.getSnapshot().context.saving],
    notifyInMicrotask: true,
  });

  const game = phaseAsGame(actor, {
    phase: 'breaking',
    getView: () => actor.getSnapshot().context.match?.view ?? IDLE_VIEW,
    getId: () => roundId(actor),
    eventFor: (guess) => ({ type: 'guess', guess }),
  });
  const codeEntry = phaseAsGame(actor, {
    phase: 'setting',
    getView: () => codeEntryView(actor),
    getId: () => codeEntryId(actor),
    eventFor: (secret) => ({ type: 'setCode', secret }),
  });
  const setter = openBoard({ game: codeEntry, ...wording.options });
  // A maker has no game to resign and no colors to cross off, so those two questions are closed at once.
  setter.subscribe(({ confirming, crossing }) => {
    if (confirming || crossing) setter.cancel();
  });

  return {
    ...store,
    game: answeringOnceSaved(game, actor),
    setter,
    codeEntry,
    openBoard: () => openBoard({ game, ...wording.options }),
    stop() {
      actor.stop();
    },
  };
}

function matchSessionMachineWith(
  storage: MatchStorage | undefined,
  ask: AskCoach,
): typeof matchSessionMachine {
  const match = matchMachine.provide({
    actors: {
      computerGuess: fromPromise(async ({ input: { view, strength }, signal }) => {
        const guess = await ask('computer', { position: view, strength, wording: {} }, { signal });
        if (guess.ok) await storage?.claimMove?.(signal);
        return guess;
      }),
    },
  });
  return matchSessionMachine.provide({
    actors: {
      match,
      load: fromPromise(async () => storage?.load?.()),
      saving: matchSavingMachine.provide({ actors: { write: writeEach(storage) } }),
      review: reviewMachineWith(ask),
    },
  });
}

function isInPhase(actor: MatchSessionActor, phase: 'setting' | 'breaking'): boolean {
  const snapshot = actor.getSnapshot();
  return snapshot.matches({ screen: 'open' }) && snapshot.context.match?.phase === phase;
}

/** While a code is being set, an empty game with the match's rules. Its first guess is the code. */
function codeEntryView(actor: MatchSessionActor): View {
  const { match } = actor.getSnapshot().context;
  return match && isInPhase(actor, 'setting')
    ? viewOf('playing', { ...NO_GAME, rules: match.rules })
    : IDLE_VIEW;
}

/**
 * A match has no id of its own, so a round's id is a hash of the plan and the codes so far. A later match may repeat
 * both, so whatever is kept under this id must be removed when a match begins.
 */
function roundId(actor: MatchSessionActor): string | undefined {
  const { record } = actor.getSnapshot().context;
  if (!record) return undefined;
  const { players, rounds, rules, played } = record;
  const secrets = played.map(({ secret }) => secret);
  return ROUND_ID_PREFIX + hashKey(JSON.stringify([players, rounds, rules, secrets]));
}

/** The id under which the maker's half-typed code is kept over a reload. */
function codeEntryId(actor: MatchSessionActor): string | undefined {
  const { match } = actor.getSnapshot().context;
  return match && `match code ${match.round}`;
}

interface PhaseGame {
  readonly phase: 'setting' | 'breaking';
  readonly getView: () => View;
  readonly getId: () => string | undefined;
  /** The match's event for a row that the player has submitted. */
  readonly eventFor: (code: string) => MatchSessionEvent;
}

/** Presents one phase of the match as a game, so that a board can play it. */
function phaseAsGame(actor: MatchSessionActor, { phase, getView, getId, eventFor }: PhaseGame): BoardGame {
  function move(event: MatchSessionEvent): Result<unknown> {
    if (!isInPhase(actor, phase)) return refuse(NOT_PLAYING);
    actor.send(event);
    return accept(undefined);
  }

  return {
    get id() {
      return getId();
    },
    getView,
    subscribe: (listener) => actor.subscribe(() => listener(getView())).unsubscribe,
    start: () => refuse(NOT_PLAYING),
    guess(row) {
      const code = checkGuess(getView(), row);
      return code.ok ? move(eventFor(code.value)) : code;
    },
    resign: () => move({ type: 'resign' }),
  };
}

/** To a board, this is a game that answers late, so the board keeps what is typed meanwhile for the next row. */
function answeringOnceSaved(game: BoardGame, actor: MatchSessionActor): BoardGame {
  const getView = (): View => visibleMatch(actor.getSnapshot())?.view ?? IDLE_VIEW;

  async function onceSaved(result: MoveResult): Promise<Result<unknown>> {
    await waitFor(actor, (snapshot) => !snapshot.matches({ feedback: 'withheld' }));
    return result;
  }

  return {
    get id() {
      return game.id;
    },
    getView,
    subscribe: (listener) => game.subscribe(() => listener(getView())),
    start: game.start,
    guess: (row) => onceSaved(game.guess(row)),
    resign: () => onceSaved(game.resign()),
  };
}
