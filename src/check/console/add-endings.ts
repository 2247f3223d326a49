// Marks each observed game as won, lost or still going, from where it stopped and what its closing message says.
// An ending that could be misread gets no status. It becomes a doubt, which makes the check inconclusive.

import type { Job } from '../../jobs/job.js';
import type { Observation, ObservedGame } from '../game/observed.js';
import type { SecretFinder } from '../game/secret-finder.js';
import type { CheckFailure } from '../report.js';
import type { CheckSettings } from '../settings.js';
import { type Closing, findUntoldEnding, learnClosings } from './closings.js';
import type { GameUpToEnd } from './game-end.js';
import { quoteLastLines, type RecordedReply } from './replies.js';

/** A new game may fit the old secret by chance, but not this many times in a row. */
const MIN_GAMES_TO_SUSPECT_SAME_GAME = 3;

/** Gives the last reply of each game its status, unless the ending is in doubt. */
export function* addEndings(
  games: readonly ObservedGame[],
  ended: readonly GameUpToEnd[],
  finder: SecretFinder,
  { guessLimit }: CheckSettings,
): Job<Pick<Observation, 'games' | 'endingDoubt'>> {
  const trusted = (yield* finder.findTrustedCounts(games)) ?? 'exact';
  const closings = new Map<GameUpToEnd, Closing>();
  for (const [index, game] of ended.entries()) {
    if (game.state !== 'ended') continue;
    const solved = yield* finder.wasSolved(games[index] as ObservedGame, trusted);
    const winOutcome = game.replies.length === guessLimit ? 'last-guess' : 'early-win';
    const outcome = solved === 'no' ? 'loss' : winOutcome;
    closings.set(game, { lines: game.closing, farewell: farewellOf(game), outcome });
  }
  const readClosing = learnClosings([...closings.values()]);

  let endingDoubt = yield* doubtRestarts(games, ended, closings, finder);
  const withEndings = games.map((game, index): ObservedGame => {
    const end = ended[index] as GameUpToEnd;
    const closing = closings.get(end);
    const last = game.replies.at(-1);
    // A reply that was not read may have been a refusal, which a game does not count toward its limit.
    const isLengthCertain = game.replies.slice(0, -1).every(({ feedback }) => feedback);
    if (!last || !isLengthCertain) return game;
    if (end.state === 'playing')
      return { ...game, replies: game.replies.with(-1, { ...last, status: 'playing' }) };

    const status = closing && readClosing(closing);
    // A game that surely ended at the wrong time is at fault, whatever its message means.
    const isWrongLength = closing?.outcome === 'loss' && game.replies.length !== guessLimit;
    if (!status) {
      const message = `It is not clear whether this game was won, lost or still going after guess ${game.replies.length}.`;
      endingDoubt ??= { kind: 'ambiguous', message, lines: game.lines ?? [] };
    }
    const replies = game.replies.with(-1, {
      ...last,
      status: status ?? (isWrongLength ? 'over' : undefined),
    });
    return { ...game, replies };
  });
  return { games: withEndings, endingDoubt: endingDoubt ?? doubtSilence(closings) };
}

/** A program that takes more guesses after its closing message has started over, or has forgotten to stop. */
function* doubtRestarts(
  games: readonly ObservedGame[],
  ended: readonly GameUpToEnd[],
  closings: ReadonlyMap<GameUpToEnd, Closing>,
  finder: SecretFinder,
): Job<CheckFailure | undefined> {
  for (const outcome of ['early-win', 'loss']) {
    const continued: ObservedGame[] = [];
    for (const [index, end] of ended.entries()) {
      const [next] = end.laterReplies;
      if (!next || closings.get(end)?.outcome !== outcome) continue;
      // Only the winning guess, sent again, can show that a won game still has its secret.
      if (outcome === 'early-win' && next.guess !== end.replies.at(-1)?.guess) continue;
      const repeatsWin =
        outcome === 'early-win' && next.lines.some(({ shape }) => shape === end.closing[0]?.shape);
      if (next.isBlank && !repeatsWin) continue;
      const later = end.laterReplies
        .filter(({ isBlank }) => !isBlank && !repeatsWin)
        .map(({ guess, feedback }) => ({ guess, feedback }));
      const lines = quoteLastLines([...end.replies, next]);
      continued.push({ replies: [...(games[index] as ObservedGame).replies, ...later], lines });
    }
    if (continued.length < MIN_GAMES_TO_SUSPECT_SAME_GAME) continue;
    const keepsItsSecret = yield* finder.fitsAll(continued);
    if (!keepsItsSecret) continue;
    const message = 'After its closing message, it seems to go on with the same secret.';
    return { kind: 'ambiguous', message, lines: continued[0]?.lines ?? [] };
  }
  return undefined;
}

/** A program that just stops has not shown that it knows who won. */
function doubtSilence(closings: ReadonlyMap<GameUpToEnd, Closing>): CheckFailure | undefined {
  const untold = findUntoldEnding([...closings.values()]);
  const [game] = [...closings].find(([, { outcome }]) => outcome === untold) ?? [];
  if (!game) return undefined;
  const ending = untold === 'loss' ? 'a loss' : 'a win';
  return {
    kind: 'unchecked',
    message: `It prints no words that tell ${ending}, so that ending could not be checked.`,
    lines: quoteLastLines(game.replies),
    hint: 'A game should say that it is won or lost. If it does, make sure that no --match leaves that line out.',
  };
}

/** What a program printed when its offer of another game was answered, by "n" or by a guess that came too late. */
function farewellOf({ replies, laterReplies }: GameUpToEnd): RecordedReply['lines'] {
  return replies.at(-1)?.farewell ?? laterReplies[0]?.lines ?? [];
}
