import { readPegs, readSlots, wrongLength } from '../core/code.js';
import type { Color } from '../core/colors.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { createRow, fillBlanks, pastePegs, placePeg, type Row, removePeg, selectSlot } from '../core/row.js';
import type { Rules } from '../core/rules.js';
import type { View } from '../core/view.js';

/** The row being put together, and what its shortcuts need to remember. */
export interface Draft {
  readonly row: Row;
  /** The color that Fill uses. */
  readonly lastColor?: Color | undefined;
  /** The turn that was last copied, from which the up and down keys go on. */
  readonly copied?: number | undefined;
  /** The row as it was before that, which the down key comes back to. */
  readonly setAside?: Row | undefined;
}

export type Edit =
  | { readonly type: 'place'; readonly color: Color }
  | { readonly type: 'select' | 'copy'; readonly index: number }
  | { readonly type: 'move' | 'recall'; readonly by: number }
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'replace'; readonly row: Row }
  | { readonly type: 'remove' | 'fill' | 'clear' };

export type Action =
  Edit | { readonly type: 'submit' } | { readonly type: 'resign' } | { readonly type: 'restart' };

export function emptyDraft(view: View): Draft {
  return { row: createRow(view.rules.pegs) };
}

export function fillColor({ row, lastColor }: Draft, view: View): Color | undefined {
  if (!view.rules.duplicates) return undefined;
  return lastColor ?? row.slots.findLast(Boolean) ?? undefined;
}

/** A row from the host, which may hold anything. */
export function readRow(row: Row | string, rules: Rules): Result<Row> {
  if (typeof row === 'string') {
    const pegs = readPegs(row, rules.colors);
    if (!pegs.ok) return pegs;
    return pegs.value.length > rules.pegs
      ? refuse(wrongLength(rules.pegs, pegs.value.length))
      : accept(createRow(rules.pegs, pegs.value));
  }
  const slots = readSlots(row?.slots, rules);
  if (!slots.ok) return slots;
  const read = { slots: slots.value, cursor: rules.pegs };
  return accept(row.cursor < rules.pegs ? selectSlot(read, Math.trunc(row.cursor)) : read);
}

export function editDraft(draft: Draft, edit: Edit, view: View): Result<Draft> {
  const { row } = draft;
  const withRow = (edited: Row): Result<Draft> => accept({ ...draft, row: edited });
  const copy = (index: number): Result<Draft> => {
    const setAside = draft.setAside ?? row;
    const turn = view.turns[index];
    return accept(
      turn ? { row: createRow(view.rules.pegs, turn.guess), copied: index, setAside } : { row: setAside },
    );
  };

  switch (edit.type) {
    case 'place':
      return accept({ ...draft, row: placePeg(row, edit.color), lastColor: edit.color });
    case 'remove':
      return withRow(removePeg(row));
    case 'select':
      return withRow(selectSlot(row, edit.index));
    case 'move':
      return withRow(selectSlot(row, row.cursor + edit.by));
    case 'fill': {
      const color = fillColor(draft, view);
      return withRow(color ? fillBlanks(row, color) : row);
    }
    case 'clear':
      return accept(emptyDraft(view));
    case 'replace':
      return accept({ row: edit.row });
    case 'copy':
      return copy(edit.index);
    case 'recall': {
      const index = (draft.copied ?? view.turns.length) + edit.by;
      return index < 0 || index > view.turns.length ? accept(draft) : copy(index);
    }
    case 'paste': {
      const pasted = pastePegs(row, edit.text, view.rules.colors);
      return pasted.ok ? withRow(pasted.value) : pasted;
    }
  }
}
