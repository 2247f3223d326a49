// The data that a contest's pages work with, and how the host's answers change it. The chart that uses it is
// `machines/host/contest-client.ts`.

import type { GameError, Result } from '../../core/errors.js';
import type { ContestOverview } from './standings.js';

/** A player's token or the organizer's key. Someone who has not joined yet has neither. */
export interface Credentials {
  readonly token?: string | undefined;
  readonly key?: string | undefined;
}

/** `route` is the last segment of the action's path. */
export type ContestAction =
  | { readonly route: 'players'; readonly name: string; readonly nonce: string }
  | { readonly route: 'remove'; readonly name: string }
  | { readonly route: 'start' | 'close' };

export interface ContestClientContext {
  readonly credentials: Credentials;
  /** What the host said last. It stays on show while the host is away. */
  readonly overview?: ContestOverview | undefined;
  /** Why the overview is missing or out of date. */
  readonly problem?: GameError | undefined;
  /** The action that was sent last. */
  readonly action?: ContestAction | undefined;
  /** Why that action failed, or that the player has been removed. */
  readonly refusal?: GameError | undefined;
}

/** What the players' page shows. */
export type PlayerScreen = 'loading' | 'joining' | 'lobby' | 'playing' | 'finished' | 'closed';

export function withOverview(
  context: ContestClientContext,
  result: Result<ContestOverview>,
): ContestClientContext {
  if (result.ok) return { ...context, overview: result.value, problem: undefined };
  const { error } = result;
  const wasRemoved = error.code === 'contest-refused' && error.kind === 'wrong-token';
  if (!wasRemoved) return { ...context, problem: error };
  const overview = context.overview && { ...context.overview, you: undefined };
  return { ...context, credentials: {}, overview, problem: undefined, refusal: error };
}

/** The answer to joining brings the player's token. */
export function withActionResult(
  context: ContestClientContext,
  result: Result<Credentials>,
): ContestClientContext {
  if (!result.ok) return { ...context, refusal: result.error };
  const { token } = result.value;
  return token ? { ...context, credentials: { token } } : context;
}

export function playerScreen({ overview, credentials }: ContestClientContext): PlayerScreen {
  if (!overview) return 'loading';
  if (overview.status === 'closed') return 'closed';
  if (!credentials.token) return 'joining';
  if (!overview.you) return 'loading';
  if (overview.status === 'lobby') return 'lobby';
  return overview.you.endedRounds < overview.rounds ? 'playing' : 'finished';
}
