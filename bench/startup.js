import { COMMAND, report, timeProcesses } from './measure.js';

const [bare, score, play] = timeProcesses(
  [
    { args: ['-e', '0'] },
    { args: [COMMAND, 'score', 'RGBR', 'RRGR'] },
    { args: [COMMAND, 'play', '--secret', 'RGBR'], input: 'RGBR\n' },
  ],
  31,
);
report('bare node', bare, 'ms');
report('mastermind score, above bare node', score - bare, 'ms', { atMost: 75 });
report('mastermind play, one guess, above bare node', play - bare, 'ms', { atMost: 75 });
