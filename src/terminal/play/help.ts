import * as Effect from 'effect/Effect';
import type { Certainties, Hint, RowCheck } from '../../coach/index.js';
import { type Result, valueOrThrow } from '../../core/errors.js';
import type { Row } from '../../core/row.js';
import type { Game } from '../../game/create-game.js';
import { askCoach } from '../coach.js';
import type { Task } from '../io/host.js';
import type { OutputFlags } from '../output.js';

// The coach's help in a game under way. A true game's clues never conflict, so only the row can be refused.

export interface Clues extends Certainties {
  readonly row?: RowCheck;
}

export interface Count {
  readonly remaining: number;
  readonly estimated: boolean;
}

/** Also notes the hint in the record. */
export function takeHint(game: Game, { digits }: OutputFlags): Task<Hint> {
  return askCoach(({ getHint }, options) => getHint(game.getView(), { ...options, digits })).pipe(
    Effect.map(valueOrThrow),
    Effect.tap(() => game.noteHint()),
  );
}

export function readClues(
  game: Game,
  row: Row | string | undefined,
  { digits }: OutputFlags,
): Task<Result<Clues>> {
  return askCoach(async ({ findCertainties, checkRow }, work): Promise<Result<Clues>> => {
    const [view, options] = [game.getView(), { ...work, digits }];
    const certainties = await findCertainties(view, options);
    if (!row || !certainties.ok) return certainties;
    const check = await checkRow(view, row, options);
    return check.ok ? { ok: true, value: { ...certainties.value, row: check.value } } : check;
  });
}

export function describeClues({ summary, row }: Clues): string {
  return row ? `${summary} ${row.message}` : summary;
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
