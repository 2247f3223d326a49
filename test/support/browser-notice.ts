import { findChromium, NO_BROWSER } from '../../scripts/chromium.js';

export function setup() {
  if (findChromium()) return undefined;
  if (process.env.REQUIRE_BROWSER) throw new Error(NO_BROWSER);
  // Said last, where it will be read.
  return () => console.warn(`\nThe browser tests were SKIPPED. ${NO_BROWSER}\n`);
}
