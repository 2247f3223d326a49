import type { AnyEventObject } from 'xstate';
import { quote } from '../core/text.js';

const LONGEST_TEXT = 80;
const MOST_ENTRIES = 12;

/** A small copy of an event that JSON can hold, whatever its payload: a refused one may be huge, or circular. */
export function plainEvent(event: AnyEventObject): AnyEventObject {
  try {
    return { ...(plain(event, 2) as object), type: event.type };
  } catch {
    return { type: event.type };
  }
}

function plain(value: unknown, depth: number): unknown {
  if (typeof value === 'string')
    return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}...` : value;
  if (value === undefined || value === null || typeof value === 'boolean' || Number.isFinite(value))
    return value;
  if (typeof value !== 'object' || depth === 0) return quote(value);
  if (Array.isArray(value)) return value.slice(0, MOST_ENTRIES).map((entry) => plain(entry, depth - 1));
  const entries = Object.entries(value).slice(0, MOST_ENTRIES);
  return Object.fromEntries(
    entries.map(([key, entry]) => [key.slice(0, LONGEST_TEXT), plain(entry, depth - 1)]),
  );
}
