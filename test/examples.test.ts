import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';

const EXPECTED = {
  'bot.js': /^(\w{4}: \d exact, \d inexact\n)+The bot won in \d guesses\.\n$/,
  'custom-puzzle.js': /^YRRB: 3 right colors, 3 in place\nYYRB: 4 right colors, 4 in place\nSolved!\n$/,
  'library-game.js': /Refused: Expected 4 pegs, but got 3\.\n[\s\S]*You won in 3 guesses!\n$/,
};

test.each(readdirSync(`${ROOT}examples`).filter((name) => /^[\w-]+\.js$/.test(name)))(
  'examples/%s runs',
  (name) => {
    expect(EXPECTED).toHaveProperty([name]);
    expect(execFileSync(process.execPath, [`${ROOT}examples/${name}`], { encoding: 'utf8' })).toMatch(
      EXPECTED[name],
    );
  },
);
