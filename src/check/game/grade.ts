// Grades a game that draws its own secret. The grader cannot set or see the secret, so it plays several games and
// tests whether some secret fits all the feedback of each. It judges how the games ended separately.
//
// A game passes only if everything was seen. While something is missing, the grader plays some more games.

import type { RandomSource } from '../../core/random.js';
import { drawCode } from '../../core/secret.js';
import { type Job, runJob, waitFor } from '../../jobs/job.js';
import { chooseProbingGuess, GUESSES_PAST_LIMIT } from '../probing-guess.js';
import {
  type Aspects,
  type CheckFailure,
  type CheckReport,
  createCheckReport,
  type DiagnosedFailure,
  failureOrRethrow,
  verdictFor,
} from '../report.js';
import type { CheckSettings } from '../settings.js';
import { measureCoverage, type SecretCoverage } from './coverage.js';
import { judgeEndings } from './endings.js';
import {
  type Codemaker,
  mayBeSecret,
  type Observation,
  type ObservedReply,
  scoredTurns,
} from './observed.js';
import { judgeScoring } from './scoring.js';
import { SecretFinder } from './secret-finder.js';

/** The verdict on a game. */
export interface GameCheckReport extends CheckReport {
  /** A verdict on each part. A game's layout passes if its feedback could be read. */
  readonly aspects: Aspects;
  /** How many different secrets the grader worked out. */
  readonly secrets: number;
}

const DEFAULT_GAME_COUNT = 20;
const MAX_EXTRA_GAMES = 32;
/** The grader cycles through these goals, so that it sees every kind of ending. */
const GOALS = ['lose', 'win', 'win on the last guess', 'lose'] as const;
type Goal = (typeof GOALS)[number];
/** How many guesses the grader plays in a game that has no limit. */
const UNLIMITED_GAME_LENGTH = 12;
/** The usual seed is the time in whole seconds. */
const SEED_LIFETIME_MS = 1000;
/** A secret that is still the same after this many waits does not come from the clock. */
const MAX_WAITS_FOR_SECOND_SECRET = 3;

interface Findings {
  readonly observation: Observation;
  readonly coverage: SecretCoverage;
  readonly scoring: DiagnosedFailure | undefined;
  readonly endings: DiagnosedFailure | undefined;
}

export function* gradeGame(
  createCodemaker: (finder: SecretFinder) => Codemaker,
  settings: CheckSettings,
): Job<GameCheckReport> {
  const { rules, sample: gameCount = DEFAULT_GAME_COUNT } = settings;
  const random = settings.createRandom();
  const finder = yield* SecretFinder.create(rules);
  const codemaker = createCodemaker(finder);
  let played = 0;
  let waits = 0;

  function* playOneGame(): Job<void> {
    const goal = GOALS[played % GOALS.length] as Goal;
    const player = { goal, finder, random, settings };
    yield* waitFor(codemaker.play((replies) => runJob(chooseNextGuess(replies, player), {})));
    played++;
    yield Math.min(1, played / gameCount);
  }

  try {
    while (played < gameCount) {
      yield* playOneGame();
      // The first games show the layout. A program that cannot be followed after a round of goals is not played on.
      if (played > GOALS.length) continue;
      const observation = yield* codemaker.observe();
      const isStuck = observation.fault ?? (played === GOALS.length && observation.layoutDoubt);
      if (isStuck && !mayClearUp(observation)) break;
    }
    while (true) {
      const findings = yield* judge(codemaker, finder, settings);
      const { secrets, distinctCount, gap, mayBeBiased } = findings.coverage;
      const isSecretFixed = distinctCount === 1 && waits >= MAX_WAITS_FOR_SECOND_SECRET;
      const mayPlayMore = played < gameCount + MAX_EXTRA_GAMES && !isSecretFixed;
      if (!mayPlayMore || !needsMoreGames(findings)) return toReport(findings, played);
      // Secrets that keep repeating may be seeded from the clock, so the next game waits for it to move on.
      const hasRun = secrets.some((secret, index) => secret === secrets[index - 1]);
      const doSecretsRepeat = hasRun && secrets.length >= 2 * distinctCount;
      if ((gap || mayBeBiased) && doSecretsRepeat) {
        yield* waitFor(codemaker.waitForNewSeed(SEED_LIFETIME_MS));
        waits++;
      }
      yield* playOneGame();
    }
  } catch (thrown) {
    const fault = failureOrRethrow(thrown);
    return toReport(yield* judge(codemaker, finder, settings), played, fault);
  }
}

function* judge(codemaker: Codemaker, finder: SecretFinder, settings: CheckSettings): Job<Findings> {
  const observation = yield* codemaker.observe();
  const { games, mislabeledGames, scoringDoubt, lastReplyProblem, endingDoubt } = observation;
  const coverage = yield* measureCoverage(games, finder, settings);
  const wrongScoring = yield* judgeScoring(mislabeledGames ?? games, finder, settings);
  const endings = yield* judgeEndings(games, finder, settings);
  const otherProblem = lastReplyProblem ?? coverage.gap;
  const hasWrongEnding = verdictFor(endings?.failure) === 'failed';
  return {
    observation,
    coverage,
    scoring: wrongScoring ?? scoringDoubt ?? (otherProblem && { failure: otherProblem }),
    endings: endingDoubt && !hasWrongEnding ? { failure: endingDoubt } : endings,
  };
}

/** More games help only if nothing is wrong or in doubt so far, and something has not been seen yet. */
function needsMoreGames({ observation, coverage, scoring, endings }: Findings): boolean {
  if (observation.fault || observation.layoutDoubt) return mayClearUp(observation);
  if (scoring) return scoring.failure === coverage.gap;
  return endings ? endings.failure.kind === 'unchecked' : coverage.mayBeBiased;
}

/** Whether more replies may show the layout. A program that stalls is not played on, since each game takes a timeout. */
function mayClearUp({ needsMoreReplies = false, fault }: Observation): boolean {
  return needsMoreReplies && fault?.kind !== 'stalled';
}

function toReport(findings: Findings, played: number, thrownFault?: CheckFailure): GameCheckReport {
  const { observation, coverage, scoring, endings } = findings;
  const { layoutDoubt } = observation;
  const fault = thrownFault ?? observation.fault;
  const stops = [fault, layoutDoubt].map((failure): DiagnosedFailure | undefined => failure && { failure });
  const faults = [scoring, endings].filter((problem) => verdictFor(problem?.failure) === 'failed');
  // The report names one problem: a certain fault, or else what stopped the check, or else what was left in doubt.
  const problem = [...faults, ...stops, scoring, endings].find((each) => each !== undefined);

  const report: GameCheckReport = {
    ...createCheckReport(played, problem?.failure, problem?.diagnosis),
    aspects: {
      scoring: verdictFor(scoring?.failure),
      endings: fault && !endings ? 'inconclusive' : verdictFor(endings?.failure),
      layout: played === 0 ? 'inconclusive' : verdictFor(layoutDoubt),
    },
    secrets: coverage.distinctCount,
  };
  const notices = faults.slice(1).map((other) => other?.failure.message);
  const { gap } = coverage;
  if (gap?.kind === 'same-secret' && coverage.distinctCount === 1 && gap !== problem?.failure)
    notices.push(gap.message);
  if (observation.omitsLastFeedback) notices.push('It ends a lost game with no feedback for the last guess.');
  return notices.length > 0 ? { ...report, notice: notices.join(' ') } : report;
}

interface Player {
  readonly goal: Goal;
  readonly finder: SecretFinder;
  readonly random: RandomSource;
  readonly settings: CheckSettings;
}

/** Plays a possible secret when it is time to win. Otherwise plays a code that cannot win but may expose a bug. */
function* chooseNextGuess(replies: readonly ObservedReply[], player: Player): Job<string | undefined> {
  const { goal, finder, random, settings } = player;
  const { rules, guessLimit } = settings;
  const { feedback, status } = replies.at(-1) ?? {};
  const hasEnded = (status && status !== 'playing') || feedback?.exact === rules.pegs;
  const hasLimit = guessLimit < Infinity;
  const lastTurn = hasLimit ? guessLimit : UNLIMITED_GAME_LENGTH;
  // Going past the limit proves something only if the program says whether it is still playing.
  const maxTurns = hasLimit && status ? lastTurn + GUESSES_PAST_LIMIT : lastTurn;
  if (hasEnded || replies.length >= maxTurns) return undefined;

  const turns = scoredTurns(replies);
  const isNew = (code: string): boolean => replies.every(({ guess }) => guess !== code);
  const closest = turns.length > 0 ? (yield* finder.closest(turns)).secrets : [];
  const candidates = closest.filter(isNew);
  // Strict rules allow only guesses that could be the secret.
  if (turns.length > 0 && rules.strict) return candidates[0];
  const wantsToWin = goal === 'win' || (goal === 'win on the last guess' && replies.length + 1 === lastTurn);
  if (wantsToWin && candidates.length > 0) return candidates[0];

  // Even when no secret fits, more feedback helps to tell which mistake the program makes.
  const targets = candidates.length > 0 ? candidates : [drawCode(rules, random)];
  const cannotWin = (guess: string): boolean =>
    turns.length === 0 || !(candidates.includes(guess) || mayBeSecret(guess, turns, 'both'));
  return chooseProbingGuess(targets, {
    rules,
    random,
    turn: replies.length,
    isAcceptable: cannotWin,
    isNew,
  });
}
