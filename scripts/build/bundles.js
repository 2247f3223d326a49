import { chmodSync } from 'node:fs';
import { build } from 'vite';

const QUIET = { configFile: false, logLevel: 'warn' };

/** One minified file starts several times as fast as Effect's modules loaded one by one. */
export async function buildCommand() {
  await build({
    ...QUIET,
    ssr: { noExternal: true },
    build: {
      ssr: 'src/terminal/main.ts',
      target: 'node20',
      emptyOutDir: false,
      minify: true,
      license: { fileName: 'mastermind.licenses.md' },
      rolldownOptions: {
        output: { entryFileNames: 'mastermind.js', postBanner: '#!/usr/bin/env node', codeSplitting: false },
      },
    },
  });
  chmodSync('dist/mastermind.js', 0o755);
}

/** A classic script, since a page opened from disk may not load modules. */
export async function buildElement() {
  await build({
    ...QUIET,
    build: {
      emptyOutDir: false,
      license: { fileName: 'mastermind-board.licenses.md' },
      rolldownOptions: {
        input: 'src/element/index.ts',
        output: { format: 'iife', entryFileNames: 'mastermind-board.js' },
      },
    },
  });
}
