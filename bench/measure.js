import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const COMMAND = here('../dist/mastermind.cjs');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Median milliseconds for each whole process. They take turns, so that a busy moment hits all alike. */
export function timeProcesses(processes, rounds) {
  const times = processes.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { file = process.execPath, args, ...options }] of processes.entries()) {
      const start = performance.now();
      const { status, stderr } = spawnSync(file, args, options);
      times[index].push(performance.now() - start);
      if (status !== 0) throw new Error(`${[file, ...args].join(' ')} failed: ${stderr}`);
    }
  }
  return times.map(median);
}

export function report(name, value, unit, { atMost, atLeast, digits = 3 } = {}) {
  const format = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: digits });
  const limit = atMost ?? atLeast;
  const isMet = atMost === undefined ? value >= atLeast : value <= atMost;
  const target =
    limit === undefined
      ? ''
      : `${isMet ? 'meets' : 'MISSES'} ${atMost === undefined ? '≥' : '≤'} ${format(limit)}`;
  console.log(`  ${name.padEnd(46)}${format(value).padStart(9)} ${unit.padEnd(18)}${target}`.trimEnd());
}

export const options = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string', multiple: true, default: [] } },
});
