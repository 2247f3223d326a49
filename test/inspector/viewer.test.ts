import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { formatTrigger, readChart } from '../../src/inspector/chart.js';
import { crossings as countCrossings, layOutChart } from '../../src/inspector/layout.js';
import { boardOn } from '../support/board.js';
import {
  browserTest,
  expectAccessible,
  expectNoSidewaysScroll,
  NARROWEST,
  PHONE,
  shows,
  useApp,
  useBrowser,
} from '../support/browser.js';
import { launch } from '../support/command.js';
import { openCommand } from '../support/terminal.js';

const open = useBrowser();
const address = useApp();

function viewerOn(page) {
  const viewer = page.locator('mastermind-inspector');
  const texts = (selector) => viewer.locator(selector).allTextContents();
  return {
    events: viewer.getByRole('listitem'),
    context: viewer.locator('pre'),
    press: (name) => viewer.getByRole('button', { name, exact: true }).click(),
    reveal: viewer.getByLabel('Reveal the secret'),
    html: () => viewer.evaluate(({ shadowRoot }) => shadowRoot.innerHTML),
    lit: (state, transition) =>
      expect
        .poll(async () => [...(await texts('.current .name')), (await texts('.taken text')).join(' ')])
        .toEqual([state, transition]),
  };
}

browserTest('lights the state and the transition, explains refusals, and steps back', async () => {
  const page = await open(address('inspector.html'));
  const [board, viewer] = [boardOn(page), viewerOn(page)];
  await board.start({ secret: 'RGBW' });
  await board.type('yyyy\nrg\n');
  await viewer.lit('playing', 'guess / playGuess');
  expect(await page.locator('.taken.refused').count()).toBe(1);
  await shows(viewer.events.last(), 'wrong-length: Expected 4 pegs, but got 2.');
  expect(await viewer.html()).not.toContain('RGBW');
  await viewer.reveal.check();
  await shows(viewer.context, 'secret: "RGBW"');
  await viewer.reveal.uncheck();

  await viewer.press('Back');
  await board.type('bw\n');
  await viewer.lit('playing', 'guess / playGuess');
  await shows(viewer.context, /secret: "\(hidden\)"\nturns:\n {2}{ guess: "YYYY", exact: 0, inexact: 0 }$/);
  await viewer.press('Latest');
  await viewer.lit('won', '[isSolved]');
  await shows(viewer.context, 'secret: "RGBW"');
});

browserTest('draws every transition, with no text on other text and no line through a box', async () => {
  const page = await open(address('inspector.html'));
  const { labels, overlaps, crossings } = await page.locator('mastermind-inspector svg').evaluate((svg) => {
    const groups = [...svg.querySelectorAll('.state, .label')];
    const boxes = groups.map((group) => group.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const boxesUnder = (path) => {
      const points = Array.from({ length: 200 }, (_, at) =>
        path.getPointAtLength((path.getTotalLength() * at) / 199).matrixTransform(svg.getScreenCTM()),
      );
      // A line ends on the border of a state, but must keep clear of a label.
      return boxes.filter((box, index) => {
        const gap = groups[index].matches('.label') ? 4 : -2;
        return points.some(({ x, y }) =>
          meet(box, { left: x - gap, right: x + gap, top: y - gap, bottom: y + gap }),
        );
      });
    };
    return {
      labels: [...svg.querySelectorAll('.label, .internal')].map((group) =>
        group.textContent.replace(/\s+|\/.*/g, ''),
      ),
      overlaps: boxes.flatMap((a, index) => boxes.slice(index + 1).filter((b) => meet(a, b))).length,
      crossings: [...svg.querySelectorAll('.arrow > :first-child')].map((path) => boxesUnder(path).length),
    };
  });
  expect(labels.sort()).toEqual(
    readChart()
      .transitions.map((transition) => formatTrigger(transition).replace(' ', ''))
      .sort(),
  );
  expect(overlaps).toBe(0);
  expect(countCrossings(layOutChart(readChart()))).toBe(0);
  // Each line passes under its own label alone.
  expect(new Set(crossings)).toEqual(new Set([1]));
});

browserTest('keeps the last 200 events, and shows them as text', async () => {
  const page = await open(address('inspector.html'));
  await boardOn(page).start({}, Array(300).fill('<img src=x>'));
  await shows(viewerOn(page).events.last(), /^302\s+guess "<img src=x>"/);
  expect(await viewerOn(page).events.count()).toBe(200);
});

browserTest.each([{ colorScheme: 'light' }, { colorScheme: 'dark', ...NARROWEST }])(
  'axe finds nothing (%#)',
  async (options) => {
    const page = await open(address('inspector.html'), options);
    await boardOn(page).type('1122\n3\n');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  },
);

async function inspectedGame() {
  const game = launch(['play', '--inspect', '--json', '--secret', 'RGBW']);
  await expect.poll(game.stderr).toMatch(/^Inspector: http:\/\/127\.0\.0\.1:\d+\/\n/);
  return { ...game, url: game.stderr().match(/http\S+/)[0] };
}

browserTest('play --inspect streams to viewers that come late, reload and leave', async () => {
  const { ask, url, exited } = await inspectedGame();
  await ask('YYYY');
  const [page, leaver] = [await open(url), await open(url)];
  const viewer = viewerOn(page);
  await shows(viewer.events, /start "\(hidden\)"[\s\S]*guess "YYYY"/);
  await leaver.close();
  await ask('RG');
  await page.reload();
  await viewer.lit('playing', 'guess / playGuess');
  await viewer.reveal.check();
  await shows(viewer.context, 'secret: "RGBW"');
  expect(await viewer.events.count()).toBe(4);
  await expectAccessible(page);

  await ask('RGBW');
  expect(await exited).toBe(0);
  await viewer.lit('won', '[isSolved]');
  await shows(page.getByRole('status'), 'The program has ended');
  await viewer.reveal.uncheck();
  await shows(viewer.events, 'start "(hidden)"');
  await viewer.reveal.check();
  await shows(viewer.events, 'start "RGBW"');
});

browserTest.for([
  ['ended', (child) => child.stdin.end()],
  ['been killed', (child) => child.kill('SIGKILL')],
])('a masked page cannot reveal once the program has %s', async ([, stop]) => {
  const { url, child } = await inspectedGame();
  const viewer = viewerOn(await open(url, { expectedNoise: /net::ERR_/ }));
  await shows(viewer.events, 'start "(hidden)"');
  expect(await viewer.reveal.isEnabled()).toBe(true);
  stop(child);
  await expect.poll(() => viewer.reveal.isDisabled()).toBe(true);
});

browserTest('the live page fits a laptop, however many events there are', async () => {
  const { url, child } = await inspectedGame();
  child.stdin.write('RG\n'.repeat(40));
  const page = await open(url, { viewport: { width: 1280, height: 800 } });
  await expect.poll(() => viewerOn(page).events.count()).toBe(42);
  const { y, height } = await viewerOn(page).events.last().boundingBox();
  expect(y + height).toBeLessThan(800);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
});

browserTest('on a phone, the chart scrolls to the lit state', async () => {
  const page = await open(address('inspector.html'), PHONE);
  const isInSight = async (state) => {
    const { x, width } = await page.locator('.state.current', { hasText: state }).boundingBox();
    return x >= 0 && x + width <= PHONE.viewport.width;
  };
  await boardOn(page).start({ secret: 'RGBW', rules: { maxGuesses: 1 } }, ['YYYY']);
  expect(await isInSight('lost')).toBe(true);
  await viewerOn(page).press('Back');
  expect(await isInSight('playing')).toBe(true);
  await boardOn(page).start({ secret: 'RGBW' }, ['RGBW']);
  await viewerOn(page).press('Latest');
  expect(await isInSight('won')).toBe(true);
});

test('no page of the live server installs the offline app', async () => {
  const { url } = await inspectedGame();
  const page = await (await fetch(url)).text();
  expect(page).toContain('Mastermind inspector');
  expect(page).not.toMatch(/registerSW|manifest/);
  expect((await fetch(`${url}index.html?from=home`)).status).toBe(404);
});

test('the stream keeps the secret back, and refuses other sites', async () => {
  const { url, child } = await inspectedGame();
  const get = async (headers) => (await once(request(`${url}steps`, { headers }).end(), 'response'))[0];
  expect((await get({ host: 'example.com' })).statusCode).toBe(403);
  expect((await get({ origin: 'http://example.com' })).statusCode).toBe(403);
  const stream = await get({});
  child.stdin.end('YYYY\n');
  const text = (await stream.toArray()).join('');
  expect(text).toContain('YYYY');
  expect(text).not.toContain('RGBW');
});

test('the board shows the address', () =>
  openCommand(['--inspect']).shows(/Inspector: http:\/\/127\.0\.0\.1:\d+\/[\s\S]*Guess 1 of 10/));
