// Builds dist/: the library as plain modules with types, and the command as one file.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('dist', { recursive: true, force: true });

const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });

// One minified file starts several times as fast as Effect's modules loaded one by one.
await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'src/terminal/main.ts',
    target: 'node20',
    emptyOutDir: false,
    minify: true,
    license: { fileName: 'mastermind.licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'mastermind.js', postBanner: '#!/usr/bin/env node' } },
  },
});
chmodSync('dist/mastermind.js', 0o755);
