// Helpers for timing `deep` and `optimal` as whole processes. `check tree` replays each resulting tree.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, here, report, timeProcesses } from './measure.js';

const commandFor = (line) => ({ args: [COMMAND, ...line.split(' ')] });

/** Plays every secret once, and reports the time, the memory and the total that the tree really has. */
export function reportSearch(strategy, rules, maxTotal) {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));
  const tree = join(folder, 'tree.json');
  const search = commandFor(`strategy ${strategy} ${rules} --json`);
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [
    '--require',
    here('peak-memory.cjs'),
    ...search.args,
    '--tree',
    tree,
  ]);
  report(`${strategy} ${rules}`, (performance.now() - start) / 1000, 's');

  const { total, worst } = JSON.parse(stdout);
  const replay = JSON.parse(
    spawnSync(process.execPath, [...commandFor(`check tree ${rules} --json`).args, tree]).stdout,
  );
  rmSync(folder, { recursive: true });
  if (!replay.passed || replay.total !== total)
    throw new Error(`It printed a total of ${total}, but its tree has ${replay.total}.`);
  const name = `  total of ${replay.checked} games, the worst in ${worst}`;
  report(name, total, 'guesses', { atMost: maxTotal, digits: 6 });
  report('  peak memory', Number(stderr), 'MB');
}

export function reportTimes(lines, rounds = 3) {
  const times = timeProcesses(lines.map(commandFor), rounds);
  for (const [index, line] of lines.entries()) report(line, times[index] / 1000, 's');
  return times;
}
