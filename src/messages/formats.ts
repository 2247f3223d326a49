// Numbers, plurals and lists as a language writes them.
import type { Count } from './types.js';

export interface Formats {
  readonly number: (value: number) => string;
  /** The form of a word that goes with a number. */
  readonly form: (value: number, one: string, other: string) => string;
  /** The number, then that form. */
  readonly plural: (value: number, one: string, other: string) => string;
  readonly count: (count: Count) => string;
  readonly list: (items: readonly (string | number)[]) => string;
}

/** `about` marks an estimate, which is given to two figures. */
export function formatsFor(locale: string, about: string): Formats {
  const number = (value: number): string => value.toLocaleString(locale);
  const form: Formats['form'] = (value, one, other) =>
    new Intl.PluralRules(locale).select(value) === 'one' ? one : other;
  return {
    number,
    form,
    plural: (value, one, other) => `${number(value)} ${form(value, one, other)}`,
    count: ({ value, isEstimate }) =>
      isEstimate ? about + number(Number(value.toPrecision(2))) : number(value),
    list: (items) => new Intl.ListFormat(locale).format(items.map(String)),
  };
}
