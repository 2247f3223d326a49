// A game in a few words, for lists and captions. Nothing here gives a secret away.
import { valueOrThrow } from '../core/errors.js';
import { type GameRecord, lastPlayed } from '../core/record.js';
import { plural } from '../core/text.js';
import type { View } from '../core/view.js';
import type { Saved } from './archive.js';
import { formatGameId } from './game-id.js';
import { timeSaved } from './store.js';

export function kindOf({ daily, challenge }: GameRecord): 'daily' | 'challenge' | 'own' {
  return daily ? 'daily' : challenge ? 'challenge' : 'own';
}

export function describeKind(record: GameRecord): string {
  if (record.daily) return `Daily ${record.daily}`;
  return record.challenge ? `Challenge ${valueOrThrow(formatGameId(record))}` : 'Own game';
}

export function describeOutcome(view: View): string {
  const guesses = plural(view.turns.length, 'guess', 'guesses');
  if (view.status === 'won') return `won in ${guesses}`;
  if (view.status !== 'lost') return `${guesses} so far`;
  return `${view.reason === 'resigned' ? 'resigned' : 'lost'} after ${guesses}`;
}

/** When it ended, or else began. A name's time comes last, since it runs ahead once the clock has been set back. */
export function timeOf({ record, name }: Saved): Date | undefined {
  const time = lastPlayed(record) || timeSaved(name);
  // An imported record with no times is saved in the first moments of 1970.
  return time > 86_400_000 ? new Date(time) : undefined;
}
