import * as Effect from 'effect/Effect';
import type { GameError } from '../../core/errors.js';
import type { Turn } from '../../core/score.js';
import { countOf } from '../../core/text.js';
import { print, printJson, type Task, tell } from '../io/host.js';
import { formatOutcome, formatTurn, type PlayOutputFlags } from '../output.js';
import { countCodes, describeClues, readClues, takeHint } from './help.js';
import type { Session } from './session.js';

/** What a piped game says to each line. With `--json`, each of these prints exactly one line. */
export interface Replies {
  /** To a guess, or without a turn to a resignation. */
  readonly move: (turn?: Turn) => Task;
  readonly refusal: (error: GameError) => Task;
  readonly hint: Task;
  readonly clues: (row: string) => Task;
}

// A bot that never reads its standard error would block once that pipe was full.
const MOST_MESSAGES_TO_A_BOT = 20;

export function createReplies(session: Session, flags: PlayOutputFlags): Replies {
  const { game } = session;

  const save = Effect.flatMap(session.save, (warning) => (warning ? tell(`${warning}\n`) : Effect.void));
  let refusals = 0;

  function refusal(error: GameError): Task {
    const message = tell(`${error.message}\n`);
    if (!flags.json) return message;
    const json = printJson({ error, status: 'playing' }, flags);
    return ++refusals > MOST_MESSAGES_TO_A_BOT ? json : Effect.andThen(message, json);
  }

  return {
    refusal,
    move: (turn) =>
      Effect.gen(function* () {
        yield* save;
        const view = game.getView();
        const count = flags.count && view.status === 'playing' ? yield* countCodes(game) : undefined;
        if (flags.json) {
          const ending = view.status === 'lost' && { reason: view.reason, secret: view.secret };
          return yield* printJson({ ...turn, status: view.status, ...count, ...ending }, flags);
        }
        const left = count ? `  ${countOf(count.remaining, count.estimated, 'code')} left` : '';
        const scored = turn ? `${formatTurn(turn, flags)}${left}\n` : '';
        return yield* print(scored + (view.status === 'playing' ? '' : `${formatOutcome(view, flags)}\n`));
      }),
    hint: Effect.gen(function* () {
      const hint = yield* takeHint(game, flags);
      yield* save;
      yield* flags.json ? printJson({ hint, status: 'playing' }, flags) : print(`${hint.message}\n`);
    }),
    clues: (row) =>
      Effect.flatMap(Effect.zipLeft(readClues(game, row, flags), save), (clues) => {
        if (!clues.ok) return refusal(clues.error);
        return flags.json
          ? printJson({ clues: clues.value, status: 'playing' }, flags)
          : print(`${describeClues(clues.value)}\n`);
      }),
  };
}
