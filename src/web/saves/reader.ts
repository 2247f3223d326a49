import * as Either from 'effect/Either';
import * as ParseResult from 'effect/ParseResult';
import * as Schema from 'effect/Schema';
import { readCode } from '../../core/code.js';
import type { Color } from '../../core/colors.js';
import { parseRules, type Rules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { type Archive, openArchive } from '../../record/archive.js';
import { readJson } from '../../record/json.js';
import { parseRecord } from '../../record/parse.js';
import type { Sheet } from '../assist/sheet.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import { browserShelf } from './shelf.js';
import type { TabState } from './tab.js';

// All that reads stored data. It loads on demand: Effect Schema is as large as the rest of the app.

export { parseRecords } from '../../record/parse.js';

export interface BrowserArchive extends Archive {
  /** Why each entry that was passed over could not be read. */
  readonly damage: readonly string[];
}

export function readArchive(): BrowserArchive {
  const damage: string[] = [];
  return { ...openArchive(browserShelf, (name, { message }) => damage.push(`${name}: ${message}`)), damage };
}

function decode<T>(schema: Schema.Schema<T>, text: string): T | undefined {
  const json = readJson(text);
  return json.ok ? Either.getOrUndefined(ParseResult.decodeUnknownEither(schema)(json.value)) : undefined;
}

const StoredSettings = Schema.Struct({
  rules: Schema.Unknown,
  digits: Schema.optional(Schema.Boolean),
  count: Schema.optional(Schema.Boolean),
});

export function decodeSettings(text: string): Settings {
  const { rules, digits, count } = decode(StoredSettings, text) ?? {};
  return {
    rules: rulesOrDefault(rules),
    digits: digits ?? DEFAULT_SETTINGS.digits,
    count: count ?? DEFAULT_SETTINGS.count,
  };
}

function rulesOrDefault(input: unknown): Rules {
  const rules = parseRules(input);
  return rules.ok ? rules.value : DEFAULT_SETTINGS.rules;
}

const StoredTab = Schema.Struct({
  record: Schema.Object,
  practiceOf: Schema.optional(Schema.Object),
  row: Schema.optional(
    Schema.Struct({ slots: Schema.Array(Schema.NullOr(Schema.String)), cursor: Schema.Number }),
  ),
});

export function decodeTab(text: string): TabState | undefined {
  const stored = decode(StoredTab, text);
  const [record, practiceOf] = [parseRecord(stored?.record), parseRecord(stored?.practiceOf)];
  if (!record.ok) return undefined;
  return {
    record: record.value,
    practiceOf: practiceOf.ok ? practiceOf.value : undefined,
    // The board checks the colors.
    row: stored?.row && { slots: stored.row.slots as (Color | null)[], cursor: stored.row.cursor },
  };
}

const StoredSheet = Schema.Struct({
  rules: Schema.Unknown,
  digits: Schema.Boolean,
  reading: Schema.optional(Schema.Literal('swapped', 'classic')),
  turns: Schema.Array(Schema.Struct({ guess: Schema.String, exact: Schema.Number, inexact: Schema.Number })),
});

export function decodeSheet(text: string): Sheet | undefined {
  const stored = decode(StoredSheet, text);
  const rules = rulesOrDefault(stored?.rules);
  const isClean = ({ guess }: Turn): boolean => {
    const code = readCode(guess, rules);
    return code.ok && code.value === guess;
  };
  return stored?.turns.every(isClean) ? { ...stored, rules } : undefined;
}
