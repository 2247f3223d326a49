import { readSecret } from '../src/core/code.js';
import { accept, type GameError, type Result, refuse } from '../src/core/errors.js';
import { readGuess } from '../src/core/guess.js';
import { DEFAULT_RULES, parseRules } from '../src/core/rules.js';
import { score, type Turn } from '../src/core/score.js';
import type { Context } from './types.js';

/** An event as it really arrives: the types promise nothing about what a caller put in it. */
interface Payload {
  readonly type: string;
  readonly rules?: unknown;
  readonly secret?: unknown;
  readonly guess?: unknown;
}

export const EMPTY_BOARD: Context = { rules: DEFAULT_RULES, secret: '', turns: Object.freeze([]) };

export const NOT_PLAYING: GameError = Object.freeze({
  code: 'not-playing',
  message: 'No game is under way. Start one first.',
});

/** The board that a `start` event sets up, or why it cannot. */
export function judgeStart(event: Payload): Result<Context> {
  try {
    const rules = parseRules(event.rules);
    if (!rules.ok) return rules;
    const secret = readSecret(event.secret, rules.value);
    if (!secret.ok) return secret;
    return accept({ ...EMPTY_BOARD, rules: rules.value, secret: secret.value });
  } catch {
    // A getter or proxy in the payload threw. Inside a guard, that would kill the actor.
    return refuse({ code: 'invalid-rules', message: 'Reading the rules or the secret threw an exception.' });
  }
}

/** The turn that a `guess` event plays, or why it cannot. */
export function judgeGuess({ rules, secret, turns }: Context, event: Payload): Result<Turn> {
  try {
    const guess = readGuess(event.guess, rules, turns);
    if (!guess.ok) return guess;
    const { exact, inexact } = score(secret, guess.value);
    return accept(Object.freeze({ guess: guess.value, exact, inexact }));
  } catch {
    const message = 'An exception was thrown while the guess was read or scored.';
    return refuse({ code: 'wrong-length', expected: rules.pegs, actual: 0, message });
  }
}
