import { pathToFileURL } from 'node:url';
import { boardOn } from '../support/board.js';
import { browserTest, expectAccessible, shows, useBrowser } from '../support/browser.js';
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
