// A session's statistics, history, export, import and deletion, as promises.
import { accept, type GameError, type Result } from '../core/errors.js';
import { runJob } from '../jobs/job.js';
import { app } from '../messages/en.js';
import type { Refusal } from '../messages/types.js';
import { appendRiddles, formatRecords } from '../record/export-file.js';
import type { GameRecord, ReplayedGame } from '../record/record.js';
import { replay } from '../record/replay.js';
import type { Statistics } from '../record/statistics.js';
import { type RecordList, readRecords } from '../record/text.js';
import { type RiddleStorage, riddleStorage } from '../riddle/storage.js';
import { formatRiddleEntries, type ImportedRiddles, importRiddles } from '../riddle/transfer.js';
import type { DamagedEntry } from '../saves/archive.js';
import type { Deletion, GameHistory } from '../saves/requests.js';
import type { SessionStorage } from '../saves/session-storage.js';
import { storageErrorCause, unsavedItems } from '../saving/status.js';
import type { RunningSession } from './session-actor.js';
import type { AdaptedStorage } from './user-storage.js';

/** The part of a session that works on its saved games. Each function includes the moves that are being saved. */
export interface SavedGames {
  /** The totals of the finished games of the session's mode. */
  readonly statistics: () => Promise<Result<Statistics>>;
  /** The games of the session's mode, finished or not, newest first. */
  readonly history: () => Promise<Result<readonly GameRecord[]>>;
  /** Every game of any mode, and every riddle, as JSON text. If the storage fails, the games that could not be saved. */
  readonly export: () => Promise<ExportResult>;
  /** Adds the games and riddles of an export, or one record, unless the storage has them already. */
  readonly import: (text: string | Uint8Array | ArrayBuffer) => Promise<Result<ImportedGames>>;
  /**
   * Deletes a game. `all` deletes every game and riddle in the storage, or with a `mode` only the games of that mode. If
   * that includes the game on the board, a new one begins. If nothing could be deleted, the state's `report` or
   * `notice` says so too.
   */
  readonly delete: (record: GameRecord | 'all') => Promise<Result<void>>;
}

/** The text of an export, with the numbers of its games and riddles, and the entries that were left out as unreadable. */
export type ExportResult =
  | {
      readonly ok: true;
      readonly value: string;
      readonly count: number;
      readonly riddleCount: number;
      readonly damage: readonly DamagedEntry[];
    }
  | { readonly ok: false; readonly error: GameError };

interface StorageRefusal {
  readonly ok: false;
  readonly error: Refusal<'storage-failed'>;
}

type StorageResult<T> = { readonly ok: true; readonly value: T } | StorageRefusal;

/** The games that an import read and refused, and the number of them that were new. */
export interface ImportedGames extends Omit<RecordList, 'riddles'> {
  readonly added: number;
  /** What became of the file's riddles. Absent if it has none. */
  readonly riddles?: ImportedRiddles;
}

/** The error for storage that has failed. `describe` makes an English sentence of the cause. */
export function storageRefusal(cause: string, describe: (cause: string) => string): StorageRefusal {
  return { ok: false, error: { code: 'storage-failed', cause, message: describe(cause) } };
}

export function createSavedGames(
  session: RunningSession,
  storage: SessionStorage,
  store: AdaptedStorage,
  mode: string | undefined,
): SavedGames {
  async function useStorage<T>(
    work: () => Promise<T>,
    describe: (cause: string) => string,
  ): Promise<StorageResult<T>> {
    await session.untilWritten();
    try {
      return { ok: true, value: await work() };
    } catch (error) {
      return storageRefusal(storageErrorCause(error), describe);
    }
  }

  /** A riddle storage remembers what it has read, and another tab may have deleted that since. So each task opens its own. */
  async function useRiddles<T>(
    work: (riddles: RiddleStorage) => Promise<T>,
    describe: (cause: string) => string,
  ): Promise<StorageResult<T>> {
    try {
      return { ok: true, value: await work(riddleStorage(store)) };
    } catch (thrown) {
      const { error } = storageRefusal(storageErrorCause(thrown), describe);
      return { ok: false, error: { ...error, kind: 'riddles' } };
    }
  }

  async function riddlesToExport(): Promise<{ entries: string[]; damage: DamagedEntry[] }> {
    const saved = await useRiddles((riddles) => riddles.list(), app.notRead);
    if (!saved.ok) return { entries: [], damage: [{ name: 'riddles', cause: saved.error.message }] };
    const { records, unreadable } = saved.value;
    const cause = `${unreadable} of them cannot be read.`;
    return {
      entries: formatRiddleEntries(records),
      damage: unreadable > 0 ? [{ name: 'riddles', cause }] : [],
    };
  }

  async function addRiddles(entries: NonNullable<RecordList['riddles']>): Promise<Result<ImportedRiddles>> {
    if (!store.keepsRiddles) return accept({ added: 0, known: 0, refused: entries.length });
    return useRiddles((riddles) => importRiddles(riddles, entries), app.riddlesNotImported);
  }

  function readAll(): Promise<StorageResult<GameHistory>> {
    return useStorage(() => storage.history({ kind: 'statistics' }), app.notRead);
  }

  return {
    async statistics() {
      const all = await readAll();
      return all.ok ? accept(all.value.statistics as Statistics) : all;
    },
    async history() {
      const all = await readAll();
      if (!all.ok) return all;
      const records = all.value.games.map(({ record }) => record);
      return accept(records.filter((record) => record.mode === mode));
    },
    async export() {
      // An export is the way out when saving hangs, so it takes the unsaved moves along and does not wait for them.
      const unsaved = unsavedItems<ReplayedGame>(session.children.saving.getSnapshot());
      const [{ games, damage }, riddles] = await Promise.all([
        storage.gamesToExport(unsaved),
        riddlesToExport(),
      ]);
      const oldestFirst = games.map(({ record }) => record).reverse();
      const text = formatRecords(oldestFirst);
      if (!text.ok) return text;
      return {
        ok: true,
        value: appendRiddles(text.value, riddles.entries),
        count: games.length,
        riddleCount: riddles.entries.length,
        damage: [...damage, ...riddles.damage],
      };
    },
    async import(text) {
      const list = await runJob(readRecords(text), {});
      if (!list.ok) return list;
      const imported = await useStorage(() => storage.import(list.value.records), app.notImported);
      if (!imported.ok) return imported;
      session.send({ type: 'stored' });
      const { riddles: riddleEntries, ...gameList } = list.value;
      const games = { ...gameList, added: imported.value.added };
      if (!riddleEntries) return accept(games);
      const riddles = await addRiddles(riddleEntries);
      return riddles.ok ? accept({ ...games, riddles: riddles.value }) : riddles;
    },
    async delete(record) {
      const deletion: Result<Deletion> = record === 'all' ? accept(record) : replay(record);
      if (!deletion.ok) return deletion;
      const deleted = await useStorage(() => storage.delete(deletion.value), app.notDeleted);
      if (!deleted.ok) {
        session.send({ type: 'deletion.failed', cause: deleted.error.cause });
        return deleted;
      }
      session.send({ type: 'deletion.done', deletion: deletion.value });
      // The riddles go last, so that "Nothing was deleted" is true if the games cannot be deleted.
      const includesRiddles = record === 'all' && mode === undefined;
      return includesRiddles ? useRiddles((riddles) => riddles.deleteAll(), app.riddlesNotDeleted) : deleted;
    },
  };
}
