import type { Rules } from '../core/rules.js';
import { type Case, guessEvent, startEvent } from './moves.js';

/**
 * Guesses that misplace the secret's commonest color: once, which a scorer must not match with two pegs, and as
 * often as there is room, which it must not count as one.
 */
export function scoringCases(secret: string, rules: Rules): Case[] {
  const pegs = [...secret];
  const count = (color: string): number => pegs.filter((peg) => peg === color).length;
  const [common = ''] = pegs.toSorted((a, b) => count(b) - count(a));
  const place = pegs.findIndex((peg) => peg !== common);
  const other = pegs[place];
  if (!rules.duplicates || !other) return [];

  const once = pegs.map((_, index) => (index === place ? common : other));
  const often = pegs.map((peg) => (peg === common ? other : common));
  return [...new Set([once.join(''), often.join('')])].map((code) => ({
    name: `playing: ${code} against the secret ${secret}`,
    events: [startEvent(secret, rules), guessEvent(code)],
  }));
}
