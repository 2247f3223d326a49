import { chmodSync } from 'node:fs';
import { build } from 'vite';
import { inlineChunks } from './inline-chunks.js';

const QUIET = { configFile: false, logLevel: 'warn' };

/** One minified file starts several times as fast as Effect's modules loaded one by one, and soonest as CommonJS. */
export async function buildCommand() {
  await build({
    ...QUIET,
    ssr: { noExternal: true },
    plugins: [inlineChunks],
    build: {
      ssr: 'src/terminal/main.ts',
      target: 'node20',
      emptyOutDir: false,
      minify: true,
      license: { fileName: 'mastermind.licenses.md' },
      rolldownOptions: {
        output: { format: 'cjs', entryFileNames: 'mastermind.cjs', chunkFileNames: '[name]-[hash].cjs' },
      },
    },
  });
  chmodSync('dist/mastermind.cjs', 0o755);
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
