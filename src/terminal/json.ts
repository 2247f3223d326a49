// Prints a command's results as JSON. This is apart from output.ts so that it does not load the messages.
import type * as Effect from 'effect/Effect';
import { spellCode } from '../core/notation.js';
import type { Failure } from './failures.js';
import { print, type Terminal } from './io/terminal.js';
import type { OutputFlags } from './output.js';
import { notationOf } from './palette.js';

/** The names of the JSON fields that hold a code or a color, or a list of them. */
const CODE_FIELDS = new Set([
  'guess',
  'secret',
  'solution',
  'best',
  'suggestion',
  'opening',
  'codes',
  'color',
  'absent',
  'present',
  'positions',
  'slots',
]);

/** One line of JSON. With `--digits` or `--palette`, the codes in it are written in those labels. */
export function formatJson(value: unknown, flags: OutputFlags = {}): string {
  if (!flags.digits && !flags.palette) return `${JSON.stringify(value)}\n`;

  const notation = notationOf(flags);
  function relabel(field: unknown): unknown {
    if (Array.isArray(field)) return field.map(relabel);
    return typeof field === 'string' ? spellCode(field, notation) : field;
  }
  return `${JSON.stringify(value, (name, field) => (CODE_FIELDS.has(name) ? relabel(field) : field))}\n`;
}

export function printJson(value: unknown, flags?: OutputFlags): Effect.Effect<void, Failure, Terminal> {
  return print(formatJson(value, flags));
}
