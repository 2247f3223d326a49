import { localDate } from '../../core/daily.js';
import type { GameRecord } from '../../core/record.js';
import { openArchive } from '../../record/archive.js';
import { describeImport, describeRefusals, importRecords } from '../../record/import.js';
import { formatRecords, MAX_IMPORT_BYTES, parseRecords } from '../../record/text.js';
import { browserStore } from './store.js';

export interface ImportOutcome {
  readonly done?: string;
  readonly problems: readonly string[];
}

export function exportGames(records: readonly GameRecord[]): void {
  const href = URL.createObjectURL(new Blob([formatRecords(records)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `mastermind-${localDate()}.json` }).click();
  // The download may start well after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function importFile(file: File): Promise<ImportOutcome> {
  // One byte past the limit is enough for the parser to refuse it.
  const bytes = await file
    .slice(0, MAX_IMPORT_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return { problems: ['The browser could not read that file.'] };
  const list = parseRecords(bytes);
  if (!list.ok) return { problems: [list.error.message] };
  try {
    const added = importRecords(list.value.records, openArchive(browserStore));
    return { done: describeImport(added, list.value), problems: describeRefusals(list.value) };
  } catch (error) {
    return {
      problems: [
        `Nothing was imported: ${browserStore.explain(error)}. At best it holds about 14,000 games.`,
      ],
    };
  }
}
