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
