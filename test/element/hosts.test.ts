// The element where there is no browser, and in the hands of frameworks that set anything in any order.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { JSDOM, VirtualConsole } from 'jsdom';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test } from 'vitest';
import { boardOn, plainPage } from '../support/board.js';
import { browserTest, openPage, shows } from '../support/browser.js';
import { ROOT } from '../support/command.js';

const oneFile = () =>
  readFileSync(createRequire(import.meta.url).resolve('mastermind-machine/dist/mastermind-board.js'), 'utf8');

test.each(['element', 'inspector'])(
  './%s imports on a server and in a worker, with the same names',
  (entry) => {
    const input = `console.log(Object.keys(await import('mastermind-machine/${entry}')).join());`;
    const [inNode, inWorker] = [[], ['--conditions=worker', '--conditions=browser']].map((flags) => {
      const options = { input, cwd: ROOT, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(
        process.execPath,
        [...flags, '--input-type=module'],
        options,
      );
      return { status, stdout, stderr };
    });
    expect(inNode).toEqual({ status: 0, stdout: expect.stringContaining('Mastermind'), stderr: '' });
    expect(inWorker).toEqual(inNode);
  },
);

test('the one file resolves by name, and holds the notices of what is in it', () => {
  for (const holder of [readFileSync(`${ROOT}LICENSE`, 'utf8'), 'Google LLC', 'David Khourshid'])
    expect(oneFile()).toContain(holder);
});

/** Loads the element on a page with this markup. `errors` collects what the page throws. */
async function openInJsdom(markup) {
  const errors = [];
  const { window } = new JSDOM(markup, {
    runScripts: 'outside-only',
    virtualConsole: new VirtualConsole().on(
      'jsdomError',
      ({ message }) => /CSS/.test(message) || errors.push(message),
    ),
  });
  onTestFinished(() => window.close());
  window.TextEncoder = TextEncoder;
  window.eval(oneFile());
  const board = window.document.querySelector('mastermind-board');
  await board.updateComplete;
  return { board, errors };
}

test('the rules that React renders on a server hold, although it sets no properties', async () => {
  const props = { maxGuesses: 12, noDuplicates: true, timeLimit: 60, pegSet: 'a-h' };
  const { board } = await openInJsdom(renderToString(createElement('mastermind-board', props)));
  expect(board.game.getView().rules).toMatchObject({
    maxGuesses: 12,
    duplicates: false,
    timeLimit: 60,
    colors: 8,
  });
});

test('renders and plays under jsdom', async () => {
  const { board, errors } = await openInJsdom('<mastermind-board seed="friday"></mastermind-board>');
  for (const name of ['blue', 'yellow', 'purple', 'yellow'])
    board.shadowRoot.querySelector(`[aria-label=${name}]`).click();
  board.shadowRoot.querySelector('[part~=submit]').click();
  await board.updateComplete;
  expect([board.shadowRoot.querySelector('[role=status]').textContent, errors]).toEqual([
    'You won in 1 guess!',
    [],
  ]);
});

browserTest('the row, the rules and the game may be set in any order, on the page or off it', async () => {
  const page = await openPage(
    plainPage('<mastermind-board id="other" pegs="5" colors="8"></mastermind-board>'),
  );
  const rows = await page.evaluate(async () => {
    const orders = [
      { row: 'RGBWC', pegs: 5, colors: 8 },
      { colors: 8, row: 'RGBWC', pegs: 5 },
      { row: 'RGBWC', game: other.game },
    ];
    const results = [];
    for (const properties of orders) {
      for (const isOnPage of [false, true]) {
        const board = document.createElement('mastermind-board');
        if (isOnPage) await document.body.appendChild(board).updateComplete;
        Object.assign(board, properties);
        if (!isOnPage) document.body.append(board);
        await board.updateComplete;
        const set = board.row.slots.join('') + board.shadowRoot.querySelector('[role=alert]').textContent;
        board.row = undefined;
        results.push(`${set}, then ${board.row.slots.join('') || 'clear'}`);
      }
    }
    return results;
  });
  expect(rows).toEqual(Array(6).fill('RGBWC, then clear'));
});

browserTest('a row is taken that was set before the element was defined, or as an attribute', async () => {
  const tags =
    '<mastermind-board id="early"></mastermind-board><mastermind-board row="G_B_Y" pegs="5"></mastermind-board>';
  const page = await openPage(plainPage(`${tags}<script>early.row = 'RG'</script>`));
  expect([await boardOn(page).row(), await boardOn(page, 1).row()]).toEqual(['RG__', 'G_B_Y']);
  await boardOn(page).type('b');
  expect(await page.evaluate(() => early.row.slots)).toEqual(['R', 'G', 'B', null]);
});

browserTest('no value of any property throws, or harms the game under way', async () => {
  const page = await openPage(plainPage('<mastermind-board id="board" seed="friday"></mastermind-board>'));
  await boardOn(page).type('rrrr\n');
  await page.evaluate(async () => {
    const circle = {};
    circle.turns = circle;
    const hollow = { getView() {}, subscribe() {} };
    for (const name of ['pegs', 'colors', 'maxGuesses', 'seed', 'row', 'game', 'view', 'record', 'step']) {
      const before = board.getAttribute(name);
      for (const value of [-7n, Symbol('x'), circle, [[]], () => {}, Object.create(null), hollow, true]) {
        board[name] = value;
        await board.updateComplete;
      }
      board[name] = before;
    }
  });
  await boardOn(page).type('bypy\n');
  await boardOn(page).says('You won in 2 guesses!');
  await page.evaluate(() => Object.assign(board, { game: 'friday' }) && null);
  await shows(boardOn(page).alert, 'The game must be a store such as createGame gives, not "friday".');
});
