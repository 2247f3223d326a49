// The terminal game with storage and a coach that a test can delay and break.
import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { answer } from '../../src/coach/questions.js';
import { KEY } from '../support/emulator.js';
import { exported, openInProcess, runInProcess } from '../support/in-process.js';
import { gated } from '../support/session.js';

const GAME = ['--secret', 'RGBR'];

/** Options for a command whose saves wait until the test lets each one pass or fail. */
function slowSaves() {
  let save: ReturnType<typeof gated>;
  function withGatedWrites(games) {
    save = gated(games.write);
    // A game is also saved at its first peg, which has no feedback to wait for.
    const write = (entries) => (entries[0].record.moves.length > 0 ? save : games.write)(entries);
    return { ...games, write };
  }
  return {
    storage: (real) => ({ ...real, openGames: Effect.map(real.openGames, withGatedWrites) }),
    saves: () => save?.calls ?? [],
  };
}

async function openBoard(options = {}) {
  const terminal = openInProcess(GAME, options);
  await terminal.shows('Guess 1 of');
  return terminal;
}

test('the board shows no feedback before it is saved, and keeps the keys typed meanwhile', async () => {
  const { storage, saves } = slowSaves();
  const terminal = await openBoard({ storage });
  terminal.type('rrbb\rgg');
  await expect.poll(() => saves().length).toBe(1);
  expect(terminal.screen()).not.toContain('2 exact');
  saves()[0].pass();
  await terminal.shows(/2 exact, 1 inexact[\s\S]*Guess 2 of 10. 2 of 4/);
});

test('nor does a game that is played by lines', async () => {
  const { storage, saves } = slowSaves();
  const terminal = openInProcess(GAME, { storage, env: { TERM: 'dumb' } });
  terminal.type('RGBR\r');
  await expect.poll(() => saves().length).toBe(1);
  expect(terminal.output()).not.toContain('exact');
  saves()[0].fail();
  await terminal.exited;
  expect(terminal.output()).toMatch(/This game is not being saved: it broke \(.*\)\.\r\nRGBR {2}4 exact/);
});

test('the player plays on while the coach thinks, and Esc sends it away', async () => {
  const ask = gated(answer);
  const terminal = await openBoard({ coach: { ask } });
  terminal.type('?');
  await terminal.shows('Thinking…');
  terminal.type('r');
  await terminal.shows(/1 of 4 pegs placed\.\n Thinking…/);
  terminal.type(KEY.escape);
  await terminal.shows('0 of 4 pegs placed');
  terminal.type(KEY.escape);
  await expect.poll(() => ask.calls[0].args[2].signal.aborted).toBe(true);
});

test('a bot gets its one line from a coach that fails, and plays on', async () => {
  const coach = { ask: () => Promise.reject(new Error()) };
  const { stdout } = await runInProcess([...GAME, '--json'], 'hint\nRGBR\n', { coach });
  expect(stdout).toMatch(/{"error":{"code":"no-answer".*\n.*"won"}\n$/);
  expect((await exported()).hints).toBeUndefined();
});

test('at the end, one key each gives the review, the result and the statistics', async () => {
  const terminal = await openBoard();
  terminal.type('rrbb\rrgbr\r');
  await terminal.shows(/R review +S share +T statistics/);
  for (const [key, text] of [
    ['r', /^Skill \d+, luck \d+/],
    ['s', /^Mastermind: won in 2 guesses\n🟩🟩🟡➖\n🟩🟩🟩🟩\nGame 18M44-XPERH\n/],
    ['t', 'Played 1, won 1 (100%)'],
    [KEY.escape, 'You won in 2 guesses!'],
  ]) {
    terminal.type(key);
    await terminal.shows(text);
  }
});

test('a retry from the review does not count, and leads back to the original', async () => {
  const terminal = await openBoard();
  terminal.type('rrbb\ryyyy\rrgbr\rr2');
  await terminal.shows(/Practice[\s\S]*Guess 2 of 10/);
  terminal.type('rgbr\r');
  await terminal.shows(/You won in 2 guesses![\s\S]*O original game/);
  terminal.type('oq');
  await terminal.exited;
  expect(terminal.screen()).toContain('You won in 3 guesses!');
  expect(await exported('--all')).toHaveLength(1);
});

test('a finished daily puzzle shows its result', async () => {
  await runInProcess(['--daily', '2023-03-12'], 'PWPY\n');
  await openInProcess(['--daily', '2023-03-12']).shows(
    /You won in 1 guess!\n You have played the puzzle of 2023-03-12/,
  );
});
