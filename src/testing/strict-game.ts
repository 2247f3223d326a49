import { findRepeat } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import { drawBelow, seededWords } from '../core/random.js';
import type { Rules } from '../core/rules.js';
import { fitsTurn, score } from '../core/score.js';

interface StrictGame {
  readonly secret: string;
  readonly misses: readonly string[];
}

// Counts rather than a clock, so that every machine finds the same paths.
const MOST_SCORES = 1_500_000;
const MOST_ATTEMPTS = 300;
const MOST_CODES = 1500;
const GUESSES_WEIGHED = 10;

/**
 * Under strict rules each miss must fit the earlier clues, so the last guess may be out of reach.
 * Searches for the longest run of misses by playing badly: always the guess that rules out the least.
 */
export function longestStrictGame(rules: Rules, chosenSecret: string | undefined): StrictGame {
  const words = seededWords('strict');
  const pickFrom = (codes: readonly string[]): string => codes[drawBelow(codes.length, words)] as string;
  const varied = Array.from({ length: rules.pegs }, (_, index) => LETTERS[index % rules.colors]).join('');
  const pool = codesNear(chosenSecret ?? varied, rules);

  let best: StrictGame = { secret: '', misses: [] };
  let scores = 0;
  for (
    let attempt = 0;
    attempt < MOST_ATTEMPTS && scores < MOST_SCORES && best.misses.length < rules.maxGuesses;
    attempt++
  ) {
    const secret = chosenSecret ?? (attempt % 2 === 0 ? varied : pickFrom(pool));
    const misses: string[] = [];
    let open = pool.filter((code) => code !== secret);
    while (open.length > 0 && misses.length < rules.maxGuesses) {
      const options = Array.from({ length: GUESSES_WEIGHED }, () => {
        const guess = pickFrom(open);
        const turn = { guess, ...score(secret, guess) };
        return { guess, left: open.filter((code) => fitsTurn(code, turn)) };
      });
      scores += open.length * options.length;
      const worst = options.reduce((most, option) => (option.left.length > most.left.length ? option : most));
      misses.push(worst.guess);
      open = worst.left;
    }
    if (misses.length > best.misses.length) best = { secret, misses };
  }
  return best;
}

/** Every legal code of a small board. On a large one, those that differ from `center` only toward its end. */
function codesNear(center: string, { pegs, colors, duplicates }: Rules): string[] {
  const letters = [...LETTERS.slice(0, colors)];
  let codes = [center];
  for (let kept = pegs - 1; kept >= 0; kept--) {
    let wider = [center.slice(0, kept)];
    for (let peg = kept; peg < pegs && wider.length <= MOST_CODES; peg++) {
      wider = wider
        .flatMap((start) => letters.map((letter) => start + letter))
        .filter((code) => duplicates || findRepeat(code) < 0);
    }
    if (wider.length > MOST_CODES) break;
    codes = wider;
  }
  return codes;
}
