// Runs `mastermind check`: checks each folder, prints the report, and writes the result files.

import * as Effect from 'effect/Effect';
import { type Baselines, measureBaselines, NO_BASELINES } from '../../check/baselines.js';
import { NO_GUESS_COUNTS } from '../../check/bot.js';
import { type CheckOutcome, type CheckRequest, runCheck } from '../../check/programs/run-check.js';
import { type CheckFailure, createCheckReport, type Verdict } from '../../check/report.js';
import { sampleSecrets } from '../../check/samples.js';
import { type CheckKind, type CheckSettings, isCodebreaker } from '../../check/settings.js';
import { countCores } from '../../jobs/cores.js';
import { type Job, runJob } from '../../jobs/job.js';
import { checkRange } from '../../solver/method.js';
import { Failure, orWrongUsage, wrongUsage } from '../failures.js';
import { print, Terminal, withProgressBar } from '../io/terminal.js';
import { printJson } from '../json.js';
import type { Task } from '../subcommand.js';
import type { CheckFlags } from './flags.js';
import { suggestFlag } from './hints.js';
import { listClassEntries, readCheckRequest } from './read-flags.js';
import { type FolderReport, formatCheckReport, formatClassTable, formatComparison } from './reports.js';
import { prepareResultFiles, writeResultFiles } from './write-results.js';

const JOBS_RANGE = { min: 1, max: 64 };
const NOT_A_FOLDER: CheckFailure = {
  kind: 'not-a-folder',
  message:
    'It is not a folder, so it was not graded. If it is a submission, unpack it or put it in a folder.',
};

export function gradePrograms(kind: CheckKind, command: readonly string[], flags: CheckFlags): Task {
  return Effect.gen(function* () {
    const { each } = flags;
    const request = yield* readCheckRequest(kind, command, flags);
    yield* orWrongUsage(checkRange('--jobs', flags.jobs, JOBS_RANGE));
    const entries = each
      ? yield* orWrongUsage(listClassEntries(each, flags))
      : [{ path: '.', isFolder: true }];
    yield* Effect.mapError(prepareResultFiles(flags), ({ message }) => Failure.WrongUsage({ message }));

    const folders = entries.filter(({ isFolder }) => isFolder).map(({ path }) => path);
    const graded = yield* checkFolders(request, folders, flags.jobs ?? countCores());
    // If the command starts in no folder at all, it was probably mistyped.
    const firstFailure = graded[0]?.failure;
    if (firstFailure && graded.every(({ failure }) => failure?.kind === 'not-started')) {
      yield* wrongUsage(firstFailure.message);
    }
    const notGraded = entries
      .filter(({ isFolder }) => !isFolder)
      .map(({ path }) => toFolderReport(path, { report: createCheckReport(0, NOT_A_FOLDER) }, request));
    const reports = [...graded, ...notGraded];
    const baselines = isCodebreaker(kind) ? yield* findBaselines(reports, request.settings) : undefined;

    // Neither the report nor the files may be lost because the other cannot be written.
    const printing = each
      ? printClass(kind, reports, baselines, flags)
      : printOneProgram(kind, reports[0] as FolderReport, baselines, flags);
    const printed = yield* Effect.exit(Effect.catchTag(printing, 'OutputClosed', () => Effect.void));
    yield* writeResultFiles(kind, reports, flags);
    yield* printed;

    const verdict = overallVerdict(reports);
    if (verdict === 'failed') yield* Effect.fail(Failure.CheckFailed());
    if (verdict === 'inconclusive') yield* Effect.fail(Failure.CheckInconclusive());
  });
}

function overallVerdict(reports: readonly FolderReport[]): Verdict {
  if (reports.some(({ verdict }) => verdict === 'failed')) return 'failed';
  return reports.every(({ passed }) => passed) ? 'passed' : 'inconclusive';
}

/** Checks up to `jobs` folders at a time, under one progress bar. */
function checkFolders(request: CheckRequest, folders: readonly string[], jobs: number): Task<FolderReport[]> {
  return Effect.gen(function* () {
    const { showProgress } = yield* Terminal;
    const progressByFolder = folders.map(() => 0);

    function checkFolder(folder: string, index: number): Effect.Effect<FolderReport> {
      const onProgress = (share: number): void => {
        progressByFolder[index] = share;
        showProgress(progressByFolder.reduce((sum, each) => sum + each) / folders.length);
      };
      return Effect.map(runCheck(request, folder, onProgress), (outcome) => {
        onProgress(1);
        return toFolderReport(folder, outcome, request);
      });
    }

    const hideProgress = Effect.sync(() => showProgress());
    return yield* Effect.ensuring(Effect.forEach(folders, checkFolder, { concurrency: jobs }), hideProgress);
  });
}

function toFolderReport(folder: string, outcome: CheckOutcome, request: CheckRequest): FolderReport {
  let report: FolderReport = { folder, ...outcome.report };
  // A bot's JSON has the same fields even if the bot never played, as after a failed build.
  if (isCodebreaker(request.kind) && report.total === undefined) report = { ...report, ...NO_GUESS_COUNTS };
  const hint = suggestFlag(request, outcome);
  if (report.failure && hint) report = { ...report, failure: { ...report.failure, hint } };
  return report;
}

/** Measuring the baselines takes a while, so it is skipped when no program passed. */
function findBaselines(reports: readonly FolderReport[], settings: CheckSettings): Task<Baselines> {
  function* measure(): Job<Baselines> {
    const secrets = yield* sampleSecrets(settings);
    return yield* measureBaselines(secrets, settings);
  }
  if (!reports.some((report) => report.passed)) return Effect.succeed(NO_BASELINES);
  return withProgressBar((options) => runJob(measure(), options));
}

function printClass(
  kind: CheckKind,
  reports: readonly FolderReport[],
  baselines: Baselines | undefined,
  flags: CheckFlags,
): Task {
  const verdict = overallVerdict(reports);
  if (flags.json)
    return printJson({ verdict, passed: verdict === 'passed', folders: reports, ...baselines }, flags);
  return print(formatClassTable(kind, reports, baselines, flags.csv ?? flags.junit ?? flags.feedback));
}

function printOneProgram(
  kind: CheckKind,
  { folder: _folder, ...report }: FolderReport,
  baselines: Baselines | undefined,
  flags: CheckFlags,
): Task {
  if (flags.json) return printJson({ ...report, ...baselines }, flags);
  const comparison = baselines && report.passed ? `\n${formatComparison(kind, report, baselines)}` : '';
  return Effect.flatMap(Terminal, ({ columns }) =>
    print(formatCheckReport(kind, report, columns) + comparison),
  );
}
