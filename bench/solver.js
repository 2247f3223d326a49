// Times the `strategy` command as whole processes. `--against WORK=COMMAND` also times another program on one of the
// works below, alternating with ours so that both see the same load.
import { spawnSync } from 'node:child_process';
import { COMMAND, here, options, report, timeProcesses } from './measure.js';

const LARGE = '--pegs 5 --colors 8';

/** Each work's arguments, and how many times as fast as the quickest outside command it must be. */
const WORKS = {
  'knuth-4x7': { line: 'knuth --colors 7', textbook: ['4', '7'] },
  knuth: { line: `knuth ${LARGE} --opening RRBBG`, mustLead: 4.5 },
  'most-parts': { line: `most-parts ${LARGE}`, mustLead: 4.5 },
  entropy: { line: `entropy ${LARGE}`, mustLead: 5 },
  'entropy-6x7': { line: 'entropy --pegs 6 --colors 7', mustLead: 7, isLong: true },
  'optimal-4x6': { line: 'optimal', mustLead: 0.5 },
  'optimal-4x7': { line: 'optimal --colors 7', mustLead: 10, isLong: true },
  'bulls-and-cows': { line: 'optimal --colors 10 --no-duplicates', mustLead: 10, isLong: true },
};

const outside = options.values.against.map((text) => text.match(/^([^=]*)=?(.*)$/s).slice(1));
const unknownWork = outside.find(([name]) => !(name in WORKS));
if (unknownWork)
  throw new Error(`There is no work "${unknownWork[0]}". The works are ${Object.keys(WORKS).join(', ')}.`);

const reportOneRun = (name, args) => report(name, timeProcesses([{ args }], 1)[0] / 1000, 's');

for (const [name, { line, textbook, mustLead, isLong }] of Object.entries(WORKS)) {
  const args = [COMMAND, 'strategy', ...line.split(' ')];
  const rivals = outside
    .filter(([work]) => work === name)
    .map(([, file]) => ({ file, args: [], shell: true, stdio: 'ignore' }));
  const [simd, ...theirs] = timeProcesses([{ args }, ...rivals], isLong ? 1 : 7);
  report(`${name}, SIMD kernel`, simd / 1000, 's');
  for (const [index, time] of theirs.entries()) report(`  outside command ${index + 1}`, time / 1000, 's');
  if (theirs.length > 0)
    report('  lead over the quickest of them', Math.min(...theirs) / simd, 'times', { atLeast: mustLead });

  if (!isLong)
    reportOneRun('  plain kernel, one thread, one run', [
      '--require',
      here('without-wasm.cjs'),
      ...args,
      '--threads',
      '1',
    ]);
  if (textbook) reportOneRun('  textbook baseline, one run', [here('textbook.js'), ...textbook]);
  const { stderr } = spawnSync(process.execPath, ['--require', here('peak-memory.cjs'), ...args]);
  report('  peak memory', Number(stderr), 'MB', { atMost: 500 });
}
