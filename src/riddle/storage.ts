// Keeps riddles as notes in a storage of games, where the games' statistics never see them.
//
// Each save writes a note under a new key, and then removes only the notes that it has merged in. So tabs and terminals
// share the storage without locks, and a write that is cut off leaves the previous save.
import { randomUint32, seededRandomSource, toHex } from '../core/random.js';
import { type SaveStore, withExplainedErrors } from '../saves/store.js';
import { createWatchdog } from '../saving/watchdog.js';
import { formatRiddleId, type RiddlePlan } from './plan.js';
import { formatRiddleRecord, mergeRiddleRecords, parseRiddleRecord, type RiddleRecord } from './record.js';

export interface SavedRiddles {
  /** From the one played last. */
  readonly records: readonly RiddleRecord[];
  /** The number of notes that could not be read. They are left as they are. */
  readonly unreadable: number;
}

/** Each function rejects with an `Error` whose message names the cause. */
export interface RiddleStorage {
  readonly load: (plan: RiddlePlan) => Promise<RiddleRecord | undefined>;
  readonly list: () => Promise<SavedRiddles>;
  readonly save: (record: RiddleRecord) => Promise<void>;
  /** Removes every riddle, the unreadable ones too. */
  readonly deleteAll: () => Promise<void>;
}

/** All that has been read or written of one riddle, and the keys of the notes that it came from. */
interface KnownRiddle {
  readonly record: RiddleRecord;
  readonly keys: Set<string>;
}

const KEY_PREFIX = 'riddle-';

export function riddleStorage(store: SaveStore, onSaved?: () => void): RiddleStorage {
  const watchdog = createWatchdog();
  const knownById = new Map<string, KnownRiddle>();

  function useStore<T>(operation: () => Promise<T>): Promise<T> {
    return withExplainedErrors(store, () => watchdog(operation));
  }

  function mergeIn(record: RiddleRecord, key: string): KnownRiddle {
    const id = formatRiddleId(record.plan);
    const previous = knownById.get(id) ?? { record, keys: new Set<string>() };
    const known = { record: mergeRiddleRecords(previous.record, record), keys: previous.keys.add(key) };
    knownById.set(id, known);
    return known;
  }

  /** Returns the number of notes that could not be read. */
  async function readAll(prefix: string): Promise<number> {
    let unreadable = 0;
    for (const [key, text] of await useStore(() => store.readNotes(prefix))) {
      const record = parseRiddleRecord(text);
      if (record) mergeIn(record, key);
      else unreadable++;
    }
    return unreadable;
  }

  return {
    async load(plan) {
      await readAll(keyPrefixOf(plan));
      return knownById.get(formatRiddleId(plan))?.record;
    },
    async list() {
      const unreadable = await readAll(KEY_PREFIX);
      const records = [...knownById.values()].map(({ record }) => record);
      records.sort((a, b) => Date.parse(b.playedAt) - Date.parse(a.playedAt));
      return { records, unreadable };
    },
    async save(latest) {
      const newKey = keyPrefixOf(latest.plan) + toHex(randomUint32());
      const { record, keys } = mergeIn(latest, newKey);
      const oldKeys = [...keys].filter((key) => key !== newKey);
      await useStore(() => store.writeNote(newKey, formatRiddleRecord(record)));
      onSaved?.();
      for (const key of oldKeys) {
        await useStore(() => store.writeNote(key, undefined));
        keys.delete(key);
      }
    },
    async deleteAll() {
      const notes = await useStore(() => store.readNotes(KEY_PREFIX));
      knownById.clear();
      for (const key of notes.keys()) await useStore(() => store.writeNote(key, undefined));
    },
  };
}

/** A key may become a file's name, so it has a hash of the id, which can be long. */
function keyPrefixOf(plan: RiddlePlan): string {
  const hash = seededRandomSource(formatRiddleId(plan))();
  return `${KEY_PREFIX}${toHex(hash)}-`;
}
