// What the grader sees of a game whose secret it cannot know: its own guesses, and the program's replies.

import { type Feedback, score, type Turn } from '../../core/score.js';
import type { Job } from '../../jobs/job.js';
import type { AnnouncedEnding } from '../parsing/text.js';
import type { CheckFailure, DiagnosedFailure } from '../report.js';

/** One guess, and what the program answered. */
export interface ObservedReply {
  readonly guess: string;
  /** Missing if the program gave none, as many do for the last guess, or if the reading is in doubt. */
  readonly feedback?: Feedback | undefined;
  /** The state of the game after this guess. If the last reply has none, the game's ending is not judged. */
  readonly status?: AnnouncedEnding | 'playing' | undefined;
  /** The input, and the lines of output from which the feedback was read, to quote with a failure. */
  readonly lines?: readonly string[];
}

export interface ObservedGame {
  readonly replies: readonly ObservedReply[];
  /** The secret, if the program revealed it. */
  readonly secret?: string | undefined;
  /** The last lines of the program's input and output, to quote with a failure. */
  readonly lines?: readonly string[];
}

/** The games so far. Everything in them is certain enough to fail a program for. The rest is in the doubts. */
export interface Observation {
  readonly games: readonly ObservedGame[];
  /** The same games as their labels describe them, if the program puts right counts under wrong labels. */
  readonly mislabeledGames?: readonly ObservedGame[] | undefined;
  /** Why the feedback could not be read at all. */
  readonly layoutDoubt?: CheckFailure | undefined;
  /** Whether the layout may only be in doubt because there are too few replies to learn it from. */
  readonly needsMoreReplies?: boolean;
  /** Why the scoring cannot pass, even if the feedback in `games` is right. */
  readonly scoringDoubt?: DiagnosedFailure | undefined;
  /** A fault or a doubt in the reply to a game's last guess, whose feedback is not in `games`. */
  readonly lastReplyProblem?: CheckFailure | undefined;
  /** Whether the program goes straight to its closing message after every losing guess. That is no fault. */
  readonly omitsLastFeedback?: boolean;
  /** Why the endings cannot pass, even if those in `games` are right. */
  readonly endingDoubt?: CheckFailure | undefined;
  /** A crash, a stall or a flood in the middle of a game. */
  readonly fault?: CheckFailure | undefined;
}

/** Chooses the guess that follows these replies. Resolves to undefined when there is nothing more to learn. */
export type GuessChooser = (replies: readonly ObservedReply[]) => Promise<string | undefined>;

/** A game under check: a function, or an outside program. */
export interface Codemaker {
  /** Plays one more game, until it ends or `nextGuess` has no more guesses. */
  play(nextGuess: GuessChooser): Promise<void>;
  /** Reads all of the games so far. A later game may change how an earlier one is read. */
  observe(): Job<Observation>;
  /** Lets time pass, so that a program that seeds its secret from the clock draws another. */
  waitForNewSeed(ms: number): Promise<void>;
}

/** The replies that have feedback, as turns. */
export function scoredTurns(replies: readonly ObservedReply[]): Turn[] {
  return replies.flatMap(({ guess, feedback }) => (feedback ? [{ guess, ...feedback }] : []));
}

/** Which counts to believe. Most faulty scorers still get the exact count right. */
export type TrustedCounts = 'both' | 'exact';

/** Whether a code fits the trusted counts of all of these turns. */
export function mayBeSecret(code: string, turns: readonly Turn[], trusted: TrustedCounts): boolean {
  return turns.every((turn) => {
    const { exact, inexact } = score(code, turn.guess);
    return exact === turn.exact && (trusted === 'exact' || inexact === turn.inexact);
  });
}
