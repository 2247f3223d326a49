import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';

/** What each layer may import: other layers and packages. */
const ALLOWED = {
  core: [],
  messages: ['core'],
  machines: ['core', 'messages', 'xstate'],
  board: ['core', 'messages', 'machines', 'game', 'xstate'],
  session: ['core', 'messages', 'machines', 'game', 'board', 'record', 'coach', 'xstate', 'effect'],
  game: ['core', 'machines', 'xstate'],
  classic: ['core', 'game'],
  element: ['core', 'messages', 'machines', 'game', 'board', 'lit', 'xstate', 'react'],
  inspector: ['core', 'machines', 'record', 'xstate', 'lit', '@dagrejs'],
  solver: ['core'],
  coach: ['core', 'messages', 'solver'],
  check: ['core', 'messages', 'classic', 'solver', 'coach'],
  host: ['core', 'game'],
  record: ['core', 'messages', 'effect', '@exodus', 'jsonc-parser'],
  testing: ['core', 'machines', 'game', 'board', 'xstate'],
  web: [
    'core',
    'messages',
    'machines',
    'board',
    'session',
    'birpc',
    'idb',
    'game',
    'classic',
    'element',
    'inspector',
    'record',
    'solver',
    'coach',
    'effect',
    'lit',
  ],
  'index.ts': ['core', 'game', 'classic'],
  terminal: [
    'core',
    'messages',
    'machines',
    'session',
    'game',
    'classic',
    'inspector',
    'testing',
    'check',
    'host',
    'solver',
    'record',
    'coach',
    'xstate',
    'package.json',
    'node',
    'effect',
    'commander',
    'atomically',
    '@exodus',
    'encoding-sniffer',
    'hono',
    '@hono',
  ],
};

const layerOf = (path) => path.replace(/^src\//, '').split('/')[0];

function importsOf(file) {
  const source = readFileSync(join(ROOT, file), 'utf8');
  // A chart names the types of what it is given, and a shell those of what it draws. Neither loads them.
  const loaded = source.replace(/^import type [^;]*\/(coach|record|machines|board|host)\/[^;]*;/gm, '');
  const { importedFiles } = ts.preProcessFile(loaded);
  return importedFiles.map(({ fileName }) =>
    fileName.startsWith('.')
      ? layerOf(relative('.', join(dirname(file), fileName)))
      : fileName.match(/^@?[\w-]+/)[0],
  );
}

const SOURCES = ['src', 'machines']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`),
  )
  .filter((file) => file.endsWith('.ts'));

test('imports run one way', () => {
  const strays = SOURCES.flatMap((file) =>
    importsOf(file)
      .filter((target) => target !== layerOf(file) && !ALLOWED[layerOf(file)].includes(target))
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
  expect(new Set(SOURCES.map(layerOf))).toEqual(new Set(Object.keys(ALLOWED)));
});

test.each(['src/terminal/commands/classic.ts', 'src/web/classic/main.ts'])(
  '%s plays through the classic classes',
  (file) => {
    expect(importsOf(file)).toContain('classic');
    expect(importsOf(file)).not.toContain('game');
  },
);
