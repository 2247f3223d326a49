import { type CSSResult, css } from 'lit';

export const viewerStyles: CSSResult = css`
  :host {
    --card: light-dark(#fff, #1f242d);
    --well: light-dark(#f5f0e6, #161a21);
    --ink: light-dark(#2e2519, #eef1f6);
    --quiet: light-dark(#655a4a, #aab2c0);
    --line: light-dark(#cfc4b0, #485162);
    --lit: light-dark(#0d6b5e, #5fd8c2);
    --on-lit: light-dark(#fff, #07241f);
    --refused: light-dark(#a3221b, #ffa39a);
    --mono: ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
    display: flex;
    flex-wrap: wrap;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 16px;
    color: var(--ink);
    background: var(--card);
    color-scheme: light dark;
    font: 14px / 1.4 system-ui, sans-serif;
  }
  :host([hidden]) { display: none; }
  :focus-visible { outline: 2px solid var(--lit); outline-offset: -2px; }
  .chart { display: flex; flex: 1 1 720px; padding: 10px; overflow-x: auto; background: var(--well); }
  svg { flex: none; max-width: max(100%, 620px); margin: auto; font-family: var(--mono); }
  text { fill: var(--ink); dominant-baseline: central; }
  .name, .label text { text-anchor: middle; }
  .name { font-size: 15px; font-weight: 700; }
  .state > rect, .label rect { fill: var(--card); stroke: var(--line); }
  .state > path { fill: var(--line); fill-opacity: 0.4; }
  .internal rect { fill: none; }
  .internal text { fill: var(--quiet); }
  .arrow { fill: none; stroke: var(--quiet); stroke-width: 1.2; }
  .head { fill: var(--quiet); stroke: none; }
  .state.current > rect, .arrow.taken { stroke: var(--lit); stroke-width: 3; }
  .current > path, .taken rect, .taken .head { fill: var(--lit); fill-opacity: 1; }
  .current .name, .taken text { fill: var(--on-lit); }
  .taken.refused rect { fill: var(--refused); }

  /* Beside the chart when both fit, and otherwise below it. The shadow draws whichever edge they share. */
  .log { display: flex; flex: 1 1 360px; flex-direction: column; min-width: 0; box-shadow: 0 0 0 1px var(--line); }
  .tools { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 8px 10px; border-bottom: 1px solid var(--line); }
  button { color: inherit; background: none; font: inherit; cursor: pointer; }
  .tools button { min-height: 36px; padding: 0 12px; border: 1px solid var(--line); border-radius: 8px; }
  button[aria-disabled='true'], label:has(:disabled) { opacity: 0.45; cursor: default; }
  label { display: flex; gap: 6px; align-items: center; min-height: 36px; margin-left: auto; }
  input { width: 18px; height: 18px; accent-color: var(--lit); }

  .panes { display: flex; flex: 1; flex-wrap: wrap; }
  ol, pre { box-sizing: border-box; flex: 1 1 280px; min-height: 190px; contain: size; margin: 0; overflow: auto; font: 12px / 1.5 var(--mono); }
  ol { position: relative; padding: 0; list-style: none; }
  pre { padding: 6px 10px; background: var(--well); white-space: pre-wrap; overflow-wrap: anywhere; }
  li button { display: grid; grid-template-columns: 4ch 1fr auto; gap: 0 8px; width: 100%; padding: 4px 10px; border: 0; text-align: left; overflow-wrap: anywhere; }
  li button[aria-current] { background: color-mix(in srgb, var(--lit) 13%, transparent); box-shadow: inset 3px 0 var(--lit); }
  .number { color: var(--quiet); }
  .reason { grid-column: 2 / -1; color: var(--refused); }

  @media (forced-colors: active) {
    svg { forced-color-adjust: none; background: var(--well); }
    li button[aria-current] { outline: 2px solid Highlight; outline-offset: -2px; }
  }
`;
