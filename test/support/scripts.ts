// Small programs to grade, written as scripts for Node.
import { run } from './command.js';

/** What the scripts build on: a right scorer, the codes of 2 pegs and 3 colors, and input that blocks. */
export const PRELUDE = `
  const fs = require('node:fs');
  const score = (s, g) => { const exact = [...s].filter((c, i) => c === g[i]).length;
    return [exact, [...new Set(g)].reduce((n, c) => n + Math.min(s.split(c).length, g.split(c).length) - 1, -exact)]; };
  const codes = [...'RBG'].flatMap((a) => [...'RBG'].map((b) => a + b));
  const say = (text) => fs.writeSync(1, text);
  const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  const all = () => fs.readFileSync(0, 'utf8').split('\\n').slice(0, -1);
  const read = () => { const byte = Buffer.alloc(1); let line = '';
    while (fs.readSync(0, byte) || process.exit(1)) { if (byte[0] === 10) return line; line += byte; } };
  const scorer = (show) => all().forEach((line) => say(show(...score(...line.split(' ')), line) + '\\n'));
  const play = (show, hear = () => read().split(' ')) => { for (let left = codes; ; ) { const guess = left[0]; show(guess);
    const answer = hear().join(); if (answer === '2,0') return guess;
    left = left.filter((code) => score(code, guess).join() === answer); } };
`;
export const SMALL = ['--pegs', '2', '--colors', '3'];

export function check(kind, script, ...flags) {
  const { status, stdout } = run([
    'check',
    kind,
    '--json',
    ...SMALL,
    ...flags,
    '--',
    process.execPath,
    '-e',
    PRELUDE + script,
  ]);
  return { status, ...JSON.parse(stdout) };
}

/** Only for programs that never answer. The others get the usual time. */
export const BRIEF = ['--timeout', '5'];

/** Some checks sit out several timeouts, and others start dozens of processes. */
export const PATIENT = { testTimeout: 300_000 };
