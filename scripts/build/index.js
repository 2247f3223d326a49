// Builds dist/. With names as arguments, rebuilds only those parts.
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildApp } from './app.js';
import { buildCommand, buildElement } from './bundles.js';
import { buildLibrary } from './library.js';

const PARTS = { library: buildLibrary, command: buildCommand, element: buildElement, app: buildApp };

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
// A test runner's NODE_ENV would otherwise put the libraries' development builds in the package.
process.env.NODE_ENV = 'production';

const chosen = process.argv.slice(2);
if (chosen.length === 0) rmSync('dist', { recursive: true, force: true });
await Promise.all((chosen.length > 0 ? chosen : Object.keys(PARTS)).map((name) => PARTS[name]()));
