import { readSecret } from '../core/code.js';
import { LETTERS } from '../core/colors.js';
import { parseRules, RULE_LIMITS, type Rules } from '../core/rules.js';
import { type Case, guessEvent, startEvent } from './moves.js';
import { probesFor, type Script, trickySecret } from './script.js';

/** A restart for each rule that can change alone, and then guesses that the old rule would treat differently. */
export function restartCases(script: Script, rules: Rules, chosenSecret: string | undefined): Case[] {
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
    const starts = [startEvent(script.secret, rules), startEvent(secret, next.value)];
    return {
      name: `playing: restart with other rules, ${rule} ${others[rule]}`,
      events: [...starts, ...telling[rule].map(guessEvent)],
    };
  });
}
