import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const FLAGS = '--outFile kernel.wasm -O3 --noAssert --runtime stub --enable simd --use abort=';

/** Compiles the solver's SIMD kernel into a module that holds its bytes. */
export async function buildKernel() {
  let binary;
  const writeFile = (_, contents) => (binary = contents);
  const { error, stderr } = await asc.main(['src/solver/kernel/assembly/index.ts', ...FLAGS.split(' ')], {
    writeFile,
  });
  if (error) throw new Error(`The kernel did not compile.\n${stderr}`);
  const source = `export const KERNEL_BASE64: string = '${Buffer.from(binary).toString('base64')}';`;
  writeFileSync('src/solver/kernel/binary.ts', `// Built from assembly/ by \`npm run build\`.\n${source}\n`);
}
