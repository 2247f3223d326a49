import { accept, type Result, refuse } from './errors.js';
import { quote } from './text.js';

/** Checks for an object of known keys. A misspelled one would otherwise start a different game without a word. */
export function checkKeys<T>(
  input: T,
  names: readonly string[],
  kind: 'rule' | 'option' | 'field',
): Result<T & object> {
  const code = kind === 'rule' ? 'invalid-rules' : 'invalid-option';
  const wrong = (cause: string): Result<never> =>
    refuse({ code, message: `${cause} The ${kind}s are: ${names.join(', ')}.` });

  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return wrong(`Expected an object of ${kind}s, but got ${quote(input)}.`);
  }
  const stranger = Object.keys(input).find((name) => !names.includes(name));
  return stranger === undefined ? accept(input) : wrong(`Unknown ${kind} ${quote(stranger)}.`);
}

/** Refuses a request, in a sentence of its own. */
export function invalid(message: string): Result<never> {
  return refuse({ code: 'invalid-option', message });
}

/** Refuses an option's value, saying what it must be. */
export function invalidOption(name: string, needed: string, value: unknown): Result<never> {
  return invalid(`${name} must be ${needed}, not ${quote(value)}.`);
}
