import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as Effect from 'effect/Effect';
import { Failure } from '../failures.js';
import { answerInText } from './loopback.js';

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.md': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** Answers requests from the built app, read once. No request's path ever reaches the file system. */
export function loadApp(frontPage: string): Effect.Effect<RequestListener, Failure> {
  return Effect.try({
    // The app lies beside the bundled command.
    try: () => serveFiles(readFiles(join(fileURLToPath(import.meta.url), '../web')), frontPage),
    catch: (error) =>
      Failure.CouldNotFinish({ message: `Could not read the app: ${(error as Error).message}` }),
  });
}

function readFiles(folder: string): Map<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => extname(name) in CONTENT_TYPES,
  );
  return new Map(names.map((name) => [`/${name.replaceAll(sep, '/')}`, readFileSync(join(folder, name))]));
}

function serveFiles(files: ReadonlyMap<string, Buffer>, frontPage: string): RequestListener {
  return ({ method, url = '' }, response) => {
    const path = url.replace(/\?.*/, '').replace(/^\/$/, frontPage);
    const body = files.get(path);
    if (method !== 'GET' && method !== 'HEAD') {
      answerInText(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served.');
    } else if (!body) {
      answerInText(response, 404, 'There is no such page.');
    } else {
      const headers = { 'Content-Type': CONTENT_TYPES[extname(path)], 'Content-Length': body.length };
      response
        .writeHead(200, { ...headers, 'Cache-Control': 'no-cache', 'X-Content-Type-Options': 'nosniff' })
        .end(body);
    }
  };
}
