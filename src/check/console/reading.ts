// Turns the recorded text of a console game into observed games, and holds back whatever is in doubt.
//
// Feedback that some secret explains in every game confirms the layout by itself. Feedback that no secret explains is
// either a fault or a misreading. It reaches the judge only if a known mistake explains all of it, or if a second,
// independent reading of the same lines agrees. Anything else becomes a doubt, and the check is inconclusive.

import { LETTERS } from '../../core/colors.js';
import { fitsTurn } from '../../core/score.js';
import type { Job } from '../../jobs/job.js';
import { type Observation, type ObservedGame, type ObservedReply, scoredTurns } from '../game/observed.js';
import { findCommonMistake } from '../game/scoring.js';
import { SecretFinder } from '../game/secret-finder.js';
import { MISCOUNTS } from '../mistakes.js';
import type { FeedbackFormat } from '../parsing/feedback-line.js';
import { lineTemplate } from '../parsing/text.js';
import type { CheckFailure } from '../report.js';
import type { CheckSettings } from '../settings.js';
import { addEndings } from './add-endings.js';
import { findGameEnds, type GameUpToEnd, midGameReplies, type ReadReply } from './game-end.js';
import { LabelReader } from './labels.js';
import { judgeLastReplies } from './last-reply.js';
import { countMonotonous, type FeedbackLayout, LayoutLearner } from './layout.js';
import {
  type LineScanner,
  mentionedEnding,
  quoteLastLines,
  quoteReply,
  type RecordedGame,
  type RecordedReply,
  textsOf,
} from './replies.js';

/** Counts without labels are taken for feedback only if they are right this often. */
const MIN_SHARE_RIGHT_WITHOUT_LABELS = 0.75;
/** With fewer replies than this, counts that are no feedback may fit a secret by chance. */
const MIN_REPLIES_TO_TRUST_LAYOUT = 25;
const MAX_SHARE_OF_ONE_FEEDBACK = 0.7;

type Evidence = Pick<Observation, 'games' | 'layoutDoubt' | 'scoringDoubt'>;

export class GameReader {
  readonly #settings: CheckSettings;
  readonly #finder: SecretFinder;
  readonly #scanner: LineScanner;
  readonly #learner: LayoutLearner;
  readonly #labels: LabelReader;
  #layout: FeedbackLayout | undefined;

  constructor(settings: CheckSettings, format: FeedbackFormat, finder: SecretFinder, scanner: LineScanner) {
    this.#settings = settings;
    this.#finder = finder;
    this.#scanner = scanner;
    this.#learner = new LayoutLearner(settings, format, finder);
    this.#labels = new LabelReader(settings, format);
  }

  /** Reads a reply in the layout learned so far. That is good enough to choose a guess, but not to judge. */
  readProvisionally(reply: RecordedReply): ReadReply | undefined {
    return this.#layout && { ...reply, ...this.#learner.read(reply, this.#layout) };
  }

  *observe(recorded: readonly RecordedGame[]): Job<Observation> {
    const layout = yield* this.#learner.learn(recorded, this.#layout);
    this.#layout = layout;
    if (!layout)
      return { ...findsNoFeedback(recorded), fault: recorded.flat().find(({ fault }) => fault)?.fault };

    const read = recorded.map((game) =>
      game.map((reply) => ({ ...reply, ...this.#learner.read(reply, layout) })),
    );
    const ended = findGameEnds(read, this.#settings);
    const fault = ended.map(({ replies }) => replies.at(-1)?.fault).find((each) => each !== undefined);
    const midGame = ended.flatMap(midGameReplies);
    const greeting = textsOf(recorded[0]?.[0]?.previousLines ?? []);
    const labels = this.#labels.check(layout, midGame, greeting);
    const evidence = yield* this.#selectEvidence(ended, labels.isLabeled);
    const needsMoreReplies = midGame.length < MIN_REPLIES_TO_TRUST_LAYOUT;
    if (evidence.games.length === 0) return { ...evidence, needsMoreReplies, fault };
    if (!labels.isLabeled && !isVariedEnough(midGame))
      return { ...findsNoFeedback(recorded), needsMoreReplies, fault };

    const { games, endingDoubt } = yield* addEndings(evidence.games, ended, this.#finder, this.#settings);
    const { asLabeled } = labels;
    const relabel = (reply: ObservedReply): ObservedReply =>
      asLabeled && reply.feedback ? { ...reply, feedback: asLabeled(reply.feedback) } : reply;
    const mislabeledGames =
      asLabeled && games.map((game) => ({ ...game, replies: game.replies.map(relabel) }));
    const lastReplies = yield* judgeLastReplies(games, ended, {
      settings: this.#settings,
      finder: this.#finder,
      scanner: this.#scanner,
      labels: this.#labels,
      read: (reply) => this.#learner.read(reply, layout),
    });
    return { games, mislabeledGames, scoringDoubt: labels.doubt, ...lastReplies, endingDoubt, fault };
  }

  /** Chooses the replies whose feedback is certain. If the games cannot be read, the result has none. */
  *#selectEvidence(ended: readonly GameUpToEnd[], isLabeled: boolean): Job<Evidence> {
    const finder = this.#finder;
    const gamesWith = (isCertain: (reply: ReadReply, game: GameUpToEnd) => boolean): ObservedGame[] =>
      ended.map((game) => this.#toObserved(game, (reply) => isCertain(reply, game)));
    const everything = gamesWith(() => true);
    if (yield* finder.fitsAll(everything)) return { games: everything };

    // A blank reply may be a refusal, and what follows the words of an ending may be another game.
    const isPlain = (reply: ReadReply, { replies }: GameUpToEnd): boolean =>
      !reply.isBlank &&
      !replies.slice(0, replies.indexOf(reply)).some((each) => mentionedEnding(each, replies));
    const plain = gamesWith(isPlain);
    if (yield* finder.fitsAll(plain)) return yield* this.#doubtReplies(plain, ended);
    if (yield* this.#fitsWithAnotherColor(plain)) {
      const message = 'Its feedback fits only secrets with colors that the rules do not have.';
      const hint = 'If it has other colors than these, give --colors or --palette.';
      return { games: [], layoutDoubt: { kind: 'ambiguous', message, hint } };
    }
    if (yield* findCommonMistake(plain, this.#settings.rules, MISCOUNTS)) return { games: plain };

    const confirmed = gamesWith((reply, game) => isPlain(reply, game) && this.#labels.confirms(reply));
    const isConvincing = isLabeled || (yield* this.#shareRight(plain)) >= MIN_SHARE_RIGHT_WITHOUT_LABELS;
    if (isConvincing && !(yield* finder.fitsAll(confirmed))) return { games: confirmed };
    return yield* this.#doubtReplies(plain, ended);
  }

  /** The last reply of a game has only the feedback "all exact", because closing messages are easy to misread. */
  #toObserved(game: GameUpToEnd, isCertain: (reply: ReadReply) => boolean): ObservedGame {
    const { pegs } = this.#settings.rules;
    const midGame = midGameReplies(game);
    const replies = game.replies.map((reply): ObservedReply => {
      const { guess, feedback, exact, other } = reply;
      const linesRead = reply.lines.filter((line) => line === exact?.line || line === other?.line);
      const lines = quoteReply(reply, linesRead);
      if (midGame.includes(reply)) return { guess, feedback: isCertain(reply) ? feedback : undefined, lines };
      const isAllExact = feedback.exact === pegs && isOnFeedbackLine(reply, game);
      // A faulty scorer may add inexact marks to a win. Only words tell those counts from a revealed secret.
      const isWorded = exact?.sign === undefined && exact?.line === other?.line && exact?.line.shape !== '';
      if (isAllExact && isWorded && feedback.inexact > 0 && this.#labels.confirms(reply))
        return { guess, feedback: isCertain(reply) ? feedback : undefined, lines };
      const isWin = isAllExact && (feedback.inexact === 0 || game.state === 'playing');
      return { guess, feedback: isWin ? feedback : undefined, lines };
    });
    const secret = game.closing.length > 0 ? this.#scanner.findRevealedSecret(game.replies) : undefined;
    return { replies, secret, lines: quoteLastLines(game.replies) };
  }

  /** Quotes a reply that does not fit the likeliest secret of its game. */
  *#doubtReplies(games: readonly ObservedGame[], ended: readonly GameUpToEnd[]): Job<Evidence> {
    let oddReply: ReadReply | undefined;
    for (const [index, { replies }] of games.entries()) {
      const [secret] = (yield* this.#finder.closest(scoredTurns(replies))).secrets;
      oddReply ??= midGameReplies(ended[index] as GameUpToEnd).find(
        ({ guess, feedback }) => !secret || !fitsTurn(secret, { guess, ...feedback }),
      );
    }
    const message =
      'No reading of its replies fits a secret. It may have refused a guess, or score in a way of its own.';
    return { games: [], layoutDoubt: unreadable(message, oddReply ? quoteReply(oddReply) : []) };
  }

  /** The grader never guesses a color that it does not know of, so one more color stands for any number of them. */
  *#fitsWithAnotherColor(games: readonly ObservedGame[]): Job<boolean> {
    const { rules } = this.#settings;
    if (rules.colors === LETTERS.length) return false;
    const finder = yield* SecretFinder.create({ ...rules, colors: rules.colors + 1, duplicates: true });
    return yield* finder.fitsAll(games);
  }

  *#shareRight(games: readonly ObservedGame[]): Job<number> {
    const results: boolean[] = [];
    for (const { replies } of games) {
      const turns = scoredTurns(replies);
      const [secret] = (yield* this.#finder.closest(turns)).secrets;
      results.push(...turns.map((turn) => secret !== undefined && fitsTurn(secret, turn)));
    }
    return results.filter(Boolean).length / results.length;
  }
}

/** Whether the exact count of a game's last reply comes from its feedback, and not from its closing message. */
function isOnFeedbackLine({ exact }: ReadReply, game: GameUpToEnd): boolean {
  if (!exact || game.closing.includes(exact.line)) return false;
  if (exact.sign !== undefined || exact.line.shape !== '') return true;
  // A line of bare numbers may be the revealed secret, unless earlier feedback looked the same.
  const template = lineTemplate(exact.line.text);
  return midGameReplies(game).some(
    (reply) => reply.exact && lineTemplate(reply.exact.line.text) === template,
  );
}

/** Counts with no labels have to prove themselves. Few of them, or the same ones each time, may fit by chance. */
function isVariedEnough(replies: readonly ReadReply[]): boolean {
  const turns = replies.map(({ guess, feedback }) => ({ guess, ...feedback }));
  const monotonous = countMonotonous(turns, MAX_SHARE_OF_ONE_FEEDBACK);
  return turns.length >= MIN_REPLIES_TO_TRUST_LAYOUT && monotonous === 0;
}

function findsNoFeedback(recorded: readonly RecordedGame[]): Evidence {
  const lines = quoteLastLines(recorded[0]?.slice(0, 3) ?? []);
  return { games: [], layoutDoubt: unreadable('No feedback could be found in its replies.', lines) };
}

function unreadable(message: string, lines: readonly string[]): CheckFailure {
  return { kind: 'unreadable', message, lines };
}
