export type Strategy = 'first' | 'knuth' | 'most-parts' | 'expected-size' | 'entropy' | 'optimal';

/** Apart from the solver itself, so that a command can list them without loading it. */
export const STRATEGIES: readonly Strategy[] = Object.freeze([
  'first',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'optimal',
]);
