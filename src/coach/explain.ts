// Explains a turn's feedback peg by peg, for a review.

import { type Color, pegsOf } from '../core/colors.js';
import type { Wording } from '../messages/wording.js';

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
    const [{ say }, position, name] = [wording, peg + 1, wording.name(color)];
    if (color === secret[peg]) return { color, mark: 'exact', message: say.pegIsExact(position, name) };
    const partner = unpaired.indexOf(color);
    if (partner < 0)
      return {
        color,
        mark: 'none',
        message: say.pegEarnsNothing(position, name, secret.split(color).length - 1),
      };
    unpaired[partner] = null;
    return { color, mark: 'inexact', message: say.pegIsInexact(position, name, partner + 1) };
  });
}
