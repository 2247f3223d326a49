// Cases aimed at faults that a walk of the statechart would miss: in scoring, in strict rules and in restarts.

import { findRepeat, readSecret } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import { parseRules, RULE_LIMITS, type Rules } from '../core/rules.js';
import { fitsTurn, score, type Turn } from '../core/score.js';
import { type Case, guessEvent, startEvent } from './moves.js';
import { type PathCodes, probesFor, trickySecret } from './path-codes.js';
import { codesOf } from './strict-game.js';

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

/** Tells from the clues that a code breaks, which are never none, whether it is of a kind. */
type ViolationTest = (broken: readonly Turn[], last: Turn, code: string) => boolean;

const VIOLATIONS: Readonly<Record<string, ViolationTest>> = {
  'only the last clue': (broken, last) => broken[0] === last,
  'only an earlier clue': (broken, last) => !broken.includes(last),
  'only an inexact count': (broken, _, code) =>
    broken.every(({ guess, exact }) => score(code, guess).exact === exact),
};

/** Codes that strict rules refuse though they have not been played, so that banning repeats is not enough. */
export function clueCases(codes: PathCodes, rules: Rules, spareSecret: string): Case[] {
  if (!rules.strict) return [];
  const games = [
    ...codes.misses
      .slice(1)
      .map((_, index) => ({ secret: codes.secret, played: codes.misses.slice(0, index + 2) })),
    // A single clue is the first as well as the last, so these come second. But the paths' main game may use so few
    // colors that each inexact count follows from the exact ones.
    ...probesFor(spareSecret, rules).map((probe) => ({ secret: spareSecret, played: [probe] })),
  ].filter(({ played }) => played.length < rules.maxGuesses);
  const near = new Map([codes.secret, spareSecret].map((secret) => [secret, codesNear(secret, rules)]));

  return Object.entries(VIOLATIONS).flatMap(([name, isViolation]) => {
    for (const { secret, played } of games) {
      const clues = played.map((guess) => ({ guess, ...score(secret, guess) }));
      const found = near.get(secret)?.find((code) => {
        const broken = clues.filter((clue) => !fitsTurn(code, clue));
        return broken.length > 0 && !played.includes(code) && isViolation(broken, clues.at(-1) as Turn, code);
      });
      if (!found) continue;
      const events = [startEvent(secret, rules), ...[...played, found].map(guessEvent)];
      return [{ name: `playing: a new guess that breaks ${name}`, events }];
    }
    return [];
  });
}

/** The secret fits every clue, so codes close to it break few. On a small board, this is every code. */
function codesNear(secret: string, rules: Rules): string[] {
  const letters = [...LETTERS.slice(0, rules.colors)];
  const pegs = [...secret];
  const changed = pegs.flatMap((peg, index) => [
    ...letters.map((letter) => pegs.with(index, letter)),
    ...pegs.map((partner, place) => pegs.with(index, partner).with(place, peg)),
  ]);
  return [...changed.map((code) => code.join('')), ...codesOf(letters, rules, secret)].filter(
    (code) => rules.duplicates || findRepeat(code) < 0,
  );
}

/** A restart for each rule that can change alone, and then guesses that the old rule would treat differently. */
export function restartCases(codes: PathCodes, rules: Rules, chosenSecret: string | undefined): Case[] {
  const { pegs, colors, maxGuesses, duplicates, strict } = rules;
  const others: Rules = {
    pegs: pegs > RULE_LIMITS.pegs.min ? pegs - 1 : pegs + 1,
    colors: colors < RULE_LIMITS.colors.max ? colors + 1 : colors - 1,
    maxGuesses: maxGuesses > 1 ? 1 : 2,
    duplicates: !duplicates,
    strict: !strict,
  };
  const disputedColor = LETTERS.charAt(Math.max(colors, others.colors) - 1);

  return (Object.keys(others) as (keyof Rules)[]).flatMap((rule) => {
    const next = parseRules({ ...rules, [rule]: others[rule] });
    if (!next.ok) return [];
    const secret = chosenSecret ?? trickySecret(next.value);
    if (!readSecret(secret, next.value).ok) return [];

    const [miss = ''] = probesFor(secret, next.value);
    const telling: Record<keyof Rules, string[]> = {
      pegs: [miss],
      colors: [secret.slice(1) + disputedColor],
      maxGuesses: [miss],
      duplicates: [secret.charAt(0).repeat(pegs)],
      strict: [miss, miss],
    };
    const starts = [startEvent(codes.secret, rules), startEvent(secret, next.value)];
    return {
      name: `playing: restart with other rules, ${rule} ${others[rule]}`,
      events: [...starts, ...telling[rule].map(guessEvent)],
    };
  });
}
