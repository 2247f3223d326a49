// What every page has: its theme, its top bar, the links to the others and a guard against double taps.

import { html, nothing, type TemplateResult } from 'lit';
import { guardDoubleTaps } from '../../element/double-tap.js';
import { pieceStyles } from '../../element/styles/pieces.js';
import { iconButton } from './controls.js';
import { openDialog } from './dialog.js';
import { say } from './language.js';
import { recall, remember } from './storage.js';

export const THEMES = ['system', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

let theme: Theme = THEMES.find((name) => name === recall('localStorage', 'theme')) ?? 'system';
document.documentElement.dataset.theme = theme;

export function currentTheme(): Theme {
  return theme;
}

/** Holds for every page of the app. */
export function chooseTheme(chosen: Theme): void {
  theme = chosen;
  document.documentElement.dataset.theme = theme;
  remember('localStorage', 'theme', theme);
}

const PAGES = [
  { file: 'index.html', name: 'play' },
  { file: 'match.html', name: 'match' },
  { file: 'assist.html', name: 'assist' },
  { file: 'classic.html', name: 'classic' },
  { file: 'inspector.html', name: 'inspector' },
] as const;

type PageFile = (typeof PAGES)[number]['file'];

const MENU = 'M4 7h16M4 12h16M4 17h16';

guardDoubleTaps(document);

// Pages draw pegs and icons outside the board too.
if (pieceStyles.styleSheet) document.adoptedStyleSheets.push(pieceStyles.styleSheet);

export function topBar(title: string, page: PageFile, buttons: unknown = nothing): TemplateResult {
  return html`<header class="top-bar">
    <h1><img src="./icon.svg" alt="">${title}</h1>
    ${buttons}${iconButton(say.menu, MENU, () => openDialog(say.menu).show(pageLinks(page)))}
  </header>`;
}

export function pageLinks(current: PageFile): TemplateResult {
  const links = PAGES.filter(({ file }) => file !== current).map(
    ({ file, name }) =>
      html`<a href="./${file}">${say[name]} <span class="quiet">${say[`${name}Purpose`]}</span></a>`,
  );
  return html`<nav class="menu" aria-label=${say.pages}>${links}</nav>`;
}
