// Property tests of the solver's pruning. pruning-properties.test.ts runs a few cases of each, and pruning-properties.slow.test.ts runs them all.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctCandidates, equivalenceOf } from '../../src/solver/distinct-guesses.js';
import { createPlainKernel } from '../../src/solver/kernel/plain.js';
import { createMeasure } from '../../src/solver/measures.js';
import { bestOneStepGuess } from '../../src/solver/one-step.js';
import { estimatedCostOf, guessOf } from '../../src/solver/search/guess-ranker.js';
import { UNSOLVABLE } from '../../src/solver/search/search-node.js';
import { groupsOf, legalCodes, positions } from '../support/positions.js';
import { createKernel, finish, NO_SYMMETRY, openSearch, setUp } from './search-setup.js';

/** `share` is the fraction of each property's cases to run. */
export function definePruningProperties(share) {
  const runs = (fullCount) => Math.ceil(fullCount * share);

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
            const pool = { possibleSecrets: members, listOthers: () => (rules.strict ? undefined : others) };
            return (
              await finish(bestOneStepGuess(evaluator, candidates, pool, createMeasure(name, codes.length)))
            ).guess;
          };
          expect(await choose(distinctCandidates(rules, candidates, equivalence), pruned)).toEqual(
            await choose(candidates, everyGuess),
          );
        }
      }),
      { numRuns: runs(400), seed: 5 },
    );
    expect(cutByPermutations).toBeGreaterThan(runs(100));
  });

  test('symmetry never changes a proved total', () =>
    fc.assert(
      fc.asyncProperty(positions(260, 2), async (position) => {
        const totalWith = async (changes) => {
          const { search, task } = openSearch(position);
          fc.pre(task.set.length > 2 && task.set.length <= 100);
          const node = search.expander.createNode({ ...task, ...changes });
          await finish(search.solve(node, UNSOLVABLE));
          return node.total;
        };
        expect(await totalWith({})).toBe(await totalWith({ symmetry: NO_SYMMETRY }));
      }),
      { numRuns: runs(100), seed: 5 },
    ));

  test.each([
    ['SIMD', createKernel],
    ['plain', createPlainKernel],
  ])('the %s kernel lists every cost under a bound, and no other', (_, kernel) =>
    fc.assert(
      fc.asyncProperty(positions(700), fc.nat(40), async (position, room) => {
        const { search, codes, task } = openSearch(position, kernel);
        fc.pre(codes.length > 2);
        const every = legalCodes(position.rules);
        const costAfter = (guess) =>
          groupsOf(codes, guess).reduce(
            (sum, group) => sum + (group[0] === guess ? 0 : search.estimates.weights[group.length]),
            0,
          );
        const costs = (position.rules.strict ? codes : every).map(costAfter);
        const bound = Math.min(...costs) + room / 4;
        const listed = [...(await finish(search.ranker.list(task, search.estimates, bound)))];
        expect(listed.map(estimatedCostOf)).toEqual(
          listed.map((ranked) => costAfter(every[guessOf(ranked)])),
        );
        expect([...new Set(listed.map(estimatedCostOf))]).toEqual(
          [...new Set(costs.filter((cost) => cost < bound))].sort((a, b) => a - b),
        );
      }),
      { numRuns: runs(60), seed: 5 },
    ),
  );
}
