import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/package/**', 'test/slow/**'],
    globalSetup: ['test/support/skip-notice.ts'],
    setupFiles: ['test/support/setup.ts'],
    // These only catch a hang: nothing here measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 20 } },
  },
});
