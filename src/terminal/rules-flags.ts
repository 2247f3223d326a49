import { type Command, Option } from 'commander';
import type * as Effect from 'effect/Effect';
import { formatDigits } from '../core/code.js';
import { DEFAULT_RULES, type NumericRule, parseRules, RULE_LIMITS, type Rules } from '../core/rules.js';
import { parseWholeNumber } from '../core/text.js';
import { type Failure, orWrongUsage } from './failures.js';

export interface RulesFlags {
  readonly pegs?: number | string;
  readonly colors?: number | string;
  readonly maxGuesses?: number | string;
  readonly duplicates?: boolean;
  readonly strict?: boolean;
}

export interface OutputFlags {
  readonly digits?: boolean;
  readonly json?: boolean;
}

const FLAG_OF_RULE: Readonly<Record<string, string>> = {
  pegs: '--pegs',
  colors: '--colors',
  maxGuesses: '--max-guesses',
  duplicates: '--no-duplicates',
};

export function addRulesFlags(command: Command): Command {
  return command
    .addOption(numberFlag('pegs', 'pegs in a code'))
    .addOption(numberFlag('colors', 'colors in play'))
    .addOption(numberFlag('maxGuesses', 'guesses allowed'))
    .option('--no-duplicates', 'no color twice, in the secret or in a guess')
    .option('--strict', 'each guess must fit every earlier clue');
}

export function addOutputFlags(command: Command, json: string): Command {
  return command.option('--digits', 'print digits instead of letters').option('--json', json);
}

export function rulesFrom({
  pegs,
  colors,
  maxGuesses,
  duplicates,
  strict,
}: RulesFlags): Effect.Effect<Rules, Failure> {
  const rules = parseRules({ pegs, colors, maxGuesses, duplicates, strict });
  const rule = !rules.ok && rules.error.code === 'invalid-rules' ? rules.error.rule : undefined;
  return orWrongUsage(rules, rule ? `${FLAG_OF_RULE[rule]}: ` : '');
}

export function codeFormatter({ digits }: OutputFlags): (code: string) => string {
  return digits ? formatDigits : String;
}

/** Text that is no number goes on to the rules as it is, so that one check words every refusal. */
function numberFlag(rule: NumericRule, meaning: string): Option {
  const { min, max } = RULE_LIMITS[rule];
  return new Option(
    `${FLAG_OF_RULE[rule]} <n>`,
    `${meaning}, ${min} to ${max} (default: ${DEFAULT_RULES[rule]})`,
  ).argParser((text) => parseWholeNumber(text) ?? text);
}
