// A whole contest in Chromium, on the pages of a real `mastermind host --contest`.
import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { expect } from 'vitest';
import { boardOn } from '../support/board.js';
import {
  browserTest,
  expectAccessible,
  expectNoSidewaysScroll,
  NARROWEST,
  openPage,
  shows,
  textOf,
} from '../support/browser.js';
import { ROOT } from '../support/command.js';
import { launchContest } from '../support/hosts.js';

const expectedNoise = /Failed to load resource/;
const FLAGS = ['--rounds', '2', '--minutes', '10', '--pegs', '2', '--colors', '2', '--max-guesses', '5'];
const ODD_NAME = '=<b>"Bo"</b>, of the very long name';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowsOf = async (page) => (await page.locator('tbody tr').allInnerTexts()).map((row) => row.split('\t'));

async function join(page, name) {
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
}

/** Tries each of the four codes until one wins. Resolves to the number of guesses. */
async function solve(page) {
  const board = boardOn(page);
  await board.says('Guess 1');
  for (const [index, code] of ['11', '12', '21', '22'].entries()) {
    await board.type(`${code}\n`);
    await board.says(new RegExp(`You won|Guess ${index + 2}`));
    if ((await textOf(board.status)).includes('You won')) return index + 1;
  }
  throw new Error('No code won.');
}

browserTest(
  'an organizer and three players hold a contest, through a reload and a restart of the server',
  async () => {
    const server = await launchContest(FLAGS);
    const organizer = await openPage(server.organizerLink, { expectedNoise });
    await shows(organizer.locator('.link a'), new RegExp(`^${server.url}$`));
    expect(organizer.url()).not.toContain(server.key);
    const drawn = await organizer.locator('.qr-code path').getAttribute('d');
    const { data } = encode(server.link, { ecc: 'M', border: 4 });
    const darkModules = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])));
    expect(drawn.match(/\d+ \d+/g)).toEqual(darkModules);

    const ann = await openPage(server.url, { ...NARROWEST, expectedNoise });
    const bo = await openPage(server.link, { expectedNoise });
    const cy = await openPage(server.link, { locale: 'de', expectedNoise });
    await join(ann, 'Ann');
    await shows(ann.getByRole('status'), 'You are in, Ann');
    await join(bo, 'ann');
    await shows(bo.getByRole('alert'), 'Another player has that name');
    // The host takes this join, but its answer is lost.
    await bo.route('**/players', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await join(bo, ODD_NAME);
    await shows(organizer.locator('.names'), 'very long name');
    await bo.reload();
    await join(bo, ODD_NAME);
    await shows(bo.getByRole('status'), 'You are in');
    await join(cy, 'Rude');
    await button(organizer, 'Remove Rude').click();
    await button(organizer, 'Remove').click();
    await shows(cy.getByRole('alert'), 'aus dem Wettbewerb entfernt');
    await join(cy, 'Cy');
    await expect.poll(() => organizer.locator('.names li').allInnerTexts()).toEqual(['Ann', ODD_NAME, 'Cy']);
    await expectAccessible(organizer);

    await button(organizer, 'Start the contest').click();
    let annsGuesses = await solve(ann);
    await shows(ann.getByRole('timer'), /^9:\d\d$/);
    await boardOn(ann).button('Next code').tap();
    await shows(ann.locator('p.caption'), 'Code 2 of 2');
    await boardOn(ann).pick('B', 'tap');
    await ann.reload();
    await shows(ann.locator('p.caption'), 'Code 2 of 2');
    await expect.poll(boardOn(ann).row).toBe('B_');
    await boardOn(ann).button('Clear').tap();
    await expectAccessible(ann);
    await expectNoSidewaysScroll(ann);

    await server.kill();
    await shows(bo.getByRole('alert'), 'not answering');
    await launchContest(FLAGS, server.port);
    await organizer.reload();
    annsGuesses += await solve(ann);
    await shows(ann.locator('.introduction'), /played all your codes.\s+Rank 1 of 3/);
    expect(await boardOn(ann).button('Next code').count()).toBe(0);
    const bosGuesses = await solve(bo);
    await boardOn(cy).says('Versuch 1');
    await expect
      .poll(async () => (await rowsOf(organizer)).map((cells) => cells.slice(0, 4)))
      .toEqual([
        ['1', 'Ann', '2', String(annsGuesses)],
        ['2', ODD_NAME, '1', String(bosGuesses)],
        ['3', 'Cy', '0', '0'],
      ]);

    await button(organizer, 'Close the contest').click();
    await button(organizer.getByRole('dialog'), 'Close the contest').click();
    await shows(cy.getByRole('status'), /beendet\s+Platz 3 von 3/);
    await shows(organizer.locator('.invitation'), 'has closed');
    await expectAccessible(organizer);
    const download = organizer.waitForEvent('download');
    await button(organizer, 'Download results (CSV)').click();
    const csv = Buffer.concat(await (await (await download).createReadStream()).toArray()).toString();
    expect(csv.replace(/,[\d.]+\r\n/g, '\n').split('\n')).toEqual([
      '\ufeffrank,name,solved,guesses,seconds\r',
      `1,"Ann",2,${annsGuesses}`,
      `2,"'=<b>""Bo""</b>, of the very long name",1,${bosGuesses + 6}`,
      '3,"Cy",0,12',
      '',
    ]);

    // Spanish has the longest headings, and the organizer's table has the most columns.
    const phone = await openPage(server.organizerLink, { ...NARROWEST, locale: 'es', expectedNoise });
    const nameCell = await phone.getByRole('rowheader', { name: 'Ann' }).boundingBox();
    expect(nameCell.width).toBeGreaterThan(110);
    await expectNoSidewaysScroll(phone);

    await bo.goto(server.link.replace('contest.html', 'organizer.html'));
    await shows(bo.getByRole('alert'), "not the organizer's link");
    await bo.goto(`${server.link}&host=https://elsewhere.test/`);
    await shows(bo.getByRole('alert'), 'link is incomplete');
  },
);

browserTest("the contest's sentences are in none of the scripts that the other pages load or cache", () => {
  const scriptsIn = (folder) =>
    readdirSync(`${ROOT}dist/web/${folder}`).map((name) =>
      readFileSync(`${ROOT}dist/web/${folder}/${name}`, 'utf8'),
    );
  expect(scriptsIn('contest').join()).toContain('Scan to join');
  expect([...scriptsIn('assets'), ...scriptsIn('languages')].join()).not.toMatch(
    /Scan to join|Wettbewerb|\.\.\/contest\//,
  );
  expect(readFileSync(`${ROOT}dist/web/sw.js`, 'utf8')).not.toContain('contest/');
});
