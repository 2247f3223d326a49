// The element's attributes, and the game that it plays under them when the host gives it none.
import type { PropertyDeclarations } from 'lit';
import type { RulesInput } from '../core/rules.js';
import type { StartOptions } from '../core/start.js';
import { parseWholeNumber } from '../core/text.js';
import { createGame, type Game } from '../game/create-game.js';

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

export class OwnGame {
  readonly game: Game = createGame();
  /** What is wrong with the attributes. Any game under way goes on regardless. */
  problem: string | undefined;
  #startedWith = '';

  constructor(attributes: RuleAttributes) {
    this.follow(attributes);
  }

  /** Starts anew, unless the attributes ask for the game that is already there. */
  follow(attributes: RuleAttributes): void {
    const options = startOptionsFrom(attributes);
    const wanted = JSON.stringify(options);
    const result = wanted === this.#startedWith ? undefined : this.game.start(options);
    this.problem = result?.ok === false ? result.error.message : undefined;
    if (result?.ok) this.#startedWith = wanted;
  }
}
