import * as Effect from 'effect/Effect';
import { localDate, parseDate } from '../../core/daily.js';
import { parseGameId } from '../../record/game-id.js';
import { Failure, orWrongUsage } from '../failures.js';
import { Host, type Task } from '../io/host.js';
import { hasRulesFlags, type RulesFlags, rulesFrom } from '../rules-flags.js';
import { readRecordFile, STANDARD_INPUT } from '../saves/record-file.js';
import { gameToOffer, latestGame, withArchive } from '../saves/saved-games.js';
import type { Session } from './session.js';

export interface OpeningFlags extends RulesFlags {
  readonly secret?: string;
  readonly seed?: string;
  readonly game?: string;
  readonly daily?: string | true;
  readonly resume?: string | true;
  readonly save: boolean;
  readonly json?: boolean;
}

export interface Opening {
  /** What the player should know about this game before the first guess. */
  readonly note?: string | undefined;
  /** The game is a saved one that the player did not ask for, and may turn down. */
  readonly isOffer?: boolean;
}

/** Starts or resumes the game that the flags ask for. */
export function openGame(session: Session, flags: OpeningFlags): Task<Opening> {
  return Effect.gen(function* () {
    const withOwnRules = (['resume', 'daily', 'game'] as const).find((name) => flags[name] !== undefined);
    if (withOwnRules && hasRulesFlags(flags)) {
      const message = `With --${withOwnRules} the game brings its own rules, so leave out the rules flags.`;
      return yield* Effect.fail(Failure.WrongUsage({ message }));
    }
    if (flags.resume !== undefined) return yield* resume(session, flags.resume);
    if (flags.daily !== undefined) return yield* openDaily(session, flags);
    if (flags.game !== undefined) {
      session.game.start(yield* orWrongUsage(parseGameId(flags.game)));
      return {};
    }

    const { secret, seed } = flags;
    const isPlain = (secret ?? seed) === undefined && !hasRulesFlags(flags) && flags.save && !flags.json;
    const unfinished = isPlain && (yield* Host).stdin.isTTY ? yield* gameToOffer : undefined;
    if (unfinished) {
      session.resume(unfinished);
      return { isOffer: true };
    }
    yield* orWrongUsage(session.game.start({ rules: yield* rulesFrom(flags), secret, seed }));
    return {};
  });
}

function resume(session: Session, file: string | true): Task<Opening> {
  if (file === STANDARD_INPUT) {
    return Effect.fail(
      Failure.WrongUsage({ message: '--resume needs a file: the standard input is for the guesses.' }),
    );
  }
  return Effect.map(file === true ? latestGame('playing') : readRecordFile(file), (kept) => {
    session.resume(kept);
    return { note: kept.view.status === 'playing' ? undefined : 'This game has already ended.' };
  });
}

function openDaily(session: Session, { daily, save }: OpeningFlags): Task<Opening> {
  return Effect.gen(function* () {
    const date = daily === true ? localDate() : yield* orWrongUsage(parseDate(daily), '--daily: ');
    // A folder that cannot be read must not stop the game. The first save will say what is wrong.
    const earlier = save
      ? yield* Effect.orElseSucceed(
          withArchive((archive) => archive.ofDay(date)),
          () => [],
        )
      : [];
    const [latest] = earlier;
    if (latest?.view.status === 'playing') session.resume(latest);
    else session.game.start({ daily: date });
    const isRepeat = earlier.some(({ view }) => view.status !== 'playing');
    return {
      note: isRepeat ? `You have played the puzzle of ${date}. This game will not count.` : undefined,
    };
  });
}
