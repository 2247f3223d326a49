import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, preview } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import { ROOT } from './command.js';

/** What Vite, React and Lit say about themselves in development. */
export const DEVELOPMENT_NOISE = /^\[vite\]|React DevTools|^Lit is in dev mode/;

/** Serves the examples as `npm run examples` does: in development, where StrictMode runs everything twice. */
export const useExamples = () =>
  useServer(async (cacheDir, config) => {
    const server = await createServer({ ...config, cacheDir, server: { port: 0, watch: null } });
    return server.listen();
  });

/** Builds the boards for production, with the driver that runs paths inside them, and serves that. */
export const useBuiltExamples = () =>
  useServer((outDir, config) => {
    const command = [`${ROOT}node_modules/vite/bin/vite.js`, 'build', '--outDir', outDir];
    // In a process of its own, because Vitest's NODE_ENV would make it a development build.
    execFileSync(process.execPath, [...command, '--config', `${ROOT}test/support/examples.config.js`], {
      env: { ...process.env, NODE_ENV: 'production' },
    });
    return preview({ ...config, build: { outDir }, preview: { port: 0 } });
  });

/** Gives a function from a path to its address. */
function useServer(serve) {
  const scratch = mkdtempSync(join(tmpdir(), 'mastermind-vite-'));
  let server: Awaited<ReturnType<typeof createServer | typeof preview>>;
  beforeAll(async () => {
    server = await serve(scratch, { configFile: `${ROOT}examples/vite.config.js`, logLevel: 'error' });
  });
  afterAll(async () => {
    await server?.close();
    rmSync(scratch, { recursive: true, force: true });
  });
  return (path) => server.resolvedUrls.local[0] + path;
}
