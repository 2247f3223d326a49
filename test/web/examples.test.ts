import { pathToFileURL } from 'node:url';
import { expect } from 'vitest';
import { boardOn } from '../support/board.js';
import { browserTest, expectAccessible, shows, textOf, useBrowser } from '../support/browser.js';
import { ROOT } from '../support/command.js';
import { DEVELOPMENT_NOISE, useExamples } from '../support/examples-server.js';

const open = useBrowser();
const example = useExamples();

browserTest('the plain HTML example is won, straight from disk', async () => {
  const page = await open(pathToFileURL(`${ROOT}examples/html/index.html`).href);
  await boardOn(page).type('rrbb\nbypy\n');
  await shows(page.locator('#wins'), 'Games won: 1');
  await expectAccessible(page);
});

browserTest.each(['react', 'vue'])('the %s example is won', async (name) => {
  const page = await open(example(`${name}/?seed=friday`), { expectedNoise: DEVELOPMENT_NOISE });
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('textbox').pressSequentially('rrb\n');
  await shows(page.getByRole('alert'), 'Expected 4 pegs, but got 3.');
  await page.keyboard.type('b\nbypy\n');
  await shows(page.getByRole('status'), 'You won in 2 guesses!');
  await shows(page.getByRole('listitem'), /^RRBB: 0 exact, 1 inexact\nBYPY: 4 exact, 0 inexact$/);
  await expectAccessible(page);
});

browserTest.each(['xstate-inspect', 'stately-inspect'])(
  "%s's real receiver follows a masked game",
  async (name) => {
    const page = await open(example(`${name}/`), { expectedNoise: DEVELOPMENT_NOISE });
    const received = page.frameLocator('iframe').getByRole('listitem');
    // @statelyai/inspect sends in idle callbacks, which headless Chromium may hold until the next frame.
    const afterFrame = () =>
      page.evaluate(() => new Promise(requestAnimationFrame)).then(() => textOf(received));
    const receives = (expected) => expect.poll(afterFrame).toMatch(expected);
    await receives(
      /mastermind has the states idle, (playing, won, lost|lost, playing, won)[\s\S]*state playing, secret \(hidden\)/,
    );
    await boardOn(page).type('rrbb\n');
    await receives(/event {.*"guess":"RRBB".*}\nstate playing, secret \(hidden\)$/);
    expect(await textOf(received)).not.toContain('BYPY');
    await boardOn(page).type('bypy\n');
    await receives(/state won, secret BYPY$/);
  },
);
