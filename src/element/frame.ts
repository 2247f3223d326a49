// The board around its rows: the status, the palette and the buttons.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Board } from '../board/index.js';
import { pieceNoun } from '../core/colors.js';
import { capitalize } from '../core/text.js';
import { BACKSPACE_ICON, icon, mark, markColumns, peg } from './pieces.js';
import { renderDrag } from './pointer.js';
import { renderRows, renderSecret, type Scene } from './tray.js';
import type { Ruler } from './width.js';

const TOOLS = {
  Resign: ['Give up and see the code (X)', 'M6 21V4h12l-3 4.5 3 4.5H6'],
  Fill: ['Fill the blanks with the last peg placed (F)', 'M4 12h13m-4-5 5 5-5 5m8-11v12'],
  Undo: ['Bring your row back (Down arrow)', 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4'],
  Clear: ['Clear the row (Esc)', 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13'],
  Delete: ['Take a peg back (Backspace)', BACKSPACE_ICON],
} as const;

const keyHelp = (digits: boolean): string =>
  `Press ${digits ? 'a digit' : "a color's number or letter"} to place it, Backspace to take it back, and Enter to submit. ` +
  'Left and right arrows pick a slot, and with Shift move its peg. Up and down copy an earlier row, F fills the blanks, ' +
  `Escape clears the row, S holds a peg, Z then a ${pieceNoun(digits)} crosses it off, X twice resigns, and N plays again.`;

/** In pixels: the controls with their gap, and a peg that a finger can still hit. */
const [CONTROLS_WIDTH, LEAST_CELL] = [280, 26];

export function renderBoard(scene: Scene, ruler: Ruler): TemplateResult {
  const { view, status, error, confirming, crossing, prompt, announcement, board, rowCount, drag, palette } =
    scene;
  const { pegs } = view.rules;
  const isAsking = confirming || crossing;
  const message = isAsking ? prompt : error?.message;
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
  return html`<div class="board ${classes}" part="board" role="group" aria-label="Mastermind" .style=${sizes}>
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
    ${board && html`<p id="keys" hidden>${keyHelp(scene.digits)}</p>`}${renderDrag(drag, palette)}
  </div>`;
}

function renderLegend({ digits }: Scene): TemplateResult {
  const piece = pieceNoun(digits);
  return html`<span>${mark('exact')} right ${piece} and place</span> <span>${mark('inexact')} right ${piece}, wrong place</span>`;
}

function renderPalette({ palette, crossedOff, digits }: Scene, board: Board): TemplateResult {
  const buttons = palette.map((color) => {
    const { letter, digit, name } = color;
    const isCrossed = crossedOff.includes(letter);
    const label = [digits ? digit : name, ...(isCrossed ? ['crossed off'] : [])].join(', ');
    return html`<button class="color ${isCrossed ? 'crossed' : ''}" part=${isCrossed ? 'color crossed' : 'color'} aria-label=${label} aria-keyshortcuts="${digit} ${letter}"
      @click=${() => board.place(letter)}>${peg(color)}${digits ? nothing : html`<span class="key">${digit}</span>`}</button>`;
  });
  const columns = `--_columns:${palette.length > 6 ? Math.ceil(palette.length / 2) : palette.length}`;
  return html`<div class="palette" part="palette" role="group" aria-label="${capitalize(pieceNoun(digits))}s" .style=${columns}>${buttons}</div>`;
}

/** Buttons use aria-disabled, because one that became disabled under the keyboard would drop the focus. */
function renderActions(scene: Scene, board: Board): TemplateResult {
  const { view, slots, confirming, pending, canFill, canClear, canUndo, canSubmit, canRestart } = scene;
  const isPlaying = view.status === 'playing';
  const submit = html`<button class="button ${canSubmit ? 'primary' : ''}" part="button submit" aria-disabled=${!isPlaying || pending}
    @click=${board.submit}>Submit</button>`;
  if (!isPlaying) {
    return html`<div class="actions"><button class="button primary restart" part="button restart" aria-keyshortcuts="N"
      aria-disabled=${!canRestart} @click=${board.restart}>${view.status === 'idle' ? 'Start a game' : 'Play again'}</button>${submit}</div>`;
  }

  const canRemove = canClear || (!pending && slots.some(({ held, selected }) => held && selected));
  // Undo takes the place of Fill, which has nothing to do when a row has just been replaced or cleared.
  const editing = html`${canUndo && !canFill ? tool('Undo', board.undo, true) : tool('Fill', board.fill, canFill)}
    ${tool('Clear', board.clear, canClear)}${tool('Delete', board.remove, canRemove)}${submit}`;
  const question = html`<button class="button" part="button cancel" aria-keyshortcuts="Escape" @click=${board.cancel}>Cancel</button>
    <button class="button confirm" part="button confirm" aria-keyshortcuts="X" @click=${board.confirm}>Confirm</button>`;
  // Resign stays where it is, so that the second half of a double tap on it lands on nothing else.
  return html`<div class="actions">${tool('Resign', board.resign, !confirming && !pending)}${confirming ? question : editing}</div>`;
}

function tool(name: keyof typeof TOOLS, act: () => void, isOn: boolean): TemplateResult {
  const [title, path] = TOOLS[name];
  return html`<button class="button tool" part="button ${name.toLowerCase()}" title=${title} aria-disabled=${!isOn}
    @click=${act}>${icon(path)}${name}</button>`;
}
