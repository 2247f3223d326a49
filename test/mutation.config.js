import base from '../vitest.config.js';

// Only tests that import the source can notice a mutant: the others run the built files.
export default {
  test: { ...base.test, globalSetup: [], include: ['test/{core,machines,game,classic}/*.test.ts'] },
};
