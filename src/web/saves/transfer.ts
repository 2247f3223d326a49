// The app's Export and Import: downloads the saved games and riddles as a file, and adds those of a chosen file.
import type { GameError } from '../../core/errors.js';
import { downloadText } from '../../files/download.js';
import type { AppWording } from '../../messages/wording.js';
import { localDate } from '../../record/daily.js';
import { FILE_START_BYTES } from '../../record/export-file.js';
import { importLimitFor } from '../../record/text.js';
import { describeRefusedRiddles } from '../../riddle/transfer.js';
import { describeBadFile, describeRefusals } from '../../saves/import.js';
import type { Session } from '../../session/index.js';
import { say } from '../shell/language.js';

/** What to tell the player afterward. */
export interface TransferOutcome {
  /** A sentence on what was done, if anything was. */
  readonly done?: string;
  readonly problems: readonly string[];
}

/** Reads the games from the storage again, because another tab may have played since they were listed. */
export async function downloadGames(session: Session): Promise<TransferOutcome> {
  const exported = await session.export();
  if (!exported.ok) return { problems: [say.exportTooLarge] };
  const { value: text, count, riddleCount, damage } = exported;
  const problems = damage.length > 0 ? [say.exportIncomplete] : [];
  if (count + riddleCount === 0) return { problems: problems.length > 0 ? problems : [say.nothingToExport] };

  downloadText(`mastermind-${localDate()}.json`, 'application/json', text);
  const sentences = [say.exported(count)];
  if (riddleCount > 0) sentences.push(say.riddlesExported(riddleCount));
  return { done: sentences.join(' '), problems };
}

async function readUpToLimit(file: File): Promise<ArrayBuffer> {
  const start = await file.slice(0, FILE_START_BYTES).arrayBuffer();
  // One byte over the limit is enough for the parser to refuse the file.
  return file.slice(0, importLimitFor(new Uint8Array(start)) + 1).arrayBuffer();
}

export async function importFile(session: Session, file: File): Promise<TransferOutcome> {
  const bytes = await readUpToLimit(file).catch(() => undefined);
  if (!bytes) return { problems: [say.unreadableFile] };
  const imported = await session.import(bytes);
  const { wording } = session.getState();
  if (!imported.ok) return { problems: [describeFailure(imported.error, wording)] };

  const { records, refused, added, riddles } = imported.value;
  const problems = describeRefusals({ records, refused }, wording);
  if (records.length === 0 && !riddles && problems.length > 0) return { problems };
  const sentences = [say.imported(added, records.length - added)];
  if (riddles) {
    sentences.push(say.riddlesImported(riddles.added));
    problems.push(...describeRefusedRiddles(riddles, say));
  }
  return { done: sentences.join(' '), problems };
}

function describeFailure(error: GameError, wording: AppWording): string {
  if (error.code !== 'storage-failed') return describeBadFile(error, wording);
  return error.kind === 'riddles' ? say.riddlesNotImported(error.cause) : say.notImported(error.cause);
}
