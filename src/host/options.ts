// The options of `createHost`, and their validation.

import type { CodeInput } from '../core/code.js';
import { accept, type Result } from '../core/errors.js';
import { checkKeys, invalidOption } from '../core/options.js';
import { parseRules, type Rules, type RulesInput } from '../core/rules.js';
import type { FinishedView } from '../game/round.js';
import type { GameRecord } from '../record/record.js';
import { memoryStore } from './stores/memory-store.js';
import type { HostStore } from './stores/store.js';

/** The options of `createHost`. */
export interface HostOptions {
  /** Where the games are kept. Defaults to a new `memoryStore()`. */
  readonly store?: HostStore | undefined;
  /** The allowed sets of rules, by default any. A new game gets the first set that agrees with the client's request. */
  readonly rules?: RulesInput | readonly RulesInput[] | undefined;
  /** Returns a new game's secret, or undefined for a random one. */
  readonly chooseSecret?:
    | ((rules: Rules, request: Request) => CodeInput | undefined | Promise<CodeInput | undefined>)
    | undefined;
  /** Shows a secret from `chooseSecret` to a player who has lost. A random secret is always shown. */
  readonly reveal?: boolean | undefined;
  /**
   * Called at least once for each game that is won or lost, other than a contest's: after its last move is stored and
   * before the client is answered. If that call is lost or throws, a later one gets a request with no headers.
   */
  readonly onEnd?: ((game: EndedGame, request: Request) => unknown) | undefined;
  /** Other origins whose pages may play, such as `https://example.com`, or `*` for all. */
  readonly origins?: readonly string[] | undefined;
  /**
   * Names a request's client, for the rate limit and for its share of the open games. Defaults to the client's public
   * address: that of the connection, or else the last one in `X-Forwarded-For`.
   */
  readonly identify?: ((request: Request, context: unknown) => string | undefined) | undefined;
  /** Overrides any of the default limits. `Infinity` turns a limit off. */
  readonly limits?: Partial<HostLimits> | undefined;
}

/** The game that is passed to `onEnd`. */
export interface EndedGame {
  readonly id: string;
  readonly view: FinishedView;
  readonly record: GameRecord;
}

/** The limits that protect a host from overload. */
export interface HostLimits {
  /** The maximum size of a request's body, 4,096 by default. A larger one gets status 413. */
  readonly bodyBytes: number;
  /** The maximum number of unfinished games in the store, 10,000 by default. At the limit, games with no move give way. */
  readonly openGames: number;
  /** The maximum number of unfinished games of a client that `identify` names: 1,000, or half of `openGames` if less. */
  readonly gamesPerClient: number;
  /** How many finished games are kept, 10,000 by default. Those that ended first are removed first. */
  readonly finishedGames: number;
  /** The maximum number of players in a contest, 2,000 by default. */
  readonly contestPlayers: number;
  /** How long an unfinished game is kept after its last move, a day by default. Then a request for it gets status 404. */
  readonly idleSeconds: number;
  /** The maximum rate of one client's requests to one host, 100 by default. Further requests get status 429. */
  readonly requestsPerSecond: number;
}

const DEFAULT_LIMITS: HostLimits = {
  bodyBytes: 4096,
  openGames: 10_000,
  gamesPerClient: 1000,
  finishedGames: 10_000,
  contestPlayers: 2000,
  idleSeconds: 86_400,
  requestsPerSecond: 100,
};

export interface HostSettings extends Pick<HostOptions, 'chooseSecret' | 'onEnd' | 'identify'> {
  readonly store: HostStore;
  readonly reveal: boolean;
  readonly allowedRules: readonly Rules[] | undefined;
  readonly origins: readonly string[];
  readonly limits: HostLimits;
}

const HOOKS = ['chooseSecret', 'onEnd', 'identify'] as const;
const STORE_FUNCTIONS = ['read', 'write', 'countPlaying', 'removeExpired'] as const;

export function readHostOptions(options: HostOptions): Result<HostSettings> {
  const knownOptions = checkKeys(
    options,
    ['store', 'rules', 'reveal', 'origins', 'limits', ...HOOKS],
    'option',
  );
  if (!knownOptions.ok) return knownOptions;
  const { store = memoryStore(), reveal = false, chooseSecret, onEnd, identify } = options;
  const missing = STORE_FUNCTIONS.find((name) => typeof store?.[name] !== 'function');
  if (missing) return invalidOption(`store.${missing}`, 'a function', store?.[missing]);
  const badHook = HOOKS.find((name) => options[name] !== undefined && typeof options[name] !== 'function');
  if (badHook) return invalidOption(badHook, 'a function', options[badHook]);
  if (typeof reveal !== 'boolean') return invalidOption('reveal', 'true or false', reveal);

  const allowedRules = readAllowedRules(options.rules);
  if (!allowedRules.ok) return allowedRules;
  const origins = readOrigins(options.origins);
  if (!origins.ok) return origins;
  const limits = readLimits(options.limits);
  if (!limits.ok) return limits;
  return accept({
    store,
    reveal,
    chooseSecret,
    onEnd,
    identify,
    allowedRules: allowedRules.value,
    origins: origins.value,
    limits: limits.value,
  });
}

function readAllowedRules(input: HostOptions['rules']): Result<Rules[] | undefined> {
  if (input === undefined) return accept(undefined);
  const allowed: Rules[] = [];
  for (const item of [input].flat()) {
    const rules = parseRules(item);
    if (!rules.ok) return rules;
    allowed.push(rules.value);
  }
  if (allowed.length === 0) return invalidOption('rules', 'at least one set of rules', input);
  return accept(allowed);
}

/** Normalizes each origin to the form that browsers send, so a trailing slash or a capital letter does no harm. */
function readOrigins(input: readonly string[] = []): Result<string[]> {
  if (!Array.isArray(input)) return invalidOption('origins', 'a list', input);
  const origins: string[] = [];
  for (const text of input) {
    if (text === '*') origins.push(text);
    else if (/^https?:\/\//i.test(text) && URL.canParse(text)) origins.push(new URL(text).origin);
    else return invalidOption('An origin', 'such as https://example.com, or *', text);
  }
  return accept(origins);
}

function readLimits(input: Partial<HostLimits> = {}): Result<HostLimits> {
  const knownLimits = checkKeys(input, Object.keys(DEFAULT_LIMITS), 'option');
  if (!knownLimits.ok) return knownLimits;
  const overrides = Object.entries(input).filter(([, limit]) => limit !== undefined);
  for (const [name, limit] of overrides) {
    const isValid = typeof limit === 'number' && limit > 0;
    if (!isValid) return invalidOption(`limits.${name}`, 'a number above 0', limit);
  }
  const halfOfAll = Math.ceil((input.openGames ?? DEFAULT_LIMITS.openGames) / 2);
  const gamesPerClient = Math.min(DEFAULT_LIMITS.gamesPerClient, halfOfAll);
  return accept({ ...DEFAULT_LIMITS, gamesPerClient, ...Object.fromEntries(overrides) });
}
