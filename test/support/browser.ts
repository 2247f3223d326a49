import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findChromium, launchChromium } from '../../scripts/chromium.js';
import { serveApp } from '../../scripts/serve-app.js';

export const browserTest = test.skipIf(!findChromium());

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const NARROWEST = { ...PHONE, viewport: { width: 320, height: 568 } };

/**
 * Gives a function that opens a page in a fresh profile. Every test also asserts that the console stayed
 * clean and that no request left the page's own origin.
 */
export function useBrowser() {
  let launching: ReturnType<typeof launchChromium>;
  afterAll(async () => (await launching)?.close());

  return async function open(url, { prepare = () => {}, expectedNoise = /^$/, ...options } = {}) {
    launching ??= launchChromium();
    const context = await (await launching).newContext({ reducedMotion: 'reduce', ...options });
    const noise = [];
    context.setDefaultTimeout(20_000);
    context.on('console', (message) => noise.push(message.text()));
    context.on('weberror', (error) => noise.push(String(error.error())));
    await context.route(
      (request) => request.protocol.startsWith('http') && request.origin !== new URL(url).origin,
      (route) => noise.push(`Request to ${route.request().url()}`) && route.abort(),
    );
    onTestFinished(async () => {
      await context.close();
      expect(noise.filter((text) => !expectedNoise.test(text))).toEqual([]);
    });
    await prepare(context);
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Gives a function from a path to its address on a running `mastermind web`. */
export function useApp() {
  let app: Awaited<ReturnType<typeof serveApp>>;
  beforeAll(async () => {
    app = await serveApp();
  });
  afterAll(() => app.stop());
  return (path = '') => app.url + path;
}

export const textOf = async (locator) => (await locator.allInnerTexts()).join('\n');

export const shows = (locator, expected) => expect.poll(() => textOf(locator)).toMatch(expected);

export async function expectAccessible(page) {
  const rules = { 'target-size': { enabled: true } };
  const { violations } = await new AxeBuilder({ page }).options({ rules }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow)).toBe(0);
  expect(await page.evaluate(() => innerWidth)).toBe(page.viewportSize().width);
}
