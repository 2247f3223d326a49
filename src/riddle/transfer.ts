// Puts saved riddles in an export, and takes them from one. A session and the terminal both use this.
import type { AppMessages } from '../messages/en.js';
import { RIDDLE_FORMAT } from '../record/export-file.js';
import type { RecordList } from '../record/text.js';
import { formatRiddleId } from './plan.js';
import { formatRiddleRecord, mergeRiddleRecords, type RiddleRecord, readRiddleRecord } from './record.js';
import type { RiddleStorage } from './storage.js';

/** What an import did with a file's riddles. */
export interface ImportedRiddles {
  /** The number of riddles that were new, or that the file had more of. */
  readonly added: number;
  /** The number of riddles that the storage had already. */
  readonly known: number;
  /** The number of entries that are damaged, that a later release wrote, or that the storage cannot keep. */
  readonly refused: number;
}

/** The JSON text of each riddle's entry in an export. */
export function formatRiddleEntries(records: readonly RiddleRecord[]): string[] {
  return records.map((record) => formatRiddleRecord(record, RIDDLE_FORMAT));
}

/** Merges a file's riddles with the saved ones, as the saves of two tabs are merged. Rejects if the storage fails. */
export async function importRiddles(
  storage: RiddleStorage,
  entries: NonNullable<RecordList['riddles']>,
): Promise<ImportedRiddles> {
  const { records } = await storage.list();
  const savedById = new Map(records.map((record) => [formatRiddleId(record.plan), record]));
  const incoming = entries.flatMap((entry) => readRiddleRecord(entry) ?? []);
  let added = 0;
  for (const record of incoming) {
    const id = formatRiddleId(record.plan);
    const saved = savedById.get(id);
    const merged = saved ? mergeRiddleRecords(saved, record) : record;
    if (saved && formatRiddleRecord(saved) === formatRiddleRecord(merged)) continue;
    await storage.save(merged);
    savedById.set(id, merged);
    added++;
  }
  return { added, known: incoming.length - added, refused: entries.length - incoming.length };
}

/** Says which riddles were left out: one line, or none. */
export function describeRefusedRiddles({ refused }: ImportedRiddles, say: AppMessages): string[] {
  return refused > 0 ? [say.riddlesLeftOut(refused)] : [];
}
