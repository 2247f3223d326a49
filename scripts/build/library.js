import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** The library, as plain modules with their types. */
export async function buildLibrary() {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const compiler = spawn(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
  const [status] = await once(compiler, 'exit');
  if (status !== 0) throw new Error('The library did not compile.');
}
