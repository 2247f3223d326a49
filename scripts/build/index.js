// Builds dist/. With names as arguments, rebuilds only those parts.

import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildApp } from './app.js';
import { buildCommand, buildElement, buildKernel, buildLibrary, buildThreadScript } from './package.js';

const PARTS = {
  solver: () => buildKernel().then(buildThreadScript),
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
// The other parts hold the solver's generated modules, so those come first.
if (names.includes('solver')) await PARTS.solver();
await Promise.all(names.filter((name) => name !== 'solver').map((name) => PARTS[name]()));
