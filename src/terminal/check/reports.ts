// Formats the results of a check as text for a person: one program's report, and the table for a whole class.

import { join } from 'node:path';
import type { Baselines } from '../../check/baselines.js';
import type { GuessCounts } from '../../check/bot.js';
import type { ProgramReport } from '../../check/programs/run-check.js';
import type { Aspects, Verdict } from '../../check/report.js';
import type { CheckKind } from '../../check/settings.js';
import { capitalize, countOf, escapeControls, formatCount } from '../../core/text.js';
import { wrap } from '../output.js';
import { formatTable } from '../table.js';

export interface FolderReport extends ProgramReport {
  readonly folder: string;
}

const ASPECT_NAMES = ['scoring', 'endings', 'layout'] as const;

/** The kinds of program that have endings and a layout besides their scoring. */
function hasAspects(kind: CheckKind): boolean {
  return kind === 'game' || kind === 'classic';
}

/** The verdict on each part that this kind of program has. Nothing is known of a program that never ran. */
export function aspectsOf(kind: CheckKind, { aspects, verdict, failure }: ProgramReport): Partial<Aspects> {
  if (hasAspects(kind)) {
    return aspects ?? { scoring: 'inconclusive', endings: 'inconclusive', layout: 'inconclusive' };
  }
  if (kind !== 'scorer') return {};
  const wasJudged = !failure || failure.kind === 'wrong-answer';
  return { scoring: wasJudged ? verdict : 'inconclusive' };
}

export function countVerdict(reports: readonly ProgramReport[], verdict: Verdict): number {
  return reports.filter((report) => report.verdict === verdict).length;
}

/** A report for the program's author. The hints are left out, because they name flags that only the teacher can give. */
export function formatStudentReport(kind: CheckKind, report: ProgramReport, name: string): string {
  const failure = report.failure && { ...report.failure, hint: '' };
  return `Mastermind ${kind}: ${escapeControls(name)}\n\n${formatCheckReport(kind, { ...report, failure })}`;
}

/** The verdict, and everything that is known about a failure. */
export function formatCheckReport(kind: CheckKind, report: ProgramReport, width?: number): string {
  const { checked, failure, diagnosis, faults = {}, notice } = report;
  const paragraph = (text: string): string => wrap(text, { columns: width });
  if (!failure) {
    const verdict = `Passed: ${countOf(checked, false, kind === 'scorer' ? 'pair' : 'game')} checked.\n`;
    return notice ? verdict + paragraph(notice) : verdict;
  }

  const isLayoutAlone = failure.kind === 'layout' && !notice;
  const verdict = isLayoutAlone ? 'Failed on layout alone' : capitalize(report.verdict);
  const sections = [paragraph(`${verdict}. ${failure.message}`)];
  if (failure.pegs) sections.push(indentLines(failure.pegs.map((peg) => peg.message)));
  if (diagnosis) sections.push(paragraph(`Diagnosis: ${diagnosis.kind}. ${diagnosis.message}`));
  for (const [aspect, fault] of Object.entries<ProgramReport['failure']>(faults)) {
    if (fault && fault.kind !== failure.kind)
      sections.push(paragraph(`The ${aspect} is wrong too. ${fault.message}`));
  }
  if (failure.lines?.length) {
    sections.push(`Its lines (> sent to it, < printed, ! on standard error):\n${indentLines(failure.lines)}`);
  }
  if (notice) sections.push(paragraph(notice));
  if (report.aspects) {
    const { aspects } = report;
    sections.push(paragraph(ASPECT_NAMES.map((name) => `${capitalize(name)}: ${aspects[name]}.`).join(' ')));
  }
  if (failure.hint) sections.push(paragraph(failure.hint));
  return sections.join('\n');
}

function indentLines(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}\n`).join('');
}

interface NamedCounts {
  readonly name: string;
  readonly counts: Partial<GuessCounts>;
}

function nameBaselines({ knuth, best }: Baselines): NamedCounts[] {
  const named: NamedCounts[] = [];
  if (knuth) named.push({ name: 'knuth', counts: knuth });
  if (best) named.push({ name: best.proved ? 'optimal' : 'best known', counts: best });
  return named;
}

const COUNT_HEADINGS = ['Total', 'Average', 'Worst'];

/** One cell for each of `COUNT_HEADINGS`. */
function countCells({ total, average, worst }: Partial<GuessCounts>): string[] {
  return [String(total ?? ''), average?.toFixed(4) ?? '', String(worst ?? '')];
}

/** A table with a column of guess counts for the bot or tree, and one for each baseline. */
export function formatComparison(kind: CheckKind, report: ProgramReport, baselines: Baselines): string {
  const players: NamedCounts[] = [{ name: `this ${kind}`, counts: report }, ...nameBaselines(baselines)];
  const rows = [['', ...players.map(({ name }) => name)]];
  for (const [index, heading] of COUNT_HEADINGS.entries()) {
    rows.push([heading, ...players.map(({ counts }) => countCells(counts)[index] as string)]);
  }

  const distributions = players.map(({ counts }) => counts.distribution);
  const longestGame = Math.max(
    ...distributions.map((distribution) => Object.keys(distribution ?? {}).length),
  );
  for (let length = 1; length <= longestGame; length++) {
    const cells = distributions.map((distribution) =>
      distribution ? String(distribution[length] ?? 0) : '',
    );
    rows.push([`Won in ${length}`, ...cells]);
  }
  return formatTable(rows, [0]);
}

const RESULT_CELLS: Readonly<Record<Verdict, string>> = {
  passed: 'passed',
  failed: 'FAILED',
  inconclusive: 'inconclusive',
};
const ASPECT_CELLS: Readonly<Record<Verdict, string>> = { passed: 'ok', failed: 'wrong', inconclusive: '?' };

/** A table with a row for each folder. `resultFile` is the file that has the details, if one was written. */
export function formatClassTable(
  kind: CheckKind,
  reports: readonly FolderReport[],
  baselines: Baselines | undefined,
  resultFile: string | undefined,
): string {
  const aspectNames = hasAspects(kind) ? ASPECT_NAMES : [];
  const countHeadings = baselines ? COUNT_HEADINGS : [];
  const headings = [
    'Folder',
    'Result',
    ...aspectNames.map(capitalize),
    'Checked',
    ...countHeadings,
    'Reason',
  ];
  const rows = [headings];
  for (const report of reports) {
    const aspects = aspectsOf(kind, report);
    rows.push([
      escapeControls(report.folder),
      RESULT_CELLS[report.verdict],
      ...aspectNames.map((name) => ASPECT_CELLS[aspects[name] ?? 'inconclusive']),
      formatCount(report.checked),
      ...(baselines ? countCells(report) : []),
      report.diagnosis?.kind ?? report.failure?.kind ?? '',
    ]);
  }
  for (const { name, counts } of baselines ? nameBaselines(baselines) : []) {
    rows.push([`(${name})`, '', '', ...countCells(counts), '']);
  }
  const leftAligned = [0, 1, ...aspectNames.map((_, index) => 2 + index), headings.length - 1];
  return `${formatTable(rows, leftAligned)}\n${wrap(summarizeClass(kind, reports, resultFile))}`;
}

function summarizeClass(
  kind: CheckKind,
  reports: readonly FolderReport[],
  resultFile: string | undefined,
): string {
  const summary = `${countVerdict(reports, 'passed')} of ${reports.length} passed`;
  if (reports.every((report) => report.passed)) return `${summary}.`;
  const failed = countVerdict(reports, 'failed');
  const counts = `${summary}, ${failed} failed, and ${countVerdict(reports, 'inconclusive')} could not be judged.`;
  // The likely cause is `--each class` for `--each class/*`.
  const [only] = reports.length === 1 ? reports : [];
  if (only?.failure?.kind === 'missing-file')
    return `${counts} To check each folder inside it, give --each ${escapeControls(join(only.folder, '*'))}`;
  if (resultFile) return `${counts} For the reasons, see ${escapeControls(resultFile)}.`;
  const item = kind === 'tree' ? 'tree' : 'folder';
  return `${counts} For the reasons, add --csv FILE, or check one ${item} by itself.`;
}
