// The board's paths, against the boards that come with the package.
import { expect, test } from 'vitest';
import { generateBoardPaths, runPaths } from '../../src/testing/index.js';
import { boardOn, plainPage } from '../support/board.js';
import { browserTest, useBrowser } from '../support/browser.js';
import { endingIn, turnsIn } from '../support/drivers.js';
import { runScripted } from '../support/scripted-terminal.js';

const open = useBrowser();
const LONG = { timeout: 300_000 };
const paths = generateBoardPaths({ rules: { maxGuesses: 3 } });

browserTest('the element, by its buttons', LONG, async () => {
  const page = await open(plainPage('<mastermind-board id="board"></mastermind-board>'));
  const click = (selector, index = 0) =>
    page.evaluate(
      ([wanted, at]) => board.shadowRoot.querySelectorAll(wanted)[at]?.click(),
      [selector, index],
    );
  const buttons = {
    remove: 'delete',
    fill: 'fill',
    clear: 'clear',
    undo: 'undo',
    submit: 'submit',
    resign: 'resign',
    confirm: 'confirm',
    cancel: 'cancel',
  };
  const driver = {
    ...Object.fromEntries(
      Object.entries(buttons).map(([verb, part]) => [verb, () => click(`[part~=${part}]`)]),
    ),
    start: (options) => page.evaluate((given) => void board.game.start(given), options),
    place: (color) => click(`[part~=color][aria-keyshortcuts$=" ${color}"]`),
    select: (index) => click('[part~=slot]', index),
    copyRow: (row) => click('[part~=played] button', row - 1),
    restart: () => boardOn(page).button('Play again').click(),
    async read() {
      const { status, ...shown } = await page.evaluate(() => {
        const all = (selector, box = board.shadowRoot) => [...box.querySelectorAll(selector)];
        const confirming = all('[part~=confirm]').length > 0;
        return {
          status: all('[role=status]')[0].textContent,
          turns: all('[part~=played]').map((row) => ({
            guess: all('[part~=peg]', row)
              .map((peg) => peg.textContent)
              .join(''),
            exact: all('[part~=exact]', row).length,
            inexact: all('[part~=inexact]', row).length,
          })),
          row: all('[part~=slot]')
            .map((slot) => slot.textContent || '_')
            .join(''),
          cursor: all('[part~=slot]').findIndex((slot) => slot.ariaCurrent),
          error: !confirming && all('[part=message]').length > 0,
          confirming,
        };
      });
      return { ...shown, ...endingIn(status) };
    },
  };
  await page.evaluate(() => board.setAttribute('max-guesses', '3'));
  expect(await runPaths(paths, () => driver)).toEqual({ passed: paths.length, skipped: [] });
});

test('the terminal board, by its keys', LONG, async () => {
  const report = await runPaths(paths, () => {
    let terminal: ReturnType<typeof runScripted>;
    const press = (...keys) => terminal.press(...keys) && terminal.settled();
    const isAsking = () => terminal.screen().includes('Press X again');
    const times = (count, key) => Array(count).fill(key);
    return {
      start({ secret }) {
        terminal?.press('q', 'q');
        terminal = runScripted(['--secret', secret, '--max-guesses', '3', '--no-save']);
        return terminal.settled();
      },
      place: (color) => press(String('RBGWPY'.indexOf(color) + 1)),
      select: (index) => press(...times(4, 'arrowleft'), ...times(index, 'arrowright')),
      // Up goes on from the row that was copied last, so go to the first and come down.
      copyRow: (row) =>
        press(...times(turnsIn(terminal.screen()).length, 'arrowup'), ...times(row - 1, 'arrowdown')),
      remove: () => press('backspace'),
      fill: () => press('f'),
      clear: () => terminal.control('u') && terminal.settled(),
      undo: () => press('arrowdown'),
      submit: () => press('enter'),
      resign: () => isAsking() || press('x'),
      confirm: () => isAsking() && press('x'),
      cancel: () => isAsking() && press('escape'),
      restart: () => press('n'),
      read() {
        const screen = terminal.screen();
        const slots = screen.match(/> \d │ (.*?) │/)?.[1].match(/.{3} ?/g) ?? [];
        return {
          ...endingIn(screen),
          turns: turnsIn(screen),
          row: slots.map((slot) => slot[1]).join(''),
          cursor: slots.findIndex((slot) => slot[0] === '['),
          confirming: isAsking(),
          error: /pegs placed\.\n (?!Press X)\S/.test(screen),
        };
      },
      close: () => terminal.press('q', 'q') && terminal.ended(),
    };
  });
  expect(report).toEqual({ passed: paths.length, skipped: [] });
});
