// Everything that a session asks of its saved games, built on any `SaveStore`. This file joins the parts: lookup.ts
// finds games, game-writer.ts saves them, history.ts reports on them, and board-notes.ts keeps the half-typed row.
import { hasDraftContent } from '../board/draft.js';
import { valueOrThrow } from '../core/errors.js';
import type { WorkOptions } from '../jobs/job.js';
import { gamesThatDoNotCount } from '../record/counting.js';
import {
  areSavesOfOneGame,
  type GameRecord,
  gameKey,
  isExpiredUnplayed,
  isUntouched,
  type ReplayedGame,
} from '../record/record.js';
import { replay } from '../record/replay.js';
import { createWatchdog } from '../saving/watchdog.js';
import { combinedDamage, findGames, type SavedGame, type SearchResult } from './archive.js';
import { type BoardNotes, createBoardNotes, type GameWithDraft, noteKeyForMode } from './board-notes.js';
import { noteDeletion, wasDeleted } from './deleted-games.js';
import { newEntryName, parseEntryName, tagOf } from './entry-names.js';
import { EntryReader } from './entry-reader.js';
import { GameWriter } from './game-writer.js';
import { readHistory } from './history.js';
import { importRecords } from './import.js';
import { lookUp } from './lookup.js';
import type { Deletion, GameHistory, HistoryRequest, Lookup, LookupResult } from './requests.js';
import {
  OUTCOMES_NOTE,
  type SaveQuery,
  type SaveStore,
  type StoreEntry,
  unreadableEntry,
  withExplainedErrors,
} from './store.js';
import { withTimeouts } from './timeouts.js';

/** Each promise may be slow, and may reject with an `Error` whose message names the cause. */
export interface SessionStorage {
  readonly find: (lookup: Lookup) => Promise<LookupResult>;
  /** Saves may overlap, as when one is retried after a timeout. A slow one never replaces a later one. */
  readonly save: (games: readonly ReplayedGame[]) => Promise<void>;
  /** Notes that the player declined to resume this game, so that neither it nor an older one is offered again. */
  readonly decline: (record: GameRecord) => Promise<void>;
  readonly history: (request: HistoryRequest, options?: WorkOptions) => Promise<GameHistory>;
  readonly delete: (deletion: Deletion) => Promise<void>;
  /** The games of every mode, and the `unsaved` ones, newest first. A store that cannot be listed counts as damage. */
  readonly gamesToExport: (unsaved: readonly ReplayedGame[]) => Promise<SearchResult>;
  readonly import: (
    records: readonly GameRecord[],
    options?: WorkOptions,
  ) => ReturnType<typeof importRecords>;
  /** Notes the game to reopen on the next visit, and the draft of the game being played. */
  readonly noteBoard: BoardNotes['write'];
  /**
   * Calls the listener when another tab or terminal may have changed the saved games, until the returned function is
   * called. `isOtherGame` is true if the change certainly does not concern the current game.
   */
  readonly watch: (
    getCurrentGame: () => GameRecord | undefined,
    listener: (isOtherGame: boolean) => void,
  ) => () => void;
}

/** With a `mode`, the storage resumes and reports only the games of that mode. */
export function createSessionStorage(baseStore: SaveStore, mode?: string): SessionStorage {
  const watchdog = createWatchdog();
  const timedStore = withTimeouts(baseStore, watchdog);
  // The saving machine has its own timeout. The writer must hear how a slow write ends, or it would write it again.
  const writer = new GameWriter(
    { ...timedStore, write: (entries) => baseStore.write(entries) },
    isDeletedElsewhere,
  );
  /** This store also lists the games that could not be saved, so that the player can return to them in this session. */
  const store: SaveStore = {
    ...timedStore,
    list: async (query) => [...(await timedStore.list(query)), ...writer.failedEntries()],
  };
  const changeListeners = new Set<(name?: string) => void>();
  const notes = createBoardNotes(store, mode);
  const declinedKey = noteKeyForMode('declined', mode);
  let gameOnBoard: GameWithDraft | undefined;
  /** The entry of a timed game that expired unplayed. It is removed once the game that replaces it has been saved. */
  let expiredEntry: string | undefined;

  async function find(lookup: Lookup): Promise<LookupResult> {
    const results: SearchResult[] = [];
    // A lookup that names its game finds it in any mode.
    const where = 'record' in lookup ? undefined : (record: GameRecord) => isCandidate(record, lookup);
    async function search(query: SaveQuery): Promise<readonly SavedGame[]> {
      const result = await findGames(store, { ...query, where });
      results.push(result);
      return result.games;
    }

    const saved = await lookUp(lookup, { search, readLastGame: notes.readLastGame, readDeclinedTime });
    const damage = combinedDamage(results);
    const record = lookup.type === 'file' ? lookup.record : saved?.record;
    const hasEndedElsewhere = record !== undefined && hasEndedAmong(results, record);
    if (saved) {
      writer.track(saved);
      const isReplaced = ['last', 'challenge', 'record'].includes(lookup.type);
      if (isReplaced && isExpiredUnplayed(saved.record)) expiredEntry = saved.name;
      const draft = await notes.readDraft(saved.record);
      return { saved, draft, damage, isDeleted: false, hasEndedElsewhere };
    }
    // A file is opened on purpose, even if its game was deleted.
    if (lookup.type === 'file') writer.untrack(lookup.record);
    const isReopened = 'record' in lookup && lookup.type !== 'file';
    if (isReopened && (await wasDeleted(store, lookup.record))) return { damage, isDeleted: true };

    // If any entry is damaged, that one might be the missing game.
    const removed = damage.length === 0 ? gameExpectedInStore(lookup) : undefined;
    if (removed) writer.untrack(removed);
    return { damage, isDeleted: removed !== undefined, hasEndedElsewhere };
  }

  function isCandidate(record: GameRecord, { type }: Lookup): boolean {
    // A game that expired unplayed has nothing to continue and no ending to show.
    return record.mode === mode && !(type === 'offer' && isExpiredUnplayed(record));
  }

  async function save(games: readonly ReplayedGame[]): Promise<void> {
    await writer.save(games);
    if (expiredEntry) writer.remove([expiredEntry]).catch(() => {});
    expiredEntry = undefined;
  }

  /** Catches a move that is made before the news of a deletion has arrived, and passes that news on. */
  async function isDeletedElsewhere({ name, record }: SavedGame): Promise<boolean> {
    if (!(await wasDeleted(store, record))) return false;
    const saves = await listSavesOf(store, record);
    if (saves.length > 0) return false;
    for (const listener of changeListeners) listener(name);
    return true;
  }

  /** The game of a lookup, if it is known to have been saved with at least one move or hint. */
  function gameExpectedInStore(lookup: Lookup): GameRecord | undefined {
    if (lookup.type !== 'catchUp' && lookup.type !== 'record') return undefined;
    const { record } = lookup;
    const wasSaved = lookup.type === 'record' ? lookup.wasSaved : writer.currentEntry(record) !== undefined;
    return wasSaved && !isUntouched(record) ? record : undefined;
  }

  async function readDeclinedTime(): Promise<number> {
    const text = await store.readNote(declinedKey).catch(() => undefined);
    return text === undefined ? -1 : Number(text);
  }

  function decline(record: GameRecord): Promise<void> {
    const savedAt = writer.currentEntry(record)?.savedAt ?? 0;
    return store.writeNote(declinedKey, `${savedAt}\n`);
  }

  async function deleteSaved(deletion: Deletion): Promise<void> {
    // A save that finished after the deletion would bring its game back.
    await watchdog(() => writer.waitForSaves());
    const entries =
      deletion === 'all' ? await listAll(store, mode) : await listSavesOf(store, deletion.record);
    const names = [...new Set(entries.map(({ name }) => name))];
    // The note goes first, so that a tab that hears of the removal finds it. A full storage must still delete.
    await noteDeletion(store, names).catch(() => {});
    await writer.remove(names);
    // The cache of the statistics still holds the deleted games.
    store.writeNote(OUTCOMES_NOTE, undefined).catch(() => {});
    const labels = names.map(parseEntryName);
    notes.removeDrafts(labels.flatMap((label) => (label?.progress === 'playing' ? [label.tag] : [])));
  }

  function gamesToExport(unsaved: readonly ReplayedGame[]): Promise<SearchResult> {
    const unsavedEntries = unsaved.map((game) => ({
      name: newEntryName(game, Date.now()),
      read: () => JSON.stringify(game.record),
    }));
    async function list(query: SaveQuery): Promise<StoreEntry[]> {
      const saved = await timedStore.list(query).catch((error) => [unreadableEntry('storage', error)]);
      return [...saved, ...unsavedEntries];
    }
    return findGames({ ...store, list });
  }

  function noteBoard(lastGame: GameRecord | undefined, current: GameWithDraft | undefined): void {
    const previous = gameOnBoard;
    gameOnBoard = current;
    const isSameGame = previous && current && gameKey(previous.record) === gameKey(current.record);
    if (previous && !isSameGame) removeIfBlank(previous);
    notes.write(lastGame, current);
  }

  /**
   * A game can be saved before its first move. If the player leaves it with nothing entered, its entry is removed.
   * A challenge is kept, because the player may no longer have its link.
   */
  function removeIfBlank({ record, draft }: GameWithDraft): void {
    const entry = writer.currentEntry(record);
    if (!entry || record.challenge) return;
    const isBlank = isUntouched(entry.record) && isUntouched(record) && !hasDraftContent(draft);
    if (!isBlank) return;
    writer.untrack(record);
    store.remove([entry.name]).catch(() => {});
  }

  return {
    find: (lookup) => withExplainedErrors(store, () => find(lookup)),
    save: (games) => withExplainedErrors(store, () => save(games)),
    decline: (record) => withExplainedErrors(store, () => decline(record)),
    history: (request, options) =>
      withExplainedErrors(store, () => readHistory(store, request, options, mode)),
    delete: (deletion) => withExplainedErrors(store, () => deleteSaved(deletion)),
    gamesToExport,
    import: (records, options) =>
      withExplainedErrors(store, () => importRecords(timedStore, records, options)),
    noteBoard,
    watch(getCurrentGame, listener) {
      function onChange(name?: string): void {
        const record = getCurrentGame();
        const canTell = name !== undefined && record !== undefined;
        listener(canTell && parseEntryName(name)?.tag !== tagOf(record));
      }
      changeListeners.add(onChange);
      const stopWatching = store.watch(onChange);
      return () => {
        changeListeners.delete(onChange);
        stopWatching();
      };
    },
  };
}

/** True if this record is unfinished, and the searches came across an ending of its game or its puzzle. */
function hasEndedAmong(results: readonly SearchResult[], record: GameRecord): boolean {
  const game = valueOrThrow(replay(record));
  const found = results.flatMap(({ games }) => games);
  return game.view.status === 'playing' && gamesThatDoNotCount([...found, game]).has(game);
}

/** The entries of a mode. Without one, every entry, damaged ones included. */
async function listAll(store: SaveStore, mode: string | undefined): Promise<readonly StoreEntry[]> {
  const entries = await store.list({});
  if (mode === undefined) return entries;
  const reader = new EntryReader(store);
  return entries.filter((entry) => reader.load(entry)?.record.mode === mode);
}

/** The entries that are earlier or later saves of a game. A version that has diverged from it is not among them. */
async function listSavesOf(store: SaveStore, record: GameRecord): Promise<StoreEntry[]> {
  const reader = new EntryReader(store);
  const entries = await store.list({ tag: tagOf(record) });
  return entries.filter((entry) => {
    const game = reader.load(entry);
    return game !== undefined && areSavesOfOneGame(record, game.record);
  });
}
