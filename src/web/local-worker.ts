// Runs first in the service worker. On this machine a port serves one program today and another tomorrow, so there
// the worker stands in only while nothing answers, and leaves once something else does.
import { isOnThisMachine } from './shell/dom.js';

// TypeScript cannot load a worker's own types beside those of a page.
interface WorkerEvent extends Event {
  readonly request: Request;
  readonly respondWith: (response: Promise<Response>) => void;
  readonly waitUntil: (work: Promise<unknown>) => void;
}

const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly skipWaiting: () => Promise<void>;
  readonly addEventListener: (type: 'install' | 'fetch', listener: (event: WorkerEvent) => void) => void;
};

async function fromCache({ url }: Request): Promise<Response> {
  const { origin, pathname } = new URL(url);
  for (const ending of ['', 'index.html', '.html']) {
    const response = await caches.match(origin + pathname + ending, { ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
  return Response.error();
}

async function leaveIfReplaced(): Promise<void> {
  const response = await fetch('manifest.webmanifest', { cache: 'no-store', redirect: 'manual' }).catch(
    () => undefined,
  );
  if (!response) return;
  const manifest = (await response.json().catch(() => undefined)) as { name?: unknown } | undefined;
  if (manifest?.name === 'Mastermind') return;
  await worker.registration.unregister();
  // The games are not in a cache, and stay for the app's return.
  await caches.delete(`workbox-precache-v2-${worker.registration.scope}`);
}

if (isOnThisMachine()) {
  // An older worker may answer from its cache alone, so it is not waited for.
  worker.addEventListener('install', () => void worker.skipWaiting());
  worker.addEventListener('fetch', (event) => {
    const { request } = event;
    event.stopImmediatePropagation();
    event.respondWith(fetch(request).catch(() => fromCache(request)));
    if (request.mode === 'navigate') event.waitUntil(leaveIfReplaced());
  });
}
