import * as Effect from 'effect/Effect';
import { localDate, parseDate } from '../../core/daily.js';
import type { Archive } from '../../record/archive.js';
import type { Challenge } from '../../record/game-id.js';
import { playOf } from '../../record/lineage.js';
import { parseLink } from '../../record/link.js';
import { Failure, orWrongUsage } from '../failures.js';
import { Host, type Task } from '../io/host.js';
import { hasRulesFlags, type RulesFlags, rulesFrom } from '../rules-flags.js';
import { gameToOffer } from '../saves/offer.js';
import { readRecordFile, STANDARD_INPUT } from '../saves/record-file.js';
import { latestGame, withArchive } from '../saves/saved-games.js';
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
    if (flags.resume !== undefined) return yield* resume(session, flags.resume, flags.save);
    if (flags.daily !== undefined) {
      const date =
        flags.daily === true ? localDate() : yield* orWrongUsage(parseDate(flags.daily), '--daily: ');
      return yield* openDaily(session, date, flags.save);
    }
    if (flags.game !== undefined) {
      const linked = yield* orWrongUsage(parseLink(flags.game));
      if ('daily' in linked) return yield* openDaily(session, linked.daily, flags.save);
      return yield* openChallenge(session, linked, flags.save);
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

function resume(session: Session, file: string | true, isSaving: boolean): Task<Opening> {
  if (file === STANDARD_INPUT) {
    return Effect.fail(
      Failure.WrongUsage({ message: '--resume needs a file: the standard input is for the guesses.' }),
    );
  }
  return Effect.gen(function* () {
    const kept = yield* file === true ? latestGame('playing') : readRecordFile(file);
    // A file may be a copy of a saved game, whose entry the next move then replaces.
    const saved =
      file === true ? undefined : yield* lookUp(isSaving, (archive) => archive.continuationOf(kept.record));
    const isSaved = saved && playOf(saved.record) === playOf(kept.record);
    session.resume(isSaved ? saved : kept);
    if (kept.view.status !== 'playing') return { note: 'This game has already ended.' };
    return {
      note:
        saved && !isSaved
          ? 'A saved copy of this game has gone further than the file. It is kept.'
          : undefined,
    };
  });
}

function openDaily(session: Session, date: string, isSaving: boolean): Task<Opening> {
  return Effect.gen(function* () {
    const earlier = (yield* lookUp(isSaving, (archive) => archive.ofDay(date))) ?? [];
    if (earlier.some(({ view }) => view.status !== 'playing')) {
      session.startUnsaved({ daily: date });
      return { note: `You have played the puzzle of ${date}. This game will not count, and is not saved.` };
    }
    if (earlier[0]) session.resume(earlier[0]);
    else session.game.start({ daily: date });
    return {};
  });
}

/** A person goes on with a game that they began. A program that pipes its guesses in expects an empty board. */
function openChallenge(session: Session, challenge: Challenge, isSaving: boolean): Task<Opening> {
  return Effect.gen(function* () {
    const { stdin } = yield* Host;
    const begun = yield* lookUp(isSaving && stdin.isTTY === true, (archive) =>
      archive.unfinishedOf(challenge),
    );
    if (begun) session.resume(begun);
    else session.game.start(challenge);
    return {};
  });
}

/** A folder that cannot be read must not stop the game. The first save will say what is wrong. */
function lookUp<T>(isSaving: boolean, find: (archive: Archive) => T): Task<T | undefined> {
  return isSaving ? Effect.orElseSucceed(withArchive(find), () => undefined) : Effect.succeed(undefined);
}
