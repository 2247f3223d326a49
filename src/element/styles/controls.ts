import { type CSSResult, css } from 'lit';

export const controlStyles: CSSResult = css`
  .status { margin-top: 7px; font-weight: 650; text-align: center; font-variant-numeric: tabular-nums; }
  .won .status { color: var(--accent); font-weight: 800; }
  .legend { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 12px; margin: 2px 0 7px; color: var(--muted); font-size: 12px; }
  .legend .mark { --mark: 10px; margin-right: 2px; vertical-align: -1px; }

  .message, .problem { padding: 8px 12px; border: 1px solid; border-radius: 12px; color: var(--danger); background: var(--raised); overflow-wrap: anywhere; }
  .problem { margin-bottom: 8px; }
  /* It covers the hidden code, so that no row is hidden and no button moves. */
  .message {
    position: absolute;
    z-index: 1;
    inset: 4px 4px auto;
    display: grid;
    place-items: center;
    min-height: calc(var(--cell) + 8px);
    padding: 3px 10px;
    border-radius: 16px;
    font-size: 13px;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    box-shadow: 0 3px 10px #0004;
    pointer-events: none;
  }

  .palette, .ending { flex: none; min-height: 48px; }
  .palette { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px 0; }
  .color { --cell: 50px; position: relative; display: grid; place-items: center; width: calc(100% / var(--columns) - 0.1px); height: 48px; border-radius: 24px; }
  .color .peg { font-size: 18px; }
  .key {
    position: absolute;
    bottom: 0;
    left: calc(50% + 8px);
    width: 15px;
    border-radius: 5px;
    color: var(--text);
    background: var(--raised);
    box-shadow: 0 1px 2px #0006;
    font-size: 10px;
    font-weight: 700;
    line-height: 15px;
  }

  .actions, .ending { display: flex; gap: 6px; }
  .actions { margin-top: 7px; }
  .button {
    flex: 1;
    min-height: 46px;
    border-radius: 12px;
    background: var(--raised);
    box-shadow: inset 0 1px 0 var(--shine), inset 0 -2px 0 var(--edge), 0 0 0 1px var(--edge);
    font-size: 16px;
    font-weight: 700;
  }
  .tool { display: grid; flex: 0 0 54px; place-content: center; justify-items: center; font-size: 11px; font-weight: 600; }
  .primary { color: var(--on-accent); background: var(--accent); }
  .confirming .resign { color: var(--surface); background: var(--danger); }
  .button[aria-disabled='true'] { opacity: 0.45; cursor: default; }
  button:focus-visible { outline: 3px solid var(--text); outline-offset: 1px; }
  .color:active .peg, .button:not([aria-disabled='true']):active { translate: 0 1px; }

  @media (hover: hover) {
    .color:hover .peg, .button:not([aria-disabled='true']):hover { filter: brightness(1.08); }
  }
  @media (pointer: coarse) {
    .key { display: none; }
  }
  @media (forced-colors: active) {
    .button { border: 1px solid; }
    .confirming .resign { color: ButtonText; background: ButtonFace; border-width: 3px; }
    .button[aria-disabled='true'] { color: GrayText; opacity: 1; }
  }
`;
