// Turns the flags of `mastermind play` into a request for the session's first game.
import * as Effect from 'effect/Effect';
import type { Game } from '../../game/create-game.js';
import { localDate, parseDate } from '../../record/daily.js';
import { type LinkedGame, parseLink } from '../../record/link.js';
import type { OpenOptions } from '../../session/index.js';
import { Failure, orWrongUsage } from '../failures.js';
import { hasRulesFlags, type RulesFlags, rulesFrom, secretFrom } from '../flags.js';
import { Terminal } from '../io/terminal.js';
import { readGame, STANDARD_INPUT } from '../saves/record-file.js';
import { latestGame } from '../saves/saved-games.js';
import type { Task } from '../subcommand.js';

export interface OpeningFlags extends RulesFlags {
  readonly secret?: string;
  readonly seed?: string;
  readonly game?: string;
  readonly daily?: string | true;
  readonly resume?: string | true;
  readonly save: boolean;
  readonly json?: boolean;
}

const FLAGS_WITH_OWN_RULES = ['resume', 'daily', 'game'] as const;

/**
 * A person continues a game that they have begun. A program on a pipe expects an empty board, and gets one.
 * Gives undefined if it has started the game itself.
 */
export function chooseOpening(game: Game, flags: OpeningFlags): Task<OpenOptions | undefined> {
  return Effect.gen(function* () {
    const { resume, secret, seed } = flags;
    const { isInputTerminal } = yield* Terminal;
    const isPerson = isInputTerminal && !flags.json;

    const flagWithRules = FLAGS_WITH_OWN_RULES.find((name) => flags[name] !== undefined);
    if (flagWithRules && hasRulesFlags(flags))
      return yield* wrongUsage(
        `With --${flagWithRules} the game brings its own rules, so leave out the rules flags.`,
      );
    if (resume !== undefined) return yield* resumedGame(resume);

    const puzzle = yield* chosenPuzzle(flags);
    if (puzzle && 'daily' in puzzle) return { daily: puzzle.daily, replays: !isPerson };
    if (puzzle && isPerson) return { ...puzzle, challenge: true };
    if (puzzle) {
      yield* orWrongUsage(game.start({ ...puzzle, challenge: true }));
      return undefined;
    }

    const asksForNewGame =
      secret !== undefined || seed !== undefined || hasRulesFlags(flags) || flags.palette;
    if (isPerson && !asksForNewGame) return { offer: true as const };

    // The game is started here and not by the session, so that a bad secret is reported as wrong usage.
    const rules = yield* rulesFrom(flags);
    const chosenSecret = secret === undefined ? undefined : yield* secretFrom(secret, rules, flags);
    yield* orWrongUsage(game.start({ rules, secret: chosenSecret, seed }));
    return undefined;
  });
}

function resumedGame(resume: string | true): Task<OpenOptions> {
  if (resume === STANDARD_INPUT)
    return wrongUsage('--resume needs a file: the standard input is for the guesses.');
  if (resume === true) return Effect.map(latestGame('playing'), ({ record }) => ({ record }));
  return Effect.map(readGame(resume), ({ record }) => ({ record, exact: true }));
}

/** The daily puzzle or the challenge that `--daily` or `--game` names, if any. */
function chosenPuzzle({ daily, game }: OpeningFlags): Task<LinkedGame | undefined> {
  if (game !== undefined) return orWrongUsage(parseLink(game));
  if (daily === undefined) return Effect.succeed(undefined);
  if (daily === true) return Effect.succeed({ daily: localDate() });
  return Effect.map(orWrongUsage(parseDate(daily), '--daily: '), (date) => ({ daily: date }));
}

function wrongUsage(message: string): Task<never> {
  return Effect.fail(Failure.WrongUsage({ message }));
}
