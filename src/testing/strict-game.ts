// Searches for the longest game that strict rules allow, so that paths can reach the last guess.

import { findRepeat } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import type { Rules } from '../core/rules.js';
import { score } from '../core/score.js';

interface StrictGame {
  readonly secret: string;
  readonly misses: readonly string[];
}

// Counts rather than a clock, so that every machine finds the same paths.
const MOST_SCORES = 1_000_000;
const MOST_CODES = 1300;

/**
 * Under strict rules each miss must fit the earlier clues, so the last guess may be out of reach. This searches for
 * the longest run of misses. Long ones begin by wasting a guess on each of some colors that are not in the secret.
 */
export function longestStrictGame(rules: Rules, chosenSecret: string | undefined): StrictGame {
  const letters = [...LETTERS.slice(0, rules.colors)];
  const wastable = rules.duplicates
    ? letters.filter((letter) => !chosenSecret?.includes(letter)).slice(0, rules.colors - 2)
    : [];
  let best: StrictGame = { secret: '', misses: [] };
  let scoresLeft = 0;

  function extend(open: readonly string[], misses: readonly string[]): void {
    if (misses.length > best.misses.length) best = { secret: chosenSecret ?? (open[0] as string), misses };
    for (const guess of open) {
      const isHopeless = misses.length + open.length - 1 <= best.misses.length;
      if (isHopeless || scoresLeft <= 0 || best.misses.length >= rules.maxGuesses) return;
      scoresLeft -= open.length;
      for (const group of groupsAfter(guess, open)) {
        if (!chosenSecret || group.includes(chosenSecret)) extend(group, [...misses, guess]);
      }
    }
  }

  for (let count = wastable.length; count >= 0; count--) {
    const wasted = wastable.slice(0, count);
    scoresLeft = MOST_SCORES / (wastable.length + 1);
    const kept = letters.filter((letter) => !wasted.includes(letter));
    extend(
      codesOf(kept, rules, chosenSecret),
      wasted.map((letter) => letter.repeat(rules.pegs)),
    );
  }
  return best;
}

/** The codes that stay possible after a miss, for each feedback it might get. */
function groupsAfter(guess: string, codes: readonly string[]): string[][] {
  const groups: string[][] = [];
  for (const code of codes) {
    if (code === guess) continue;
    const { exact, inexact } = score(code, guess);
    const key = exact * (guess.length + 1) + inexact;
    groups[key] ??= [];
    groups[key].push(code);
  }
  return groups.filter(Boolean);
}

/** Every legal code of these letters. When they are too many, those that differ from one only toward its end. */
export function codesOf(
  letters: readonly string[],
  { pegs, duplicates }: Rules,
  center: string | undefined,
): string[] {
  const start =
    center ?? Array.from({ length: pegs }, (_, index) => letters[index % letters.length]).join('');
  let codes = [start];
  for (let kept = pegs - 1; kept >= 0; kept--) {
    let wider = [start.slice(0, kept)];
    for (let peg = kept; peg < pegs && wider.length <= MOST_CODES; peg++) {
      wider = wider
        .flatMap((head) => letters.map((letter) => head + letter))
        .filter((code) => duplicates || findRepeat(code) < 0);
    }
    if (wider.length > MOST_CODES) break;
    codes = wider;
  }
  return codes;
}
