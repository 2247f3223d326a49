import { valueOrThrow } from '../core/errors.js';
import { countOf, formatCount } from '../core/text.js';
import type { GameRecord } from '../game/record.js';
import { createReplay } from '../game/replay.js';
import type { Archive, Saved } from './archive.js';
import { lastPlayed, lineageOf, replaces } from './lineage.js';
import type { RecordList } from './parse.js';
import { nameFor, type Shelf, timeSaved } from './shelf.js';

const MOST_REFUSALS_SHOWN = 10;

/** Saves the records that the shelf lacks, and returns how many those were. If one cannot be saved, none is. */
export function importRecords(records: readonly GameRecord[], shelf: Shelf, archive: Archive): number {
  const known = new Map<string, Saved[]>();
  const relativesOf = (record: GameRecord): Saved[] => {
    const lineage = lineageOf(record);
    return known.get(lineage) ?? (known.set(lineage, []).get(lineage) as Saved[]);
  };
  for (const game of archive.games()) relativesOf(game.record).push(game);

  const replay = createReplay();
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
      shelf.write(name, record);
      relatives.push({ ...game, name });
    }
  } catch (error) {
    for (const name of written) shelf.remove(name);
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
