import { expect } from 'vitest';
import { boardOn, plainPage } from '../support/board.js';
import { browserTest, expectAccessible, shows, useBrowser } from '../support/browser.js';
import { recordOf } from '../support/records.js';

const open = useBrowser();
const tag = (attributes) => plainPage(`<mastermind-board id="board" ${attributes}></mastermind-board>`);
const set = (page, properties) => page.evaluate((given) => void Object.assign(board, given), properties);
const pictures = (page) => page.getByRole('img').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

browserTest('follows a game with no controls and no input, and gives them back with the row', async () => {
  const page = await open(tag('seed="friday"'));
  const board = boardOn(page);
  await board.type('rrrr\ngs');
  await set(page, { readonly: true });
  await board.type('bbb\nxx');
  await board.says(/^Guess 2 of 10\.$/);
  expect(await page.getByRole('button').count()).toBe(0);
  await expectAccessible(page);
  await set(page, { readonly: false });
  await board.button('Peg 1: green held').waitFor();

  await set(page, { readonly: true });
  await page.evaluate(() => board.game.guess('YRRY'));
  await shows(board.element.locator('[aria-live]'), 'Guess 2: yellow, red, red, yellow. 1 exact, 1 inexact.');
});

browserTest('shows a record as it stood at each step, and tells of no play', async () => {
  const page = await open(tag(`record='${JSON.stringify(recordOf(['RRBB', 'resign']))}' step="0"`));
  await page.evaluate(() => {
    for (const name of ['guess', 'end']) addEventListener(`mastermind-${name}`, () => console.log(name));
  });
  const turn = ['red, red, blue, blue', '2 exact, 1 inexact'];
  for (const [step, status, shown] of [
    [0, 'Guess 1 of 10.', ['hidden']],
    [1, 'Guess 2 of 10.', ['hidden', ...turn]],
    [99, 'You resigned.', ['red, green, blue, red', ...turn]],
    ['1', 'Guess 2 of 10.', ['hidden', ...turn]],
    [null, 'You resigned.', ['red, green, blue, red', ...turn]],
  ]) {
    await set(page, { step });
    await boardOn(page).says(status);
    expect(await pictures(page)).toEqual(shown);
  }
  await expectAccessible(page);
});

browserTest('shows a view, of which the turns will do, and says what is wrong with a bad one', async () => {
  const page = await open(tag(`view='{"turns":[{"guess":"1122","exact":1,"inexact":0}]}'`));
  const diagram = ['hidden', 'red, red, blue, blue', '1 exact, 0 inexact'];
  expect([await pictures(page), await page.locator('[part~=row]').count()]).toEqual([diagram, 1]);
  for (const [properties, problem] of [
    [
      { view: { turns: [{ guess: 'RRRR', exact: 3, inexact: 1 }] } },
      'Row 1: 3 exact and 1 inexact is impossible',
    ],
    [{ view: { status: 'lost' } }, 'The secret of a game that has ended must be a code'],
    [{ view: '{"tur' }, 'view must be plain data, or its JSON'],
    [{ view: null, record: recordOf(['RRKK']) }, 'Bad record, at move 1'],
  ]) {
    await set(page, properties);
    await shows(boardOn(page).alert, problem);
  }
  await set(page, { record: null });
  await boardOn(page).button('Submit').waitFor();
});
