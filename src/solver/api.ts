import { type CodeInput, readCode } from '../core/code.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { checkKeys } from '../core/options.js';
import { parseRules, type RulesInput } from '../core/rules.js';
import { quote } from '../core/text.js';
import { openFinder } from './candidates.js';
import { codeAt, toCode, toLetters } from './codes.js';
import { playEverySecret, type StrategyReport } from './every-secret.js';
import { loadKernel } from './kernel/load.js';
import { MOST_CODES } from './limits.js';
import type { Strategy } from './names.js';
import { nextGuess } from './next-guess.js';
import { type Position, readPosition } from './position.js';
import { readStrategy } from './strategies.js';
import { perform, WORK_OPTION_NAMES, type WorkOptions } from './work.js';

export interface Candidates {
  readonly remaining: number;
  /** Whether `remaining` comes from a sample. */
  readonly estimated: boolean;
  /** The lowest of the codes that fit, up to the limit. */
  readonly codes: readonly string[];
}

export interface Choice {
  readonly guess: string;
  readonly remaining: number;
  /** Whether the guess or `remaining` comes from a sample. */
  readonly estimated: boolean;
}

export interface CandidateOptions extends WorkOptions {
  /** The most codes to list: 1,000 by default. */
  readonly limit?: number | undefined;
}

export interface ChoiceOptions extends WorkOptions {
  /** `knuth` by default. */
  readonly strategy?: Strategy | undefined;
}

export interface EvaluationOptions extends ChoiceOptions {
  /** Unless they name `maxGuesses`, each game is played to its end. */
  readonly rules?: RulesInput | undefined;
  readonly opening?: CodeInput | undefined;
  /** Adds the decision tree to the report. */
  readonly tree?: boolean | undefined;
}

/** Counts and lists the codes that fit the turns. */
export async function findCandidates(
  position?: Position,
  options: CandidateOptions = {},
): Promise<Result<Candidates>> {
  const [checked, given] = [
    readPosition(position),
    checkKeys(options, ['limit', ...WORK_OPTION_NAMES], 'option'),
  ];
  if (!checked.ok) return checked;
  if (!given.ok) return given;
  const { limit = 1000 } = options;
  if (!Number.isInteger(limit) || limit < 0 || limit > MOST_CODES) {
    return refuse({
      code: 'invalid-rules',
      message: `limit must be a whole number from 0 to ${MOST_CODES}, not ${quote(limit)}.`,
    });
  }

  const { rules, turns } = checked.value;
  const finder = await perform(openFinder(rules, turns), options);
  const survey = await perform(finder.survey(), options);
  const listed = survey.isWhole ? survey.codes : await perform(finder.lowest(limit), options);
  const length = Math.min(limit, listed.length / rules.pegs);
  const codes = Array.from({ length }, (_, index) => toLetters(codeAt(listed, index, rules.pegs)));
  // A list that ends before the limit is the whole of it.
  return accept(
    length < limit
      ? { remaining: length, estimated: false, codes }
      : { remaining: Math.max(length, survey.count), estimated: !survey.isCountExact, codes },
  );
}

/** The guess that a strategy plays next, from the rules and turns alone. */
export async function chooseGuess(position?: Position, options: ChoiceOptions = {}): Promise<Result<Choice>> {
  const [checked, strategy] = [readPosition(position), strategyIn(options, [])];
  if (!checked.ok) return checked;
  if (!strategy.ok) return strategy;
  const next = await perform(nextGuess(checked.value, strategy.value, await loadKernel()), options);
  if (!next.ok) return next;
  const { guess, survey, isExact } = next.value;
  return accept({
    guess: toLetters(guess),
    remaining: survey.count,
    estimated: !isExact || !survey.isCountExact,
  });
}

/** Plays a strategy against every secret. */
export async function evaluateStrategy(options: EvaluationOptions = {}): Promise<Result<StrategyReport>> {
  const strategy = strategyIn(options, ['rules', 'opening', 'tree']);
  if (!strategy.ok) return strategy;
  const rules = parseRules(options.rules);
  if (!rules.ok) return rules;
  const opening = options.opening === undefined ? undefined : readCode(options.opening, rules.value);
  if (opening?.ok === false)
    return refuse({ ...opening.error, message: `Bad opening: ${opening.error.message}` });

  const plan = {
    rules: rules.value,
    strategy: strategy.value,
    opening: opening && toCode(opening.value),
    mostGuesses: options.rules?.maxGuesses ?? Infinity,
    wantsTree: Boolean(options.tree),
  };
  return perform(playEverySecret(plan, await loadKernel()), options);
}

function strategyIn(options: ChoiceOptions, otherNames: readonly string[]): Result<Strategy> {
  const given = checkKeys(options, ['strategy', ...otherNames, ...WORK_OPTION_NAMES], 'option');
  return given.ok ? readStrategy(options.strategy) : given;
}
