import { cryptoWord, seededWords, toHex } from '../core/random.js';
import { type GameRecord, gameKey } from '../core/record.js';

/**
 * Where saved games lie: a folder, or a browser's storage. An entry is written once, under a new name, and never
 * changed. So programs need no lock to share a store, and none can overwrite what another saved.
 */
export interface Store {
  names(): string[];
  /** Undefined when the entry has gone since it was listed. */
  read(name: string): string | Uint8Array | undefined;
  write(name: string, record: GameRecord): void;
  remove(name: string): void;
  /** Reports the entries that others add, until the returned function is called. */
  watch(onAdded: (name: string) => void): () => void;
  /** Why one of the above threw, in words that can follow a colon. */
  explain(error: unknown): string;
  /** The time of saving up to which unfinished games have been turned down. Only a store that offers games has it. */
  readonly declined?: { read(): number; write(time: number): void };
}

/** What a name says, so that a game can be found without reading the rest. */
export interface Label {
  readonly tag: string;
  readonly isFinished: boolean;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)_([\w-]+)_[0-9a-f]{8}_(finished|playing)\.json$/;

/** Names sort by the time of saving. */
export function nameFor(record: GameRecord, isFinished: boolean, time: number): string {
  const stamp = new Date(time).toISOString().replaceAll(':', '');
  return `${stamp}_${tagOf(record)}_${toHex(cryptoWord())}_${isFinished ? 'finished' : 'playing'}.json`;
}

/** Undefined for a file that someone else put there. */
export function labelOf(name: string): Label | undefined {
  const match = NAME.exec(name);
  return match ? { tag: match[4] as string, isFinished: match[5] === 'finished' } : undefined;
}

export function timeSaved(name: string): number {
  return (NAME.test(name) && Date.parse(name.replace(NAME, '$1:$2:$3'))) || 0;
}

/** The same for every record of one game, and for all games of one daily puzzle. */
export function tagOf(record: GameRecord): string {
  return record.daily ? dailyTag(record.daily) : toHex(seededWords(gameKey(record))());
}

export function dailyTag(date: string): string {
  return `daily-${date}`;
}
