// The flags that several subcommands share: how to add each group to a command, and how to check its values.
import { type Command, Option } from 'commander';
import * as Effect from 'effect/Effect';
import { readSecret } from '../core/code.js';
import type { Result } from '../core/errors.js';
import { DEFAULT_NOTATION, type Notation } from '../core/notation.js';
import { invalidRequest } from '../core/options.js';
import {
  DEFAULT_RULES,
  type NumericRule,
  parseRules,
  RULE_LIMITS,
  type Rules,
  TIME_LIMIT_RANGE,
} from '../core/rules.js';
import { parseWholeNumber, quote } from '../core/text.js';
import type { MethodOptions } from '../solver/method.js';
import { DEFAULT_MEMORY_MB, STRATEGIES, type Strategy } from '../solver/names-and-limits.js';
import { type Failure, orWrongUsage, wrongUsage } from './failures.js';
import { notationOf, paletteFlag } from './palette.js';

export interface RulesFlags {
  readonly palette?: string;
  readonly pegs?: number | string;
  readonly colors?: number | string;
  readonly maxGuesses?: number | string;
  readonly duplicates?: boolean;
  readonly strict?: boolean;
  readonly timeLimit?: number | string;
}

const FLAG_OF_RULE: Readonly<Record<NumericRule | 'timeLimit', string>> = {
  pegs: '--pegs',
  colors: '--colors',
  maxGuesses: '--max-guesses',
  timeLimit: '--time-limit',
};

/** Adds the flags for the rules that decide which codes are valid. */
export function addCodeFlags(command: Command): Command {
  return command
    .addOption(numericRuleFlag('pegs', 'pegs in a code'))
    .addOption(numericRuleFlag('colors', 'colors in play'))
    .addOption(paletteFlag())
    .option('--no-duplicates', 'no color twice, in the secret or in a guess');
}

/** Adds the flags for the rules, except the time limit. `defaultGuesses` is how the help describes the default of `--max-guesses`. */
export function addRulesFlags(command: Command, defaultGuesses?: string): Command {
  return addCodeFlags(command)
    .addOption(numericRuleFlag('maxGuesses', 'guesses allowed', defaultGuesses))
    .option('--strict', 'each guess must fit every earlier clue');
}

/** Adds the flags for all the rules of a command whose games can have a time limit. */
export function addTimedRulesFlags(command: Command): Command {
  const { min, max } = TIME_LIMIT_RANGE;
  const help = `time for each game, ${min} to ${max} (default: no limit)`;
  return addRulesFlags(command).option('--time-limit <seconds>', help, numberOrText);
}

function numericRuleFlag(
  rule: NumericRule,
  meaning: string,
  defaultText = String(DEFAULT_RULES[rule]),
): Option {
  const { min, max } = RULE_LIMITS[rule];
  const help = `${meaning}, ${min} to ${max} (default: ${defaultText})`;
  return new Option(`${FLAG_OF_RULE[rule]} <n>`, help).argParser(numberOrText);
}

/** Parses a whole number. Other text is passed on unchanged, so that the later range check reports every bad value. */
export function numberOrText(text: string): number | string {
  return parseWholeNumber(text) ?? text;
}

/** True if the command line sets any rule. Commander defaults `duplicates` to true, because its flag is a `--no-`. */
export function hasRulesFlags({
  pegs,
  colors,
  maxGuesses,
  duplicates,
  strict,
  timeLimit,
}: RulesFlags): boolean {
  return (
    [pegs, colors, maxGuesses, strict, timeLimit].some((value) => value !== undefined) || duplicates === false
  );
}

export function readRules(flags: RulesFlags): Result<Rules> {
  const paletteSize = inputNotation(flags).size;
  const { pegs, colors = paletteSize, maxGuesses, duplicates, strict, timeLimit } = flags;
  if (paletteSize && Number(colors) > paletteSize)
    return invalidRequest(`--colors is ${colors}, but --palette names only ${paletteSize}.`);

  const rules = parseRules({ pegs, colors, maxGuesses, duplicates, strict, timeLimit });
  if (rules.ok) return rules;
  // The core's message names the rule, as in "maxGuesses must be...", but the player typed a flag.
  const { error } = rules;
  const rule = error.code === 'invalid-rules' ? error.rule : undefined;
  const flag = FLAG_OF_RULE[rule as NumericRule];
  return invalidRequest(flag ? error.message.replace(rule as NumericRule, flag) : error.message);
}

export function rulesFrom(flags: RulesFlags): Effect.Effect<Rules, Failure> {
  return orWrongUsage(readRules(flags));
}

/** Reads a secret from the command line, and gives it in the default letters. */
export function secretFrom(text: string, rules: Rules, flags: RulesFlags): Effect.Effect<string, Failure> {
  return orWrongUsage(readSecret(text, rules, inputNotation(flags)));
}

/** The notation in which the player types codes. Only `--palette` changes it: `--digits` affects printing alone. */
export function inputNotation({ palette }: RulesFlags): Notation {
  return palette === undefined ? DEFAULT_NOTATION : notationOf({ palette });
}

/** Adds the flags that set how much time and memory a strategy uses. */
export function addMethodFlags(command: Command): Command {
  return command
    .option('--width <n>', 'how hard deep searches: higher plays better', numberOrText)
    .option('--threads <n>', 'threads for long work (default: one a core)', numberOrText)
    .option('--memory <mb>', `megabytes for proofs (default: up to ${DEFAULT_MEMORY_MB})`, numberOrText);
}

/** Picks the solver's options out of the flags, because the solver refuses options that it does not know. */
export function methodFrom({ strategy, width, threads, memory }: MethodOptions): MethodOptions {
  return { strategy, width, threads, memory };
}

/** The flags of a command in which a strategy plays one game. */
export interface SolverFlags extends RulesFlags, MethodOptions {
  readonly strategy: Strategy;
}

export function addSolverFlags(command: Command): Command {
  addRulesFlags(command, 'no limit');
  command.option('--strategy <name>', STRATEGIES.join(', '), 'knuth');
  return addMethodFlags(command);
}

/** Like `rulesFrom`, but by default with as many guesses as a game can have, so that a strategy plays to the end. */
export function solverRulesFrom(flags: SolverFlags): Effect.Effect<Rules, Failure> {
  return rulesFrom({ maxGuesses: RULE_LIMITS.maxGuesses.max, ...flags });
}

export const URL_FLAG = [
  '--url <address>',
  'where the browser game is hosted; prints a link instead of an id',
] as const;

export function appUrlFrom(text: string | undefined): Effect.Effect<string | undefined, Failure> {
  if (text === undefined) return Effect.succeed(undefined);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return Effect.succeed(url.href);
  return wrongUsage(`--url must start with http:// or https://, unlike ${quote(text)}.`);
}

const MAX_PORT = 65_535;

export function portFlag(defaultPort: string): Option {
  return new Option('--port <n>', 'the port; 0 picks a free one').default(defaultPort);
}

export function portFrom(text: string): Effect.Effect<number, Failure> {
  const port = parseWholeNumber(text);
  if (port !== undefined && port >= 0 && port <= MAX_PORT) return Effect.succeed(port);
  return wrongUsage(`--port must be a whole number from 0 to ${MAX_PORT}, not ${quote(text)}.`);
}
