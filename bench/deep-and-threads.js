// What threads gain, what `deep` costs, and positions that are hard for their size.
import { report } from './measure.js';
import { reportSearch, reportTimes } from './searches.js';

const LARGE = '--pegs 5 --colors 8';

const [entropy, deep, deepAlone] = reportTimes([
  `strategy entropy ${LARGE}`,
  `strategy deep ${LARGE}`,
  `strategy deep ${LARGE} --threads 1`,
]);
report('  deep over entropy', deep / entropy, 'times', { atMost: 30 });
report('  one thread over all', deepAlone / deep, 'times', { atLeast: 1.6 });
const [proof, proofAlone] = reportTimes([
  'strategy optimal --colors 9',
  'strategy optimal --colors 9 --threads 1',
]);
report('  one thread over all', proofAlone / proof, 'times', { atLeast: 1.6 });

await reportSearch('deep', { pegs: 5, colors: 8 }, { total: 178_900 });
await reportSearch('optimal', { pegs: 4, colors: 9 }, { total: 34_666, seconds: 330, megabytes: 1000 });

reportTimes([
  'assist --pegs 10 --colors 4 --strategy optimal GRWWBRBWBR=5,4 GGBRRRBGGR=4,3 GGRWBWWWRR=1,7',
  `assist ${LARGE} --strategy optimal RROBY=2,0 GYGPC=1,2`,
  'strategy optimal --pegs 10 --colors 2',
  'strategy optimal --pegs 6 --colors 6 --no-duplicates',
]);
