import { accept, type Result, refuse } from './errors.js';
import { quote } from './text.js';

/** Checks for an object of known keys. A misspelled one would otherwise start a different game without a word. */
export function checkKeys<T>(
  input: T,
  names: readonly string[],
  kind: 'rule' | 'option',
): Result<T & object> {
  const invalid = (cause: string): Result<never> =>
    refuse({ code: 'invalid-rules', message: `${cause} The ${kind}s are: ${names.join(', ')}.` });

  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    return invalid(`Expected an object of ${kind}s, but got ${quote(input)}.`);
  }
  const stranger = Object.keys(input).find((name) => !names.includes(name));
  return stranger === undefined ? accept(input) : invalid(`Unknown ${kind} ${quote(stranger)}.`);
}
