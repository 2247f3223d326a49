import { findChromium, findFirefox, NO_BROWSER, NO_FIREFOX } from '../../scripts/chromium.js';

export function setup() {
  const missing = [findChromium() ? '' : NO_BROWSER, findFirefox() ? '' : NO_FIREFOX].join(' ').trim();
  if (!missing) return undefined;
  if (process.env.REQUIRE_BROWSER) throw new Error(missing);
  // Said last, where it will be read.
  return () => console.warn(`\nBrowser tests were SKIPPED. ${missing}\n`);
}
