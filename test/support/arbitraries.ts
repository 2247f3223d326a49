import fc from 'fast-check';
import { LETTERS } from './oracle.js';

export const anyRules = fc
  .record({
    pegs: fc.integer({ min: 2, max: 10 }),
    colors: fc.integer({ min: 2, max: 10 }),
    maxGuesses: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 100 })),
    duplicates: fc.boolean(),
    strict: fc.boolean(),
  })
  .map((rules) => ({ ...rules, duplicates: rules.duplicates || rules.pegs > rules.colors }));

export function codeFor({ pegs, colors, duplicates = true }) {
  const letters = [...LETTERS.slice(0, colors)];
  const length = { minLength: pegs, maxLength: pegs };
  const chosen = duplicates
    ? fc.array(fc.constantFrom(...letters), length)
    : fc.shuffledSubarray(letters, length);
  return chosen.map((code) => code.join(''));
}

export const rulesAndCodes = (count) =>
  anyRules.chain((rules) => fc.tuple(fc.constant(rules), ...Array(count).fill(codeFor(rules))));

export const junk = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSparseArray: true,
  withTypedArray: true,
  withUnicodeString: true,
});
