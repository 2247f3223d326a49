/** Puts text on the clipboard, and returns what to tell the player. Browsers may refuse, as on plain HTTP. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return 'The browser would not copy it. Select the text and copy it yourself.';
  }
}

/** The game page's address, for links. */
export function appUrl(): string {
  return location.origin + location.pathname;
}

/** What to say beside a link, if a friend could not open it. */
export function linkCaveat(): string {
  const isLocal = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
  return isLocal
    ? 'The link opens only on this machine. A friend can paste it under Games, in their own copy.'
    : '';
}
