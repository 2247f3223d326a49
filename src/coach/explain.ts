// Explains a turn's feedback peg by peg, for a review.

import { type Color, pegsOf } from '../core/colors.js';
import type { Wording } from './remarks.js';

/** What one peg of a guess earned, and why. */
export interface PegVerdict {
  readonly color: Color;
  readonly mark: 'exact' | 'inexact' | 'none';
  readonly message: string;
}

/** Pairs the pegs off as a person would: the exact ones first, then the rest from the left. */
export function explainPegs(secret: string, guess: string, wording: Wording): PegVerdict[] {
  const unpaired = pegsOf(secret).map((color, peg) => (color === guess[peg] ? null : color));
  return pegsOf(guess).map((color, peg) => {
    const subject = `Peg ${peg + 1}, ${wording.color(color)},`;
    if (color === secret[peg])
      return { color, mark: 'exact', message: `${subject} is exact: the secret has it there.` };
    const partner = unpaired.indexOf(color);
    if (partner >= 0) {
      unpaired[partner] = null;
      return {
        color,
        mark: 'inexact',
        message: `${subject} is inexact: the secret has it at peg ${partner + 1}.`,
      };
    }
    const count = secret.split(color).length - 1;
    const taken =
      count === 1 ? 'one, and another peg has matched it' : `${count}, and other pegs have matched them`;
    return {
      color,
      mark: 'none',
      message: `${subject} earns nothing: the secret has ${count === 0 ? 'none' : taken}.`,
    };
  });
}
