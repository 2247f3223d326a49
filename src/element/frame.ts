// The board around its rows: the status, the palette and the buttons.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../board/index.js';
import { en } from '../messages/en.js';
import { BACKSPACE_ICON, icon, mark, markColumns, peg } from './pieces.js';
import { renderDrag } from './pointer.js';
import { renderRows, renderSecret, type Scene } from './tray.js';
import type { Ruler } from './width.js';

const TOOL_ICONS = {
  resign: 'M6 21V4h12l-3 4.5 3 4.5H6',
  fill: 'M4 12h13m-4-5 5 5-5 5m8-11v12',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  clear: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  remove: BACKSPACE_ICON,
};

/** In pixels: the controls with their gap, and a peg that a finger can still hit. */
const [CONTROLS_WIDTH, LEAST_CELL] = [280, 26];

export function renderBoard(scene: Scene, ruler: Ruler): TemplateResult {
  const { view, status, error, confirming, crossing, prompt, announcement, board, rowCount, drag, palette } =
    scene;
  const [{ pegs }, say] = [view.rules, scene.messages];
  const isAsking = confirming || crossing;
  const message = isAsking ? prompt : scene.problem;
  const width = ruler.width() ?? 320;
  const mayStack = pegs > 7;
  const leastField = LEAST_CELL * pegs + (mayStack ? 56 : 125);
  const beside = board && ruler.isShort() && width >= CONTROLS_WIDTH + leastField ? CONTROLS_WIDTH : 0;
  const classes = classMap({
    [view.status]: true,
    readonly: !board,
    stacked: mayStack && width - beside < 440,
    beside: beside > 0,
  });
  const sizes = `--_width:${width}px;--_beside:${beside}px;--_pegs:${pegs};--_guesses:${rowCount};--_mark-columns:${markColumns(pegs)}`;
  return html`<div class="board ${classes}" part="board" role="group" aria-label="Mastermind" lang=${say.locale === en.locale ? nothing : say.locale} .style=${sizes}>
    <div class="field">${renderSecret(scene)}${renderRows(scene)}</div>
    <div class="controls">
      <div class="notes">
        <p class="status" part="status" role="status">${status}</p>
        <p class="legend">${renderLegend(scene)}${prompt && !isAsking ? html`<b>${prompt}</b>` : nothing}</p>
        <div role="alert">${message ? keyed(error, html`<p class="message" part="message">${message}</p>`) : nothing}</div>
      </div>
      ${view.status === 'playing' ? board && renderPalette(scene, board) : html`<slot name="ending"></slot>`}${board && renderActions(scene, board)}
    </div>
    <p class="unseen" aria-live="polite" aria-atomic="true">${announcement}</p>
    ${board && html`<p id="keys" hidden>${say.keyHelp(scene.piece)}</p>`}${renderDrag(drag, palette)}
  </div>`;
}

function renderLegend({ messages: say, piece }: Scene): TemplateResult {
  return html`<span>${mark('exact')} ${say.exactMeans(piece)}</span> <span>${mark('inexact')} ${say.inexactMeans(piece)}</span>`;
}

function renderPalette({ palette, crossedOff, messages: say, piece }: Scene, board: Board): TemplateResult {
  const buttons = palette.map((color) => {
    const { letter, digit, name, label } = color;
    const isCrossed = crossedOff.includes(letter);
    const keys = [digit, label].filter((key, index, all) => /^\w$/.test(key) && all.indexOf(key) === index);
    return html`<button class="color ${isCrossed ? 'crossed' : ''}" part=${isCrossed ? 'color crossed' : 'color'} aria-label=${isCrossed ? say.crossedPeg(name) : name} aria-keyshortcuts=${keys.join(' ') || nothing}
      @click=${() => board.place(letter)}>${peg(color)}${digit === label || !digit ? nothing : html`<span class="key">${digit}</span>`}</button>`;
  });
  const columns = `--_columns:${palette.length > 6 ? Math.ceil(palette.length / 2) : palette.length}`;
  return html`<div class="palette" part="palette" role="group" aria-label=${say.pieces(piece)} .style=${columns}>${buttons}</div>`;
}

/** Buttons use aria-disabled, because one that became disabled under the keyboard would drop the focus. */
function renderActions(scene: Scene, board: Board): TemplateResult {
  const { view, slots, confirming, pending, canFill, canClear, canUndo, canSubmit, canRestart } = scene;
  const [isPlaying, say] = [view.status === 'playing', scene.messages];
  const submit = html`<button class="button ${canSubmit ? 'primary' : ''}" part="button submit" aria-disabled=${!isPlaying || pending}
    @click=${board.submit}>${say.submit}</button>`;
  if (!isPlaying) {
    // The host that is away may still have the player's game.
    const start = scene.error?.code === 'no-answer' ? say.tryAgain : say.startGame;
    return html`<div class="actions"><button class="button primary restart" part="button restart" aria-keyshortcuts="N"
      aria-disabled=${!canRestart} @click=${board.restart}>${view.status === 'idle' ? start : say.playAgain}</button>${submit}</div>`;
  }

  const canRemove = canClear || (!pending && slots.some(({ held, selected }) => held && selected));
  // Undo takes the place of Fill, which has nothing to do when a row has just been replaced or cleared.
  const editing = html`${canUndo && !canFill ? tool('undo', scene, board, true) : tool('fill', scene, board, canFill)}
    ${tool('clear', scene, board, canClear)}${tool('remove', scene, board, canRemove)}${submit}`;
  const question = html`<button class="button" part="button cancel" aria-keyshortcuts="Escape" @click=${board.cancel}>${say.cancel}</button>
    <button class="button confirm" part="button confirm" aria-keyshortcuts="X" @click=${board.confirm}>${say.confirm}</button>`;
  // Resign stays where it is, so that the second half of a double tap on it lands on nothing else.
  return html`<div class="actions">${tool('resign', scene, board, !confirming && !pending)}${confirming ? question : editing}</div>`;
}

function tool(
  name: keyof typeof TOOL_ICONS,
  { messages: say, piece }: Scene,
  board: Board,
  isOn: boolean,
): TemplateResult {
  const title = name === 'fill' ? say.fillHelp(piece) : say[`${name}Help`];
  return html`<button class="button tool" part="button ${name === 'remove' ? 'delete' : name}" title=${title} aria-disabled=${!isOn}
    @click=${board[name]}>${icon(TOOL_ICONS[name])}<span>${say[name]}</span></button>`;
}
