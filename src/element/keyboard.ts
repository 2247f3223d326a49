import { colorForKey } from '../core/colors.js';
import { foldText } from '../core/text.js';
import type { View } from '../core/view.js';
import type { Action } from './draft.js';

const KEYS = new Map<string, Action>([
  ['enter', { type: 'submit' }],
  ['backspace', { type: 'remove' }],
  ['delete', { type: 'remove' }],
  ['escape', { type: 'clear' }],
  ['arrowleft', { type: 'move', by: -1 }],
  ['arrowright', { type: 'move', by: 1 }],
  ['arrowup', { type: 'recall', by: -1 }],
  ['arrowdown', { type: 'recall', by: 1 }],
  ['f', { type: 'fill' }],
  ['x', { type: 'resign' }],
]);

export const KEY_HELP =
  "Press a color's number or letter to place it, Backspace to take it back, and Enter to submit. " +
  'Left and right arrows pick a slot, up arrow copies an earlier row, F fills the blanks, X twice resigns.';

/** What a key does, or undefined when it is the browser's to handle. */
export function actionForKey(event: KeyboardEvent, view: View): Action | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  const key = foldText(event.key).toLowerCase();
  if (key === 'enter' && (event.target as Element).localName === 'button') return undefined;
  if (view.status !== 'playing') return key === 'n' ? { type: 'restart' } : undefined;

  const color = colorForKey(key, view.rules.colors);
  const action: Action | undefined = color ? { type: 'place', color } : KEYS.get(key);
  // A held X must not confirm itself.
  return event.repeat && action?.type === 'resign' ? undefined : action;
}
