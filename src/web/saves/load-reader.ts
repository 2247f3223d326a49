import type { BrowserArchive } from './reader.js';

export const LOAD_FAILED =
  'A part of the app did not load. Nothing is lost: check the connection, and reload.';

export function loadReader(): Promise<typeof import('./reader.js')> {
  return import('./reader.js');
}

/** The saved games as they are now. */
export async function loadArchive(): Promise<BrowserArchive> {
  return (await loadReader()).readArchive();
}
