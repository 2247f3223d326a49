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
