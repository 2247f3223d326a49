// The routes that show a game and make a move in it, for a game on its own and for a round of a contest alike. A host
// keeps no game in memory: a move reads the stored record, extends it, and writes it back before the client is answered.
//
// Moves are judged by replaying the record, which follows the same rules as the game's statechart and is several times
// faster than restoring an actor.

import { type CodeInput, readCode } from '../core/code.js';
import { accept, type GameError, type Result, valueOrThrow } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { checkGuess, NOT_PLAYING } from '../core/play.js';
import { RULE_LIMITS } from '../core/rules.js';
import { deadlineOf, type View, withholdSecret } from '../core/view.js';
import { type GameRecord, OUT_OF_TIME, RESIGN, type ReplayedGame } from '../record/record.js';
import { replay } from '../record/replay.js';
import { errorResponse, type HostResponse } from './responses.js';

/** A game as it was just read from the store. */
export interface LoadedGame extends ReplayedGame {
  /** True if a loss must not reveal the secret. */
  readonly withholdsSecret: boolean;
  /** Why no more moves may be made, although the game has not ended. */
  readonly refusal?: GameError | undefined;
  /** Stores the game after one more move. Resolves to false if another request has changed it first. */
  readonly save: (next: ReplayedGame) => Promise<boolean>;
  /** Called when a client repeats the last move, because it got no answer the first time. */
  readonly onRepeat?: () => Promise<void>;
}

export type LoadGame = () => Promise<LoadedGame | undefined>;

/** A write fails only if another request has added a move first, and a game cannot have more moves than this. */
const MAX_WRITE_ATTEMPTS = RULE_LIMITS.maxGuesses.max + 2;

const NO_SUCH_GAME = errorResponse(404, {
  code: 'no-such-game',
  message: 'The server has no such game. It may have expired after being idle for too long.',
});
const GAME_HAS_ENDED: GameError = { ...NOT_PLAYING, message: 'This game has ended.' };

/** A move to store, a repeat of the move that was stored last, or a refusal. */
type MoveDecision =
  | { readonly type: 'move'; readonly move: string }
  | { readonly type: 'repeat' }
  | { readonly type: 'conflict' | 'illegal'; readonly error: GameError };

export async function showGame(load: LoadGame): Promise<HostResponse> {
  const game = await loadAndCheckDeadline(load);
  return game ? viewResponse(game, game.view) : NO_SUCH_GAME;
}

export async function playGuess(load: LoadGame, turn: unknown, guess: unknown): Promise<HostResponse> {
  const validTurn = readTurn(turn);
  if (!validTurn.ok) return errorResponse(400, validTurn.error);
  return playMove(load, (view) => decideGuess(view, validTurn.value, guess));
}

export function playResignation(load: LoadGame): Promise<HostResponse> {
  return playMove(load, decideResignation);
}

/** The game as it ended at its deadline. Undefined unless the game is unfinished and its deadline has passed. */
export function endIfOutOfTime({ record, view }: ReplayedGame): ReplayedGame | undefined {
  const deadline = deadlineOf(view);
  if (deadline === undefined || Date.now() < deadline) return undefined;
  return appendMove(record, OUT_OF_TIME, deadline);
}

/** A request that finds a game past its deadline stores its end, without waiting for a sweep. */
async function loadAndCheckDeadline(load: LoadGame): Promise<LoadedGame | undefined> {
  for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS; attempt++) {
    const game = await load();
    const ended = game && endIfOutOfTime(game);
    if (!game || !ended) return game;
    const wasStored = await game.save(ended);
    if (wasStored) return { ...game, ...ended };
  }
  throw new Error('The store refuses every write.');
}

/** If another request moves first, the write fails, and the move is decided again on the newer game. */
async function playMove(load: LoadGame, decide: (view: View) => MoveDecision): Promise<HostResponse> {
  for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS; attempt++) {
    const game = await loadAndCheckDeadline(load);
    if (!game) return NO_SUCH_GAME;
    const decision = decide(game.view);
    if (decision.type === 'repeat') {
      await game.onRepeat?.();
      return viewResponse(game, game.view);
    }
    // A conflict includes the view, so that the client can catch up.
    if (game.refusal) return viewResponse(game, game.view, game.refusal);
    if (decision.type === 'conflict') return viewResponse(game, game.view, decision.error);
    if (decision.type !== 'move') return errorResponse(422, decision.error);

    const next = appendMove(game.record, decision.move);
    const wasStored = await game.save(next);
    if (wasStored) return viewResponse(game, next.view);
  }
  throw new Error('The store refuses every write.');
}

/** Every view of a game that may have ended leaves the host through this function, which guards the secret. */
function viewResponse({ withholdsSecret }: LoadedGame, fullView: View, conflict?: GameError): HostResponse {
  const view = withholdsSecret ? withholdSecret(fullView) : fullView;
  const body = bodyWithView(view);
  return conflict ? { status: 409, body: { error: conflict, ...body } } : { status: 200, body };
}

/** A client's clock may be wrong, so a view with a deadline comes with the time that is left. */
export function bodyWithView(view: View): { readonly view: View; readonly timeLeftMs?: number } {
  const deadline = deadlineOf(view);
  return deadline === undefined ? { view } : { view, timeLeftMs: Math.max(0, deadline - Date.now()) };
}

function readTurn(turn: unknown): Result<number> {
  if (typeof turn === 'number' && Number.isInteger(turn)) return accept(turn);
  return invalidOption('turn', 'a whole number, counted from 1', turn);
}

function decideGuess(view: View, turn: number, guess: unknown): MoveDecision {
  const { turns, rules, status } = view;
  const nextTurn = turns.length + 1;
  if (status === 'playing' && turn === nextTurn) {
    const legal = checkGuess(view, guess as CodeInput);
    return legal.ok ? { type: 'move', move: legal.value } : { type: 'illegal', error: legal.error };
  }

  const code = readCode(guess, rules);
  const isRepeat = turn === turns.length && code.ok && code.value === turns.at(-1)?.guess;
  if (isRepeat) return { type: 'repeat' };
  if (status !== 'playing') return { type: 'conflict', error: GAME_HAS_ENDED };
  const message = `This game is at guess ${nextTurn}, so that guess was not played.`;
  return { type: 'conflict', error: { code: 'wrong-turn', expected: nextTurn, message } };
}

function decideResignation(view: View): MoveDecision {
  if (view.status === 'playing') return { type: 'move', move: RESIGN };
  const isRepeat = view.status === 'lost' && view.reason === 'resigned';
  return isRepeat ? { type: 'repeat' } : { type: 'conflict', error: GAME_HAS_ENDED };
}

function appendMove(previous: GameRecord, move: string, time = Date.now()): ReplayedGame {
  const { record, view } = valueOrThrow(replay({ ...previous, moves: [...previous.moves, move] }));
  if (view.status === 'playing') return { record, view };
  return { record: { ...record, endedAt: new Date(time).toISOString() }, view };
}
