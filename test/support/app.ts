import { boardOn } from './board.js';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The record of the game on the board. */
export const shownRecord = (page) => boardOn(page).element.evaluate(({ game }) => game.toRecord());

export const storedGames = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('/games/'))
      .sort()
      .map((key) => JSON.parse(localStorage[key])),
  );

/** Another tab of the same browser. */
export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await boardOn(tab).status.waitFor();
  return tab;
}

/** A `prepare` option that fills the storage once, before the app first runs. */
export const withStorage = (entries) => (context) =>
  context.addInitScript(
    (given) => origin === 'null' || localStorage.length > 0 || Object.assign(localStorage, given),
    entries,
  );
