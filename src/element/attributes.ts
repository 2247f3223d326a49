// Reads the element's attributes and properties. Frameworks may set either text or typed values, so both are accepted.
import type { PropertyDeclarations } from 'lit';
import { accept, type Result } from '../core/errors.js';
import { invalidOption } from '../core/options.js';
import { readView } from '../core/position.js';
import type { RulesInput } from '../core/rules.js';
import { parseWholeNumber } from '../core/text.js';
import { type View, withoutDeadline } from '../core/view.js';
import type { StartOptions } from '../game/start.js';
import { parseHostUrl } from '../host/remote-game.js';
import type { Messages } from '../messages/types.js';
import { readWording, type Wording } from '../messages/wording.js';
import type { PegSet } from '../notation/peg-set.js';
import { replay } from '../record/replay.js';

export interface RuleAttributes {
  readonly pegs: number | string | null | undefined;
  readonly colors: number | string | null | undefined;
  readonly maxGuesses: number | string | null | undefined;
  readonly noDuplicates: unknown;
  readonly strict: unknown;
  readonly timeLimit: number | string | null | undefined;
  readonly seed: string | null | undefined;
}

export interface WordingAttributes {
  readonly pegSet: PegSet | null | undefined;
  readonly digits: unknown;
  readonly messages: Partial<Messages> | null | undefined;
}

export interface DisplayAttributes {
  readonly readonly: unknown;
  readonly view: unknown;
  readonly record: unknown;
  readonly step: unknown;
}

/** The properties that decide the rules. Changing one can start a new game. */
export const RULE_PROPERTIES: PropertyDeclarations = {
  pegs: {},
  colors: {},
  maxGuesses: { attribute: 'max-guesses' },
  noDuplicates: { attribute: 'no-duplicates', converter: isOn },
  strict: { converter: isOn },
  timeLimit: { attribute: 'time-limit' },
  seed: {},
  pegSet: { attribute: 'peg-set' },
};

/** The properties that make the board read-only. */
export const DISPLAY_PROPERTIES: PropertyDeclarations = {
  readonly: { converter: isOn },
  view: {},
  record: {},
  step: {},
};

/**
 * On a server, React writes the prop `maxGuesses` as an attribute, which HTML reads as `maxguesses`. It sets no property
 * while hydrating, so without these aliases the board would silently play by other rules.
 */
export const ATTRIBUTE_ALIASES: ReadonlyMap<string, string> = new Map(
  ['max-guesses', 'no-duplicates', 'time-limit', 'peg-set', 'board-only', 'feedback-in-words'].map((name) => [
    name.replaceAll('-', ''),
    name,
  ]),
);

/**
 * Reads a boolean attribute. As in HTML, any text means true, except "false": templates write `strict="false"` to turn
 * a flag off, and Vue passes that text on unchanged.
 */
export function isOn(flag: unknown): boolean {
  return typeof flag === 'string' ? flag.trim().toLowerCase() !== 'false' : Boolean(flag);
}

/** Converts the attributes to options for `game.start`, which validates them and words any error. */
export function startOptionsFrom(attributes: RuleAttributes): StartOptions {
  const rules = {
    pegs: toNumberIfNumeric(attributes.pegs),
    colors: toNumberIfNumeric(attributes.colors),
    maxGuesses: toNumberIfNumeric(attributes.maxGuesses),
    duplicates: !isOn(attributes.noDuplicates),
    strict: isOn(attributes.strict),
    timeLimit: toNumberIfNumeric(attributes.timeLimit),
  };
  return { rules: rules as RulesInput, seed: attributes.seed ?? undefined };
}

/** Only the rules that the attributes set, so that a host can choose the rest. */
export function explicitRules(attributes: RuleAttributes): RulesInput {
  const { duplicates, strict, ...sizes } = startOptionsFrom(attributes).rules ?? {};
  return {
    ...sizes,
    ...(duplicates ? {} : { duplicates: false }),
    ...(strict ? { strict: true } : {}),
  };
}

/** Converts "4" to 4 and null to undefined. Any other value is returned unchanged, for the caller to validate. */
function toNumberIfNumeric(value: unknown): unknown {
  if (typeof value === 'string') return parseWholeNumber(value) ?? value;
  return value ?? undefined;
}

/** The host's address, or undefined if `host` is not set. */
export function readHost(host: string | null | undefined): Result<URL | undefined> {
  // An empty string, as from an unset variable, is an error. Playing locally would put the secret in the page.
  if (host === undefined || host === null) return accept(undefined);
  return parseHostUrl(host);
}

export function readWordingAttributes(attributes: WordingAttributes): Result<Wording> {
  const pegSet = readPegSet(attributes.pegSet);
  if (!pegSet.ok) return pegSet;
  return readWording({
    pegSet: pegSet.value,
    digits: isOn(attributes.digits),
    messages: attributes.messages ?? undefined,
  });
}

/** Parses a peg set that is written as a JSON array. Any other value is passed on as it is. */
function readPegSet(pegSet: PegSet | null | undefined): Result<PegSet | undefined> {
  if (typeof pegSet !== 'string' || !pegSet.trim().startsWith('[')) return accept(pegSet || undefined);
  try {
    return accept(JSON.parse(pegSet));
  } catch {
    return invalidOption('peg-set', 'a list of names, or JSON', pegSet);
  }
}

/** The number of moves to show, or undefined for all of them. */
export function readStep(step: unknown): Result<number | undefined> {
  const moves = toNumberIfNumeric(step);
  if (moves === undefined || moves === '') return accept(undefined);
  if (typeof moves === 'number' && Number.isInteger(moves) && moves >= 0) return accept(moves);
  return invalidOption('step', 'a whole number from 0', step);
}

/** The position that the `view` or the `record` property describes, or undefined if neither is set. */
export function readFixedView(
  view: unknown,
  record: unknown,
  attributes: RuleAttributes,
): Result<View | undefined> {
  if (view) return readDataProperty('view', view, (data) => readViewWithRules(data, attributes));
  if (record) return readDataProperty('record', record, readFinalView);
  return accept(undefined);
}

/** Reads a property that may be set to an object or to its JSON. */
function readDataProperty(name: string, value: unknown, read: (data: unknown) => Result<View>): Result<View> {
  try {
    return read(typeof value === 'string' ? JSON.parse(value) : value);
  } catch {
    return invalidOption(name, 'plain data, or its JSON', value);
  }
}

/** A view that has no rules of its own takes them from the attributes. */
function readViewWithRules(view: unknown, attributes: RuleAttributes): Result<View> {
  const isObject = typeof view === 'object' && view !== null && !Array.isArray(view);
  return readView(isObject ? { rules: startOptionsFrom(attributes).rules, ...view } : view);
}

function readFinalView(record: unknown): Result<View> {
  const replayed = replay(record);
  return replayed.ok ? accept(withoutDeadline(replayed.value.view)) : replayed;
}
