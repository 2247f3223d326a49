// How pegs and marks look, for anything that draws them.
import { type Color, describeColor, type PaletteEntry, pegsOf } from '../core/colors.js';
import type { Feedback } from '../core/score.js';

export interface Peg extends PaletteEntry {
  /** What to print on it, so that color is never the only sign: its letter, or its digit. */
  readonly label: string;
  /** Its fill, as CSS. */
  readonly color: string;
  /** A color for the label that can be read on the fill. */
  readonly ink: string;
}

export type Mark = 'exact' | 'inexact' | 'none';

const [LIGHT, DARK] = ['#ffffff', '#14110c'];

const PAINTS: Readonly<Record<Color, readonly [color: string, ink: string]>> = {
  R: ['#d42a2f', LIGHT],
  B: ['#1f62d6', LIGHT],
  G: ['#35b558', DARK],
  W: ['#f7f6f1', DARK],
  P: ['#7d35c4', LIGHT],
  Y: ['#fbd024', DARK],
  O: ['#f98a1f', DARK],
  C: ['#3fd4e6', DARK],
  M: ['#f576c8', DARK],
  K: ['#2b2b30', LIGHT],
};

export function pegFor(letter: Color, digits: boolean): Peg {
  const [entry, [color, ink]] = [describeColor(letter), PAINTS[letter]];
  return Object.freeze({ ...entry, label: digits ? entry.digit : letter, color, ink });
}

export function pegsFor(code: string, digits: boolean): readonly Peg[] {
  return Object.freeze(pegsOf(code).map((letter) => pegFor(letter, digits)));
}

/** Always exact, then inexact, then none: the order says nothing about which peg earned which. */
export function marksFor(pegs: number, { exact, inexact }: Feedback): readonly Mark[] {
  return Object.freeze(
    Array.from({ length: pegs }, (_, index) =>
      index < exact ? 'exact' : index < exact + inexact ? 'inexact' : 'none',
    ),
  );
}
