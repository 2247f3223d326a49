// Finds and starts the browsers for tests, benchmarks and screenshots.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export const NO_BROWSER =
  'No Chromium was found. Install one (on Debian: apt-get install chromium), or set CHROMIUM_PATH to its executable.';

export const NO_FIREFOX =
  'No Firefox was found. Install one (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH to its executable.';

export const findChromium = () => process.env.CHROMIUM_PATH || findOnPath(NAMES);

export const findFirefox = () =>
  process.env.FIREFOX_PATH || findOnPath(['firefox-esr', 'firefox', 'firefox.exe']);

function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_BROWSER);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
