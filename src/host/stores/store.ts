// The interface of a store for hosted games and contests. The other files in this folder implement it.

import { deadlineOfRecord, type GameRecord } from '../../record/record.js';

/** A game as a store keeps it. It is plain JSON. A store of four functions need keep only `record` and `expiresAt`. */
export interface StoredGame {
  /** The game's record, secret included. It has an `endedAt` once the game is over. */
  readonly record: GameRecord;
  /** The time after which the game counts as gone, in milliseconds since 1970. */
  readonly expiresAt: number;
  /** True if the host's owner chose the secret, and false if it is random. */
  readonly isSecretChosen?: boolean | undefined;
  /** Who started the game, as `identify` named them. A finished game does not keep this. */
  readonly client?: string | undefined;
  /** True from a game's last move until `markReported`. */
  readonly isUnreported?: boolean | undefined;
}

/** What a host needs to know of an unfinished game to apply its limits, and to end it on time. */
export interface OpenGame {
  readonly id: string;
  readonly client: string | undefined;
  readonly moveCount: number;
  readonly expiresAt: number;
  /** For a game with a time limit: its record's `startedAt` plus that limit, in milliseconds since 1970. */
  readonly deadline?: number | undefined;
}

/**
 * Where a host keeps its games. Any number of hosts may share a store. An id is 32 hexadecimal digits. The first four
 * functions are enough to serve games, and each of the other members adds a guarantee or a feature.
 */
export interface HostStore {
  /** The game as it was last written, or undefined. */
  readonly read: (id: string) => Promise<StoredGame | undefined>;
  /**
   * Stores the game only if the stored one has exactly one move fewer. A game with no moves needs an unused id.
   * The test and the write must be one atomic step. Resolves to whether it was stored.
   */
  readonly write: (id: string, game: StoredGame) => Promise<boolean>;
  /** How many games have no `endedAt`. */
  readonly countPlaying: () => Promise<number>;
  /** Removes the games whose `expiresAt` is before `now`. */
  readonly removeExpired: (now: number) => Promise<void>;

  /** The games that have no `endedAt`. Without it, a process can make room only among the games that it has served. */
  readonly listPlaying?: () => Promise<OpenGame[]>;
  /** Keeps the `count` games that ended last, and any that are unreported. Without it, finished games last a year. */
  readonly trimFinished?: (count: number) => Promise<void>;
  /** The ids of the games that have `isUnreported`. Without it, only a client's retry makes up for a lost `onEnd`. */
  readonly listUnreported?: () => Promise<string[]>;
  /** Clears a game's `isUnreported`. It goes with `listUnreported`. */
  readonly markReported?: (id: string) => Promise<void>;
  /** Without it, a host holds no contests. */
  readonly contests?: ContestStore;
}

/** One part of a contest, such as a player with their games. The store need not understand it. */
export interface ContestEntry<Summary = unknown, Details = unknown> {
  /** 0 when the entry is first written, and one more with each change. */
  readonly version: number;
  /** A small JSON object, which the standings are computed from. */
  readonly summary: Summary;
  /** Another JSON object, which only `read` returns. */
  readonly details: Details;
}

/** Keeps the entries of each contest by their keys. Ids and keys consist of lowercase letters and digits. */
export interface ContestStore {
  /** For each of the keys, its entry or undefined. */
  readonly read: (contestId: string, keys: readonly string[]) => Promise<(ContestEntry | undefined)[]>;
  /**
   * Stores the entry only if the stored one has the previous version. Version 0 needs an unused key. The test and the
   * write must be one atomic step. Resolves to whether it was stored.
   */
  readonly write: (contestId: string, key: string, entry: ContestEntry) => Promise<boolean>;
  /** The summary of each of a contest's entries, by key. */
  readonly readSummaries: (contestId: string) => Promise<Map<string, unknown>>;
}

export const HOSTED_GAME_ID: RegExp = /^[\da-f]{32}$/;

export function describeOpenGame(id: string, { record, client, expiresAt }: StoredGame): OpenGame {
  const deadline = deadlineOfRecord(record);
  return { id, client, moveCount: record.moves.length, expiresAt, ...(deadline && { deadline }) };
}

/** The game with `isUnreported` set, or without that field. */
export function withUnreported(game: StoredGame, isUnreported: boolean): StoredGame {
  const { isUnreported: _previous, ...rest } = game;
  return isUnreported ? { ...rest, isUnreported } : rest;
}

/** The ids of all but the `count` games that ended last. */
export function oldestFinished(games: { id: string; endedAt: number }[], count: number): string[] {
  const oldestFirst = games.toSorted((a, b) => a.endedAt - b.endedAt);
  return oldestFirst.slice(0, Math.max(0, games.length - count)).map(({ id }) => id);
}
