import type { MastermindBoard } from '../../element/index.js';

/** The page's one element for a selector, checked to be of the expected kind. */
export function find<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${kind.name} at ${selector}.`);
}

/** On a page with one board, keys that land on nothing are meant for it. */
export function sendKeysTo(board: MastermindBoard): void {
  board.focus();
  document.addEventListener('click', () => {
    if (document.activeElement === document.body && document.getSelection()?.isCollapsed)
      board.focus({ preventScroll: true });
  });
}

/** Whether the app is served from a loopback address. */
export function isOnThisMachine(): boolean {
  return /^(127(\.\d+){3}|(.+\.)?localhost|\[::1\])$/.test(location.hostname);
}
