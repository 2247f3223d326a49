// The row that a player is putting together, and every way to edit it.
import { readPegs, wrongLength } from './code.js';
import { type Color, colorForKey, type PaletteEntry, palette } from './colors.js';
import type { GameError, Result } from './errors.js';
import { invalidOption } from './options.js';
import {
  createRow,
  fillBlanks,
  pastePegs,
  placePeg,
  type Row,
  readRow,
  removePeg,
  rowCode,
  selectSlot,
} from './row.js';
import type { Rules } from './rules.js';
import { quote } from './text.js';
import type { View } from './view.js';

/** The row, and what its shortcuts need to remember. */
export interface Draft {
  readonly row: Row;
  /** The color that Fill uses. */
  readonly lastColor?: Color | undefined;
  /** The turn that was last copied, counted from 0. The up and down keys go on from it. */
  readonly copied?: number | undefined;
  /** What a copy, a paste or clearing took the place of. It can be brought back until a peg is changed. */
  readonly replaced?: Row | undefined;
  /** The latest keys, each with the row as it was before it, in case they turn out to spell a color's name. */
  readonly typed?: readonly Keystroke[] | undefined;
}

interface Keystroke {
  readonly character: string;
  readonly before: Row;
}

export type RowEdit =
  | { readonly type: 'row.place'; readonly color: Color }
  | { readonly type: 'row.type'; readonly character: string }
  | { readonly type: 'row.paste'; readonly text: string }
  | { readonly type: 'row.set'; readonly row: Row | string }
  | { readonly type: 'row.select'; readonly index: number }
  | { readonly type: 'row.move'; readonly by: number }
  | { readonly type: 'row.copy'; readonly row: number }
  | { readonly type: 'row.recall'; readonly by: number }
  | { readonly type: 'row.remove' }
  | { readonly type: 'row.fill' }
  | { readonly type: 'row.clear' }
  | { readonly type: 'row.undo' };

/** A refused edit leaves the row as it was, but its key may yet be part of a name. */
export interface Edited {
  readonly draft: Draft;
  readonly error?: GameError;
}

const LONGEST_NAME = 'magenta'.length;

export function emptyDraft({ rules }: View): Draft {
  return { row: createRow(rules.pegs) };
}

export function editDraft(given: Draft, edit: RowEdit, view: View): Edited {
  const { typed: _, ...draft } = given;
  const { row } = draft;
  const { rules, turns } = view;
  const attempt = <T>(result: Result<T>, apply: (value: T) => Draft): Edited =>
    result.ok ? { draft: apply(result.value) } : { draft, error: result.error };

  switch (edit.type) {
    case 'row.place':
      return place(draft, edit.color, rules);
    case 'row.type':
      return typeCharacter(given, edit.character, rules);
    case 'row.paste':
      return typeof edit.text === 'string'
        ? attempt(pastePegs(row, edit.text, rules.colors), (pasted) => replaceRow(draft, pasted))
        : attempt(invalidOption('A paste', 'a string', edit.text), () => draft);
    case 'row.set':
      return attempt(readRow(edit.row, rules), (set) => replaceRow(draft, set));
    case 'row.select':
      return { draft: { ...draft, row: selectSlot(row, edit.index) } };
    case 'row.move':
      return { draft: { ...draft, row: selectSlot(row, row.cursor + edit.by) } };
    case 'row.copy':
      return Number.isInteger(edit.row) && turns[edit.row - 1]
        ? { draft: copyTurn(draft, edit.row - 1, view) }
        : {
            draft,
            error: { code: 'invalid-option', message: `Row ${quote(edit.row)} has not been played.` },
          };
    case 'row.recall': {
      const index = (draft.copied ?? turns.length) + edit.by;
      if (turns[index]) return { draft: copyTurn(draft, index, view) };
      return { draft: index < 0 ? draft : bringBack(draft) };
    }
    case 'row.remove':
      return { draft: withPegs(draft, removePeg(row)) };
    case 'row.fill': {
      const color = fillColor(draft, rules);
      return { draft: color ? withPegs(draft, fillBlanks(row, color)) : draft };
    }
    case 'row.clear':
      return { draft: replaceRow(draft, createRow(rules.pegs)) };
    case 'row.undo':
      return { draft: bringBack(draft) };
    default:
      return { draft };
  }
}

/** Undefined when Fill has nothing to do. */
export function fillColor({ row, lastColor }: Draft, { duplicates }: Rules): Color | undefined {
  if (!duplicates || row.slots.every(Boolean)) return undefined;
  return lastColor ?? row.slots.findLast(Boolean) ?? undefined;
}

/** Whether a letter that is no color's key goes on with a name, as the "e" of "red" does. */
export function continuesName(draft: Draft, character: string, { colors }: Rules): boolean {
  return findName(withKeystroke(draft, character), colors) !== undefined;
}

function withPegs(draft: Draft, row: Row): Draft {
  return row === draft.row ? draft : { row, lastColor: draft.lastColor, copied: draft.copied };
}

/** Through a run of replacements, what comes back is the row from before the first: the player's own work. */
function replaceRow({ row: before, replaced, copied }: Draft, row: Row): Draft {
  const isBrowsing = replaced && (copied !== undefined || !rowCode(before));
  const isLost = before.slots.some((slot, index) => slot && slot !== row.slots[index]);
  return { row, replaced: isBrowsing || !isLost ? replaced : before };
}

function copyTurn(draft: Draft, index: number, { rules, turns }: View): Draft {
  const row = createRow(rules.pegs, turns[index]?.guess);
  return { row, copied: index, replaced: draft.replaced ?? draft.row };
}

function bringBack(draft: Draft): Draft {
  return draft.replaced ? { row: draft.replaced } : draft;
}

function place(draft: Draft, key: string, { pegs, colors }: Rules): Edited {
  const read = typeof key === 'string' ? readPegs(key, colors) : invalidOption('A color', 'a letter', key);
  if (!read.ok) return { draft, error: read.error };
  if (read.value.length !== 1) return { draft, error: wrongLength(1, read.value.length) };
  if (draft.row.cursor === pegs) {
    const message = 'The row is full. Submit it, or take a peg back.';
    return { draft, error: { ...wrongLength(pegs, pegs + 1), message } };
  }
  const color = read.value as Color;
  return { draft: { ...withPegs(draft, placePeg(draft.row, color)), lastColor: color } };
}

/** "gr" places green and red. The "e" after it shows that a name was meant, and takes the red back. */
function typeCharacter(draft: Draft, character: string, rules: Rules): Edited {
  const typed = withKeystroke(draft, character);
  const name = findName(typed, rules.colors);
  const [color, rival] = name?.colors ?? [];
  if (rival) return { draft: { ...draft, typed } };
  const placed = place({ ...draft, row: name?.before ?? draft.row }, color?.letter ?? character, rules);
  return { ...placed, draft: { ...placed.draft, typed } };
}

function withKeystroke({ row, typed = [] }: Draft, character: string): Keystroke[] {
  return [...typed, { character, before: row }].slice(-LONGEST_NAME);
}

/** The longest run of the latest keys that begins a color's name and cannot be read as pegs. */
function findName(
  typed: readonly Keystroke[],
  colors: number,
): { readonly before: Row; readonly colors: PaletteEntry[] } | undefined {
  for (const [start, { before }] of typed.entries()) {
    const word = typed.slice(start).map(({ character }) => character);
    const named = palette(colors).filter(({ name }) => name.startsWith(word.join('')));
    if (named.length > 0 && !word.every((key) => colorForKey(key, colors))) return { before, colors: named };
  }
  return undefined;
}
