export type Area = 'localStorage' | 'sessionStorage';

/** Other sites may share the origin. */
export const PREFIX = 'mastermind-machine/';

/** Undefined when there is none, or when the browser blocks storage and throws. */
export function recall(area: Area, key: string): string | undefined {
  try {
    return window[area].getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** For what the page can do without: a failure is passed over. */
export function remember(area: Area, key: string, value: string): void {
  try {
    window[area].setItem(PREFIX + key, value);
  } catch {}
}
