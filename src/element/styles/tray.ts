import { type CSSResult, css } from 'lit';

export const trayStyles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    contain: inline-size;
    color-scheme: light dark;
    font: 15px / 1.3 var(--mastermind-font, system-ui, sans-serif);
  }
  .ruler { align-self: stretch; }
  :host([hidden]) { display: none; }
  *, ::before { box-sizing: border-box; }
  p { margin: 0; }
  button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }

  .board {
    /* A cell is as large as the window's height allows, until the row would outgrow the width. */
    --largest: var(--mastermind-peg-size, clamp(32px, (100svh - 290px) / 11.2, 52px));
    --marks-width: calc(var(--mark-columns) * (var(--mark) + 4px) + 14px);
    --cell: min(var(--largest), (var(--width) - 60px - var(--marks-width)) / var(--pegs));
    --row: calc(var(--cell) + 2px);
    --mark: clamp(10px, var(--largest) * 0.29, 14px);
    position: relative;
    display: flex;
    flex-direction: column;
    width: min(100%, max(372px, var(--pegs) * var(--largest) * 1.15 + var(--marks-width) + 70px));
    min-height: 0;
    padding: 8px 10px 10px;
    border-radius: var(--mastermind-radius, 20px);
    color: var(--text);
    background: var(--surface);
    box-shadow: inset 0 1px 0 var(--shine), inset 0 -3px 0 var(--edge), 0 0 0 1px var(--edge), 0 14px 30px -12px #0007;
    touch-action: manipulation;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .rows {
    position: relative;
    /* With sizes known beforehand, a key press lays out one row instead of measuring a hundred. */
    contain: strict;
    height: calc(var(--row) * min(var(--guesses), 12.5) + 8px);
    min-height: calc(var(--row) * min(var(--guesses), 2) + 8px);
    margin: 0;
    padding: 4px;
    overflow: hidden auto;
    border-radius: 13px;
    outline: 0;
    list-style: none;
    background: var(--tray);
    box-shadow: inset 0 2px 5px var(--edge), 0 1px 0 var(--shine);
    scrollbar-width: thin;
    scrollbar-color: var(--muted) transparent;
  }
  .row { display: grid; grid-template-columns: 26px 1fr var(--marks-width); align-items: center; height: var(--row); border-radius: 10px; contain: size layout; }
  li.row:not(.current, .latest, .faulty) { content-visibility: auto; }
  .played:not(.faulty) { border-radius: 0; box-shadow: inset 0 -1px 0 color-mix(in srgb, var(--text) 9%, transparent); }
  .secret { margin: 0 4px 4px; }
  .number, .caption { color: var(--muted); font-size: 12px; font-weight: 600; text-align: center; font-variant-numeric: tabular-nums; }
  .caption { font-size: 10px; letter-spacing: 0.06em; text-transform: uppercase; }
  .cover { color: var(--muted); background: var(--tray); box-shadow: inset 0 2px 4px var(--edge), 0 1px 0 var(--shine); }
  .hole { width: 36%; height: 36%; border-radius: 50%; background: var(--hollow); box-shadow: inset 0 2px 3px #0005, 0 1px 0 var(--shine); }

  .current { background: var(--raised); box-shadow: 0 1px 4px #0004, inset 0 0 0 1px var(--shine); }
  .current .number { color: var(--accent); font-size: 14px; font-weight: 800; }
  .current .hole { width: 56%; height: 56%; }
  .slot { border-radius: 50%; }
  .slot[aria-current] { outline: 2px solid var(--accent); outline-offset: -2px; }
  .playing .rows:focus-visible .current, .board:not(.playing) .rows:focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
  .faulty.faulty { outline: 2px dashed var(--danger); outline-offset: -2px; }
  .won .row.latest { border-radius: 10px; background: color-mix(in srgb, var(--accent) 20%, var(--raised)); }
  button.pegs { border-radius: 10px; cursor: copy; }
  @media (hover: hover) {
    button.pegs:hover { background: color-mix(in srgb, var(--raised) 50%, transparent); }
  }

  /* A long code on a narrow screen takes the whole row, with its marks below. */
  .stacked { --cell: min(var(--largest), (var(--width) - 56px) / var(--pegs)); --row: calc(var(--cell) + 22px); }
  .stacked .row { grid-template-columns: 22px 1fr; align-content: center; }
  .stacked .marks { display: flex; grid-column: 2; padding: 2px 0 3px; }
  .stacked .row:not(.played) .marks, .stacked .caption { display: none; }
  .stacked .rows { height: calc(var(--row) * min(var(--guesses), 8.5) + 8px); }

  @media (prefers-reduced-motion: no-preference) {
    .current .peg { animation: drop 0.14s ease-out; }
    .latest .mark:not(.none), .secret .peg { animation: appear 0.3s cubic-bezier(0.3, 1.5, 0.6, 1); }
    .refused { animation: shake 0.3s; }
    .won .latest .cell { animation: hop 0.55s 0.15s; }
    .won .latest .cell:nth-child(even) { animation-delay: 0.28s; }
  }
  @keyframes drop { from { scale: 1.25; translate: 0 -12%; } }
  @keyframes appear { from { scale: 0; } }
  @keyframes shake { 25% { translate: -4px; } 70% { translate: 4px; } }
  @keyframes hop { 35% { translate: 0 -22%; } 70% { translate: 0 4%; } }

  @media (forced-colors: active) {
    .board, .hole, .cover, .current { border: 1px solid; }
    .rows { padding: 3px; border: 1px solid; }
    .slot[aria-current] { outline: 3px solid Highlight; }
  }
`;
