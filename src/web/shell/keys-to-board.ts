import type { MastermindBoard } from '../../element/index.js';

/** On a page with one board, keys that land on nothing are meant for it. */
export function sendKeysTo(board: MastermindBoard): void {
  board.focus();
  document.addEventListener('click', () => {
    if (document.activeElement === document.body && document.getSelection()?.isCollapsed)
      board.focus({ preventScroll: true });
  });
}
