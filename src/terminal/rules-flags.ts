import { type Command, Option } from 'commander';
import * as Effect from 'effect/Effect';
import { DEFAULT_RULES, type NumericRule, parseRules, RULE_LIMITS, type Rules } from '../core/rules.js';
import { parseWholeNumber } from '../core/text.js';
import { Failure } from './failures.js';

export interface RulesFlags {
  readonly pegs?: number | string;
  readonly colors?: number | string;
  readonly maxGuesses?: number | string;
  readonly duplicates?: boolean;
  readonly strict?: boolean;
}

const FLAG_OF_RULE: Readonly<Record<NumericRule, string>> = {
  pegs: '--pegs',
  colors: '--colors',
  maxGuesses: '--max-guesses',
};

/** The rules that decide which codes there are. */
export function addCodeFlags(command: Command): Command {
  return command
    .addOption(numberFlag('pegs', 'pegs in a code'))
    .addOption(numberFlag('colors', 'colors in play'))
    .option('--no-duplicates', 'no color twice, in the secret or in a guess');
}

export function addRulesFlags(command: Command, defaultGuesses?: string): Command {
  return addCodeFlags(command)
    .addOption(numberFlag('maxGuesses', 'guesses allowed', defaultGuesses))
    .option('--strict', 'each guess must fit every earlier clue');
}

export function hasRulesFlags({ pegs, colors, maxGuesses, duplicates, strict }: RulesFlags): boolean {
  return (pegs ?? colors ?? maxGuesses ?? strict) !== undefined || duplicates === false;
}

export function rulesFrom({
  pegs,
  colors,
  maxGuesses,
  duplicates,
  strict,
}: RulesFlags): Effect.Effect<Rules, Failure> {
  const rules = parseRules({ pegs, colors, maxGuesses, duplicates, strict });
  if (rules.ok) return Effect.succeed(rules.value);
  const message = rules.error.message.replace(/^\w+(?= must)/, (rule) => FLAG_OF_RULE[rule as NumericRule]);
  return Effect.fail(Failure.WrongUsage({ message }));
}

/** Text that is no number goes on to the rules as it is, so that one check words every refusal. */
function numberFlag(rule: NumericRule, meaning: string, byDefault = String(DEFAULT_RULES[rule])): Option {
  const { min, max } = RULE_LIMITS[rule];
  return new Option(
    `${FLAG_OF_RULE[rule]} <n>`,
    `${meaning}, ${min} to ${max} (default: ${byDefault})`,
  ).argParser((text) => parseWholeNumber(text) ?? text);
}
