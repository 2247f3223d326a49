import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, report, timeProcesses } from './measure.js';

const home = mkdtempSync(join(tmpdir(), 'mastermind-bench-'));
const [bare, score, play] = timeProcesses(
  [
    { args: ['-e', '0'] },
    { args: [COMMAND, 'score', 'RGBR', 'RRGR'] },
    {
      args: [COMMAND, 'play', '--secret', 'RGBR'],
      input: 'RGBR\n',
      env: { ...process.env, MASTERMIND_HOME: home },
    },
  ],
  31,
);
rmSync(home, { recursive: true });
report('bare node', bare, 'ms');
report('mastermind score, above bare node', score - bare, 'ms', { atMost: 100 });
report('mastermind play, a saved guess, above bare node', play - bare, 'ms', { atMost: 100 });
