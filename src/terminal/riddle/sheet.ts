// The printable sheet of riddles: one HTML file with no scripts and no links to other files.
//
// It uses no color, because most classrooms print in black and white. The solutions begin on a page of their own, so
// that a teacher can keep them back.
import { LETTERS } from '../../core/colors.js';
import { marksFor, type Turn } from '../../core/score.js';
import type { ExplanationStep } from '../../deduction/explain-clues.js';
import { formatRiddleId, type StyledPlan } from '../../riddle/plan.js';
import { describeTask, type RiddleWording } from '../../riddle/wording.js';
import type { PlannedRiddle } from './choose.js';
import { describePalette } from './format.js';

export interface SheetRiddle extends PlannedRiddle {
  readonly steps: readonly ExplanationStep[];
}

// Browsers leave backgrounds out when they print, unless `print-color-adjust` asks for them. The thick border of an
// exact mark serves where that is ignored, but is rounded down to whole pixels and alone would leave a hole.
const STYLES = `
  @page { margin: 14mm; }
  * { box-sizing: border-box; }
  body { max-width: 182mm; margin: 0 auto; color: #000; background: #fff; font: 10.5pt / 1.35 system-ui, sans-serif; }
  h1 { display: flex; justify-content: space-between; align-items: baseline; margin: 0; font-size: 16pt; }
  h1 small { font-size: 10.5pt; font-weight: 400; }
  h2 { display: flex; gap: 4mm; justify-content: space-between; align-items: baseline; margin: 0 0 1.5mm; font-size: 12pt; }
  h2 small { font-size: 7.5pt; font-weight: 400; overflow-wrap: anywhere; }
  p { margin: 1.5mm 0; }
  article { display: flow-root; padding: 3mm 0; border-top: 1px solid; break-inside: avoid; }
  .parts { display: flex; gap: 4mm; justify-content: space-between; align-items: start; }
  table { border-collapse: collapse; }
  th { padding: 0 2mm 0 0; font-weight: 400; text-align: right; white-space: nowrap; }
  td { padding: 0.5mm 3mm 0.5mm 0; }
  .pegs, .marks { white-space: nowrap; }
  .peg { display: inline-block; width: var(--peg, 7mm); height: var(--peg, 7mm); margin-right: 0.8mm; border: 1px solid; border-radius: 50%; font-weight: 700; line-height: calc(var(--peg, 7mm) - 2px); text-align: center; vertical-align: middle; }
  .answer .peg { border-width: 2px; border-radius: 1mm; }
  .mark { display: inline-block; width: 3mm; height: 3mm; margin-right: 0.8mm; border: 0.3mm solid; border-radius: 50%; vertical-align: -0.3mm; }
  .mark.exact { border-width: 1.5mm; background: #000; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  .clue { font-size: 9pt; line-height: 1.15; }
  .grid { flex: none; }
  .grid td { width: 5.8mm; height: 7.5mm; padding: 0; border: 1px solid #777; text-align: center; }
  .solutions { break-before: page; font-size: 9pt; --peg: 5.5mm; }
  .solutions table { float: right; margin-left: 4mm; }
  .solutions ol { margin: 0; padding-left: 8mm; }
  @media screen { body { padding: 8mm 4mm; } .solutions { margin-top: 100vh; } }
`;

export function formatRiddleSheet(
  { plan, style }: StyledPlan,
  riddles: readonly SheetRiddle[],
  wording: RiddleWording,
): string {
  const { say, piece } = wording;
  const title = `Mastermind riddles (${plan.level})`;
  const palette = style === 'lock' ? '' : ` The pegs are ${describePalette(plan.rules, wording)}.`;
  const legend = `<p>${markHtml('exact')} Exact mark: ${say.exactRule(piece)}
    ${markHtml('inexact')} Inexact mark: ${say.inexactRule(piece)} ${say.marksAreSorted}</p>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLES}</style>
<section class="riddles">
  <h1>${title} <small>Name: ${'_'.repeat(24)}</small></h1>
  <p>${escapeHtml(describeTask(plan.rules, style, wording) + palette)} Use the grid to cross out what a peg cannot be.</p>
  ${style === 'lock' ? '' : legend}
  ${riddles.map((riddle, index) => riddleHtml(riddle, index + 1, wording)).join('\n')}
</section>
<section class="solutions">
  <h1>Solutions</h1>
  ${legend}
  ${riddles.map((riddle, index) => solutionHtml(riddle, index + 1, wording)).join('\n')}
</section>
</html>
`;
}

function riddleHtml({ style, riddle }: SheetRiddle, number: number, wording: RiddleWording): string {
  const { pegs, colors } = riddle.rules;
  const rows = riddle.turns.map((turn, index) => {
    const marks = marksHtml(turn) || 'no marks';
    const feedback =
      style === 'lock'
        ? `<td class="clue">${wording.say.feedback(turn)}</td>`
        : `<td class="marks">${marks}</td>`;
    return `<tr>${guessHtml(turn, index, wording)}${feedback}</tr>`;
  });
  const answer = `<tr class="answer"><th>Answer</th><td class="pegs">${'<span class="peg"></span>'.repeat(pegs)}</td></tr>`;
  const cells = wording.pegs(LETTERS.slice(0, colors)).map(({ label }) => `<td>${escapeHtml(label)}</td>`);
  const grid = Array.from(
    { length: pegs },
    (_, index) => `<tr><th>Peg ${index + 1}</th>${cells.join('')}</tr>`,
  );
  return `<article>
    <h2>Riddle ${number}</h2>
    <div class="parts"><table>${rows.join('')}${answer}</table><table class="grid">${grid.join('')}</table></div>
  </article>`;
}

/**
 * The rows are repeated beside the steps, so that a solution can be read without the riddle's page. The id is printed
 * only here, because anyone who has it can look the answer up.
 */
function solutionHtml({ plan, riddle, steps }: SheetRiddle, number: number, wording: RiddleWording): string {
  const rows = riddle.turns.map(
    (turn, index) => `<tr>${guessHtml(turn, index, wording)}<td class="marks">${marksHtml(turn)}</td></tr>`,
  );
  const items = steps.map(({ message }) => `<li>${escapeHtml(message)}</li>`);
  return `<article>
    <h2>Solution ${number}: ${escapeHtml(wording.spell(riddle.solution))} <small>${formatRiddleId(plan)}</small></h2>
    <table>${rows.join('')}</table><ol>${items.join('')}</ol>
  </article>`;
}

function guessHtml({ guess }: Turn, index: number, wording: RiddleWording): string {
  const pegs = wording.pegs(guess).map(({ label }) => `<span class="peg">${escapeHtml(label)}</span>`);
  return `<th>Row ${index + 1}</th><td class="pegs">${pegs.join('')}</td>`;
}

function marksHtml(turn: Turn): string {
  return marksFor(turn.exact + turn.inexact, turn)
    .map(markHtml)
    .join('');
}

function markHtml(kind: string): string {
  return `<span class="mark ${kind}" role="img" aria-label="${kind}"></span>`;
}

/** The pegs' names and labels may come from `--palette`. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
