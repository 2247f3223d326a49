import { valueOrThrow } from '../core/errors.js';
import { type GameRecord, gameKey, lastPlayed, replaces } from '../core/record.js';
import { replay } from '../core/replay.js';
import { countOf, formatCount } from '../core/text.js';
import type { Archive, Saved } from './archive.js';
import { nameFor, timeSaved } from './store.js';
import type { RecordList } from './text.js';

const MOST_REFUSALS_SHOWN = 10;

/** Saves the records that the store lacks, and returns how many those were. If one cannot be saved, none is. */
export function importRecords(records: readonly GameRecord[], archive: Archive): number {
  const { store } = archive;
  const known = new Map<string, Saved[]>();
  const relativesOf = (record: GameRecord): Saved[] => {
    const key = gameKey(record);
    return known.get(key) ?? (known.set(key, []).get(key) as Saved[]);
  };
  for (const game of archive.games()) relativesOf(game.record).push(game);

  const written: string[] = [];
  try {
    for (const record of records) {
      const game = valueOrThrow(replay(record));
      const relatives = relativesOf(record);
      if (relatives.some((other) => replaces(other, game))) continue;
      // It takes its place in history, but after the stages of it that are here already.
      const played = Math.max(0, Math.min(lastPlayed(record), Date.now()));
      const time = relatives.reduce((latest, { name }) => Math.max(latest, timeSaved(name) + 1), played);
      const name = nameFor(record, game.view.status !== 'playing', time);
      written.push(name);
      store.write(name, record);
      relatives.push({ ...game, name });
    }
  } catch (error) {
    for (const name of written) store.remove(name);
    throw error;
  }
  return written.length;
}

export function describeImport(added: number, { records }: RecordList): string {
  const known = records.length - added;
  const rest = known > 0 ? ` ${formatCount(known)} ${known === 1 ? 'was' : 'were'} here already.` : '';
  return `Imported ${countOf(added, false, 'game')}.${rest}`;
}

export function describeRefusals({ refused }: RecordList): string[] {
  const lines = refused
    .slice(0, MOST_REFUSALS_SHOWN)
    .map(({ game, error }) => `Game ${game} was left out. ${error.message}`);
  const more = refused.length - lines.length;
  return more > 0 ? [...lines, `And ${formatCount(more)} more.`] : lines;
}
