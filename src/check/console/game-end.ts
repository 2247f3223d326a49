// Finds the reply with which each recorded game ended.
//
// Words can mislead: "One more miss and you lose" ends nothing. And a program may run on after its game, to offer
// another. So a game has ended where the program exits, or says something that it never says in the middle of a game
// and then stops scoring.

import type { Turn } from '../../core/score.js';
import { mayBeSecret } from '../game/observed.js';
import { findEnding } from '../parsing/text.js';
import type { CheckSettings } from '../settings.js';
import type { LayoutReading } from './layout.js';
import {
  type PrintedLine,
  type RecordedGame,
  type RecordedReply,
  shapesOf,
  textsOf,
  unfamiliarLines,
} from './replies.js';

/** A recorded reply, with what the layout finds in it. */
export interface ReadReply extends RecordedReply, LayoutReading {}

export interface GameUpToEnd {
  /** The replies up to the end of the game. */
  readonly replies: readonly ReadReply[];
  /** The replies to guesses that were sent after the end. */
  readonly laterReplies: readonly ReadReply[];
  /** `unclear` is a game that seems to stop at the wrong time, but may only be asking something. */
  readonly state: 'ended' | 'playing' | 'unclear';
  /** The lines of the last reply that the program never prints in the middle of a game. */
  readonly closing: readonly PrintedLine[];
}

/** Every reply but the last, which may hold a closing message. */
export function midGameReplies({ replies }: GameUpToEnd): readonly ReadReply[] {
  return replies.slice(0, -1);
}

type ReadGame = readonly ReadReply[];

export function findGameEnds(games: readonly ReadGame[], settings: CheckSettings): GameUpToEnd[] {
  const midGameLines = games.flatMap((game) => surelyMidGame(game, settings)).flatMap(({ lines }) => lines);
  const midGameShapes = new Set(['', ...midGameLines.map(({ shape }) => shape)]);
  const ends = games.map((game) => findEnd(game, midGameShapes, settings));
  const wins = ends.filter(
    ({ state, replies }) => state === 'ended' && mayHaveWon(replies, replies.length - 1),
  );
  return ends.map((end) =>
    end.state === 'unclear' && wins.some((win) => closesLikeWin(end, win)) ? { ...end, state: 'ended' } : end,
  );
}

/**
 * True if two games of different lengths stop with messages of their own, and then with the same line. That line
 * offers another game, in whatever language, so both games are over.
 */
function closesLikeWin(end: GameUpToEnd, win: GameUpToEnd): boolean {
  if (end.replies.at(-1)?.fault || end.replies.length === win.replies.length) return false;
  const hasOwnMessage = (game: GameUpToEnd, other: GameUpToEnd): boolean =>
    unfamiliarLines(game.closing, shapesOf(other.closing)).length > 0;
  const hasSameLastLine = end.closing.at(-1)?.shape === win.closing.at(-1)?.shape;
  return hasSameLastLine && hasOwnMessage(end, win) && hasOwnMessage(win, end);
}

/** The replies before the limit that cannot have been a win, and after which the program went on scoring. */
function surelyMidGame(game: ReadGame, { rules, guessLimit }: CheckSettings): RecordedGame {
  const end = game.findIndex(
    (reply, index) => reply.feedback.exact === rules.pegs || reply.startsOver || index + 1 >= guessLimit,
  );
  const upToEnd = end < 0 ? game : game.slice(0, end + 1);
  const lastScored = upToEnd.findLastIndex(({ isBlank }) => !isBlank);
  return upToEnd.slice(0, -1).filter((reply, index) => {
    const mayBeWin = reply.isBlank && mayHaveWon(game, index);
    return !mayBeWin && (index < lastScored || reply.asksForGuess);
  });
}

/** Whether a guess fits the exact counts of the replies before it. */
function mayHaveWon(game: ReadGame, index: number): boolean {
  const earlier = game.slice(0, index).filter(({ isBlank }) => !isBlank);
  const turns = earlier.map(({ guess, feedback }): Turn => ({ guess, ...feedback }));
  return mayBeSecret((game[index] as ReadReply).guess, turns, 'exact');
}

function findEnd(game: ReadGame, midGameShapes: ReadonlySet<string>, settings: CheckSettings): GameUpToEnd {
  const { rules, guessLimit } = settings;
  const hasPrompt = game[0]?.asksForGuess;
  const closingOf = (reply: ReadReply): PrintedLine[] => unfamiliarLines(reply.lines, midGameShapes);
  const announcesEnd = (reply: ReadReply): boolean => findEnding(textsOf(closingOf(reply))) !== undefined;
  // A number in a farewell is no feedback, even if it is in the right slot.
  const isScored = ({ exact, other }: ReadReply): boolean =>
    [exact, other].some((value) => value && midGameShapes.has(value.line.shape));

  /** The state of the game after a reply, or undefined if the next reply belongs to the game too. */
  function stateAfter(reply: ReadReply, index: number): GameUpToEnd['state'] | undefined {
    const guessCount = index + 1;
    const next = game[index + 1];
    const hasClosing = closingOf(reply).length > 0;
    const hasStopped = reply.hasExited || reply.startsOver;
    if (reply.fault) return 'unclear';

    if (mayHaveWon(game, index)) {
      const isAllExact = reply.feedback.exact === rules.pegs;
      if (isAllExact && !hasStopped && !hasClosing && next && isScored(next)) return 'playing';
      if (isAllExact || (hasClosing && !isScored(reply)) || reply.hasExited) return 'ended';
    }

    if (guessCount < guessLimit) {
      // A game that prints no feedback for its last guess may warn just before it.
      const isWarning =
        guessCount + 1 === guessLimit &&
        next &&
        (hasPrompt ? announcesEnd(next) : closingOf(next).length > 0);
      const scoresAgain = game.slice(index + 1).some(isScored);
      const seemsOver = hasClosing && !reply.asksForGuess && !scoresAgain && !isWarning;
      // If the grader sent no further guess, nothing shows that the program would have refused one.
      if (!hasStopped && !next) return 'playing';
      if (!hasStopped && !seemsOver) return undefined;
      // Some programs exit when they refuse a guess, and some ask a question. Neither says anything about their limit.
      const hasSurelyStopped =
        guessCount + 1 === guessLimit ? hasStopped : reply.hasExited && isScored(reply);
      return announcesEnd(reply) || hasSurelyStopped || mayHaveWon(game, index) ? 'ended' : 'unclear';
    }

    if (hasStopped) return 'ended';
    if (!next) return hasClosing ? 'ended' : 'playing';
    if (!hasClosing) {
      const goesOn = isScored(next) || reply.asksForGuess || closingOf(next).length > 0;
      return goesOn ? undefined : 'unclear';
    }
    // A game that has started over scores the next guess too, but it would not end with that guess.
    const wasNextPlayed = isScored(next) || (reply.asksForGuess && announcesEnd(next));
    const stopsAtNext = next.hasExited || next.startsOver || (reply.asksForGuess && !next.asksForGuess);
    return wasNextPlayed && stopsAtNext ? undefined : 'ended';
  }

  for (const [index, reply] of game.entries()) {
    const state = stateAfter(reply, index);
    if (!state) continue;
    const laterReplies = game.slice(index + 1);
    return { replies: game.slice(0, index + 1), laterReplies, state, closing: closingOf(reply) };
  }
  return { replies: game, laterReplies: [], state: 'playing', closing: [] };
}
