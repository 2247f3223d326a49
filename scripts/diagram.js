// Rewrites the README's statechart from the built machine. A test fails while the two differ.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatTrigger, readChart } from '../dist/src/inspector/chart.js';

export function withFreshDiagram(readme) {
  const { initial, states, transitions } = readChart();
  const moves = transitions
    .filter(({ from, to }) => from !== to)
    .map((move) => `${move.from} --> ${move.to}: ${formatTrigger(move)}`);
  // Mermaid draws one loop for each state, so the events that stay share it.
  const loops = states.map((state) => {
    const staying = transitions.filter(({ from, to }) => from === state && to === state);
    return `${state} --> ${state}: ${staying.map(formatTrigger).join('<br>')}`;
  });
  const lines = ['stateDiagram-v2', 'direction LR', `[*] --> ${initial}`, ...moves, ...loops];
  return readme.replace(/(?<=^```mermaid\n)[^`]*/m, `${lines.join('\n  ')}\n`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const path = new URL('../README.md', import.meta.url);
  writeFileSync(path, withFreshDiagram(readFileSync(path, 'utf8')));
}
