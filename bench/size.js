import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { report } from './measure.js';

/** Every export of an entry point, with all that it imports: bundled, minified and gzipped. */
async function kilobytes(specifier) {
  const input = fileURLToPath(import.meta.resolve(specifier));
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  return gzipSync(output[0].code).length / 1000;
}

report('mastermind-machine/core', await kilobytes('mastermind-machine/core'), 'kB', { atMost: 6 });
report('mastermind-machine, with XState', await kilobytes('mastermind-machine'), 'kB', { atMost: 25 });
report('mastermind-machine/board, with XState', await kilobytes('mastermind-machine/board'), 'kB');
