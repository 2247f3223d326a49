import type { Color } from '../../core/colors.js';

/** Text in one style, given as ANSI SGR parameters. Styles stay apart from text so that width can be counted. */
export interface Span {
  readonly text: string;
  readonly style?: string;
}

export type Line = readonly Span[];

export const STYLE = { bold: '1', dim: '2', good: '1;32', warning: '1;31', advice: '36' } as const;

/** Background and text from the 256-color cube, which themes leave alone. */
const PEG_INK: Readonly<Record<Color, readonly [background: number, text: number]>> = {
  R: [160, 231],
  B: [26, 231],
  G: [34, 16],
  W: [253, 16],
  P: [92, 231],
  Y: [220, 16],
  O: [208, 16],
  C: [44, 16],
  M: [206, 16],
  K: [237, 231],
};

export function pegStyle(color: Color): string {
  const [background, text] = PEG_INK[color];
  return `1;48;5;${background};38;5;${text}`;
}

export function plain(text: string): Span {
  return { text };
}

export function dim(text: string): Span {
  return { text, style: STYLE.dim };
}

export function bold(text: string): Span {
  return { text, style: STYLE.bold };
}

export function joinSpans(parts: readonly Line[], gap: string): Line {
  return parts.flatMap((part, index) => (index === 0 ? part : [plain(gap), ...part]));
}

export function widthOf(line: Line): number {
  return line.reduce((width, { text }) => width + text.length, 0);
}

/** Lays parts side by side, on as many lines as `columns` makes necessary. */
export function flow(parts: readonly Line[], gap: string, columns: number): Line[] {
  const lines: Line[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last && widthOf(last) + gap.length + widthOf(part) <= columns) {
      lines[lines.length - 1] = joinSpans([last, part], gap);
    } else {
      lines.push(part);
    }
  }
  return lines;
}

export function paint(line: Line, columns: number, inColor: boolean): string {
  let room = columns;
  return line
    .map(({ text, style }) => {
      const shown = text.slice(0, room);
      room -= shown.length;
      return inColor && style && shown ? `\x1b[${style}m${shown}\x1b[0m` : shown;
    })
    .join('');
}
