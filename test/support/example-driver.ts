// Runs inside an example's page, so that a thousand steps cost one round trip. It knows only what a player sees or hears.
import { palette } from 'mastermind-machine/core';
import { runPaths } from 'mastermind-machine/testing';
import { endingIn } from './drivers.js';

const all = (selector, box = document) => [...box.querySelectorAll(selector)];
const root = () => document.querySelector('.mastermind');
const textAt = (selector) => root().querySelector(selector).textContent;
const pegsIn = (box) =>
  all('.peg', box)
    .map((peg) => peg.textContent || '_')
    .join('');
const slots = () => all('.current button');
const buttonNamed = (name) =>
  all('button').find((button) => (button.ariaLabel ?? button.textContent) === name);

/** Each framework draws in a microtask. Waiting no longer than that spares the browser a paint for each step. */
const drawn = () => new Promise(queueMicrotask);

/** As a screen reader presses a button: it has the focus, and there is no mouse. */
async function click(button) {
  if (!button?.checkVisibility()) return;
  button.focus({ preventScroll: true });
  button.click();
  await drawn();
}

function read() {
  if (!root().contains(document.activeElement) || !document.activeElement.checkVisibility())
    throw new Error('The board has lost the focus.');
  const status = textAt('[role=status]');
  const secret = pegsIn(root().querySelector('.secret'));
  const confirming = buttonNamed('Confirm') !== undefined;
  return {
    ...endingIn(status),
    secret: secret.includes('_') ? undefined : secret,
    turns: all('.played li').map((row) => ({
      guess: pegsIn(row),
      exact: all('.exact', row).length,
      inexact: all('.inexact', row).length,
    })),
    error: !/^(|Give up and see the code\?|This is your last guess\.)$/.test(textAt('[role=alert]')),
    row: slots().map(pegsIn).join(''),
    cursor: slots().findIndex((slot) => slot.ariaCurrent === 'true'),
    confirming,
  };
}

const buttons = {
  place: (color) => click(buttonNamed(palette(10).find(({ letter }) => letter === color).name)),
  select: (index) => click(slots()[index]),
  copyRow: (row) => click(all('.played button')[row - 1]),
  remove: () => click(buttonNamed('Delete')),
  ...Object.fromEntries(
    ['Fill', 'Clear', 'Undo', 'Submit', 'Resign', 'Confirm', 'Cancel'].map((name) => [
      name.toLowerCase(),
      () => click(buttonNamed(name)),
    ]),
  ),
  async restart() {
    const again = root().querySelector('.primary');
    while (again.ariaDisabled === 'true') await new Promise(requestAnimationFrame);
    await click(again);
  },
};

const wholeMoves = {
  async guess(code) {
    await buttons.clear();
    for (const color of code) await buttons.place(color);
    await buttons.submit();
  },
  resign: () => buttons.resign().then(buttons.confirm),
};

globalThis.runExamplePaths = async ({ boardPaths, lifecyclePaths }) => {
  // The page's own module, already running: it holds the game that the board was given.
  const { game, series } = await import(/* @vite-ignore */ new URL('main.js', location.href).href);
  const asHost = (act) => async (options) => {
    root().focus();
    act(options);
    await drawn();
  };
  const host = game
    ? { start: asHost(game.start), reset: asHost(game.reset) }
    : { start: asHost((deal) => series.send({ type: 'start', ...deal })) };
  const run = (paths, actions) =>
    runPaths(paths, async () => {
      await host.reset?.();
      return { ...host, ...actions, read };
    });
  return {
    board: await run(boardPaths, buttons),
    lifecycle: await run(lifecyclePaths, wholeMoves),
  };
};
