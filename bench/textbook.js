// A one-step strategy as a textbook gives it: every guess against every candidate, no pruning.
// Usage: node bench/textbook.js PEGS COLORS. Prints Knuth's total.
import { palette, score } from 'mastermind-machine/core';

const [pegs, colors] = process.argv.slice(2).map(Number);
let codes = [''];
for (let peg = 0; peg < pegs; peg++)
  codes = codes.flatMap((code) => palette(colors).map(({ letter }) => code + letter));

function groupsOf(candidates, guess) {
  const groups = [];
  for (const code of candidates) {
    const { exact, inexact } = score(code, guess);
    groups[exact * 11 + inexact] ??= [];
    groups[exact * 11 + inexact].push(code);
  }
  return groups.filter(Boolean);
}

function total(candidates) {
  if (candidates.length === 1) return 1;
  let best = { largest: Infinity };
  for (const guess of [...candidates, ...codes]) {
    const groups = groupsOf(candidates, guess);
    const largest = Math.max(...groups.map(({ length }) => length));
    if (largest < best.largest) best = { guess, groups, largest };
  }
  return best.groups.reduce(
    (sum, group) => sum + (group[0] === best.guess ? 0 : total(group)),
    candidates.length,
  );
}

console.log(total(codes));
