// The shapes of a contest's ids. A player's token and a round's game id each name the player's entry in the store, so
// a request needs no index to find it. What makes them secret is their last part, of 128 random bits.

import { accept, type Result } from '../../core/errors.js';
import { invalidOption } from '../../core/options.js';
import { randomId } from '../random-id.js';

/** A pattern for the ID in a contest's routes. It tells them from a mount prefix such as `/contests/spring`. */
export const CONTEST_ID = '[\\da-f]{12,64}';

const NONCE = /^[\da-f]{32}$/i;
const TOKEN = /^([\da-f]{24})-[\da-f]{32}$/;
const CONTEST_GAME_ID = new RegExp(`^${CONTEST_ID}-[\\da-f]{24}-\\d{1,3}-[\\da-f]{32}$`);

/** A contest's id is shown to the whole room, so it is shorter than the secrets. */
export function newContestId(): string {
  return randomId(16);
}

/** The key of a player's entry. Two players cannot have one name, because the store refuses a key that is in use. */
export async function playerKeyFor(foldedName: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(foldedName));
  return [...new Uint8Array(hash, 0, 12)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A client may draw the secret part itself, as `nonce`. The same request then always leads to the same token. */
export function newToken(playerKey: string, nonce: unknown = randomId()): Result<string> {
  const isValid = typeof nonce === 'string' && NONCE.test(nonce);
  if (!isValid) return invalidOption('nonce', '32 random hexadecimal digits', nonce);
  return accept(`${playerKey}-${nonce.toLowerCase()}`);
}

export function playerKeyInToken(token: unknown): string | undefined {
  return typeof token === 'string' ? TOKEN.exec(token)?.[1] : undefined;
}

/** `round` is counted from 1. */
export function newContestGameId(contestId: string, playerKey: string, round: number): string {
  return `${contestId}-${playerKey}-${round}-${randomId()}`;
}

export function isContestGameId(id: string): boolean {
  return CONTEST_GAME_ID.test(id);
}

/** `id` must have passed `isContestGameId`. */
export function splitContestGameId(id: string): { contestId: string; playerKey: string; round: number } {
  const [contestId = '', playerKey = '', round] = id.split('-');
  return { contestId, playerKey, round: Number(round) };
}

/** Compares in a time that does not depend on how much of the secret was guessed right. */
export function isSameSecret(given: unknown, expected: string): boolean {
  if (typeof given !== 'string' || given.length !== expected.length) return false;
  let difference = 0;
  for (let index = 0; index < expected.length; index++) {
    difference |= given.charCodeAt(index) ^ expected.charCodeAt(index);
  }
  return difference === 0;
}
