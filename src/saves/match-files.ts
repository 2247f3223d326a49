// The command's saved matches, one file each. They have a folder of their own, so the statistics never count them.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { randomUint32, toHex } from '../core/random.js';
import { syncFolder, writeAtomically } from '../files/atomic-write.js';
import { causeOf, readUpTo, showPath } from '../files/files.js';
import type { Match, MatchRecord } from '../match/match.js';
import { buildMatchRecord, readMatch } from '../match/match.js';
import type { MatchStorage } from '../match/open-match.js';
import { MAX_RECORD_BYTES } from '../record/text.js';
import { explainFolderError, ignoreMissing, removeFile } from './folder.js';

/** True until a person has set a code or made a move. Such a match is not worth saving. */
export function isMatchUntouched({ players, played }: MatchRecord): boolean {
  const firstRound = played[0];
  if (!firstRound) return true;
  const computerSetTheCode = players[0].computer !== undefined;
  return computerSetTheCode && firstRound.moves.length === 0;
}

/**
 * Each save writes a new file, and then removes only the file that this program last wrote or resumed from.
 * So two programs that play one match never overwrite each other's moves.
 */
export function matchFiles(folder: string, resumedName: string | undefined): MatchStorage {
  let previousName = resumedName;

  // The file operations are synchronous, so two saves cannot overlap.
  function write(record: MatchRecord): void {
    // Names must sort in the order of the saves, even within one millisecond or after the clock was set back.
    const savedAt = Math.max(Date.now(), timeInName(previousName) + 1);
    const time = new Date(savedAt).toJSON().replaceAll(':', '');
    const name = `${time}_${toHex(randomUint32())}.json`;
    mkdirSync(folder, { recursive: true });
    writeAtomically(join(folder, name), `${JSON.stringify(record)}\n`);
    syncFolder(folder);
    if (previousName) removeFile(join(folder, previousName));
    previousName = name;
  }

  async function save(record: MatchRecord): Promise<void> {
    if (isMatchUntouched(record)) return;
    try {
      write(record);
    } catch (cause) {
      throw new Error(explainFolderError(cause, folder), { cause });
    }
  }

  return { save };
}

/** The time at the start of a file's name, in milliseconds since 1970, or 0 if it has none. */
function timeInName(name = ''): number {
  return Date.parse(name.replace(/(T\d\d)(\d\d)(.*Z)_.*/, '$1:$2:$3')) || 0;
}

/** True if `later` has the plan of `earlier`, and all of its codes and moves. */
function continuesMatch(later: MatchRecord, earlier: MatchRecord): boolean {
  const planOf = ({ players, rounds, rules }: MatchRecord): string =>
    JSON.stringify([players, rounds, rules]);
  const keepsRounds = earlier.played.every(({ secret, moves }, index) => {
    const round = later.played[index];
    return round?.secret === secret && moves.every((move, turn) => move === round.moves[turn]);
  });
  return keepsRounds && planOf(later) === planOf(earlier);
}

/** Finds the unfinished match that was played last. `damage` has a sentence for each file that had to be skipped. */
export function latestUnfinished(folder: string): {
  found?: { match: Match; name: string };
  damage: string[];
} {
  const damage: string[] = [];

  function reportSkipped(path: string, cause: string): void {
    damage.push(`Skipped ${showPath(path)}. ${cause}`);
  }

  function tryToRead<T>(path: string, read: () => T): T | undefined {
    try {
      return ignoreMissing(read);
    } catch (error) {
      reportSkipped(path, `It could not be read: ${causeOf(error)}.`);
      return undefined;
    }
  }

  const allNames = tryToRead(folder, () => readdirSync(folder)) ?? [];
  const names = allNames.filter((name) => name.endsWith('.json'));
  const finished: MatchRecord[] = [];
  for (const name of names.sort().reverse()) {
    const path = join(folder, name);
    // One byte over the limit is enough for the parser to refuse the file.
    const match = tryToRead(path, () => readMatch(readUpTo(path, MAX_RECORD_BYTES + 1)));
    if (!match) continue;
    if (!match.ok) {
      reportSkipped(path, match.error.message);
      continue;
    }
    const record = buildMatchRecord(match.value);
    const isFinished = match.value.sheet.length === match.value.rounds;
    // A program that is killed between writing a file and removing the previous one leaves an earlier save behind.
    if (isFinished) finished.push(record);
    else if (!finished.some((later) => continuesMatch(later, record)))
      return { found: { match: match.value, name }, damage };
  }
  return { damage };
}
