// What threads gain, on short work and on long, and positions that are hard for their size.
import { report } from './measure.js';
import { reportTimes } from './searches.js';

const LARGE = '--pegs 5 --colors 8';

/** Each work, the number of runs, and the least that the default threads must gain over one. */
const WORKS = [
  ['optimal --pegs 5 --colors 5', 11, 0.95],
  ['optimal --colors 10 --no-duplicates', 7, 0.95],
  ['optimal --pegs 6 --colors 4', 5, 0.95],
  [`deep ${LARGE}`, 3, 0.95],
  ['optimal --pegs 5 --colors 6', 3, 1.5],
];

for (const [work, rounds, minGain] of WORKS) {
  const [together, alone] = reportTimes([`strategy ${work}`, `strategy ${work} --threads 1`], rounds);
  report('  one thread over all', alone / together, 'times', { atLeast: minGain });
}

reportTimes([
  'assist --pegs 10 --colors 4 --strategy optimal GRWWBRBWBR=5,4 GGBRRRBGGR=4,3 GGRWBWWWRR=1,7',
  `assist ${LARGE} --strategy optimal RROBY=2,0 GYGPC=1,2`,
  'strategy optimal --pegs 10 --colors 2',
  'strategy optimal --pegs 6 --colors 6 --no-duplicates',
]);
