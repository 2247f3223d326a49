import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perform } from '../../src/core/work.js';
import { toCode, toLetters } from '../../src/solver/codes.js';
import { equivalenceOf, lowestMembers } from '../../src/solver/distinct-guesses.js';
import { GuessEvaluator } from '../../src/solver/guess-evaluator.js';
import { loadSimdKernel } from '../../src/solver/kernel/load.js';
import { createMeasure, idealTotals } from '../../src/solver/measures.js';
import { bestSplit } from '../../src/solver/one-step.js';
import { OptimalSearch } from '../../src/solver/optimal.js';
import { ProofCache } from '../../src/solver/proof-cache.js';
import { guessAt, rankGuesses } from '../../src/solver/ranked-guesses.js';
import { openingSymmetry, symmetryAfter } from '../../src/solver/symmetry.js';
import { fits, legalCodes, positions, rows } from '../support/positions.js';

const createKernel = await loadSimdKernel();
const finish = (work) => perform(work, {});

function setUp({ rules, turns }) {
  const codes = legalCodes(rules).filter(fits(turns));
  return {
    codes,
    candidates: toCode(codes.join('')),
    everyGuess: toCode(legalCodes(rules).join('')),
    symmetry: turns.reduce(
      (before, { guess }) => symmetryAfter(before, toCode(guess)),
      openingSymmetry(rules),
    ),
    evaluator: new GuessEvaluator(rules, codes.length, createKernel),
  };
}

test('symmetry never changes a one-step choice, however few the candidates', async () => {
  let cutByPermutations = 0;
  await fc.assert(
    fc.asyncProperty(positions(4100), async ({ rules, turns }) => {
      const { codes, candidates, everyGuess, symmetry, evaluator } = setUp({ rules, turns });
      const equivalence = equivalenceOf(rules, candidates, symmetry, true);
      const pruned = evaluator.guessesFor(equivalence);
      if (
        turns.length > 0 &&
        pruned.length < evaluator.guessesFor({ ...equivalence, permutations: [] }).length
      )
        cutByPermutations++;

      for (const name of ['knuth', 'most-parts', 'expected-size', 'entropy']) {
        const choose = async (members, others) => {
          const pool = { members, others: () => (rules.strict ? undefined : others) };
          return (await finish(bestSplit(evaluator, candidates, pool, createMeasure(name, codes.length))))
            .guess;
        };
        expect(await choose(lowestMembers(rules, candidates, equivalence), pruned)).toEqual(
          await choose(candidates, everyGuess),
        );
      }
    }),
    { numRuns: 400, seed: 5 },
  );
  expect(cutByPermutations).toBeGreaterThan(100);
});

test('symmetry never changes the optimal choice', () =>
  fc.assert(
    fc.asyncProperty(positions(260, 2), async (position) => {
      const { codes, candidates, symmetry, evaluator } = setUp(position);
      fc.pre(codes.length > 2 && codes.length <= 100);
      const choose = (known) =>
        finish(new OptimalSearch(evaluator, codes.length).choose(candidates, known, 20));
      expect(await choose(symmetry)).toEqual(await choose({ unplayed: 0, permutations: [] }));
    }),
    { numRuns: 100, seed: 5 },
  ));

test.each(['RGGG', 'RRRR'])(
  'the optimal search ranks each guess once, but not %s once tried',
  async (tried) => {
    const rules = { pegs: 4, colors: 4, duplicates: true, strict: false };
    const { codes, candidates, everyGuess, evaluator } = setUp({ rules, turns: rows('RRBB=1,0') });
    const guesses = { candidates, others: everyGuess, tried: toCode(tried) };
    const ranked = await finish(rankGuesses(evaluator, guesses, idealTotals(codes.length, 13, 10), Infinity));
    const listed = Array.from(ranked.order, (_, place) => guessAt(ranked, place, 4));
    expect(listed.map(({ guess }) => toLetters(guess)).sort()).toEqual(
      legalCodes(rules)
        .filter((code) => code !== tried)
        .sort(),
    );
    const bounds = listed.map(({ bound }) => bound);
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
  },
);

test('proofs are forgotten by the memory they take, not by their number', () => {
  const keptOfTen = (bytes) => {
    const cache = new ProofCache(20_000);
    const keys = Array.from({ length: 10 }, (_, guessesLeft) =>
      ProofCache.keyOf(new Uint8Array(bytes), guessesLeft),
    );
    for (const key of keys) cache.set(key, { total: 1 });
    return keys.filter((key) => cache.get(key)).length;
  };
  expect([keptOfTen(12), keptOfTen(9000)]).toEqual([10, 2]);
});
