import { accept, type Result, refuse } from './errors.js';
import { quote } from './text.js';

/** Checks for an object of known keys. A misspelled one would otherwise start a different game without a word. */
export function checkKeys<T>(
  input: T,
  names: readonly string[],
  kind: 'rule' | 'option' | 'field',
): Result<T & object> {
  const code = kind === 'rule' ? 'invalid-rules' : 'invalid-option';
  const invalid = (cause: string): Result<never> =>
    refuse({ code, message: `${cause} The ${kind}s are: ${names.join(', ')}.` });

  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return invalid(`Expected an object of ${kind}s, but got ${quote(input)}.`);
  }
  const stranger = Object.keys(input).find((name) => !names.includes(name));
  return stranger === undefined ? accept(input) : invalid(`Unknown ${kind} ${quote(stranger)}.`);
}

/** Refuses an option's value, saying what it must be. */
export function invalidOption(name: string, needed: string, value: unknown): Result<never> {
  return refuse({ code: 'invalid-option', message: `${name} must be ${needed}, not ${quote(value)}.` });
}
