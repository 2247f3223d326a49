// Judges the feedback in observed games: finds answers that no secret fits, or that contradict a revealed secret.

import { findConflict } from '../../coach/conflict.js';
import type { Rules } from '../../core/rules.js';
import { fitsTurn, formatFeedback, isFeedback, score, type Turn } from '../../core/score.js';
import { plural } from '../../core/text.js';
import { type Job, withoutProgress } from '../../jobs/job.js';
import { countLegalCodes } from '../../solver/codes.js';
import { MAX_CODES } from '../../solver/names-and-limits.js';
import { SCORING_MISTAKES, type ScoringMistake } from '../mistakes.js';
import { type DiagnosedFailure, explainWrongAnswer, type ScoredGuess, simplerExample } from '../report.js';
import { listAllCodes } from '../samples.js';
import type { CheckSettings } from '../settings.js';
import { type ObservedGame, scoredTurns } from './observed.js';
import type { SecretFinder } from './secret-finder.js';

export function* judgeScoring(
  games: readonly ObservedGame[],
  finder: SecretFinder,
  settings: CheckSettings,
): Job<DiagnosedFailure | undefined> {
  const impossibleGames: ObservedGame[] = [];
  for (const game of games) {
    if (!(yield* finder.fitsAll([game]))) impossibleGames.push(game);
  }
  if (impossibleGames.length === 0) return judgeRevealedSecrets(games, settings);
  return yield* explainImpossibleGames(impossibleGames, games, settings);
}

/** Fails the first game that revealed a secret which does not fit its own feedback. */
function judgeRevealedSecrets(
  games: readonly ObservedGame[],
  { wording }: CheckSettings,
): DiagnosedFailure | undefined {
  for (const { replies, secret, lines } of games) {
    if (!secret) continue;
    const turns = scoredTurns(replies);
    const wrongAnswers = findWrongAnswers(turns, secret);
    if (wrongAnswers.length === 0) continue;
    const example = explainWrongAnswer(wrongAnswers.reduce(simplerExample), wording);
    const message = `The secret that it reveals does not fit its answers: ${example.message}`;
    return { failure: { kind: 'wrong-answer', ...example, message, turns, ...(lines && { lines }) } };
  }
  return undefined;
}

/** Reports the fewest answers that contradict each other, and a known mistake if one explains all of the games. */
function* explainImpossibleGames(
  impossibleGames: readonly ObservedGame[],
  allGames: readonly ObservedGame[],
  { rules, wording }: CheckSettings,
): Job<DiagnosedFailure> {
  const { turns, game } = yield* findSmallestConflict(impossibleGames, rules);
  const answers = turns.map((turn) => `${wording.spell(turn.guess)} got ${formatFeedback(turn)}`).join('; ');
  const message = `No secret fits its answers in ${impossibleGames.length} of ${plural(allGames.length, 'game')}. In one, ${answers}.`;
  const conflicting = game.replies.filter((reply) => turns.some(({ guess }) => guess === reply.guess));
  const lines = conflicting.flatMap((reply) => reply.lines ?? []);
  const failure = { kind: 'no-secret', message, turns, ...(lines.length > 0 && { lines }) } as const;

  // The impossible games come first, because they rule a mistake out soonest.
  const otherGames = allGames.filter((other) => !impossibleGames.includes(other));
  const found = yield* findCommonMistake([...impossibleGames, ...otherGames], rules, SCORING_MISTAKES);
  if (!found) return { failure };
  // The example is one of the answers that the report quotes.
  const wrongAnswers = (found.wrongAnswersByGame[impossibleGames.indexOf(game)] ?? []).filter(({ guess }) =>
    turns.some((turn) => turn.guess === guess),
  );
  const example = explainWrongAnswer(wrongAnswers.reduce(simplerExample), wording);
  const fullMessage = `${message} By the rest of that game, it seems that ${example.message}`;
  return { failure: { ...example, ...failure, message: fullMessage }, diagnosis: found.mistake };
}

interface CommonMistake {
  readonly mistake: ScoringMistake;
  readonly wrongAnswersByGame: readonly ScoredGuess[][];
}

/** Finds the first of these mistakes that explains every answer in every game. */
export function* findCommonMistake(
  games: readonly ObservedGame[],
  rules: Rules,
  mistakes: readonly ScoringMistake[],
): Job<CommonMistake | undefined> {
  const codes = countLegalCodes(rules) <= MAX_CODES ? yield* listAllCodes(rules) : [];
  const turnsByGame = games.map(({ replies }) => scoredTurns(replies));
  for (const mistake of mistakes) {
    const wrongAnswersByGame = yield* wrongAnswersAssuming(mistake, turnsByGame, codes);
    if (wrongAnswersByGame) return { mistake, wrongAnswersByGame };
  }
  return undefined;
}

interface GameConflict {
  readonly game: ObservedGame;
  readonly turns: Turn[];
}

function* findSmallestConflict(games: readonly ObservedGame[], rules: Rules): Job<GameConflict> {
  const conflicts: GameConflict[] = [];
  for (const game of games) {
    const turns = yield* findConflictingTurns(scoredTurns(game.replies), rules);
    conflicts.push({ game, turns });
  }
  return conflicts.reduce((smallest, next) => (next.turns.length < smallest.turns.length ? next : smallest));
}

function* findConflictingTurns(turns: readonly Turn[], rules: Rules): Job<Turn[]> {
  const impossibleByItself = turns.find((turn) => !isFeedback(turn, rules.pegs));
  if (impossibleByItself) return [impossibleByItself];
  const { rows } = yield* withoutProgress(findConflict(rules, turns));
  return rows.map((row) => turns[row] as Turn);
}

/**
 * Assumes that the program makes this mistake, works out the likeliest secret of each game, and lists for each game
 * the answers that were wrong for that secret. Returns undefined if some game has no secret even with the mistake.
 */
function* wrongAnswersAssuming(
  mistake: ScoringMistake,
  turnsByGame: readonly Turn[][],
  codes: readonly string[],
): Job<ScoredGuess[][] | undefined> {
  const wrongAnswersByGame: ScoredGuess[][] = [];
  for (const turns of turnsByGame) {
    const secrets = codes.filter((secret) =>
      turns.every((turn) =>
        mistake.explains({ secret, guess: turn.guess, actual: turn }, score(secret, turn.guess)),
      ),
    );
    if (secrets.length === 0) return undefined;
    const countRight = (secret: string): number => turns.filter((turn) => fitsTurn(secret, turn)).length;
    const likeliest = secrets.reduce((best, next) => (countRight(next) > countRight(best) ? next : best));
    wrongAnswersByGame.push(findWrongAnswers(turns, likeliest));
    yield;
  }
  return wrongAnswersByGame;
}

function findWrongAnswers(turns: readonly Turn[], secret: string): ScoredGuess[] {
  return turns
    .filter((turn) => !fitsTurn(secret, turn))
    .map(({ guess, ...actual }) => ({ secret, guess, actual }));
}
