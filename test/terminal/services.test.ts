// The terminal game with its services replaced: no process, and storage and a coach that a test can delay and break.
import { expect, test } from 'vitest';
import { answer } from '../../src/coach/questions.js';
import { exported } from '../support/records.js';
import { runScripted } from '../support/scripted-terminal.js';
import { gated } from '../support/session.js';

const GAME = ['--secret', 'RGBR'];

function withSlowSaves(options = {}) {
  const slow = {};
  const storage = (real) => ({ ...real, ...Object.assign(slow, { save: gated(real.save) }) });
  return { terminal: runScripted(GAME, { ...options, storage }), saves: slow.save.calls };
}

test('the board shows no feedback before it is saved, and keeps the keys typed meanwhile', async () => {
  const { terminal, saves } = withSlowSaves();
  terminal.type('rrbb\ngg');
  await expect.poll(() => saves.length).toBe(1);
  expect(terminal.screen()).not.toContain('2 exact');
  saves[0].pass();
  await terminal.shows(/2 exact, 1 inexact[\s\S]*Guess 2 of 10. 2 of 4/);
});

test('nor does a pipe', async () => {
  const { terminal, saves } = withSlowSaves({ piped: 'RGBR\n' });
  await expect.poll(() => saves.length).toBe(1);
  expect(terminal.output()).toBe('');
  saves[0].fail();
  await terminal.ended();
  expect(terminal.output()).toMatch(/^This game is not being saved: it broke\.\nRGBR {2}4 exact/);
});

test('the player plays on while the coach thinks, and Esc sends it away', async () => {
  const ask = gated(answer);
  const terminal = runScripted(GAME, { coach: { ask } });
  terminal.type('?');
  await terminal.shows('Thinking…');
  terminal.type('r');
  await terminal.shows(/1 of 4 pegs placed\.\n Thinking…/);
  terminal.press('escape', 'escape');
  await expect.poll(() => ask.calls[0].args[2].signal.aborted).toBe(true);
});

test('a bot gets its one line from a coach that fails, and plays on', async () => {
  const coach = { ask: () => Promise.reject(new Error()) };
  const terminal = runScripted([...GAME, '--json'], { coach, piped: 'hint\nRGBR\n' });
  await terminal.ended();
  expect(terminal.output()).toMatch(/{"error":{"code":"no-answer".*\n.*"won"}\n$/);
  expect(exported().hints).toBeUndefined();
});

test('at the end, one key each gives the review, the result and the statistics', async () => {
  const terminal = runScripted(GAME);
  terminal.type('rrbb\nrgbr\n');
  await terminal.shows(/R review +S share +T statistics/);
  for (const [key, text] of [
    ['r', /^Skill \d+, luck \d+/],
    ['s', /^Mastermind: won in 2 guesses\n🟩🟩🟡➖\n🟩🟩🟩🟩\nGame 18M44-XPERH\n/],
    ['t', 'Played 1, won 1 (100%)'],
    ['escape', 'You won in 2 guesses!'],
  ]) {
    terminal.press(key);
    await terminal.shows(text);
  }
});

test('a retry from the review does not count, and leads back to the original', async () => {
  const terminal = runScripted(GAME);
  terminal.type('rrbb\nyyyy\nrgbr\nr2');
  await terminal.shows(/Practice[\s\S]*Guess 2 of 10/);
  terminal.type('rgbr\n');
  await terminal.shows(/You won in 2 guesses![\s\S]*O original game/);
  terminal.type('oq');
  await terminal.ended();
  expect(terminal.output()).toContain('You won in 3 guesses!');
  expect(exported('--all')).toHaveLength(1);
});

test('a finished daily puzzle shows its result', async () => {
  await runScripted(['--daily', '2023-03-12'], { piped: 'PWPY\n' }).ended();
  await runScripted(['--daily', '2023-03-12']).shows(
    /You won in 1 guess!\n You have played the puzzle of 2023-03-12/,
  );
});
