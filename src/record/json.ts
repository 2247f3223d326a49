import { decoderFor } from '../core/encoding.js';
import { accept, type Result } from '../core/errors.js';
import { quote } from '../core/text.js';
import { badRecord } from '../game/record-checks.js';

/** Reads JSON as editors and shells save it, or says where it breaks. */
export function readJson(input: string | Uint8Array): Result<unknown> {
  const text = (typeof input === 'string' ? input : decode(input)).replace(/^\ufeff+/, '');
  try {
    return accept(JSON.parse(text));
  } catch {
    const offset = findFault(text);
    const lines = text.slice(0, offset).split('\n');
    return badRecord(
      `line ${lines.length}, column ${(lines.at(-1) as string).length + 1}`,
      causeOf(text, offset),
    );
  }
}

const UTF_8 = new TextDecoder();

/** A decoder costs as much to make as a record does to parse, so plain JSON shares one. */
function decode(bytes: Uint8Array): string {
  return ((bytes[0] ?? 0) < 0x80 ? UTF_8 : decoderFor(bytes)).decode(bytes);
}

/** Nothing, or the start of a string, number or keyword. */
const UNFINISHED_TOKEN = /^("[^"\n]*|[\d.-]*|t(ru?)?|f(a(ls?)?)?|n(ul?)?)$/;

function causeOf(text: string, offset: number): string {
  if (text.trim() === '') return 'It is empty.';
  if (text.charAt(offset) === '\0')
    return 'It holds zero bytes, as a damaged file does, or UTF-16 without a byte-order mark.';
  const rest = text.slice(offset).trimEnd();
  return UNFINISHED_TOKEN.test(rest) && /^\s*[[{]/.test(text)
    ? 'The text is cut off before the record ends.'
    : `The text is not valid JSON from ${quote(rest.match(/^.*/)?.[0])} on.`;
}

/** What may come next: `s` stands for a string and `v` for any other plain value. */
const VALUE = 'sv[{';

/**
 * The offset of the first token that cannot stand where it does. JSON.parse often gives no place, and a parser
 * that does would add 9 kB to the app.
 */
function findFault(text: string): number {
  const token =
    /("[^"\\\p{Cc}]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\p{Cc}]*)*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|[{}[\]:,]|([ \t\r\n]+)/uy;
  const closers: string[] = [];
  let [offset, allowed] = [0, VALUE];
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const kind = match[1] ? 's' : match[2] ? 'v' : match[0];
    if (!match[3]) {
      if (!allowed.includes(kind)) break;
      allowed = allowedAfter(kind, allowed, closers);
    }
    offset = token.lastIndex;
  }
  return offset;
}

function allowedAfter(kind: string, allowed: string, closers: string[]): string {
  if (kind === '{' || kind === '[') closers.push(kind === '{' ? '}' : ']');
  else if (kind === '}' || kind === ']') closers.pop();
  const closer = closers.at(-1);
  if (kind === '{') return 's}';
  if (kind === '[') return `${VALUE}]`;
  if (kind === ':') return VALUE;
  if (kind === ',') return closer === '}' ? 's' : VALUE;
  // Where only a string could stand, it was a key.
  if (kind === 's' && !allowed.includes('v')) return ':';
  return closer ? `,${closer}` : '';
}
