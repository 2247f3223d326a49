// Builds dist/. With names as arguments, rebuilds only those parts.

import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildApp } from './app.js';
import { buildCommand, buildElement, buildKernel, buildLibrary } from './package.js';

const PARTS = {
  kernel: buildKernel,
  library: buildLibrary,
  command: buildCommand,
  element: buildElement,
  app: buildApp,
};

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
// A test runner's NODE_ENV would otherwise put the libraries' development builds in the package.
process.env.NODE_ENV = 'production';

const chosen = process.argv.slice(2);
if (chosen.length === 0) rmSync('dist', { recursive: true, force: true });
const names = chosen.length > 0 ? chosen : Object.keys(PARTS);
// The other parts hold the kernel, so it comes first.
if (names.includes('kernel')) await buildKernel();
await Promise.all(names.filter((name) => name !== 'kernel').map((name) => PARTS[name]()));
