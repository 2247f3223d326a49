import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since these install from the registry.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
});
