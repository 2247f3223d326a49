import { readPegs } from '../../core/code.js';
import { colorForKey } from '../../core/colors.js';
import { createRow, pastePegs, type Row, removePeg, selectSlot } from '../../core/row.js';
import { foldText, quote } from '../../core/text.js';
import type { KeyInput } from './keys.js';

export interface Typing {
  readonly row: Row;
  readonly message?: string | undefined;
  /** The latest characters, each with the row as it was before it, in case they turn out to spell a name. */
  readonly word?: readonly { readonly character: string; readonly before: Row }[] | undefined;
}

const LONGEST_NAME = 'magenta'.length;

export function editRow({ row, word = [] }: Typing, input: KeyInput, colors: number): Typing {
  if (input.type === 'character') {
    return typeCharacter(
      row,
      [...word, { character: input.character, before: row }].slice(-LONGEST_NAME),
      colors,
    );
  }
  if (input.type === 'paste') {
    const pasted = pastePegs(row, input.text, colors);
    return pasted.ok ? { row: pasted.value } : { row, message: pasted.error.message };
  }
  if (input.name === 'backspace' || input.name === 'delete') return { row: removePeg(row) };
  if (input.name === 'left') return { row: selectSlot(row, row.cursor - 1) };
  if (input.name === 'right') return { row: selectSlot(row, row.cursor + 1) };
  return { row: input.name === 'escape' || input.name === 'ctrl-u' ? createRow(row.slots.length) : row };
}

/** "gr" places green and red. The "e" after it shows that a name was meant, and takes the red back. */
function typeCharacter(row: Row, word: NonNullable<Typing['word']>, colors: number): Typing {
  const character = word.at(-1)?.character ?? '';
  for (const [start, { before }] of word.entries()) {
    const text = word.slice(start).reduce((all, key) => all + key.character, '');
    const read = /^[a-z]+$/i.test(foldText(text)) ? readPegs(text, colors) : undefined;
    const placed = read?.ok && read.value.length === 1 ? pastePegs(before, text, colors) : undefined;
    if (placed?.ok) return { row: placed.value, word };
  }

  const placed = pastePegs(row, character, colors);
  if (placed.ok) return { row: placed.value };
  const message = colorForKey(foldText(character), colors)
    ? 'The row is full. Enter plays it; Backspace takes a peg back.'
    : `${quote(character)} is not a color in play. Press a key from the palette.`;
  return { row, word, message };
}
