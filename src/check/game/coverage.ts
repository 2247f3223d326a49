// Tells whether the games so far had enough different secrets to test the scoring. Many mistakes show only with a
// secret that repeats a color, and a game that is seeded from the clock has one secret for many quick runs.

import { findRepeat } from '../../core/code.js';
import { LETTERS } from '../../core/colors.js';
import { plural } from '../../core/text.js';
import type { Job } from '../../jobs/job.js';
import { countLegalCodes } from '../../solver/codes.js';
import { hasRepeatedInexact } from '../probing-guess.js';
import type { CheckFailure } from '../report.js';
import type { CheckSettings } from '../settings.js';
import { type Bias, findStrongestBias } from './bias.js';
import { type ObservedGame, scoredTurns } from './observed.js';
import type { SecretFinder } from './secret-finder.js';

const MIN_DISTINCT_SECRETS = 8;
const MIN_SECRETS_WITH_REPEATS = 2;
/** It takes four pegs for one color to earn two inexact marks. */
const MIN_PEGS_FOR_REPEATED_INEXACT = 4;
/** With many colors or few games, a color is often missing from every secret by luck. */
const MAX_CHANCE_OF_UNUSED_COLOR = 0.01;
/** The highest chance that fair secrets show a pattern for which a game is called biased. */
const MAX_CHANCE_OF_BIAS = 1e-5;
/** Secrets that are this unlikely prove nothing yet, but are worth some more games. */
const MAX_CHANCE_OF_SUSPICION = 0.05;

export interface SecretCoverage {
  /** The secret of each game whose feedback points to a single one. */
  readonly secrets: readonly string[];
  readonly distinctCount: number;
  /** Why these secrets are not enough for a pass. */
  readonly gap: CheckFailure | undefined;
  /** Whether the secrets look biased, so that more games should settle it. */
  readonly mayBeBiased: boolean;
}

export function* measureCoverage(
  games: readonly ObservedGame[],
  finder: SecretFinder,
  settings: CheckSettings,
): Job<SecretCoverage> {
  const { rules, sample = Infinity } = settings;
  const canProbe = rules.pegs >= MIN_PEGS_FOR_REPEATED_INEXACT && !rules.strict;
  const secrets: string[] = [];
  const testedRepeats = new Set<string>();
  for (const { replies } of games) {
    const turns = scoredTurns(replies);
    const [secret, otherSecret] = (yield* finder.closest(turns)).secrets;
    if (!secret || otherSecret) continue;
    secrets.push(secret);
    const testsRepeat = (guess: string): boolean =>
      canProbe ? hasRepeatedInexact(secret, guess) : findRepeat(secret) >= 0 && findRepeat(guess) >= 0;
    if (turns.some(({ guess }) => testsRepeat(guess))) testedRepeats.add(secret);
  }

  const distinctCount = new Set(secrets).size;
  const distinctNeeded = Math.max(2, Math.min(MIN_DISTINCT_SECRETS, sample, countLegalCodes(rules) / 2));
  let gap: CheckFailure | undefined;
  if (distinctCount < distinctNeeded) {
    gap = describeFewSecrets(secrets, distinctCount, settings);
  } else if (
    rules.duplicates &&
    testedRepeats.size < Math.min(MIN_SECRETS_WITH_REPEATS, distinctNeeded / 2)
  ) {
    gap = {
      kind: 'unchecked',
      message: `Repeated colors could not be checked, because too few of its ${distinctCount} secrets had any.`,
      hint: 'If its secret never repeats a color, add --no-duplicates.',
    };
  } else {
    gap = findUnusedColor([...new Set(secrets)], settings);
  }
  const bias = findStrongestBias(secrets, games.length - secrets.length, settings);
  if (bias.chance < MAX_CHANCE_OF_BIAS) gap ??= describeBias(bias);
  return { secrets, distinctCount, gap, mayBeBiased: bias.chance < MAX_CHANCE_OF_SUSPICION };
}

function describeBias({ description }: Bias): CheckFailure {
  return {
    kind: 'biased',
    message: `Its secrets are biased: ${description}.`,
    hint: 'Each peg should be drawn by itself, from all of the colors.',
  };
}

/** A range that is off by one, as in `randrange(1, 6)`, leaves a color out of every secret. */
function findUnusedColor(
  secrets: readonly string[],
  { rules, wording }: CheckSettings,
): CheckFailure | undefined {
  const chanceByLuck = (1 - 1 / rules.colors) ** (rules.pegs * secrets.length);
  if (chanceByLuck > MAX_CHANCE_OF_UNUSED_COLOR) return undefined;
  const unused = [...LETTERS.slice(0, rules.colors)].find(
    (color) => !secrets.some((secret) => secret.includes(color)),
  );
  if (!unused) return undefined;
  return {
    kind: 'biased',
    message: `None of its ${secrets.length} secrets had the color ${wording.spell(unused)}.`,
    hint: 'It may draw from too small a range. If it should have fewer colors, give --colors or --palette.',
  };
}

function describeFewSecrets(
  secrets: readonly string[],
  distinctCount: number,
  { wording }: CheckSettings,
): CheckFailure {
  const [first = ''] = secrets;
  const games = plural(secrets.length, 'game');
  if (distinctCount === secrets.length) {
    const message = `The scoring could not be checked, because the secret could be worked out in only ${games}.`;
    return { kind: 'unchecked', message };
  }
  const message =
    distinctCount === 1
      ? `The secret never changes: it was ${wording.spell(first)} in ${games}.`
      : `The secret seldom changes: ${games} had only ${distinctCount} different secrets.`;
  return { kind: 'same-secret', message: `${message} That is too few to check the scoring.` };
}
