import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Board, BoardState, BoardTurn } from '../board/index.js';
import type { Turn } from '../core/score.js';
import { marks, peg, pegCells, pegRow, speakPegs } from './pieces.js';
import type { Drag } from './pointer.js';

/** All that the templates draw from. It has no game, so they cannot reach a hidden secret. */
export interface Scene extends BoardState {
  /** Undefined when the board is only to be read. */
  readonly board: Board | undefined;
  readonly rowCount: number;
  readonly drag: Drag | undefined;
  readonly watchRows: (rows?: Element) => void;
}

const HOLE = html`<span class="cell"><span class="hole"></span></span>`;
const COVER = html`<span class="cell"><span class="cover">?</span></span>`;

export function renderSecret({ view, secret, messages: say }: Scene): TemplateResult {
  const hidden = html`<span class="pegs" role="img" aria-label=${say.hidden}>${Array(view.rules.pegs).fill(COVER)}</span>`;
  return html`<div class="row secret" part="secret" role="group" aria-label=${say.secret}>
    <span></span>${secret ? pegRow(secret, say) : hidden}<span class="caption" aria-hidden="true">${say.code}</span>
  </div>`;
}

export function renderRows(scene: Scene): TemplateResult {
  const { view, turns, error, board, rowCount, watchRows } = scene;
  const brokenRow = error?.code === 'breaks-clue' ? error.row - 1 : undefined;
  const rows = Array.from({ length: rowCount }, (_, index) => {
    const isCurrent = board && view.status === 'playing' && index === turns.length;
    // A key press redraws the current row alone, however long the game.
    return guard([isCurrent ? scene : turns, board, index === brokenRow], () => {
      if (isCurrent) return currentRow(scene, board, index);
      return index < turns.length ? playedRow(scene, index, index === brokenRow) : futureRow(scene, index);
    });
  });
  return html`<ol class="rows" part="rows" tabindex="0" aria-label=${scene.messages.guesses} aria-describedby=${board ? 'keys' : nothing} ${ref(watchRows)}>${rows}</ol>`;
}

function playedRow(
  { view, turns, messages: say, board }: Scene,
  index: number,
  isBroken: boolean,
): TemplateResult {
  const turn = view.turns[index] as Turn;
  const played = (turns[index] as BoardTurn).pegs;
  const pegs =
    board && view.status === 'playing'
      ? html`<button class="pegs" tabindex="-1" title=${say.copyHelp} aria-label=${say.copyRow(index + 1, speakPegs(played, say))}
          @click=${() => board.copyRow(index + 1)}>${pegCells(played)}</button>`
      : pegRow(played, say);
  return html`<li class="row played ${index === turns.length - 1 ? 'latest' : ''} ${isBroken ? 'faulty' : ''}" part="row played">
    <span class="number">${index + 1}</span>${pegs}${marks(view.rules.pegs, say, turn)}
  </li>`;
}

function currentRow(
  { slots, error, pending, drag, messages }: Scene,
  board: Board,
  index: number,
): TemplateResult {
  const faulty = error?.code === 'duplicate-color' ? error.position - 1 : undefined;
  const buttons = slots.map(
    ({ peg: placed, selected, held, description }, slot) =>
      html`<button class="cell slot ${classMap({ held, faulty: slot === faulty, target: slot === drag?.at.slot })}" part=${held ? 'slot held' : 'slot'} tabindex="-1"
        aria-label=${description} aria-current=${selected ? 'true' : nothing} @click=${() => board.select(slot)}
      >${placed ? keyed(placed.letter, peg(placed)) : html`<span class="hole"></span>`}</button>`,
  );
  return html`<li class="row current ${error ? 'refused' : ''}" part="row current" aria-current="step" aria-busy=${pending}>
    <span class="number">${index + 1}</span><span class="pegs">${buttons}</span>${marks(slots.length, messages)}
  </li>`;
}

function futureRow({ view: { rules }, messages }: Scene, index: number): TemplateResult {
  return html`<li class="row" part="row" aria-hidden="true">
    <span class="number">${index + 1}</span><span class="pegs">${Array(rules.pegs).fill(HOLE)}</span>${marks(rules.pegs, messages)}
  </li>`;
}

/** Scrolls the rows, and never the page, until the row in play and the newest marks are in sight. */
export function revealActiveRow(rows: HTMLElement): void {
  const latest = rows.querySelector<HTMLElement>('.latest');
  const row = rows.querySelector<HTMLElement>('.current') ?? latest;
  if (!row) return;
  const lowest = row.offsetTop + row.offsetHeight * 1.3 - rows.clientHeight;
  const highest = (latest ?? row).offsetTop - 4;
  // At the bottom, which leaves the most room for the clues above it.
  rows.scrollTop = Math.min(lowest, highest);
}
