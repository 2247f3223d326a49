import { execFileSync } from 'node:child_process';
import { here, median, report } from './measure.js';

const GAMES = 200;
const FIRST_CALL = `
  import { chooseGuess } from 'mastermind-machine/solver';
  const start = performance.now();
  await chooseGuess(JSON.parse(process.argv[1]));
  console.log(performance.now() - start);`;

const node = (...args) => JSON.parse(execFileSync(process.execPath, args, { cwd: here('..') }));
const firstCall = (position) =>
  median([1, 2, 3].map(() => node('--input-type=module', '-e', FIRST_CALL, position)));

const LETTERS = 'RBGWPYOCMK';
const rows = (text) =>
  [...text.matchAll(/(\w+)=(\d+),(\d+)/g)].map(([, guess, exact, inexact]) => ({
    guess,
    exact: Number(exact),
    inexact: Number(inexact),
  }));

/** Positions on 10 x 10 that are hard for the constraint search, and that the default strategy's games do not reach. */
const HARD_POSITIONS = {
  'contradictory rows': Array.from(LETTERS, (_, row) => ({
    guess: LETTERS.slice(row) + LETTERS.slice(0, row),
    exact: row ? 1 : 2,
    inexact: row ? 6 : 5,
  })),
  'a contradiction in two rows': rows('RRRRRBBBBB=2,0 BBBBBRRRRR=2,0'),
  'ten guesses of every color':
    rows(`OPMBCKYRGW=1,6 CKOYPMBRWG=3,4 YCPWOMKRBG=4,3 RCPYOMBWGK=1,6 WRKMCPOBGY=1,6
    OGPYBCKRWM=1,6 MROKGYPBWC=1,6 CMROKGBYWP=0,7 YMRWOPCKBG=3,4 RBYPMGKOWC=2,5`),
  'many codes, thinly spread': rows('BMGCPKYORW=1,5 BOWCGPRKYM=2,4 GMCKWBORYP=2,4 MRCGKYBWPO=1,5'),
};

for (const [name, turns] of Object.entries(HARD_POSITIONS)) {
  const position = JSON.stringify({ rules: { pegs: 10, colors: 10 }, turns });
  report(`10 x 10, ${name}`, firstCall(position), 'ms', { atMost: 1000 });
}

for (const [pegs, colors, atMost] of [
  [4, 6, 50],
  [5, 8, 250],
  [6, 9, 1000],
  [8, 10, 1000],
  [10, 10, 1000],
]) {
  const { lengths, slowest, megabytes } = node(here('hint-games.js'), pegs, colors, GAMES);
  report(`${pegs} x ${colors}, ${GAMES} games, average`, lengths.reduce((a, b) => a + b) / GAMES, 'guesses');
  report('  worst game', Math.max(...lengths), 'guesses', { atMost: 20 });
  report('  slowest hint after the opening', slowest.time, 'ms', { atMost });
  report("  that hint as a process's first call", firstCall(slowest.position), 'ms', { atMost });
  report(
    "  the opening as a process's first call",
    firstCall(JSON.stringify({ rules: { pegs, colors } })),
    'ms',
    { atMost },
  );
  report('  peak memory', megabytes, 'MB', { atMost: pegs <= 5 ? 150 : 500 });
}
