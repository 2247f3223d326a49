// Games that belong to no contest: starting one, and reading and writing it for `moves.ts`.

import { accept, type Result, refuse, valueOrThrow } from '../core/errors.js';
import { describeRules, parseRules, type Rules } from '../core/rules.js';
import { deadlineOf } from '../core/view.js';
import { createGame } from '../game/create-game.js';
import type { GameRecord, ReplayedGame } from '../record/record.js';
import type { Endings } from './endings.js';
import { expiryOfFinishedGame, expiryOfOpenGame, readLiveGame } from './expiry.js';
import { bodyWithView, type LoadedGame } from './moves.js';
import { OpenGames } from './open-games.js';
import type { HostSettings } from './options.js';
import { randomId } from './random-id.js';
import { errorResponse, type HostResponse } from './responses.js';
import type { StoredGame } from './stores/store.js';
import type { Sweeper } from './sweep.js';

const TOO_MANY_GAMES = errorResponse(
  503,
  { code: 'busy', kind: 'games', message: 'The server has too many games under way. Try again later.' },
  { 'Retry-After': '60' },
);

export class HostedGames {
  readonly #settings: HostSettings;
  readonly #endings: Endings;
  readonly #sweeper: Sweeper;
  readonly #openGames: OpenGames;

  constructor(settings: HostSettings, endings: Endings, sweeper: Sweeper) {
    this.#settings = settings;
    this.#endings = endings;
    this.#sweeper = sweeper;
    this.#openGames = new OpenGames(settings);
  }

  async create(requestedRules: unknown, request: Request, client: string | undefined): Promise<HostResponse> {
    const { limits, chooseSecret, allowedRules } = this.#settings;
    const rules = chooseRules(requestedRules, allowedRules);
    if (!rules.ok) return errorResponse(422, rules.error);

    const secret = await chooseSecret?.(rules.value, request);
    const game = createGame();
    const view = valueOrThrow(game.start({ rules: rules.value, secret }));
    const record = game.toRecord() as GameRecord;
    // This cancels the timer of a time limit. From here on, the stored record keeps the deadline.
    game.reset();
    const id = randomId();
    const wasAdded = await this.#openGames.add(id, {
      record,
      expiresAt: expiryOfOpenGame(Date.now(), limits),
      isSecretChosen: secret !== undefined,
      ...(client !== undefined && { client }),
    });
    if (!wasAdded) return TOO_MANY_GAMES;
    const deadline = deadlineOf(view);
    if (deadline !== undefined) this.#sweeper.watchDeadline(deadline, request.url);
    return { status: 201, body: { id, ...bodyWithView(view) } };
  }

  async load(id: string, request: Request): Promise<LoadedGame | undefined> {
    const { store, reveal, chooseSecret } = this.#settings;
    const found = await readLiveGame(store, id);
    if (!found) return undefined;
    const { stored, game } = found;
    // An older release did not store this field, and an owner's store may drop it. Then assume the worst.
    const isSecretChosen = stored.isSecretChosen ?? chooseSecret !== undefined;
    return {
      ...game,
      withholdsSecret: isSecretChosen && !reveal,
      save: (next) => this.#save(id, { ...stored, isSecretChosen }, next, request),
      onRepeat: () => this.#endings.reportIfMissed(id, found, request),
    };
  }

  async #save(id: string, previous: StoredGame, next: ReplayedGame, request: Request): Promise<boolean> {
    const { store, limits, onEnd } = this.#settings;
    const { record } = next;
    const { client: _client, ...anonymous } = previous;
    const game: StoredGame = record.endedAt
      ? { ...anonymous, record, expiresAt: expiryOfFinishedGame(store), isUnreported: onEnd !== undefined }
      : { ...previous, record, expiresAt: expiryOfOpenGame(Date.now(), limits) };
    const wasStored = await store.write(id, game);
    if (!wasStored) return false;
    this.#openGames.update(id, game);
    if (record.endedAt) await this.#endings.afterLastMove(id, next, request);
    return true;
  }
}

/** Picks the first of the allowed rules that agrees with every rule that the client asked for. */
function chooseRules(requested: unknown, allowed: readonly Rules[] | undefined): Result<Rules> {
  if (!allowed) return parseRules(requested);
  const matches = allowed.filter((rules) => satisfiesRequest(rules, requested));
  // Play again sends all of a game's rules, and those of an untimed game have no `timeLimit` to tell them apart by.
  const isComplete = (rules: Rules): boolean => Object.keys(rules).every((name) => name in Object(requested));
  const match = matches.find(isComplete) ?? matches[0];
  if (match) return accept(match);

  // Rules that are illegal anywhere get the more specific error.
  const legal = parseRules(requested);
  if (!legal.ok) return legal;
  const choices = allowed.map((rules) => describeRules(rules)).join('; or ');
  return refuse({ code: 'invalid-rules', message: `This server allows only ${choices}.` });
}

function satisfiesRequest(rules: Rules, requested: unknown): boolean {
  if (requested === undefined) return true;
  if (typeof requested !== 'object' || requested === null || Array.isArray(requested)) return false;
  return Object.entries(requested).every(([name, value]) => rules[name as keyof Rules] === value);
}
