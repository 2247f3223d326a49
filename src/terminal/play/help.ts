import * as Effect from 'effect/Effect';
import type { Certainties, Hint, RowCheck } from '../../coach/index.js';
import { type Result, valueOrThrow } from '../../core/errors.js';
import type { Row } from '../../core/row.js';
import type { View } from '../../core/view.js';
import type { Game } from '../../game/create-game.js';
import { askCoach } from '../coach.js';
import type { Task } from '../io/host.js';
import type { OutputFlags } from '../output.js';

// The coach's help in a game under way. A true game's clues never conflict, so only the row can be refused.
// Clues can give the secret away, so the record notes them as a hint too.

export interface Clues extends Certainties {
  readonly row?: RowCheck;
}

export interface Count {
  readonly remaining: number;
  readonly estimated: boolean;
}

export function takeHint(game: Game, { digits }: OutputFlags): Task<Hint> {
  return askCoach(({ getHint }, options) => getHint(game.getView(), { ...options, digits })).pipe(
    Effect.map(valueOrThrow),
    Effect.tap(() => game.noteHint()),
  );
}

/** The board asks again with each peg, and on a large one the proof takes a while. */
const proved = new WeakMap<View, Result<Certainties>>();

export function readClues(
  game: Game,
  row: Row | string | undefined,
  { digits }: OutputFlags,
): Task<Result<Clues>> {
  return askCoach(async ({ findCertainties, checkRow }, work): Promise<Result<Clues>> => {
    const [view, options] = [game.getView(), { ...work, digits }];
    const certainties = proved.get(view) ?? (await findCertainties(view, options));
    proved.set(view, certainties);
    if (!row || !certainties.ok) return certainties;
    const check = await checkRow(view, row, options);
    return check.ok ? { ok: true, value: { ...certainties.value, row: check.value } } : check;
  }).pipe(Effect.tap((clues) => clues.ok && game.noteHint()));
}

export function describeClues({ message, row }: Clues): string {
  return row ? `${message} ${row.message}` : message;
}

export function countCodes(game: Game): Task<Count> {
  return Effect.map(
    askCoach(({ findCandidates }, options) => findCandidates(game.getView(), { ...options, limit: 0 })),
    (result) => {
      const { remaining, estimated } = valueOrThrow(result);
      return { remaining, estimated };
    },
  );
}
