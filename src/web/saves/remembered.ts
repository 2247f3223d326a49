// What the app remembers beside its games: the settings, what each tab was showing, and the assist's rows.
import * as Option from 'effect/Option';
import * as Schema from 'effect/Schema';
import type { StoredAssist } from '../../../machines/assist.js';
import type { Sheet } from '../../../machines/assist-sheet.js';
import type { Opening } from '../../../machines/session-opening.js';
import { readCode } from '../../core/code.js';
import { readWork, type Work } from '../../core/draft.js';
import type { GameRecord } from '../../core/record.js';
import { DEFAULT_RULES, parseRules, type Rules } from '../../core/rules.js';
import type { Turn } from '../../core/score.js';
import { readJson } from '../../record/json.js';
import { parseRecord } from '../../record/text.js';
import { recall, remember } from '../shell/storage.js';

export interface Settings {
  readonly rules: Rules;
  readonly digits: boolean;
  /** Show how many codes are still possible. */
  readonly count: boolean;
}

const StoredSettings = Schema.Struct({
  rules: Schema.Unknown,
  digits: Schema.optional(Schema.Boolean),
  count: Schema.optional(Schema.Boolean),
});

export function rememberSettings(settings: Settings): void {
  remember('localStorage', 'settings', JSON.stringify(settings));
}

export function recallSettings(): Settings {
  const {
    rules,
    digits = false,
    count = false,
  } = decode(StoredSettings, recall('localStorage', 'settings')) ?? {};
  return { rules: rulesOrDefault(rules), digits, count };
}

const StoredTab = Schema.Struct({
  record: Schema.Object,
  practiceOf: Schema.optional(Schema.Object),
  row: Schema.optional(Schema.Unknown),
  held: Schema.optional(Schema.Unknown),
  crossedOff: Schema.optional(Schema.Unknown),
});

export function rememberTab(
  record: GameRecord | undefined,
  practiceOf: GameRecord | undefined,
  work: Work,
): void {
  remember('sessionStorage', 'tab', JSON.stringify({ record, practiceOf, ...work }));
}

/** The way back to what this tab showed before a reload. */
export function recallTab(): Opening | undefined {
  const stored = decode(StoredTab, recall('sessionStorage', 'tab'));
  const [record, original] = [parseRecord(stored?.record), parseRecord(stored?.practiceOf)];
  if (!record.ok) return undefined;
  const read = readWork(stored as Work, record.value.rules);
  const work = read.ok ? read.value : undefined;
  return original.ok
    ? { type: 'plan', restore: record.value, practiceOf: original.value, work }
    : { type: 'record', record: record.value, work };
}

const StoredSheet = Schema.Struct({
  rules: Schema.Unknown,
  digits: Schema.Boolean,
  reading: Schema.optional(Schema.Literal('swapped', 'classic')),
  turns: Schema.Array(Schema.Struct({ guess: Schema.String, exact: Schema.Number, inexact: Schema.Number })),
});

const StoredHistory = Schema.Struct({
  /** What Undo goes back to, the oldest first, each with the guess that was in the form. */
  history: Schema.optional(
    Schema.Array(Schema.Struct({ ...StoredSheet.fields, text: Schema.optional(Schema.String) })),
  ),
});

const UNDO_STEPS_KEPT = 50;

/** A tab keeps its own sheet over a reload, and a new tab takes up the latest. */
export function rememberAssist({ sheet, history }: StoredAssist): void {
  const steps = history.slice(-UNDO_STEPS_KEPT).map((step) => ({ ...step.sheet, text: step.entry.text }));
  for (const area of ['sessionStorage', 'localStorage'] as const)
    remember(area, 'assist', JSON.stringify({ ...sheet, history: steps }));
}

export function recallAssist(): StoredAssist | undefined {
  const text = recall('sessionStorage', 'assist') ?? recall('localStorage', 'assist');
  // Read apart, so that a damaged history does not cost the rows.
  const sheet = checkSheet(decode(StoredSheet, text));
  const history = (decode(StoredHistory, text)?.history ?? []).flatMap(({ text, ...stored }) => {
    const earlier = checkSheet(stored);
    return earlier ? [{ sheet: earlier, entry: { text } }] : [];
  });
  return sheet && { sheet, history };
}

function checkSheet(stored: typeof StoredSheet.Type | undefined): Sheet | undefined {
  const rules = rulesOrDefault(stored?.rules);
  const isClean = ({ guess }: Turn): boolean => {
    const code = readCode(guess, rules);
    return code.ok && code.value === guess;
  };
  return stored?.turns.every(isClean) ? { ...stored, rules } : undefined;
}

function decode<T>(schema: Schema.Schema<T>, text: string | undefined): T | undefined {
  const json = text ? readJson(text) : undefined;
  return json?.ok ? Option.getOrUndefined(Schema.decodeUnknownOption(schema)(json.value)) : undefined;
}

function rulesOrDefault(input: unknown): Rules {
  const rules = parseRules(input);
  return rules.ok ? rules.value : DEFAULT_RULES;
}
