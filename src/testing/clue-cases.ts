import { findRepeat } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import type { Rules } from '../core/rules.js';
import { fitsTurn, score, type Turn } from '../core/score.js';
import { type Case, guessEvent, startEvent } from './moves.js';
import { probesFor, type Script } from './script.js';
import { codesOf } from './strict-game.js';

/** Tells from the clues that a code breaks, which are never none, whether it is of a kind. */
type Breach = (broken: readonly Turn[], last: Turn, code: string) => boolean;

const BREACHES: Readonly<Record<string, Breach>> = {
  'only the last clue': (broken, last) => broken[0] === last,
  'only an earlier clue': (broken, last) => !broken.includes(last),
  'only an inexact count': (broken, _, code) =>
    broken.every(({ guess, exact }) => score(code, guess).exact === exact),
};

/** Codes that strict rules refuse though they have not been played, so that banning repeats is not enough. */
export function clueCases(script: Script, rules: Rules, spareSecret: string): Case[] {
  if (!rules.strict) return [];
  const games = [
    ...script.misses
      .slice(1)
      .map((_, index) => ({ secret: script.secret, played: script.misses.slice(0, index + 2) })),
    // A single clue is the first as well as the last, so these come second. But the script's game may use so few
    // colors that each inexact count follows from the exact ones.
    ...probesFor(spareSecret, rules).map((probe) => ({ secret: spareSecret, played: [probe] })),
  ].filter(({ played }) => played.length < rules.maxGuesses);
  const near = new Map([script.secret, spareSecret].map((secret) => [secret, codesNear(secret, rules)]));

  return Object.entries(BREACHES).flatMap(([name, isBreach]) => {
    for (const { secret, played } of games) {
      const clues = played.map((guess) => ({ guess, ...score(secret, guess) }));
      const found = near.get(secret)?.find((code) => {
        const broken = clues.filter((clue) => !fitsTurn(code, clue));
        return broken.length > 0 && !played.includes(code) && isBreach(broken, clues.at(-1) as Turn, code);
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
