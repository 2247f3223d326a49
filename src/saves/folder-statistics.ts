// The statistics of a folder with thousands of games. Opening and replaying every file is most of the work, so what a
// finished game's file gave is cached in a note, and used again for as long as the file is provably the same.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { type Job, runJob, type WorkOptions } from '../jobs/job.js';
import type { GameOutcome } from '../record/counting.js';
import { type Statistics, tally } from '../record/statistics.js';
import { type DamagedEntry, EntryReader } from './entry-reader.js';
import { OUTCOMES_NOTE, type SaveStore, type StoreEntry } from './store.js';

/** Raise this when a file that was cached before would now give another record. A new release also drops the cache. */
const CACHE_VERSION = 3;

/** The cache is written only when that will save reading this many files, so a small folder never has one. */
const MIN_FILES_TO_CACHE = 200;

/** File times are coarse, up to two seconds on FAT, so a file this new could change again and keep its time. */
const MIN_FILE_AGE_MS = 2000;

interface FileOutcome extends GameOutcome {
  /** Changes whenever the file does. Undefined if that cannot be promised, and then the outcome is not cached. */
  readonly fingerprint: string | undefined;
}

type Cache = ReadonlyMap<string | undefined, FileOutcome>;

interface StatisticsRequest {
  readonly folder: string;
  /** The version of the program. Another one may read the same file differently. */
  readonly release: string;
}

export async function folderStatistics(
  store: SaveStore,
  { folder, release }: StatisticsRequest,
  options: WorkOptions,
): Promise<{ readonly statistics: Statistics; readonly damage: readonly DamagedEntry[] }> {
  const cache = await readCache(store, release);
  let reader: EntryReader;
  let outcomes: FileOutcome[];
  let previousNames: string | undefined;
  while (true) {
    const entries = await store.list({});
    reader = new EntryReader(store);
    outcomes = await runJob(readOutcomes(entries, folder, cache, reader), options);
    if (reader.vanishedCount === 0) break;
    // A file that vanished was replaced by a later save, unless it is still listed, as a broken link is.
    const names = entries.map(({ name }) => name).join('/');
    if (names === previousNames) break;
    previousNames = names;
  }
  await updateCache(store, release, cache, outcomes);
  return { statistics: tally(outcomes), damage: reader.damage };
}

/** Copies and earlier saves of a game need not be left out, because the statistics count a game once. */
function* readOutcomes(
  entries: readonly StoreEntry[],
  folder: string,
  cache: Cache,
  reader: EntryReader,
): Job<FileOutcome[]> {
  const outcomes: FileOutcome[] = [];
  const latestTrustedTime = Date.now() - MIN_FILE_AGE_MS;
  for (const [index, entry] of entries.entries()) {
    yield index / entries.length;
    // The fingerprint is taken first, so a change during the reading makes it outdated, and not the outcome.
    const fingerprint = fingerprintOf(folder, entry.name, latestTrustedTime);
    const outcome = cache.get(fingerprint) ?? replayEntry(entry, fingerprint, reader);
    if (outcome) outcomes.push(outcome);
  }
  return outcomes;
}

function replayEntry(
  entry: StoreEntry,
  fingerprint: string | undefined,
  reader: EntryReader,
): FileOutcome | undefined {
  const game = reader.load(entry);
  if (!game) return undefined;
  const { status, turns } = game.view;
  return { fingerprint, record: game.record, view: { status, turns: { length: turns.length } } };
}

/** Both times are needed: a program can set `mtime` back, and on some file systems `ctime` is the time of creation. */
function fingerprintOf(folder: string, name: string, latestTrustedTime: number): string | undefined {
  try {
    const { ino, size, ctimeMs, mtimeMs } = statSync(folder + sep + name);
    if (Math.max(ctimeMs, mtimeMs) > latestTrustedTime) return undefined;
    return `${name} ${ino} ${size} ${ctimeMs} ${mtimeMs}`;
  } catch {
    // Reading the file will report the cause.
    return undefined;
  }
}

/** The note is a line with a checksum, and then JSON. A note that is damaged, or from another release, is ignored. */
async function readCache(store: SaveStore, release: string): Promise<Cache> {
  const text = (await store.readNote(OUTCOMES_NOTE).catch(() => undefined)) ?? '';
  const lineEnd = text.indexOf('\n');
  const json = text.slice(lineEnd + 1);
  if (lineEnd < 0 || text.slice(0, lineEnd) !== checksumOf(release, json)) return new Map();
  const outcomes = JSON.parse(json) as FileOutcome[];
  return new Map(outcomes.map((outcome) => [outcome.fingerprint, outcome]));
}

async function updateCache(
  store: SaveStore,
  release: string,
  cache: Cache,
  outcomes: readonly FileOutcome[],
): Promise<void> {
  // An unfinished game's file is about to be replaced, and its secret should not be copied.
  const cacheable = outcomes.filter(({ fingerprint, view }) => fingerprint && view.status !== 'playing');
  const hitCount = cacheable.filter(({ fingerprint }) => cache.has(fingerprint)).length;
  const hasRemovedGames = hitCount < cache.size;
  if (!hasRemovedGames && cacheable.length - hitCount < MIN_FILES_TO_CACHE) return;
  const json = JSON.stringify(cacheable);
  // The folder may be read-only, which only makes the next time slower.
  await store.writeNote(OUTCOMES_NOTE, `${checksumOf(release, json)}\n${json}`).catch(() => {});
}

function checksumOf(release: string, json: string): string {
  return createHash('sha1').update(`${release} ${CACHE_VERSION} `).update(json).digest('hex');
}
