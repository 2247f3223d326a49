// The saved games as a session uses them, over a folder or a browser's storage.
import type { Found, Lookup } from '../../machines/session-opening.js';
import type { History } from '../../machines/session-types.js';
import { continues, type GameRecord, gameKey, type Replayed, recordKey } from '../core/record.js';
import { type Archive, openArchive, type Saved } from '../record/archive.js';
import { tally } from '../record/statistics.js';
import { labelOf, nameFor, type Store, tagOf, timeSaved } from '../record/store.js';

/** Each promise may be slow, and may reject with an `Error` whose message names the cause. */
export interface SessionStorage {
  readonly find: (lookup: Lookup) => Promise<Found>;
  readonly save: (games: readonly Replayed[]) => Promise<void>;
  readonly decline: (record: GameRecord) => Promise<void>;
  readonly history: () => Promise<History>;
  /** Calls the listener when something else may have saved the current game, until the returned function is called. */
  readonly watch: (current: () => GameRecord | undefined, listener: () => void) => () => void;
}

type Entry = Pick<Saved, 'record' | 'name'>;

export function storageOver(store: Store): SessionStorage {
  /** The entry of each game that was last found or written. The next save replaces it, and so need read nothing. */
  const entries = new Map<string, Entry>();
  let lastWritten = 0;

  function save({ record, view }: Replayed): void {
    const last = entries.get(gameKey(record));
    if (last && recordKey(last.record) === recordKey(record)) return;
    // Later than the entries before it, even within one millisecond or after the clock was set back.
    lastWritten = Math.max(Date.now(), lastWritten + 1, timeSaved(last?.name ?? '') + 1);
    const name = nameFor(record, view.status !== 'playing', lastWritten);
    store.write(name, record);
    entries.set(gameKey(record), { record, name });
    // Only now: a crash between the two steps leaves both entries, and readers skip the older.
    if (last && continues(record, last.record) && labelOf(last.name)?.isFinished === false)
      store.remove(last.name);
  }

  async function attempt<T>(work: () => T): Promise<T> {
    try {
      return work();
    } catch (cause) {
      throw new Error(store.explain(cause), { cause });
    }
  }

  return {
    find: (lookup) =>
      attempt(() => {
        const archive = openArchive(store);
        const saved = find(archive, lookup);
        if (saved) entries.set(gameKey(saved.record), saved);
        return { saved, damage: damageIn(archive) };
      }),
    // One that fails must not hold up the others.
    save: async (games) => void (await Promise.all(games.map((game) => attempt(() => save(game))))),
    decline: (record) =>
      attempt(() => store.declined?.write(timeSaved(entries.get(gameKey(record))?.name ?? ''))),
    history: () =>
      attempt(() => {
        const archive = openArchive(store);
        const games = [...archive.games()].reverse();
        return {
          records: games.map(({ record }) => record),
          statistics: tally(games),
          damage: damageIn(archive),
        };
      }),
    watch: (current, listener) =>
      store.watch((name) => {
        const record = current();
        const isNews = record && timeSaved(name) > timeSaved(entries.get(gameKey(record))?.name ?? '');
        if (isNews && labelOf(name)?.tag === tagOf(record)) listener();
      }),
  };
}

function find(archive: Archive, lookup: Lookup): Saved | undefined {
  switch (lookup.type) {
    case 'last':
      return archive.games().next().value;
    case 'offer': {
      const declined = archive.store.declined?.read() ?? -1;
      const isNew = (name: string): boolean => !(timeSaved(name) <= declined);
      // A look at the names first spares a new game the sorting of thousands of finished ones.
      if (!archive.store.names().some((name) => !labelOf(name)?.isFinished && isNew(name))) return undefined;
      const latest = archive.games('playing').next().value;
      return latest && isNew(latest.name) ? latest : undefined;
    }
    case 'daily': {
      // Only the first that ended counts.
      const games = archive.ofDay(lookup.date);
      return games.findLast(({ view }) => view.status !== 'playing') ?? games[0];
    }
    case 'challenge':
      return archive.unfinishedOf(lookup);
    default:
      return archive.continuationOf(lookup.record);
  }
}

function damageIn({ damage }: Archive): string[] {
  return [...damage].map(([name, cause]) => `${name}: ${cause}`);
}
