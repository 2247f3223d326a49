// The session's paths, against the terminal game, the app and the example site. The last two use IndexedDB.
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatGameId } from '../../src/record/index.js';
import { generateSessionPaths, runPaths } from '../../src/testing/index.js';
import { press } from '../support/app.js';
import {
  appUrl,
  browserTest,
  expectAccessible,
  expectNoSidewaysScroll,
  NARROWEST,
  openPage,
  shows,
} from '../support/browser.js';
import { endingIn, turnsIn } from '../support/drivers.js';
import { useBuiltExamples } from '../support/examples-server.js';
import { exported, statistics } from '../support/in-process.js';
import { runScripted } from '../support/scripted-terminal.js';

// The shortest rows and games keep these paths quick. session-paths.test.ts has longer ones.
const paths = generateSessionPaths({ rules: { pegs: 2, maxGuesses: 2 } });
const ALL_PASS = { passed: paths.length, skipped: [] };

const byKeys = (pressKey) => ({
  place: (color) => pressKey(color.toLowerCase()),
  remove: () => pressKey('Backspace'),
  submit: () => pressKey('Enter'),
  resign: () => pressKey('x'),
  confirm: () => pressKey('x'),
});

test('the terminal game', async () => {
  const report = await runPaths(paths, () => {
    rmSync(`${process.env.MASTERMIND_HOME}/games`, { recursive: true, force: true });
    let terminal: ReturnType<typeof runScripted>;

    async function launch(args) {
      await terminal?.interrupt();
      terminal = runScripted(args);
      await terminal.settled();
    }

    return {
      ...byKeys((key) => terminal.press(key.toLowerCase())),
      start: ({ secret }) => launch(['--secret', secret, '--pegs', '2', '--max-guesses', '2']),
      async hint() {
        await terminal.press('?');
        await expect.poll(terminal.screen, { interval: 5 }).toContain('again to use it');
      },
      async reload() {
        await launch([]);
        // A finished game must not be offered. One that was left for another may be, and is declined.
        if (!terminal.screen().includes('Resume this')) return;
        const [latest] = (await exported('--all')).slice(-1);
        await terminal.press(latest.endedAt ? 'n' : 'y');
      },
      async read() {
        const screen = terminal.screen();
        const slots = screen.match(/> ?\s\d │ (.*?) │/)?.[1].match(/.{3} ?/g) ?? [];
        const { played, won, currentStreak, bestStreak } = await statistics();
        return {
          ...endingIn(screen),
          turns: turnsIn(screen),
          row: slots.map((slot) => slot[1]).join(''),
          statistics: { played, won, currentStreak, bestStreak },
        };
      },
      close: () => terminal.interrupt(),
    };
  });
  expect(report).toEqual(ALL_PASS);
});

const linkTo = (game) => `#game=${formatGameId(game).value}`;

/** Runs in the app's page. The board is read from the screen, and the rest from the session that the dialogs draw. */
async function readApp() {
  const { session, shadowRoot: root } = document.querySelector('mastermind-board');
  const { value: totals } = await session.statistics();
  const pegsIn = (box) => [...box.querySelectorAll('[part~=peg]')].map((peg) => peg.textContent).join('');
  const count = (row, kind) => row.querySelectorAll(`[part~=mark][part~=${kind}]`).length;
  return {
    statusLine: root.querySelector('[role=status]').textContent,
    turns: [...root.querySelectorAll('[part~=played]')].map((row) => ({
      guess: pegsIn(row),
      exact: count(row, 'exact'),
      inexact: count(row, 'inexact'),
    })),
    row: [...root.querySelectorAll('[part~=slot]')].map((slot) => pegsIn(slot) || '_').join(''),
    hints: session.getState().record.hints,
    statistics: totals,
  };
}

browserTest('the app', async () => {
  const page = await openPage(appUrl());
  const board = page.locator('mastermind-board');
  const driver = {
    ...byKeys((key) => page.keyboard.press(key)),
    start: (game) => board.evaluate(({ session }, options) => session.open(options), game),
    async hint() {
      await page.keyboard.press('?');
      await page.getByRole('button', { name: 'Use', exact: true }).waitFor();
    },
    async reload() {
      await page.reload({ waitUntil: 'commit' });
      await board.getByRole('status').waitFor();
    },
    async read() {
      const { statusLine, ...shown } = await page.evaluate(readApp);
      return { ...endingIn(statusLine), ...shown };
    },
    close: () => board.evaluate(({ session }) => session.delete('all')),
  };
  expect(await runPaths(paths, () => driver, { shrink: false })).toEqual(ALL_PASS);
});

const built = useBuiltExamples();

/** Runs in the site's page, and knows only what a player sees. */
async function readSite() {
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.querySelector('[aria-busy=true]'));
  const all = (selector, box = document) => [...box.querySelectorAll(selector)];
  const pegsIn = (box) =>
    all('.peg', box)
      .map((peg) => peg.textContent || '_')
      .join('');
  const [played, won, currentStreak, bestStreak] = all('.statistics dd').map((dd) => Number(dd.textContent));
  const hints = document.querySelector('.hints');
  return {
    statusLine: document.querySelector('[role=status]').textContent,
    turns: all('.played li').map((row) => ({
      guess: pegsIn(row),
      exact: all('.exact', row).length,
      inexact: all('.inexact', row).length,
    })),
    row: pegsIn(document.querySelector('.current')),
    statistics: { played, won, currentStreak, bestStreak },
    ...(hints && { hints: Number(hints.textContent) }),
  };
}

browserTest('the example site, which a server renders first', async () => {
  const page = await openPage(built('site/'), NARROWEST);
  const html = await (await page.request.get(built('site/'))).text();
  expect(html).toMatch(/<h1>Crack the code<\/h1>.*Guess 1 of 10/s);

  const puzzle = page.locator('.puzzle .mastermind');
  const driver = {
    ...byKeys((key) => puzzle.press(key)),
    async start(game) {
      await puzzle.waitFor();
      await page.evaluate((link) => location.assign(link), linkTo(game));
      await page.waitForURL(built('site/'));
    },
    async hint() {
      await press(page, 'Hint');
      await page.getByRole('button', { name: 'Use the hint' }).waitFor();
    },
    async reload() {
      await page.reload({ waitUntil: 'commit' });
      await puzzle.waitFor();
    },
    async read() {
      const { statusLine, ...shown } = await page.evaluate(readSite);
      return { ...endingIn(statusLine), ...shown };
    },
    async close() {
      await page.evaluate(() => void indexedDB.deleteDatabase('mastermind-machine/puzzle-site'));
      await driver.reload();
    },
  };
  expect(await runPaths(paths, () => driver, { shrink: false })).toEqual(ALL_PASS);

  await press(page, "Today's puzzle");
  await puzzle.pressSequentially('xx');
  await press(page, 'Review');
  await shows(page.getByRole('region', { name: 'Coach' }), 'The solver finds this code in');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  // The totals follow a game that ends in another tab.
  const played = page.locator('.statistics dd').first();
  await shows(played, /^1$/);
  const tab = await page.context().newPage();
  await tab.goto(built('site/'));
  await tab.locator('.puzzle .mastermind').pressSequentially('xx');
  await shows(played, /^2$/);
});
