import type { BrowserArchive } from './reader.js';

export function loadReader(): Promise<typeof import('./reader.js')> {
  return import('./reader.js');
}

/** The saved games as they are now. */
export async function loadArchive(): Promise<BrowserArchive> {
  return (await loadReader()).readArchive();
}
