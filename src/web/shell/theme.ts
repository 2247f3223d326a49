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
