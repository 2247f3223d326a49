import { type CSSResult, css } from 'lit';

/** Theme, pegs and marks. `:root` lets the app use them outside the board too. */
export const pieceStyles: CSSResult = css`
  :host, :root {
    --surface: var(--mastermind-surface, light-dark(#f3e9d8, #272c36));
    --tray: var(--mastermind-tray, light-dark(#e2d2b7, #191d24));
    --text: var(--mastermind-text, light-dark(#2e2519, #eef1f6));
    --accent: var(--mastermind-accent, light-dark(#0d6b5e, #5fd8c2));
    --on-accent: var(--mastermind-on-accent, light-dark(#fff, #07241f));
    --danger: light-dark(#a3221b, #ffa39a);
    --muted: color-mix(in srgb, var(--text) 76%, var(--tray));
    --raised: color-mix(in srgb, var(--surface), light-dark(#fff, #434b5b) 62%);
    --hollow: color-mix(in srgb, var(--tray), #000 var(--hollow-depth, 26%));
    --edge: light-dark(#5a40152e, #0009);
    --shine: light-dark(#fffc, #ffffff17);
    --cell: 36px;
    --mark: 11px;
  }
  .pegs { display: flex; justify-content: space-evenly; }
  .cell { display: grid; place-items: center; flex: none; width: var(--cell); height: var(--cell); }
  .peg, .cover {
    display: grid;
    place-items: center;
    width: calc(var(--cell) * 0.86);
    height: calc(var(--cell) * 0.86);
    border-radius: 50%;
    font: 750 calc(var(--cell) * 0.43) / 1 var(--mastermind-font, system-ui, sans-serif);
  }
  .peg {
    color: #14110c;
    background: radial-gradient(circle at 34% 24%, #fff8, #fff0 36%) var(--paint);
    box-shadow: inset 0 -0.18em 0.26em #0004, inset 0 0 0 1px light-dark(#0002, #fff2), 0 0.12em 0.18em #0006;
    forced-color-adjust: none;
  }
  .red { --paint: var(--mastermind-red, #d42a2f); }
  .blue { --paint: var(--mastermind-blue, #1f62d6); }
  .green { --paint: var(--mastermind-green, #35b558); }
  .white { --paint: var(--mastermind-white, #f7f6f1); }
  .purple { --paint: var(--mastermind-purple, #7d35c4); }
  .yellow { --paint: var(--mastermind-yellow, #fbd024); }
  .orange { --paint: var(--mastermind-orange, #f98a1f); }
  .cyan { --paint: var(--mastermind-cyan, #3fd4e6); }
  .magenta { --paint: var(--mastermind-magenta, #f576c8); }
  .black { --paint: var(--mastermind-black, #2b2b30); }
  .peg:is(.red, .blue, .purple, .black) { color: #fff; }

  .marks { display: grid; grid-template-columns: repeat(var(--mark-columns), auto); gap: 2px 4px; place-content: center; }
  .mark { display: inline-block; box-sizing: border-box; width: var(--mark); height: var(--mark); border-radius: 50%; }
  .mark.exact { background: var(--mastermind-exact, var(--accent)); border-radius: 18%; transform: rotate(45deg) scale(0.92); }
  .mark.inexact { border: calc(var(--mark) * 0.21) solid var(--mastermind-inexact, var(--text)); }
  .mark.none { background: color-mix(in srgb, var(--text) 22%, transparent); transform: scale(0.4); }
  .icon { width: 20px; height: 20px; fill: none; stroke: currentColor; stroke-width: 1.9; stroke-linecap: round; stroke-linejoin: round; }
  .unseen { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  @media (forced-colors: active) {
    .peg { outline: 1px solid CanvasText; }
    .mark { forced-color-adjust: none; }
    .mark.exact { background: CanvasText; }
    .mark.inexact { border-color: CanvasText; }
    .mark.none { background: GrayText; }
  }
`;
