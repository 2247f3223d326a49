export type Color = 'R' | 'B' | 'G' | 'W' | 'P' | 'Y' | 'O' | 'C' | 'M' | 'K';

export interface PaletteEntry {
  readonly letter: Color;
  readonly digit: string;
  readonly name: string;
}

/** The order decides which colors a game uses, their number keys, and how codes sort. */
export const LETTERS = 'RBGWPYOCMK';
export const DIGITS = '1234567890';

const NAMES = ['red', 'blue', 'green', 'white', 'purple', 'yellow', 'orange', 'cyan', 'magenta', 'black'];

const PALETTE: readonly PaletteEntry[] = NAMES.map((name, index) =>
  Object.freeze({ letter: LETTERS.charAt(index) as Color, digit: DIGITS.charAt(index), name }),
);

/** The colors in play in a game of `colors` colors. */
export function palette(colors: number): PaletteEntry[] {
  return PALETTE.slice(0, colors);
}

export function describeColor(letter: Color): PaletteEntry {
  return PALETTE[LETTERS.indexOf(letter)] as PaletteEntry;
}

export function pegsOf(code: string): Color[] {
  return [...code] as Color[];
}

/** The color in play that a single letter or digit stands for, in either case. */
export function colorForKey(key: string, colors: number): Color | undefined {
  const index = KEY_INDEX.get(key);
  return index !== undefined && index < colors ? PALETTE[index]?.letter : undefined;
}

const KEY_INDEX = new Map(
  PALETTE.flatMap(({ letter, digit }, index) =>
    [letter, letter.toLowerCase(), digit].map((key) => [key, index] as const),
  ),
);

/** What a player calls the thing that a peg shows. */
export function pieceNoun(digits: boolean | undefined): 'digit' | 'color' {
  return digits ? 'digit' : 'color';
}

export function digitRange(colors: number): string {
  return colors === DIGITS.length ? '1-9 and 0' : `1-${colors}`;
}
