import { html, nothing, type TemplateResult } from 'lit';
import { pieceStyles } from '../../element/styles/pieces.js';
import { openDialog } from './dialog.js';
import { iconButton } from './icon-button.js';
import './theme.js';

const PAGES = [
  { file: 'index.html', name: 'Play', purpose: 'Break a code on the board' },
  { file: 'assist.html', name: 'Assist', purpose: 'Help at a real board, or have your code broken' },
  { file: 'classic.html', name: 'Classic window', purpose: 'The older Java game, control for control' },
  { file: 'inspector.html', name: 'Inspector', purpose: 'Watch the statechart as you play' },
] as const;

type PageFile = (typeof PAGES)[number]['file'];

const MENU = 'M4 7h16M4 12h16M4 17h16';

// Pages draw pegs and icons outside the board too.
if (pieceStyles.styleSheet) document.adoptedStyleSheets.push(pieceStyles.styleSheet);

export function topBar(title: string, page: PageFile, buttons: unknown = nothing): TemplateResult {
  return html`<header class="top-bar">
    <h1><img src="./icon.svg" alt="">${title}</h1>
    ${buttons}${iconButton('Menu', MENU, () => openDialog('Menu').show(pageLinks(page)))}
  </header>`;
}

export function pageLinks(current: PageFile): TemplateResult {
  const links = PAGES.filter(({ file }) => file !== current).map(
    ({ file, name, purpose }) => html`<a href="./${file}">${name} <span class="quiet">${purpose}</span></a>`,
  );
  return html`<nav class="menu" aria-label="Pages">${links}</nav>`;
}
