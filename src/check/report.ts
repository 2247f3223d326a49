// The report that every check returns, and helpers for describing a failure.

import { explainPegs, type PegVerdict } from '../coach/explain.js';
import { type Feedback, fitsTurn, formatFeedback, score, type Turn } from '../core/score.js';
import type { Wording } from '../messages/wording.js';

/** `passed` means that everything was checked, and `failed` that a fault is certain. Anything else is `inconclusive`. */
export type Verdict = 'passed' | 'failed' | 'inconclusive';

/** A verdict on each part of a game or a classic program, for partial credit. */
export interface Aspects {
  /** The counts of its feedback. */
  readonly scoring: Verdict;
  /** When its games end, and who wins. */
  readonly endings: Verdict;
  /** The form of its output. */
  readonly layout: Verdict;
}

/** The result of a check. */
export interface CheckReport {
  /** Whether the program passed, failed, or could not be judged. */
  readonly verdict: Verdict;
  /** True only if the verdict is `passed`. */
  readonly passed: boolean;
  /** The number of pairs that a scorer answered, or of games that were played to their end. */
  readonly checked: number;
  /** Why the check failed or was inconclusive, or null if it passed. */
  readonly failure: CheckFailure | null;
  /** The known mistake that explains every wrong answer, if one does. */
  readonly diagnosis: Diagnosis | null;
  /** Anything else worth knowing, such as a second fault, or a secret that never changes. */
  readonly notice?: string;
}

/** Why a check did not pass, with the details that apply to its kind. */
export interface CheckFailure {
  /** Later releases may add kinds. */
  readonly kind:
    | 'wrong-answer'
    | 'no-secret'
    | 'wrong-ending'
    | 'layout'
    | 'illegal-guess'
    | 'loop'
    | 'too-many-guesses'
    | 'missing-branch'
    | 'wrong-branch'
    | 'unreadable'
    | 'crashed'
    | 'stalled'
    | 'flooded'
    | 'left-running'
    | 'build-failed'
    | 'not-started'
    | 'missing-file'
    | 'not-a-folder'
    | 'ambiguous'
    | 'unchecked'
    | 'same-secret'
    | 'biased';
  /** An explanation in English, for the program's author. */
  readonly message: string;
  /** The secret of the smallest example, in the usual letters. */
  readonly secret?: string;
  /** The guess of the smallest example. */
  readonly guess?: string;
  /** The right feedback for the example. */
  readonly expected?: Feedback;
  /** The feedback that the program gave for the example. */
  readonly actual?: Feedback;
  /** The right feedback for the example, explained peg by peg. */
  readonly pegs?: readonly PegVerdict[];
  /** The turns that led to the failure. */
  readonly turns?: readonly Turn[];
  /** For a guess with an unknown color, the guess as the program wrote it. */
  readonly text?: string;
  /** For an outside program, the lines that the verdict rests on, or the last lines of its run. */
  readonly lines?: readonly string[];
  /** The flag of `mastermind check` that might help. */
  readonly hint?: string;
}

/** A known mistake. */
export interface Diagnosis {
  /** Later releases may add kinds. */
  readonly kind:
    | 'counted-twice'
    | 'counted-once'
    | 'exact-taken'
    | 'swapped'
    | 'includes-exact'
    | 'excludes-exact'
    | 'total-first'
    | 'last-guess';
  /** What the mistake is, and how to fix it. */
  readonly message: string;
}

/** A failure, with the known mistake that explains it if there is one. */
export interface DiagnosedFailure {
  readonly failure: CheckFailure;
  readonly diagnosis?: Diagnosis | undefined;
}

/** These say that the grader could not do its work, and nothing about whether the program is right. */
const INCONCLUSIVE_KINDS: readonly CheckFailure['kind'][] = [
  'unreadable',
  'ambiguous',
  'unchecked',
  'same-secret',
  'biased',
  'not-started',
  'missing-file',
  'not-a-folder',
];

export function verdictFor(failure: CheckFailure | undefined): Verdict {
  if (!failure) return 'passed';
  return INCONCLUSIVE_KINDS.includes(failure.kind) ? 'inconclusive' : 'failed';
}

export function createCheckReport(
  checked: number,
  failure?: CheckFailure,
  diagnosis?: Diagnosis,
): CheckReport {
  return {
    verdict: verdictFor(failure),
    passed: !failure,
    checked,
    failure: failure ?? null,
    diagnosis: failure && diagnosis ? { kind: diagnosis.kind, message: diagnosis.message } : null,
  };
}

/** Thrown when the program under check does something after which the check cannot go on, such as crashing. */
export class ProgramFault extends Error {
  readonly failure: CheckFailure;

  constructor(kind: CheckFailure['kind'], message: string, details?: Pick<CheckFailure, 'text' | 'lines'>) {
    super(message);
    this.failure = { kind, message, ...details };
  }
}

/** Unwraps a `ProgramFault`. Any other exception is a bug in the grader and must not count against the program. */
export function failureOrRethrow(thrown: unknown): CheckFailure {
  if (thrown instanceof ProgramFault) return thrown.failure;
  throw thrown;
}

/** The feedback that a program gave for a guess whose secret is known. */
export interface ScoredGuess {
  readonly secret: string;
  readonly guess: string;
  readonly actual: Feedback;
}

export function isScoredCorrectly({ secret, guess, actual }: ScoredGuess): boolean {
  return fitsTurn(secret, { guess, exact: actual.exact, inexact: actual.inexact });
}

/** Picks the example with fewer colors, which is easier to follow. A tie goes to the first. */
export function simplerExample<Example extends ScoredGuess>(
  first: Example | undefined,
  second: Example,
): Example {
  if (first && countColors(first) <= countColors(second)) return first;
  return second;
}

function countColors({ secret, guess }: ScoredGuess): number {
  return new Set(secret + guess).size;
}

/** Compares a wrong answer with the right one. The message starts in lower case, to finish the caller's sentence. */
export function explainWrongAnswer(
  { secret, guess, actual }: ScoredGuess,
  wording: Wording,
  format: (feedback: Feedback) => string = formatFeedback,
): Omit<CheckFailure, 'kind'> {
  const expected = score(secret, guess);
  const pair = `the secret ${wording.spell(secret)} and the guess ${wording.spell(guess)}`;
  return {
    message: `${pair} got ${format(actual)}. The right answer is ${format(expected)}.`,
    secret,
    guess,
    expected,
    actual,
    pegs: explainPegs(secret, guess, wording),
  };
}
