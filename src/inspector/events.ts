// What the viewer and the bridge take from XState's inspection events.
import type { AnyEventObject, InspectionEvent } from 'xstate';
import { isGameLogic } from '../../machines/mastermind.js';
import { quote } from '../core/text.js';

const LONGEST_TEXT = 80;
const MOST_ENTRIES = 12;

/** An observer hears from every actor of a system, and the game may be just one of them. */
export function isAboutGame({ actorRef }: InspectionEvent): boolean {
  return 'logic' in actorRef && isGameLogic(actorRef.logic);
}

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
