// Small copies that JSON can hold, whatever they are made from: an actor's data may be huge, circular or alive.
import type { AnyEventObject } from 'xstate';
import { quote } from '../core/text.js';

const LONGEST_TEXT = 160;
const MOST_ENTRIES = 24;
const MOST_VALUES = 600;
const DEEPEST = 6;
const CUT = '...';

export function plainEvent(event: AnyEventObject): AnyEventObject {
  const fields = plainCopy(event);
  return { type: event.type, ...(typeof fields === 'object' && fields) };
}

export function plainCopy(root: unknown): unknown {
  let budget = MOST_VALUES;

  function copy(value: unknown, above: readonly unknown[]): unknown {
    budget--;
    if (typeof value === 'string') return shorten(value);
    if (value === undefined || value === null || typeof value === 'boolean' || Number.isFinite(value))
      return value;
    try {
      if (typeof value !== 'object' || above.length === DEEPEST || budget < 0 || above.includes(value))
        return quote(value);
      const data = dataIn(value);
      if (typeof data !== 'object' || data === null) return data;
      const path = [...above, value];
      if (Array.isArray(data)) {
        const entries = data.slice(0, MOST_ENTRIES).map((entry) => copy(entry, path));
        return data.length > MOST_ENTRIES ? [...entries, CUT] : entries;
      }
      const keys = Object.keys(data);
      const fields = keys
        .slice(0, MOST_ENTRIES)
        .map((key) => [shorten(key), copy(Reflect.get(data, key), path)]);
      return Object.fromEntries(keys.length > MOST_ENTRIES ? [...fields, [CUT, CUT]] : fields);
    } catch {
      // A getter or proxy threw, which in an observer would kill the actor.
      return 'unreadable';
    }
  }
  return copy(root, []);
}

/** What is worth showing of an object that keeps its data out of sight, or among its workings. */
function dataIn(value: object): unknown {
  if (value instanceof Date) return value.toJSON();
  if (value instanceof URL) return value.href;
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, entry]) => [String(key), entry]));
  if (value instanceof Set) return [...value];
  if (value instanceof Error) return { message: value.message, ...(Reflect.get(value, 'details') ?? value) };
  if ('getSnapshot' in value && 'sessionId' in value) return 'an actor';
  if ('say' in value && 'notation' in value) return 'a wording';
  if ('getView' in value && 'subscribe' in value) return 'a game';
  if ('machine' in value && 'value' in value && 'context' in value)
    return { value: value.value, context: value.context };
  return value;
}

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? text.slice(0, LONGEST_TEXT) + CUT : text;
}
