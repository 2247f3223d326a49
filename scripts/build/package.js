// Builds each part of the package except the browser app, which is in app.js.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const VITE_DEFAULTS = { configFile: false, logLevel: 'warn' };

const KERNEL_SOURCES = 'src/solver/kernel/assembly';
const KERNEL_MODULE = 'src/solver/kernel/binary.ts';
const KERNEL_FLAGS =
  '--outFile kernel.wasm -O3 --noAssert --uncheckedBehavior always --runtime stub --enable simd --use abort=';

/** Compiles the solver's WebAssembly kernel into a module that holds its bytes, unless that module is up to date. */
export async function buildKernel() {
  const header = `// Built from assembly/ by \`npm run build\`. Hash of its inputs: ${hashKernelInputs()}\n`;
  if (existsSync(KERNEL_MODULE) && readFileSync(KERNEL_MODULE, 'utf8').startsWith(header)) return;

  const { default: compiler } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await compiler.main([`${KERNEL_SOURCES}/index.ts`, ...KERNEL_FLAGS.split(' ')], {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(`The kernel did not compile.\n${stderr}`);
  const base64 = Buffer.from(binary).toString('base64');
  writeFileSync(KERNEL_MODULE, `${header}export const KERNEL_BASE64: string = '${base64}';\n`);
}

/** Changes with the kernel's sources, the compiler's version, and the flags in this script. */
function hashKernelInputs() {
  const sources = readdirSync(KERNEL_SOURCES, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${KERNEL_SOURCES}/${name}`);
  const compilerManifest = new URL(import.meta.resolve('assemblyscript/package.json'));
  const hash = createHash('sha256');
  for (const file of [...sources, compilerManifest, new URL(import.meta.url)])
    hash.update(readFileSync(file));
  return hash.digest('hex');
}

/** Bundles the script that the solver's worker threads run, with the kernel, into a module that exports it as text. */
export async function buildThreadScript() {
  const { output } = await build({
    ...VITE_DEFAULTS,
    build: {
      write: false,
      rolldownOptions: { input: 'src/solver/threads/worker.ts', output: { format: 'iife', strict: true } },
    },
  });
  const source = `export const THREAD_SCRIPT: string = ${JSON.stringify(output[0].code)};`;
  writeFileSync('src/solver/threads/script.ts', `// Built from worker.ts by \`npm run build\`.\n${source}\n`);
}

/** Compiles the library to plain modules and declarations. Types are not checked here: `npm run typecheck` does that. */
export async function buildLibrary() {
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  const compiler = spawn(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
  const [status] = await once(compiler, 'exit');
  if (status !== 0) throw new Error('The library did not compile.');
  await buildCoachWorker();
}

/** Bundles the coach's worker into one file with no imports, which any bundler can copy and any page can load. */
async function buildCoachWorker() {
  await build({
    ...VITE_DEFAULTS,
    build: {
      outDir: 'dist/src/coach/background',
      emptyOutDir: false,
      modulePreload: false,
      rolldownOptions: {
        input: 'src/coach/background/worker.ts',
        output: { entryFileNames: 'worker.js', codeSplitting: false },
      },
    },
  });
}

/** Bundles the session, the languages and the record functions as modules that a page can import with no bundler and no import map. */
export async function buildSessionModules() {
  await build({
    ...VITE_DEFAULTS,
    base: './',
    worker: { format: 'es' },
    build: {
      outDir: 'dist/browser',
      modulePreload: false,
      license: { fileName: 'licenses.md' },
      rolldownOptions: {
        input: {
          session: 'src/session/index.ts',
          messages: 'src/messages/index.ts',
          record: 'src/record/index.ts',
        },
        preserveEntrySignatures: 'allow-extension',
        // Bundling the worker is most of this build, which would draw a warning about slow plugins.
        checks: { bundlerTimings: false },
        output: { entryFileNames: '[name].js' },
      },
    },
  });
}

/**
 * Code that several subcommands share. Each group takes the files that it names, and all that they import, unless an
 * earlier group has them. Left alone, the bundler makes dozens of tiny chunks, and finding each one takes time.
 */
const SHARED_COMMAND_CHUNKS = [
  { name: 'main', tags: ['$initial'] },
  { name: 'flags', test: /src.(core.score|terminal.(flags|json|io.lines))\.ts$/ },
  { name: 'output', test: /src.(core.position|jobs.job|terminal.output)\.ts$/ },
  { name: 'records', test: /src.(terminal.saves.record-file|saves.folder|record.link)\.ts$/ },
  { name: 'board', test: /src.(game.create-game|board.create-board)\.ts$/ },
];

/** Bundles the command with all of its dependencies, so that users of the library need not install them. */
export async function buildCommand() {
  await build({
    ...VITE_DEFAULTS,
    ssr: { noExternal: true },
    // `encoding-sniffer` only has to decode UTF-8 and UTF-16. The full decoder adds 160 kB of tables for older encodings.
    resolve: { alias: { '@exodus/bytes/encoding.js': '@exodus/bytes/encoding-lite.js' } },
    build: {
      ssr: 'src/terminal/main.ts',
      target: 'node20',
      emptyOutDir: false,
      minify: true,
      license: { fileName: 'mastermind.licenses.md' },
      rolldownOptions: {
        output: {
          format: 'cjs',
          entryFileNames: 'mastermind.cjs',
          chunkFileNames: 'command/[name]-[hash].cjs',
          codeSplitting: { groups: SHARED_COMMAND_CHUNKS },
          postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
          strict: true,
        },
      },
    },
  });
  chmodSync('dist/mastermind.cjs', 0o755);
}

/** Bundles the element as one classic script, because a page that is opened from disk cannot load modules. */
export async function buildElement() {
  await build({
    ...VITE_DEFAULTS,
    build: {
      emptyOutDir: false,
      license: { fileName: 'mastermind-board.licenses.md' },
      rolldownOptions: {
        input: 'src/element/index.ts',
        output: { format: 'iife', entryFileNames: 'mastermind-board.js' },
      },
    },
  });
  // People copy this one file, so it must carry the license notices itself.
  const notices = ['LICENSE', 'dist/mastermind-board.licenses.md'].map((file) => readFileSync(file, 'utf8'));
  appendFileSync('dist/mastermind-board.js', `\n/*! mastermind-machine\n\n${notices.join('\n')}*/\n`);
}
