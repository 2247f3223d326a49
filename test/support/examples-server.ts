import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { ROOT } from './command.js';

/** The examples that draw a board of their own. */
export const BOARD_EXAMPLES = ['react', 'vue', 'svelte', 'best-of-three'];

export const PAGE_DRIVER = `${ROOT}test/support/example-driver.ts`;

/** What Vite, React and Lit say about themselves in development. */
export const DEVELOPMENT_NOISE = /^\[vite\]|React DevTools|^Lit is in dev mode/;

/** Serves the examples as `npm run examples` does: in development, where StrictMode runs everything twice. */
export function useExamples() {
  const cacheDir = mkdtempSync(join(tmpdir(), 'mastermind-vite-'));
  let server: Awaited<ReturnType<typeof createServer>>;
  beforeAll(async () => {
    const configFile = `${ROOT}examples/vite.config.js`;
    server = await createServer({
      configFile,
      cacheDir,
      logLevel: 'error',
      // An import that Vite found only later would make it reload the page.
      optimizeDeps: { entries: ['**/*.html', PAGE_DRIVER] },
      server: { port: 0, watch: null },
    });
    await server.listen();
  });
  afterAll(async () => {
    await server.close();
    rmSync(cacheDir, { recursive: true, force: true });
  });
  return (path) => server.resolvedUrls.local[0] + path;
}
