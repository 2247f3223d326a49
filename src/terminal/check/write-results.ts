// Writes the files that `--csv`, `--junit` and `--feedback` ask for.

import { accessSync, constants, mkdirSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import * as Effect from 'effect/Effect';
import type { CheckKind } from '../../check/settings.js';
import { causeOf, showPath } from '../../files/files.js';
import { type CouldNotFinish, couldNotFinish } from '../failures.js';
import { onDisk } from '../io/disk.js';
import { checkWritable, isSameFile, writeResult } from '../io/result-file.js';
import type { CheckFlags } from './flags.js';
import { formatCsv, formatJunit } from './report-files.js';
import { type FolderReport, formatStudentReport } from './reports.js';

/** Call this before the grading, so that a bad path fails at once. */
export function prepareResultFiles({
  csv,
  junit,
  feedback,
}: CheckFlags): Effect.Effect<void, CouldNotFinish> {
  return Effect.gen(function* () {
    if (csv !== undefined && junit !== undefined && isSameFile(csv, junit))
      yield* couldNotFinish('--csv and --junit name the same file, so one would replace the other.');
    if (csv !== undefined) yield* checkWritable(csv);
    if (junit !== undefined) yield* checkWritable(junit);
    if (feedback === undefined) return;
    yield* onDisk(
      () => {
        mkdirSync(feedback, { recursive: true });
        accessSync(feedback, constants.W_OK);
      },
      (error) => `Could not write to ${showPath(feedback)}: ${causeOf(error)}.`,
    );
  });
}

/** Writes every file that can be written, and then reports those that could not. */
export function writeResultFiles(
  kind: CheckKind,
  reports: readonly FolderReport[],
  { csv, csvSeparator, junit, feedback }: CheckFlags,
): Effect.Effect<void, CouldNotFinish> {
  const writes: Effect.Effect<void, CouldNotFinish>[] = [];
  if (csv !== undefined) writes.push(writeResult(csv, formatCsv(kind, reports, csvSeparator)));
  if (junit !== undefined) writes.push(writeResult(junit, formatJunit(kind, reports)));
  if (feedback !== undefined) {
    const names = nameStudents(reports.map(({ folder }) => folder));
    for (const [index, report] of reports.entries()) {
      const name = names[index] as string;
      writes.push(writeResult(join(feedback, `${name}.txt`), formatStudentReport(kind, report, name)));
    }
  }
  return Effect.validateAll(writes, (write) => write, { discard: true }).pipe(
    Effect.catchAll((errors) => couldNotFinish(errors.map(({ message }) => message).join('\n'))),
  );
}

/** Names each folder by the part of its path that is not common to all, such as "ada", or "ada-src". */
function nameStudents(folders: readonly string[]): string[] {
  const paths = folders.map((folder) => resolve(folder).split(sep));
  const firstDifference =
    paths[0]?.findIndex((part, index) => paths.some((path) => path[index] !== part)) ?? -1;
  const used = new Set<string>();
  return paths.map((path) => {
    const ownParts = firstDifference < 0 ? [] : path.slice(firstDifference);
    const name = ownParts.join('-') || basename(path.join(sep));
    // Some file systems ignore case, and one report must never replace another.
    let unique = name;
    for (let copy = 2; used.has(unique.toLowerCase()); copy++) unique = `${name}-${copy}`;
    used.add(unique.toLowerCase());
    return unique;
  });
}
