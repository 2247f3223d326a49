import { parse as parseWithPlaces } from '@humanwhocodes/momoa';
import { decoderFor } from '../core/encoding.js';
import { accept, type Result } from '../core/errors.js';
import { badRecord } from '../game/record-checks.js';

/** Reads JSON as editors and shells save it, or says where it breaks. */
export function readJson(input: string | Uint8Array): Result<unknown> {
  const text = (typeof input === 'string' ? input : decoderFor(input).decode(input)).replace(/^\ufeff+/, '');
  try {
    return accept(JSON.parse(text));
  } catch {
    return text.trim() === '' ? badRecord('line 1, column 1', 'It is empty.') : locateFault(text.trimEnd());
  }
}

/** JSON.parse words its errors differently in each engine, and often gives no place. */
function locateFault(text: string): Result<never> {
  let fault: { line?: number; column?: number; offset?: number } = {};
  try {
    parseWithPlaces(text);
  } catch (error) {
    fault = error as typeof fault;
  }
  const { line = 1, column = 1, offset = 0 } = fault;
  const isInLastToken = /^("[^"]*"?|\\\w*|[\w.+-]*|[,:[{])$/.test(text.slice(offset));
  const isCutOff = /^\s*[[{]/.test(text) && isInLastToken;
  return badRecord(
    `line ${line}, column ${column}`,
    isCutOff ? 'The text is cut off before the record ends.' : 'The text is not valid JSON.',
  );
}
