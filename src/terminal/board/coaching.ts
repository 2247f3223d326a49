import * as Effect from 'effect/Effect';
import { describeRemaining } from '../../coach/remarks.js';
import { valueOrThrow } from '../../core/errors.js';
import { createRow, rowCode } from '../../core/row.js';
import type { View } from '../../core/view.js';
import type { Game } from '../../game/create-game.js';
import type { Task } from '../io/host.js';
import type { OutputFlags } from '../output.js';
import { countCodes, describeClues, readClues, takeHint } from '../play/help.js';
import type { BoardState } from './controls.js';

/** What the coach's keys do; undefined for any other key. They are no letters, since those may spell a color. */
export function handleCoachKey(
  game: Game,
  state: BoardState,
  key: string,
  flags: OutputFlags,
): Task<BoardState> | undefined {
  const view = game.getView();
  const { status, rules } = view;
  if (status !== 'playing' || state.isOffer) return undefined;
  const calm = { row: state.row, scroll: state.scroll };
  if (key === '!') return Effect.succeed({ ...calm, cluesFor: state.cluesFor === view ? undefined : view });
  if (key !== '?') return undefined;
  if (state.hinted) return Effect.succeed({ row: createRow(rules.pegs, state.hinted), scroll: 0 });
  return Effect.map(takeHint(game, flags), ({ guess, message }) => ({
    ...calm,
    hinted: guess,
    advice: `${message} Press ? again to use it.`,
  }));
}

/** Gives a task that words the count of codes left, and counts only when the game has moved on. */
export function createCounter(game: Game): Task<string | undefined> {
  let last: { readonly view: View; readonly text: string } | undefined;
  return Effect.gen(function* () {
    const view = game.getView();
    if (view.status !== 'playing') return undefined;
    if (last?.view !== view) {
      const { remaining, estimated } = yield* countCodes(game);
      last = { view, text: `${describeRemaining(remaining, estimated)}.` };
    }
    return last.text;
  });
}

/** The clues stay on show, and follow the row, until the turn ends. A message or a hint goes first. */
export function withClues(game: Game, state: BoardState, flags: OutputFlags): Task<BoardState> {
  if (state.cluesFor !== game.getView() || state.message || state.advice) return Effect.succeed(state);
  const clues = readClues(game, rowCode(state.row) ? state.row : undefined, flags);
  return Effect.map(clues, (read) => ({ ...state, advice: describeClues(valueOrThrow(read)) }));
}
