import { colorForKey } from '../core/colors.js';
import { rowCode } from '../core/row.js';
import { RULE_LIMITS } from '../core/rules.js';
import { foldText } from '../core/text.js';
import type { Action } from './draft.js';
import type { Shown } from './scene.js';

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
  'Left and right arrows pick a slot, up and down copy an earlier row, F fills the blanks, Escape clears the row, ' +
  'X twice resigns, and N plays again.';

/** What a key does, or undefined when it is the browser's to handle. */
export function actionForKey(
  event: KeyboardEvent,
  { view, draft, refusal, confirmingResign }: Shown,
): Action | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return undefined;
  const key = foldText(event.key).toLowerCase();
  if (key === 'enter' && (event.target as Element).localName === 'button') return undefined;
  if (view.status !== 'playing') return key === 'n' ? { type: 'restart' } : undefined;

  // With nothing to clear, Escape is left to close whatever the board is in.
  if (key === 'escape' && !rowCode(draft.row) && !refusal && !confirmingResign) return undefined;

  const color = colorForKey(key, view.rules.colors);
  // The parser explains a color that is out of play.
  if (!color && colorForKey(key, RULE_LIMITS.colors.max)) return { type: 'paste', text: key };
  const action: Action | undefined = color ? { type: 'place', color } : KEYS.get(key);
  // A held X must not confirm itself.
  return event.repeat && action?.type === 'resign' ? undefined : action;
}
