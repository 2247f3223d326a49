import { readPegs, wrongLength } from './code.js';
import { type Color, pegsOf } from './colors.js';
import { accept, type Result, refuse } from './errors.js';

/** A guess being put together. It belongs to a board, not to the game; every edit returns a new row. */
export interface Row {
  readonly slots: readonly (Color | null)[];
  /** The slot that takes the next peg, counted from 0; `slots.length` when a full row has none picked. */
  readonly cursor: number;
}

/** A row of `pegs` slots: empty, or starting with the pegs of a parsed `code`. */
export function createRow(pegs: number, code = ''): Row {
  const placed = pegsOf(code);
  return {
    slots: Array.from({ length: pegs }, (_, index) => placed[index] ?? null),
    cursor: Math.min(placed.length, pegs),
  };
}

/** Puts a peg under the cursor, which moves on to the next blank. */
export function placePeg(row: Row, color: Color): Row {
  if (row.cursor === row.slots.length) return row;
  const slots = row.slots.map((slot, index) => (index === row.cursor ? color : slot));
  const blank = [slots.indexOf(null, row.cursor), slots.indexOf(null)].find((index) => index >= 0);
  return { slots, cursor: blank ?? slots.length };
}

/** Takes back the peg under the cursor, else the nearest before it, else the last. */
export function removePeg(row: Row): Row {
  const filled = row.slots.flatMap((slot, index) => (slot ? [index] : []));
  const cursor = filled.filter((index) => index <= row.cursor).at(-1) ?? filled.at(-1);
  if (cursor === undefined) return row;
  return { slots: row.slots.map((slot, index) => (index === cursor ? null : slot)), cursor };
}

/** Moves the cursor to a slot, or to the nearest one when `index` is off the row. */
export function selectSlot(row: Row, index: number): Row {
  return { slots: row.slots, cursor: Math.max(0, Math.min(index, row.slots.length - 1)) };
}

export function fillBlanks(row: Row, color: Color): Row {
  return { slots: row.slots.map((slot) => slot ?? color), cursor: row.slots.length };
}

/** A whole code replaces the row; a part of one goes in at the cursor. */
export function pastePegs(row: Row, text: string, colors: number): Result<Row> {
  const read = readPegs(text, colors);
  if (!read.ok) return read;
  const size = row.slots.length;
  const pegs = pegsOf(read.value);
  if (pegs.length === size) return accept(createRow(size, read.value));
  const blanks = row.slots.filter((slot, index) => !slot || index === row.cursor).length;
  if (pegs.length <= blanks) return accept(pegs.reduce(placePeg, row));
  return refuse(wrongLength(size, pegs.length > size ? pegs.length : size - blanks + pegs.length));
}

/** The pegs placed so far. Submit it as it is: the game refuses an unfinished row as too short. */
export function rowCode(row: Row): string {
  return row.slots.join('');
}
