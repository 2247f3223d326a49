// Checks the reply to a game's last guess against the earlier feedback of its game.
//
// The reader takes no feedback from that reply, because a closing message, a revealed secret or a summary is easy to
// mistake for it. Here the reply is read with more care: counts matter only if they stand where feedback stood in the
// middle of a game, and they are a fault only if nothing else can explain them. A game may leave that feedback out,
// as many do, but then it must always do so.

import { type Feedback, formatFeedback, type Turn } from '../../core/score.js';
import type { Job } from '../../jobs/job.js';
import { mayBeSecret, type Observation, type ObservedGame, scoredTurns } from '../game/observed.js';
import type { SecretFinder } from '../game/secret-finder.js';
import { lineTemplate } from '../parsing/text.js';
import type { CheckFailure } from '../report.js';
import type { CheckSettings } from '../settings.js';
import { type GameUpToEnd, midGameReplies, type ReadReply } from './game-end.js';
import type { LabelReader } from './labels.js';
import type { LayoutReading } from './layout.js';
import {
  type LineScanner,
  type PrintedLine,
  type RecordedReply,
  shapesOf,
  textsOf,
  unfamiliarLines,
} from './replies.js';
import { POSITIONS_PER_LINE, type SlotValue } from './slots.js';

interface Readers {
  readonly settings: CheckSettings;
  readonly finder: SecretFinder;
  readonly scanner: LineScanner;
  readonly labels: LabelReader;
  readonly read: (reply: RecordedReply) => LayoutReading;
}

interface FinishedGame {
  readonly end: GameUpToEnd;
  readonly last: ReadReply;
  /** The turns before the last guess. */
  readonly turns: readonly Turn[];
  readonly lines: readonly string[];
}

const EMPTY_LINE: PrintedLine = { text: '', shape: '' };

/** What a program prints for a count that was never set. */
const MISSING_VALUE = /\b(?:None|null|nil|undefined|NaN)\b/g;

/** Finds a last reply that contradicts its game. The problem is a fault if that is certain, and otherwise a doubt. */
export function* judgeLastReplies(
  games: readonly ObservedGame[],
  ended: readonly GameUpToEnd[],
  readers: Readers,
): Job<Pick<Observation, 'lastReplyProblem' | 'omitsLastFeedback'>> {
  const { settings, finder, scanner, labels } = readers;
  const finished = games.flatMap(({ replies, lines = [] }, index): FinishedGame[] => {
    const end = ended[index] as GameUpToEnd;
    const last = end.replies.at(-1);
    const turns = scoredTurns(replies.slice(0, -1));
    return last && end.state === 'ended' ? [{ end, last, turns, lines }] : [];
  });
  const lostGames = finished.filter(
    ({ end, last, turns }) =>
      end.replies.length === settings.guessLimit && !mayBeSecret(last.guess, turns, 'both'),
  );
  const midGame = ended.flatMap(midGameReplies);
  const midGameForms = new Set(midGame.map(formOf));
  const readings = lostGames.map((game) => {
    const reply = readWithoutSecret(game, readers);
    const isInPlace = !reply.isBlank && midGameForms.has(formOf(reply));
    return { game, reply, isInPlace, feedback: isInPlace ? reply.feedback : readClosingLine(game, labels) };
  });
  const scoresLosingGuess = readings.some(({ isInPlace }) => isInPlace);
  const feedbackShapes = shapesOfFeedback(midGame);

  let doubt: CheckFailure | undefined;
  let omissions = 0;
  for (const { game, reply, isInPlace, feedback } of readings) {
    // No counts at all may be how the game says that nothing matched.
    const { exact = 0, inexact = 0 } = feedback ?? {};
    const turns = [...game.turns, { guess: reply.guess, exact, inexact }];
    if ((yield* finder.closest(turns)).penalty === 0) continue;

    const guess = `the losing guess, ${settings.wording.spell(reply.guess)},`;
    const counts = formatFeedback({ exact, inexact });
    const { lines } = game;
    if (isInPlace && isSurelyFeedback(reply, game) && labels.confirms(reply)) {
      const message = `No secret fits its answers: ${guess} got ${counts}, which contradicts the earlier ones.`;
      return { lastReplyProblem: { kind: 'no-secret', message, turns, lines } };
    }
    if (feedback) {
      const message = `It seems that ${guess} got ${counts}, which contradicts the earlier answers.`;
      doubt ??= { kind: 'ambiguous', message, lines };
    } else if (scoresLosingGuess || hasEmptyFeedback(reply, feedbackShapes, scanner)) {
      const message = `It seems that ${guess} got no marks, though by the earlier answers it earned some.`;
      doubt ??= { kind: 'ambiguous', message, lines };
    } else {
      omissions++;
    }
  }
  doubt ??= doubtClosingCodes(lostGames, scanner) ?? (yield* doubtWins(finished, midGameForms, readers));
  const omitsLastFeedback = omissions > 0 && readings.every(({ feedback }) => !feedback);
  return { lastReplyProblem: doubt, omitsLastFeedback };
}

/** The shapes of the lines that hold counts, and of those that come only in their place, such as "No matches". */
function shapesOfFeedback(midGame: readonly ReadReply[]): Set<string> {
  const scored = midGame.filter(({ isBlank }) => !isBlank);
  const blank = midGame.filter(({ isBlank }) => isBlank);
  const shapesBesideCounts = shapesOf(scored.flatMap(({ lines }) => lines));
  const linesForZero = unfamiliarLines(
    blank.flatMap(({ lines }) => lines),
    shapesBesideCounts,
  );
  // The words around an echoed guess may be printed with no feedback meant.
  const counts = scored.flatMap(valuesOf).filter((value) => !echoesGuess(value));
  const linesWithCounts = counts.map(({ line }) => line).filter(({ shape }) => shape !== '');
  return shapesOf([...linesForZero, ...linesWithCounts]);
}

/** Whether a reply has a line of feedback with no counts in it, as in "Hint:" or "None black, None white". */
function hasEmptyFeedback(reply: ReadReply, shapes: ReadonlySet<string>, scanner: LineScanner): boolean {
  const hasFeedbackShape = ({ text }: PrintedLine): boolean =>
    shapes.has(scanner.shapeOf(text.replace(MISSING_VALUE, '')));
  return reply.isBlank && reply.lines.some(hasFeedbackShape);
}

/** Finds a game whose last guess was the only possible secret, and still got the feedback for a miss. */
function* doubtWins(
  games: readonly FinishedGame[],
  midGameForms: ReadonlySet<string>,
  readers: Readers,
): Job<CheckFailure | undefined> {
  const { settings, finder, labels } = readers;
  for (const game of games) {
    const reply = readWithoutSecret(game, readers);
    const isMiss = !reply.isBlank && reply.feedback.exact !== settings.rules.pegs;
    if (!isMiss || !midGameForms.has(formOf(reply))) continue;
    if (!isSurelyFeedback(reply, game) || !labels.confirms(reply)) continue;
    const { secrets } = yield* finder.closest(game.turns);
    if (secrets.length !== 1 || secrets[0] !== reply.guess) continue;
    const guess = settings.wording.spell(reply.guess);
    const message = `It seems that the winning guess, ${guess}, got ${formatFeedback(reply.feedback)}.`;
    return { kind: 'ambiguous', message, lines: game.lines };
  }
  return undefined;
}

/** Reads the last reply without the lines that may show the secret, whose pegs can look like feedback. */
function readWithoutSecret({ last, turns }: FinishedGame, { scanner, read }: Readers): ReadReply {
  const showsSecret = ({ text }: PrintedLine): boolean =>
    scanner.findSpelledCodes(text).some((code) => mayBeSecret(code, turns, 'both'));
  const reply = { ...last, lines: last.lines.map((line) => (showsSecret(line) ? EMPTY_LINE : line)) };
  return { ...reply, ...read(reply) };
}

function valuesOf({ exact, other }: LayoutReading): SlotValue[] {
  return [exact, other].filter((value) => value !== undefined);
}

function echoesGuess({ line, text }: SlotValue): boolean {
  return text !== line.text;
}

/** Describes where the two counts stand, apart from their values. Replies from the same print statements are alike. */
function formOf({ exact, other }: LayoutReading): string {
  const describe = (value: SlotValue): unknown[] => {
    const words = [value.line.shape, echoesGuess(value)];
    if (value.sign !== undefined) return words;
    const template = value.line.shape === '' ? lineTemplate(value.text) : '';
    return [...words, template, value.position % POSITIONS_PER_LINE];
  };
  const distance = exact && other && other.position - exact.position;
  return JSON.stringify([exact && describe(exact), other && describe(other), distance]);
}

/** Reads a closing line that has all the words of the feedback, as in "You lose: 1 black, 2 white". */
function readClosingLine({ end }: FinishedGame, labels: LabelReader): Feedback | undefined {
  const scored = end.replies.slice(0, -1).filter(({ exact, other }) => exact && other);
  const sample = scored[0]?.exact;
  if (!sample?.line.shape || sample.sign !== undefined) return undefined;
  const isUsualNotation = scored.every(({ exact, feedback }) => {
    const found = labels.readLine(exact?.text ?? '');
    return found && formatFeedback(found) === formatFeedback(feedback);
  });
  const words = sample.line.shape.split(' ');
  const line = end.closing.find(({ shape }) => words.every((word) => shape.split(' ').includes(word)));
  return line && isUsualNotation ? labels.readLine(line.text) : undefined;
}

/** False for counts that may be an old answer, a row of a summary, or an ornament. */
function isSurelyFeedback(reply: ReadReply, { end }: FinishedGame): boolean {
  const values = valuesOf(reply);
  if (values.some(echoesGuess)) return true;
  if (values.every(({ line }) => textsOf(reply.previousLines).includes(line.text))) return false;
  return values.every(({ line, sign }) => {
    if (sign !== undefined && line.shape === '') return false;
    const countAlike = (lines: readonly PrintedLine[]): number =>
      lines.filter(({ text, shape }) => shape === line.shape && text.trim() !== '').length;
    return countAlike(reply.lines) <= countAlike(end.replies[0]?.lines ?? []);
  });
}

/** A code in a closing message is probably the secret, whatever the words around it, if it changes between games. */
function doubtClosingCodes(
  lostGames: readonly FinishedGame[],
  scanner: LineScanner,
): CheckFailure | undefined {
  const oddCodes = new Set<string>();
  for (const { end, last, turns, lines } of lostGames) {
    const [firstClosing] = end.closing;
    if (!firstClosing) continue;
    // A game that starts over may greet with an example, or with its next secret.
    const greetingShapes = shapesOf(end.replies[0]?.previousLines ?? []);
    const codes = last.lines
      .slice(last.lines.indexOf(firstClosing))
      .filter((line) => line.shape === '' || (end.closing.includes(line) && !greetingShapes.has(line.shape)))
      .flatMap(({ text }) => scanner.findSpelledCodes(text))
      .filter((code) => end.replies.every(({ guess }) => guess !== code));
    const [code] = codes;
    if (!code || codes.some((each) => mayBeSecret(each, turns, 'both'))) continue;
    oddCodes.add(code);
    if (oddCodes.size === 1) continue;
    const message = 'After a loss it shows a code that may be its secret, but that does not fit its answers.';
    return { kind: 'ambiguous', message, lines };
  }
  return undefined;
}
