import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The features from the bottom up, each with the packages that it may use. A feature imports only from those above it here. */
const FEATURES = {
  core: [],
  jobs: [],
  files: ['node', 'atomically', '@exodus'],
  actors: ['xstate'],
  notation: [],
  messages: [],
  saving: ['xstate'],
  record: ['@exodus', 'jsonc-parser'],
  game: ['xstate'],
  classic: [],
  board: ['xstate'],
  solver: [],
  deduction: [],
  coach: ['xstate', 'birpc'],
  assist: ['xstate'],
  match: ['xstate'],
  saves: ['node', 'idb'],
  riddle: ['xstate'],
  session: ['xstate'],
  host: ['xstate', 'hono'],
  check: ['node', 'effect', '@lydell'],
  inspector: ['xstate', 'lit', '@dagrejs'],
  testing: ['xstate'],
  element: ['xstate', 'lit', 'react'],
  web: ['xstate', 'lit', 'uqr'],
  terminal: [
    'node',
    'xstate',
    'effect',
    'commander',
    'string-width',
    '@exodus',
    'encoding-sniffer',
    'hono',
    '@hono',
    'pg',
  ],
  entries: [],
};
const ORDER = Object.keys(FEATURES);

const SOURCES = ['src', 'machines']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .filter((file) => file.endsWith('.ts'));

/** A chart belongs to the feature of the same name: `machines/board` goes with `src/board`. */
const featureOf = (file) => file.split('/')[1].replace(/\.ts$/, '');

/** The source files and the packages that a file imports, type imports included. */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(join(ROOT, file), 'utf8'));
  const names = importedFiles.map(({ fileName }) => fileName);
  const files = names
    .filter((name) => name.startsWith('.') && name.endsWith('.js'))
    .map((name) => join(dirname(file), name).replace(/\.js$/, '.ts'));
  const packages = names.filter((name) => !name.startsWith('.')).map((name) => name.match(/^@?[\w-]+/)[0]);
  return { files, packages };
}

const IMPORTS = new Map(SOURCES.map((file) => [file, importsOf(file)]));

test('every folder is a known feature', () => {
  expect(new Set(SOURCES.map(featureOf))).toEqual(new Set(ORDER));
});

test('imports between features run one way', () => {
  const strays = SOURCES.flatMap((file) =>
    IMPORTS.get(file)
      .files.filter((target) => ORDER.indexOf(featureOf(target)) > ORDER.indexOf(featureOf(file)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
});

test('each feature uses only its own packages', () => {
  const strays = SOURCES.flatMap((file) =>
    IMPORTS.get(file)
      .packages.filter((name) => !FEATURES[featureOf(file)].includes(name))
      .map((name) => `${file} imports ${name}`),
  );
  expect(strays).toEqual([]);
});

test('no files import each other in a circle', () => {
  const circles = [];
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (path.includes(file) || finished.has(file)) return;
    for (const target of IMPORTS.get(file).files) visit(target, [...path, file]);
    finished.add(file);
  }
  for (const file of SOURCES) visit(file, []);
  expect(circles).toEqual([]);
});

test('the core has no clock and no timers', () => {
  const impure = SOURCES.filter(
    (file) =>
      featureOf(file) === 'core' &&
      /\b(Date|performance|setTimeout|setInterval)\s*[.(]/.test(readFileSync(join(ROOT, file), 'utf8')),
  );
  expect(impure).toEqual([]);
});

test('an exported name means one thing', () => {
  // A translation and a stand-in for another platform repeat a name on purpose. The kernel is a program of its own.
  const repeatsNames =
    /^src\/messages\/(de|es|fr|zh)\.ts$|\/no-dom\.ts$|^src\/session\/index\.ts$|\/kernel\/assembly\//;
  const declaration = /^export (?:async |abstract )?(?:function\*?|const|class|interface|type) (\w+)/gm;
  const filesByName = new Map();
  for (const file of SOURCES.filter((each) => !repeatsNames.test(each))) {
    for (const [, name] of readFileSync(join(ROOT, file), 'utf8').matchAll(declaration))
      filesByName.set(name, new Set(filesByName.get(name)).add(file));
  }
  const clashes = [...filesByName].filter(([, files]) => files.size > 1);
  expect(clashes.map(([name, files]) => `${name}: ${[...files].join(', ')}`)).toEqual([]);
});

test.each(['src/terminal/commands/classic.ts', 'src/web/classic/main.ts'])(
  '%s plays through the classic classes',
  (file) => {
    const features = IMPORTS.get(file).files.map(featureOf);
    expect(features).toContain('classic');
    expect(features).not.toContain('game');
  },
);

test('the app and the terminal reach a session through its public entry point alone', () => {
  const isFrontEnd = (file) => ['web', 'terminal', 'element'].includes(featureOf(file));
  const isPrivate = (file) =>
    (featureOf(file) === 'session' && file !== 'src/session/index.ts') ||
    /^src\/saves\/(session-storage|lookup|game-writer|board-notes)\.ts$/.test(file);
  const strays = SOURCES.filter(isFrontEnd).flatMap((file) =>
    IMPORTS.get(file)
      .files.filter(isPrivate)
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
});

test('the game page and the terminal game have no way around their session', () => {
  const isGame = (file) => /^src\/(web\/game|terminal\/(play|board))\/|terminal\/commands\/play/.test(file);
  // These would give a front end a machine, a store or a coach of its own, or the private side of the session's board.
  const shortcut =
    /^machines\/|^src\/(actors\/|saves\/(database|indexeddb|folder|memory)|coach\/(background|questions)|element\/binding|board\/shared-board)/;
  const strays = SOURCES.filter(isGame).flatMap((file) =>
    IMPORTS.get(file)
      .files.filter((target) => shortcut.test(target))
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
});
