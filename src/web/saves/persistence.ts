// Whether the browser may delete the games to make room. Only a secure page can ask it not to.
import { recall, remember } from '../shell/storage.js';

const ASKED = 'asked-to-persist';

/** Only once, since Firefox puts the question to the player. */
export function askToPersist(): void {
  if (recall('localStorage', ASKED)) return;
  remember('localStorage', ASKED, 'true');
  navigator.storage?.persist?.().catch(() => {});
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) === true;
}
