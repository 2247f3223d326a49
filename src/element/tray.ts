import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Turn } from '../core/score.js';
import { codePegs, marks, peg, pegCells } from './pieces.js';
import type { Scene } from './scene.js';
import { speakCode, speakSlot } from './speech.js';

const HOLE = html`<span class="cell"><span class="hole"></span></span>`;
const COVER = html`<span class="cell"><span class="cover">?</span></span>`;

export function renderSecret({ view, digits }: Scene): TemplateResult {
  const hidden = html`<span class="pegs" role="img" aria-label="hidden">${Array(view.rules.pegs).fill(COVER)}</span>`;
  return html`<div class="row secret" part="secret" role="group" aria-label="Secret">
    <span></span>${'secret' in view ? codePegs(view.secret, digits) : hidden}<span class="caption" aria-hidden="true">Code</span>
  </div>`;
}

export function renderRows(scene: Scene): TemplateResult {
  const { view, digits, refusal } = scene;
  const brokenRow = refusal?.code === 'breaks-clue' ? refusal.row - 1 : undefined;
  const rows = Array.from({ length: view.rules.maxGuesses }, (_, index) => {
    const turn = view.turns[index];
    const isCurrent = view.status === 'playing' && index === view.turns.length;
    // A key press redraws the current row alone, however long the game.
    return guard([isCurrent ? scene : view, digits, index === brokenRow], () => {
      if (isCurrent) return currentRow(scene, index);
      return turn ? playedRow(scene, turn, index, index === brokenRow) : futureRow(scene, index);
    });
  });
  return html`<ol class="rows" part="rows" tabindex="0" aria-label="Guesses" aria-describedby="keys">${rows}</ol>`;
}

function playedRow(
  { view, digits, act }: Scene,
  turn: Turn,
  index: number,
  isBroken: boolean,
): TemplateResult {
  const isLatest = index === view.turns.length - 1;
  const pegs =
    view.status === 'playing'
      ? html`<button class="pegs" tabindex="-1" title="Copy this row" aria-label="Copy row ${index + 1}: ${speakCode(turn.guess, digits)}"
          @click=${() => act({ type: 'copy', index })}>${pegCells(turn.guess, digits)}</button>`
      : codePegs(turn.guess, digits);
  return html`<li class="row played ${isLatest ? 'latest' : ''} ${isBroken ? 'faulty' : ''}" part="row played">
    <span class="number">${index + 1}</span>${pegs}${marks(view.rules.pegs, turn)}
  </li>`;
}

function currentRow({ view, draft: { row }, digits, refusal, act }: Scene, index: number): TemplateResult {
  const faulty = refusal?.code === 'duplicate-color' ? refusal.position - 1 : undefined;
  const slots = row.slots.map(
    (color, slot) =>
      html`<button class="cell slot ${slot === faulty ? 'faulty' : ''}" part="slot" tabindex="-1"
        aria-label=${speakSlot(row, slot, digits)} aria-current=${slot === row.cursor ? 'true' : nothing}
        @click=${() => act({ type: 'select', index: slot })}
      >${color ? keyed(color, peg(color, digits)) : html`<span class="hole"></span>`}</button>`,
  );
  return html`<li class="row current ${refusal ? 'refused' : ''}" part="row current" aria-current="step">
    <span class="number">${index + 1}</span><span class="pegs">${slots}</span>${marks(view.rules.pegs)}
  </li>`;
}

function futureRow({ view: { rules } }: Scene, index: number): TemplateResult {
  return html`<li class="row" part="row" aria-hidden="true">
    <span class="number">${index + 1}</span><span class="pegs">${Array(rules.pegs).fill(HOLE)}</span>${marks(rules.pegs)}
  </li>`;
}

/** Scrolls the rows, and never the page, until the row in play is in sight. */
export function revealActiveRow(rows: HTMLElement): void {
  const row = rows.querySelector<HTMLElement>('.current') ?? rows.querySelector<HTMLElement>('.latest');
  if (!row) return;
  const lowest = row.offsetTop + row.offsetHeight * 1.3 - rows.clientHeight;
  const highest = row.offsetTop - 4;
  // At the bottom, which leaves the most room for the clues above it.
  if (rows.scrollTop < lowest || rows.scrollTop > highest) rows.scrollTop = Math.min(lowest, highest);
}
