import type { PropertyDeclarations } from 'lit';
import type { RulesInput } from '../core/rules.js';
import { parseWholeNumber } from '../core/text.js';
import type { StartOptions } from '../game/start-event.js';

export interface RuleAttributes {
  readonly pegs: number | string | null | undefined;
  readonly colors: number | string | null | undefined;
  readonly maxGuesses: number | string | null | undefined;
  readonly noDuplicates: unknown;
  readonly strict: unknown;
  readonly seed: string | null | undefined;
}

/** On when present, as in HTML, except that templates write `strict="false"` and mean it. Vue sets the text as is. */
export function isOn(flag: unknown): boolean {
  return typeof flag === 'string' ? flag.trim().toLowerCase() !== 'false' : Boolean(flag);
}

export const RULE_PROPERTIES: PropertyDeclarations = {
  pegs: {},
  colors: {},
  maxGuesses: { attribute: 'max-guesses' },
  noDuplicates: { attribute: 'no-duplicates', converter: isOn },
  strict: { converter: isOn },
  seed: {},
};

/** Text that is no number goes on to the rules as it is, so that one check words every refusal. */
export function startOptionsFrom({
  pegs,
  colors,
  maxGuesses,
  noDuplicates,
  strict,
  seed,
}: RuleAttributes): StartOptions {
  const number = (value: RuleAttributes['pegs']): unknown =>
    typeof value === 'string' ? (parseWholeNumber(value) ?? value) : (value ?? undefined);
  const rules = {
    pegs: number(pegs),
    colors: number(colors),
    maxGuesses: number(maxGuesses),
    duplicates: !isOn(noDuplicates),
    strict: isOn(strict),
  };
  return { rules: rules as RulesInput, seed: seed ?? undefined };
}
