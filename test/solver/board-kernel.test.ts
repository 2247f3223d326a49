// Compares the board kernel's bound from looking two guesses ahead with a search of everything.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { feedbackKey, toCode } from '../../src/solver/codes.js';
import { lowerBoundTotals } from '../../src/solver/measures.js';
import { oracle } from '../support/oracle.js';
import { groupsOf, legalCodes } from '../support/positions.js';
import { createKernel } from './search-setup.js';

const NO_SPREAD_LIMIT = 67;
const MAX_GROUP_SIZE = 100;

const spreadOf = (codes, guess) => groupsOf(codes, guess).length + (codes.includes(guess) ? 1 : 0);

// The boards cover each way in which the kernel divides its work: up to 5, 7 and 10 pegs, and more than 64 multisets.
test.each([
  { pegs: 2, colors: 5, duplicates: true },
  { pegs: 3, colors: 7, duplicates: true },
  { pegs: 5, colors: 3, duplicates: true },
  { pegs: 4, colors: 5, duplicates: false },
  { pegs: 7, colors: 2, duplicates: true },
  { pegs: 8, colors: 2, duplicates: true },
  { pegs: 10, colors: 2, duplicates: true },
])('on %j, the bound comes from the true highest spread on each group', (rules) => {
  const every = legalCodes(rules);
  const kernel = createKernel(rules, every.length).createBoardKernel(toCode(every.join('')), every.length);
  const bySize = lowerBoundTotals(every.length, every.length, Infinity, Infinity);
  const cases = fc.tuple(
    fc.subarray(every, { minLength: 12, maxLength: Math.min(70, every.length) }),
    fc.nat(),
  );

  for (const [codes, choice] of fc.sample(cases, { numRuns: 4, seed: 5 })) {
    const guessIndex = choice % every.length;
    const guess = every[guessIndex];
    kernel.setCandidates(toCode(codes.join('')));
    const bound = kernel.boundTwoAhead(guessIndex, bySize, NO_SPREAD_LIMIT, MAX_GROUP_SIZE, Infinity);

    let expected = codes.length;
    for (const group of groupsOf(codes, guess).filter(([first]) => first !== guess)) {
      const spread = Math.max(...every.map((next) => spreadOf(group, next)));
      expected += 3 * group.length - spread;
      const key = feedbackKey(oracle(group[0], guess), rules.pegs);
      if (group.length > 2) expect(kernel.spreadOnGroup(key)).toBe(spread);
    }
    expect(bound).toBe(expected);

    // Stopping early must reach a budget exactly when the whole bound does, and must never pass the whole bound.
    for (const budget of [expected - 2, expected, expected + 1]) {
      const early = kernel.boundTwoAhead(guessIndex, bySize, NO_SPREAD_LIMIT, MAX_GROUP_SIZE, budget);
      expect(early).toBeGreaterThanOrEqual(Math.min(budget, expected));
      expect(early).toBeLessThanOrEqual(expected);
    }
  }
});
