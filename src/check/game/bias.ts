// Tests whether a game draws its secrets fairly. Each pattern, such as "peg 1 is red", has a known chance in a fair
// secret. A pattern that comes far more or far less often than that shows a bias, and so do secrets that keep returning.

import { findRepeat } from '../../core/code.js';
import { LETTERS } from '../../core/colors.js';
import { plural } from '../../core/text.js';
import { countLegalCodes } from '../../solver/codes.js';
import type { CheckSettings } from '../settings.js';

export interface Bias {
  /** What was seen, to finish a sentence. */
  readonly description: string;
  /** An upper bound on the chance that fair secrets would stray this far in any of the tests. */
  readonly chance: number;
}

interface Pattern {
  readonly description: string;
  /** The chance that a fair secret has the pattern. */
  readonly share: number;
  readonly matches: (secret: string) => boolean;
}

/**
 * Returns the test whose result is least like fair secrets. `secrets` are in the order of their games. `unknownCount`
 * more could not be worked out, and each test assumes that those would have spoken for the program.
 */
export function findStrongestBias(
  secrets: readonly string[],
  unknownCount: number,
  settings: CheckSettings,
): Bias {
  const { rules } = settings;
  // A game that is seeded from the clock has one secret for several runs, which must count as one draw.
  const distinct = [...new Set(secrets)];
  const results = [
    ...listPatterns(settings).map((pattern) => testPattern(pattern, distinct, unknownCount)),
    ...Array.from({ length: rules.pegs }, (_, peg) => testRange(peg, distinct, unknownCount, rules.colors)),
    testReturns(secrets, unknownCount, countLegalCodes(rules)),
  ];
  const strongest = results.reduce((best, next) => (next.chance < best.chance ? next : best));
  // Fair secrets could stray by luck in any of the tests, and in either direction.
  return { ...strongest, chance: strongest.chance * results.length * 2 };
}

function testPattern(
  { description, share, matches }: Pattern,
  secrets: string[],
  unknownCount: number,
): Bias {
  const count = secrets.filter(matches).length;
  const draws = secrets.length + unknownCount;
  const chanceOfSoMany = chanceOfAtLeast(count, draws, share);
  const chanceOfSoFew = chanceOfAtLeast(secrets.length - count, draws, 1 - share);
  const expected = Math.round(share * secrets.length);
  return {
    description: `${description} in ${count} of ${secrets.length}, where about ${expected} would be usual`,
    chance: Math.min(chanceOfSoMany, chanceOfSoFew),
  };
}

/** Finds a peg that is drawn from only some of the colors. */
function testRange(peg: number, secrets: readonly string[], unknownCount: number, colors: number): Bias {
  const used = new Set(secrets.map((secret) => secret[peg])).size;
  const chanceOfTheseColors = chanceOfAtLeast(secrets.length, secrets.length + unknownCount, used / colors);
  return {
    description: `peg ${peg + 1} had only ${plural(used, 'color')} in ${secrets.length} of them`,
    chance: countSubsets(colors, used) * chanceOfTheseColors,
  };
}

/** Finds secrets that come from a short list. A secret returns if another one came between. */
function testReturns(secrets: readonly string[], unknownCount: number, codeCount: number): Bias {
  const draws = secrets.filter((secret, index) => secret !== secrets[index - 1]).length;
  const distinctCount = new Set(secrets).size;
  const chanceOfReturn = Math.min(1, distinctCount / codeCount);
  return {
    description: `the same ${distinctCount} kept coming back in ${secrets.length} games`,
    chance: chanceOfAtLeast(draws - distinctCount, draws + unknownCount, chanceOfReturn),
  };
}

/** The Chernoff bound on the chance of at least `count` hits. It also holds for draws without replacement. */
function chanceOfAtLeast(count: number, draws: number, share: number): number {
  if (count <= share * draws) return 1;
  const seen = count / draws;
  return (share / seen) ** count * ((1 - share) / (1 - seen)) ** (draws - count);
}

function countSubsets(total: number, size: number): number {
  return size === 0 ? 1 : (countSubsets(total - 1, size - 1) * total) / size;
}

function listPatterns(settings: CheckSettings): Pattern[] {
  const repeatPatterns = settings.rules.duplicates ? listRepeatPatterns(settings) : [];
  return [...listColorPatterns(settings), ...listOrderPatterns(settings), ...repeatPatterns];
}

function listColorPatterns({ rules, wording }: CheckSettings): Pattern[] {
  const { pegs, colors, duplicates } = rules;
  return [...LETTERS.slice(0, colors)].flatMap((color) => [
    {
      description: `the color ${wording.spell(color)} occurred`,
      share: duplicates ? 1 - (1 - 1 / colors) ** pegs : pegs / colors,
      matches: (secret: string) => secret.includes(color),
    },
    ...Array.from({ length: pegs }, (_, peg) => ({
      description: `peg ${peg + 1} was ${wording.spell(color)}`,
      share: 1 / colors,
      matches: (secret: string) => secret[peg] === color,
    })),
  ]);
}

/** A program that sorts its secret does so by the colors' places in its list, or by their labels. */
function listOrderPatterns({ rules, wording }: CheckSettings): Pattern[] {
  const { pegs, colors, duplicates } = rules;
  // There is one sorted code for each way to choose the colors.
  const sortedCount = countSubsets(duplicates ? colors + pegs - 1 : colors, pegs);
  const sortKeys = [(color: string) => String(LETTERS.indexOf(color)), wording.spell];
  return sortKeys.map((keyOf) => ({
    description: 'the pegs were sorted',
    share: sortedCount / countLegalCodes(rules),
    matches(secret) {
      const keys = [...secret].map((color) => keyOf(color));
      return keys.join() === keys.toSorted().join();
    },
  }));
}

function listRepeatPatterns({ rules }: CheckSettings): Pattern[] {
  const { pegs, colors } = rules;
  const countWithoutRepeats = pegs > colors ? 0 : countLegalCodes({ ...rules, duplicates: false });
  const patterns: Pattern[] = [
    {
      description: 'a color was repeated',
      share: 1 - countWithoutRepeats / countLegalCodes(rules),
      matches: (secret) => findRepeat(secret) >= 0,
    },
    {
      description: 'two neighboring pegs were alike',
      share: 1 - (1 - 1 / colors) ** (pegs - 1),
      matches: (secret) => /(.)\1/.test(secret),
    },
  ];
  for (let peg = 1; peg < pegs; peg++) {
    for (let earlier = 0; earlier < peg; earlier++) {
      patterns.push({
        description: `peg ${peg + 1} equaled peg ${earlier + 1}`,
        share: 1 / colors,
        matches: (secret) => secret[peg] === secret[earlier],
      });
    }
  }
  return patterns;
}
