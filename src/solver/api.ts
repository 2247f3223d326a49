// The solver's public functions. Each one validates its input and then runs a job: a generator that pauses often, so
// that the caller can watch its progress and abort it.

import { type CodeInput, readCode } from '../core/code.js';
import { accept, type Result, refuse } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { type CheckedPosition, type Position, readPosition } from '../core/position.js';
import { parseUntimedRules, RULE_LIMITS, type RulesInput } from '../core/rules.js';
import { checkWorkOptions, type Job, runJob, type WorkOptions, withProgressRange } from '../jobs/job.js';
import { createCandidateFinder } from './candidates.js';
import type { Checkpoint } from './checkpoint.js';
import { codeAt, toCode, toLetters } from './codes.js';
import { playEverySecret, type StrategyReport } from './every-secret.js';
import { checkRange, METHOD_OPTIONS, type Method, type MethodOptions, readMethod } from './method.js';
import { MAX_CODES } from './names-and-limits.js';
import { nextGuess } from './next-guess.js';
import type { StrategyFunction } from './own-strategy.js';

/** The codes that fit a position. */
export interface Candidates {
  readonly remaining: number;
  /** Whether `remaining` comes from a sample. */
  readonly estimated: boolean;
  /** The lowest of the codes that fit, up to the limit. */
  readonly codes: readonly string[];
}

/** The guess to play next. */
export interface Choice {
  readonly guess: string;
  readonly remaining: number;
  /** Whether the guess or `remaining` comes from a sample. */
  readonly estimated: boolean;
  /** Whether `remaining` comes from a sample. A count can be exact even if the guess was chosen among a sample. */
  readonly remainingEstimated: boolean;
}

export interface CandidateOptions extends WorkOptions {
  /** The maximum number of codes to list: 1,000 by default. */
  readonly limit?: number | undefined;
}

export interface ChoiceOptions extends WorkOptions, MethodOptions {}

export interface EvaluationOptions extends ChoiceOptions {
  /** The rules to play by. Their `maxGuesses` is ignored: use `guessLimit` instead. */
  readonly rules?: RulesInput | undefined;
  /** The maximum number of guesses in any game. By default, every game is played until it is won. */
  readonly guessLimit?: number | undefined;
  readonly opening?: CodeInput | undefined;
  /** Adds the decision tree to the report. */
  readonly tree?: boolean | undefined;
}

const CODES_BETWEEN_PAUSES = 10_000;

/** Counts and lists the codes that fit the turns. */
export async function findCandidates(
  position?: Position,
  options: CandidateOptions = {},
): Promise<Result<Candidates>> {
  const checked = readPosition(position);
  if (!checked.ok) return checked;
  const checkedOptions = checkWorkOptions(options, ['limit']);
  if (!checkedOptions.ok) return checkedOptions;
  const { limit = 1000 } = options;
  const range = checkRange('limit', limit, { min: 0, max: MAX_CODES });
  if (!range.ok) return range;

  return accept(await runJob(listCandidates(checked.value, limit), options));
}

/** The job behind `findCandidates`, for a position that has already been validated. */
export function* listCandidates({ rules, turns }: CheckedPosition, limit: number): Job<Candidates> {
  const finder = yield* withProgressRange(createCandidateFinder(rules, turns), 0, 0.2);
  const candidates = yield* withProgressRange(finder.allOrSample(), 0.2, 0.9);
  const listed = candidates.isComplete
    ? candidates.codes
    : yield* withProgressRange(finder.lowest(limit), 0.9, 1);
  const length = Math.min(limit, listed.length / rules.pegs);
  const codes: string[] = [];
  while (codes.length < length) {
    codes.push(toLetters(codeAt(listed, codes.length, rules.pegs)));
    if (codes.length % CODES_BETWEEN_PAUSES === 0) yield;
  }
  // A list that is shorter than the limit holds every candidate, so its length is the exact count.
  if (length < limit) return { remaining: length, estimated: false, codes };
  return { remaining: Math.max(length, candidates.count), estimated: !candidates.isCountExact, codes };
}

/** The guess that a strategy plays next, from the rules and turns alone. */
export async function chooseGuess(position?: Position, options: ChoiceOptions = {}): Promise<Result<Choice>> {
  const checked = readPosition(position);
  if (!checked.ok) return checked;
  const method = await readOptions(options, []);
  if (!method.ok) return method;
  const next = await runJob(nextGuess(checked.value, method.value), options);
  if (!next.ok) return next;
  const { guess, candidates, isExact } = next.value;
  return accept({
    guess: toLetters(guess),
    remaining: candidates.count,
    estimated: !isExact || !candidates.isCountExact,
    remainingEstimated: !candidates.isCountExact,
  });
}

/** Plays a strategy against every secret: a named one, or a function of your own. */
export function evaluateStrategy(
  options:
    | EvaluationOptions
    | (Omit<EvaluationOptions, keyof MethodOptions> & { readonly strategy: StrategyFunction }) = {},
): Promise<Result<StrategyReport>> {
  return evaluateWithCheckpoint(options, undefined);
}

/** Like `evaluateStrategy`, but a search starts from the checkpoint's results, and adds its own. For the command. */
export async function evaluateWithCheckpoint(
  options: NonNullable<Parameters<typeof evaluateStrategy>[0]>,
  checkpoint: Checkpoint | undefined,
): Promise<Result<StrategyReport>> {
  const ownStrategy = typeof options?.strategy === 'function' ? options.strategy : undefined;
  const methodOptions = (ownStrategy ? { ...options, strategy: undefined } : options) as ChoiceOptions;
  const method = await readOptions(methodOptions, ['rules', 'guessLimit', 'opening', 'tree']);
  if (!method.ok) return method;
  const rules = parseUntimedRules(options.rules, "A strategy's games");
  if (!rules.ok) return rules;
  const { guessLimit, tree = false } = options;
  const range = checkRange('guessLimit', guessLimit, RULE_LIMITS.maxGuesses);
  if (!range.ok) return range;
  if (typeof tree !== 'boolean') return invalidOption('tree', 'true or false', tree);
  const opening = options.opening === undefined ? undefined : readCode(options.opening, rules.value);
  if (opening?.ok === false)
    return refuse({ ...opening.error, message: `Bad opening: ${opening.error.message}` });

  const evaluation = {
    rules: rules.value,
    opening: opening && toCode(opening.value),
    guessLimit: guessLimit ?? Infinity,
    wantsTree: tree,
    checkpoint,
  };
  return runJob(playEverySecret(evaluation, ownStrategy ?? method.value), options);
}

/** Reads the method from the options. Refuses any unknown option, unless it is listed in `otherNames`. */
async function readOptions(options: ChoiceOptions, otherNames: readonly string[]): Promise<Result<Method>> {
  const checked = checkWorkOptions(options, [...METHOD_OPTIONS, ...otherNames]);
  return checked.ok ? readMethod(options) : checked;
}
