import { defineConfig } from 'vitest/config';

// Apart from `npm test`: these install from the registry, or compute for a while.
export default defineConfig({
  test: {
    include: ['test/{package,slow}/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
