import { valueOrThrow } from '../core/errors.js';
import type { GameRecord } from '../game/record.js';
import { type Challenge, formatGameId } from './game-id.js';

/** The address that opens a game in the app at `appUrl`. A fragment never reaches the host. */
export function linkTo(game: Challenge & Pick<GameRecord, 'daily'>, appUrl: string): string {
  const fragment = game.daily ? `daily=${game.daily}` : `game=${valueOrThrow(formatGameId(game))}`;
  return `${appUrl.replace(/#.*/s, '')}#${fragment}`;
}
