import base from '../vitest.config.js';

// Stryker prints `(x as number)++` without its parentheses, which does not parse.
const dropCastsBeforeUpdates = {
  name: 'drop-casts-before-updates',
  enforce: 'pre',
  transform: (code) => code.replace(/ as number(?=\+\+|--)/g, ''),
};

// Only tests that import the source can notice a mutant: the others run the built files.
export default {
  plugins: [dropCastsBeforeUpdates],
  test: {
    ...base.test,
    globalSetup: [],
    include: ['test/{core,machines,game,classic}/*.test.ts'],
    // Each mutant then loads XState and fast-check once, not once a file.
    isolate: false,
    // Skips the exhaustive sweeps, which are too slow to repeat for each mutant.
    env: { SKIP_SWEEPS: '1' },
  },
};
